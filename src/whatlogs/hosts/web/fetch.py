"""`fetch` with no network: a request succeeds, and what it brings is unknown. https://fetch.spec.whatwg.org/"""

from __future__ import annotations

import re
from collections.abc import Callable
from copy import copy

from whatlogs.engine.builtins import json_parse, json_stringify
from whatlogs.engine.core import Job, JSObject, Promise, Realm, Throw, Unknown, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import is_nullish, to_string, to_uint32
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.unknown import response_body
from whatlogs.events import JobKind
from whatlogs.hosts.web.abort import AbortSignal, to_signal
from whatlogs.hosts.web.headers import Headers
from whatlogs.hosts.web.host import web_host
from whatlogs.hosts.web.idl import (
    attribute,
    constructor,
    dictionary,
    failure,
    interface,
    optional,
    receiver,
    require_arguments,
)
from whatlogs.model.notices import Assumption, not_modelled

OTHER_SCHEME = re.compile(r"\s*(?!https?:)([a-z][-+.a-z0-9]*:)", re.IGNORECASE)
NULL_BODY_STATUSES = (204, 205, 304)
RESPONSE = interface("Response")


class Response(JSObject):
    status = 200
    status_text: Value = ""
    type: Value = "default"
    url: Value = ""
    signal: AbortSignal | None = None
    body_used = False

    def __init__(self, prototype: JSObject, body: str | Unknown | None, headers: Headers) -> None:
        super().__init__(prototype)
        self.body = body
        self.headers = headers


def assume_success(realm: Realm, api: str, url: Value) -> None:
    """Notes the assumption that an HTTP request succeeds. Other URL schemes are not modelled."""
    if scheme := OTHER_SCHEME.match(to_string(url)):
        raise not_modelled(f"{api}('{scheme[1]}')")
    realm.note(Assumption.NETWORK)


def fetch(realm: Realm, this: Value, *arguments: Value) -> Value:
    promise = Promise(realm, "fetch")
    try:
        require_arguments(arguments, 1, "Window", "fetch")
        init = dictionary(optional(arguments, 1), "RequestInit", "Window", "fetch")
        method = "GET" if (given := init.get("method")) is None else to_string(given).upper()
        if method in ("GET", "HEAD") and not is_nullish(init.get("body")):
            cause = "Request with GET/HEAD method cannot have body."
            raise type_error(web_host(realm).explain_failure("Window", "fetch", cause))
        given = init.get("signal")
        signal = None if is_nullish(given) else to_signal(given, "RequestInit", "Window", "fetch")
        if signal and signal.aborted:
            raise Throw(signal.reason)
        assume_success(realm, "fetch", arguments[0])
    except Throw as thrown:
        promise.reject(thrown.value(realm))
    else:
        _settle_from_network(promise, lambda: _fetched_response(realm, signal), signal, is_body=False)
    return promise


FETCH = FunctionBlueprint("fetch", fetch, 1)


def _fetched_response(realm: Realm, signal: AbortSignal | None) -> Response:
    body = response_body()
    response = Response(realm.intrinsic(RESPONSE.prototype), body, Headers(realm, known=False))
    response.status_text, response.type, response.url = (
        Unknown(f"response.{name}", printable=True) for name in ("statusText", "type", "url")
    )
    response.signal = signal
    return response


def _settle_from_network(
    promise: Promise, result: Callable[[], Value], signal: AbortSignal | None, *, is_body: bool
) -> None:
    realm, waiting = promise.realm, True

    def arrive() -> None:
        nonlocal waiting
        waiting = False
        _settle(promise, result)

    def abort() -> None:
        if waiting and signal:
            cancel()
            promise.reject(signal.reason)

    job = Job(realm, promise.info.api, arrive, kind=JobKind.INTERNAL)
    cancel = web_host(realm).await_network(job, is_body=is_body)
    if signal:
        signal.algorithms.append(abort)


def _settle(promise: Promise, result: Callable[[], Value]) -> None:
    try:
        promise.resolve(result())
    except Throw as thrown:
        promise.reject(thrown.value(promise.realm))


def _consume_body(realm: Realm, this: Value, method: str) -> Promise:
    response, promise = receiver(this, Response), Promise(realm, f"response.{method}")
    body, signal = response.body, response.signal

    def result() -> Value:
        if isinstance(body, Unknown):
            return body
        return json_parse.parse(realm, None, body or "", None) if method == "json" else body or ""

    if response.body_used:
        promise.reject(realm.new_engine_error("TypeError", web_host(realm).explain_used_body(method)))
    elif signal and signal.aborted:
        promise.reject(signal.reason)
    elif isinstance(body, Unknown):
        _settle_from_network(promise, result, signal, is_body=True)
    else:
        job = Job(realm, promise.info.api, lambda: _settle(promise, result), kind=JobKind.INTERNAL)
        web_host(realm).read_local_body(job, is_null=body is None)
    response.body_used = body is not None
    return promise


def _new_response(realm: Realm, prototype: JSObject, body: str | None, options: Value, content_type: str) -> Response:
    init = dictionary(options, "ResponseInit", "Response", None)
    response = Response(prototype, body, Headers(realm))
    response.headers.fill(realm, init.get("headers"))
    if (status := init.get("status")) is not None:
        response.status = to_uint32(status) % 2**16
    if (status_text := init.get("statusText")) is not None:
        response.status_text = to_string(status_text)
    if not 200 <= response.status <= 599:
        cause = f"The status provided ({response.status}) is outside the range [200, 599]."
        raise range_error(failure("Response", None, cause))
    if body is not None:
        if response.status in NULL_BODY_STATUSES:
            raise type_error(failure("Response", None, "Response with null body status cannot have body"))
        response.headers.fields.setdefault("content-type", content_type)
    return response


@constructor(RESPONSE, length=0)
def construct(realm: Realm, new_target: JSObject, body: Value, options: Value) -> Value:
    prototype = get_prototype_from_constructor(realm, new_target, RESPONSE.prototype)
    text = None if is_nullish(body) else to_string(body)
    return _new_response(realm, prototype, text, options, "text/plain;charset=UTF-8")


@RESPONSE.method("json", length=1)
def from_json(realm: Realm, this: Value, data: Value, options: Value) -> Value:
    text = json_stringify.stringify(realm, None, data, None, None)
    if not isinstance(text, str):
        raise type_error(failure("Response", "json", "The data is not JSON serializable"))
    return _new_response(realm, realm.intrinsic(RESPONSE.prototype), text, options, "application/json")


attribute(RESPONSE, Response, "type", lambda response: response.type)
attribute(RESPONSE, Response, "url", lambda response: response.url)
attribute(RESPONSE, Response, "status", lambda response: float(response.status))
attribute(RESPONSE, Response, "ok", lambda response: response.status < 300)
attribute(RESPONSE, Response, "statusText", lambda response: response.status_text)
attribute(RESPONSE, Response, "headers", lambda response: response.headers)
attribute(RESPONSE, Response, "bodyUsed", lambda response: response.body_used)


@RESPONSE.prototype.method("clone")
def clone(realm: Realm, this: Value) -> Value:
    response = receiver(this, Response)
    if response.body_used:
        raise type_error(failure("Response", "clone", "Response body is already used"))
    cloned = copy(response)
    cloned.slots, cloned.headers = {}, Headers(realm, known=response.headers.known)
    if cloned.headers.known:
        cloned.headers.fields.update(response.headers.fields)
    return cloned


@RESPONSE.prototype.method("json")
def read_json(realm: Realm, this: Value) -> Value:
    return _consume_body(realm, this, "json")


@RESPONSE.prototype.method("text")
def read_text(realm: Realm, this: Value) -> Value:
    return _consume_body(realm, this, "text")
