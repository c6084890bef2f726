"""XMLHttpRequest with no network: a request succeeds, and what it brings is unknown: https://xhr.spec.whatwg.org/"""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum

from whatlogs.engine.core import NULL, Job, JSObject, Realm, Throw, Unknown, Value
from whatlogs.engine.core.conversions import to_boolean, to_number, to_string, to_uint32
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.unknown import response_body
from whatlogs.events import JobKind
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.loop.arrivals import LATENCY, await_network
from whatlogs.hosts.web.dispatch import dispatch, fire_event
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.event import EVENT, Event, declare_event_class
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.fetch import assume_success
from whatlogs.hosts.web.idl import attribute, constructor, failure, interface, receiver, require_arguments
from whatlogs.hosts.web.targets import EventTarget, declare_event_handlers

RESPONSE_TYPES = ("", "arraybuffer", "blob", "document", "json", "text")


class ReadyState(IntEnum):
    UNSENT = 0
    OPENED = 1
    HEADERS_RECEIVED = 2
    LOADING = 3
    DONE = 4


class ProgressEvent(Event):
    pass


class XMLHttpRequest(EventTarget):
    state = ReadyState.UNSENT
    synchronous = sent = has_response = with_credentials = False
    response_type = ""
    timeout = 0
    url: Value = ""

    def __init__(self, realm: Realm, prototype: JSObject) -> None:
        super().__init__(prototype)
        self._realm = realm
        self._attempt = 0  # a listener that calls `abort` or `open` ends the one that is under way
        self._cancellers: list[Callable[[], None]] = []

    def open(self, url: Value, *, synchronous: bool) -> None:
        self._terminate()
        self.url, self.synchronous, self.has_response = url, synchronous, False
        if self.state is not ReadyState.OPENED:
            self._change_state(ReadyState.OPENED)

    def require_unsent(self, method: str) -> None:
        if self.state is not ReadyState.OPENED or self.sent:
            message = failure("XMLHttpRequest", method, "The object's state must be OPENED.")
            raise Throw(new_dom_exception(self._realm, "InvalidStateError", message))

    def send(self) -> None:
        realm, host, attempt = self._realm, browser_of(self._realm), self._attempt
        assume_success(realm, "XMLHttpRequest", self.url)
        self.sent = True
        if self.synchronous:
            realm.clock.advance(LATENCY)
            self.has_response = True
            self._end("load")
            return
        self._fire_progress("loadstart")
        if attempt != self._attempt:
            return
        response = Job(realm, "XMLHttpRequest", self._receive, kind=JobKind.EVENT)
        self._cancellers.append(await_network(host.arrivals, response, is_body=False))
        if self.timeout:
            expiry = Job(realm, "timeout", lambda: self._end("timeout"), kind=JobKind.EVENT)
            self._cancellers.append(host.delayed.start(expiry, self.timeout).cancel)

    def abort(self) -> None:
        self.has_response = False
        if self.sent:
            self._end("abort")
        if self.state is ReadyState.DONE:
            self.state = ReadyState.UNSENT

    def body(self, *, as_text: bool) -> Value:
        if self.has_response and self.state >= (ReadyState.LOADING if as_text else ReadyState.DONE):
            return response_body()
        return "" if as_text else NULL

    def known_later(self, name: str, until_then: Value = "") -> Value:
        return Unknown(name, printable=True) if self.has_response else until_then

    def _receive(self) -> None:
        """A small response comes in one piece, so one task fires all of its events."""
        attempt, self.has_response = self._attempt, True
        steps: list[Callable[[], None]] = [
            lambda: self._change_state(ReadyState.HEADERS_RECEIVED),
            lambda: self._change_state(ReadyState.LOADING),
            lambda: self._fire_progress("progress"),
            lambda: self._end("load"),
        ]
        for step in steps:
            if attempt == self._attempt:
                step()

    def _end(self, event_type: str) -> None:
        self._terminate()
        self._change_state(ReadyState.DONE)
        if event_type != "load" or self.state is ReadyState.DONE:
            self._fire_progress(event_type)
            self._fire_progress("loadend")

    def _terminate(self) -> None:
        self._attempt += 1
        self.sent = False
        while self._cancellers:
            self._cancellers.pop()()

    def _change_state(self, state: ReadyState) -> None:
        self.state = state
        fire_event(self._realm, "readystatechange", self)

    def _fire_progress(self, event_type: str) -> None:
        event = ProgressEvent(self._realm, self._realm.intrinsic(PROGRESS_EVENT.prototype), event_type)
        before: dict[str, Value] = {"lengthComputable": False, "loaded": 0.0, "total": 0.0}
        event.fields = {name: self.known_later(f"event.{name}", value) for name, value in before.items()}
        dispatch(self._realm, event, self)


def _amount(value: Value) -> Value:
    return 0.0 if value is None else to_number(value)


PROGRESS_EVENT = interface("ProgressEvent", extends=EVENT)
declare_event_class(PROGRESS_EVENT, ProgressEvent, lengthComputable=to_boolean, loaded=_amount, total=_amount)

XHR = interface("XMLHttpRequest", extends=EVENT_TARGET)
declare_event_handlers(XHR.prototype, XMLHttpRequest, "readystatechange", "loadstart", "progress", "abort", "error")
declare_event_handlers(XHR.prototype, XMLHttpRequest, "load", "timeout", "loadend")
attribute(XHR, XMLHttpRequest, "readyState", lambda request: float(request.state))
attribute(XHR, XMLHttpRequest, "timeout", lambda request: float(request.timeout))
attribute(XHR, XMLHttpRequest, "withCredentials", lambda request: request.with_credentials)
attribute(XHR, XMLHttpRequest, "responseURL", lambda request: request.known_later("xhr.responseURL"))
attribute(XHR, XMLHttpRequest, "status", lambda request: 200.0 if request.has_response else 0.0)
attribute(XHR, XMLHttpRequest, "statusText", lambda request: request.known_later("xhr.statusText"))
attribute(XHR, XMLHttpRequest, "responseType", lambda request: request.response_type)
attribute(XHR, XMLHttpRequest, "response", lambda request: request.body(as_text=request.response_type in ("", "text")))
for _state in ReadyState:
    XHR.constant(_state.name, float(_state))
    XHR.prototype.constant(_state.name, float(_state))


@constructor(XHR, length=0)
def construct(realm: Realm, new_target: JSObject) -> Value:
    return XMLHttpRequest(realm, get_prototype_from_constructor(realm, new_target, XHR.prototype))


@XHR.prototype.getter("responseText")
def get_response_text(realm: Realm, this: Value) -> Value:
    request = receiver(this, XMLHttpRequest)
    if request.response_type not in ("", "text"):
        message = "Failed to read the 'responseText' property from 'XMLHttpRequest': The value is only accessible if "
        message += f"the object's 'responseType' is '' or 'text' (was '{request.response_type}')."
        raise Throw(new_dom_exception(realm, "InvalidStateError", message))
    return request.body(as_text=True)


@XHR.prototype.setter("responseType")
def set_response_type(realm: Realm, this: Value, value: Value) -> None:
    if (name := to_string(value)) in RESPONSE_TYPES:
        receiver(this, XMLHttpRequest).response_type = name


@XHR.prototype.setter("timeout")
def set_timeout(realm: Realm, this: Value, value: Value) -> None:
    receiver(this, XMLHttpRequest).timeout = to_uint32(value)


@XHR.prototype.setter("withCredentials")
def set_with_credentials(realm: Realm, this: Value, value: Value) -> None:
    receiver(this, XMLHttpRequest).with_credentials = to_boolean(value)


@XHR.prototype.method("open", length=2)
def open_request(realm: Realm, this: Value, *arguments: Value) -> None:
    request = receiver(this, XMLHttpRequest)
    require_arguments(arguments, 2, "XMLHttpRequest", "open")
    request.open(to_string(arguments[1]), synchronous=len(arguments) > 2 and not to_boolean(arguments[2]))


@XHR.prototype.method("setRequestHeader", length=2)
def set_request_header(realm: Realm, this: Value, *arguments: Value) -> None:
    require_arguments(arguments, 2, "XMLHttpRequest", "setRequestHeader")
    receiver(this, XMLHttpRequest).require_unsent("setRequestHeader")


@XHR.prototype.method("send")
def send(realm: Realm, this: Value) -> None:
    request = receiver(this, XMLHttpRequest)
    request.require_unsent("send")
    request.send()


@XHR.prototype.method("abort")
def abort(realm: Realm, this: Value) -> None:
    receiver(this, XMLHttpRequest).abort()


@XHR.prototype.method("getResponseHeader")
def get_response_header(realm: Realm, this: Value, name: Value) -> Value:
    return receiver(this, XMLHttpRequest).known_later(to_string(name).lower(), NULL)


@XHR.prototype.method("getAllResponseHeaders")
def get_all_response_headers(realm: Realm, this: Value) -> Value:
    return receiver(this, XMLHttpRequest).known_later("headers")
