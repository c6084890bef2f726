"""`Headers`, of a request or a response: https://fetch.spec.whatwg.org/#headers-class"""

from __future__ import annotations

import re

from whatlogs.engine.core import NULL, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.hosts.web.idl import constructor, failure, interface, receiver
from whatlogs.hosts.web.pairs import declare_pair_iteration, given_pairs
from whatlogs.model.notices import Problem, Refusal

TOKEN = re.compile(r"[-!#$%&'*+.^_`|~0-9A-Za-z]+")
HEADERS = interface("Headers")


class Headers(JSObject):
    """A list of headers. Those of a fetched response are not known."""

    def __init__(self, realm: Realm, *, known: bool = True) -> None:
        super().__init__(realm.intrinsic(HEADERS.prototype))
        self.known = known
        self._fields: dict[str, str] = {}

    @property
    def fields(self) -> dict[str, str]:
        if not self.known:
            raise Refusal(Problem.UNKNOWN_VALUE, what="response.headers")
        return self._fields

    def append(self, name: str, value: Value) -> None:
        text = _normalize(value)
        self.fields[name] = f"{self.fields[name]}, {text}" if name in self.fields else text

    def fill(self, realm: Realm, init: Value) -> None:
        if init is None:
            return
        if not isinstance(init, JSObject):
            raise type_error(failure("Headers", None, "The provided value is not of type 'HeadersInit'."))
        for pair in given_pairs(realm, init):
            if len(pair) != 2:
                raise type_error(failure("Headers", None, "Invalid value"))
            self.append(_name(pair[0], None), pair[1])


def _name(value: Value, method: str | None) -> str:
    name = to_string(value)
    if not TOKEN.fullmatch(name):
        raise type_error(failure("Headers", method, "Invalid name"))
    return name.lower()


def _normalize(value: Value) -> str:
    return to_string(value).strip(" \t\r\n")


@constructor(HEADERS, length=0)
def construct(realm: Realm, new_target: JSObject, init: Value) -> Value:
    headers = Headers(realm)
    headers.prototype = get_prototype_from_constructor(realm, new_target, HEADERS.prototype)
    headers.fill(realm, init)
    return headers


@HEADERS.prototype.method("append")
def append(realm: Realm, this: Value, name: Value, value: Value) -> None:
    receiver(this, Headers).append(_name(name, "append"), value)


@HEADERS.prototype.method("delete")
def delete(realm: Realm, this: Value, name: Value) -> None:
    receiver(this, Headers).fields.pop(_name(name, "delete"), None)


@HEADERS.prototype.method("get")
def get(realm: Realm, this: Value, name: Value) -> Value:
    headers, key = receiver(this, Headers), _name(name, "get")
    return headers.fields.get(key, NULL) if headers.known else Unknown(key, printable=True)


@HEADERS.prototype.method("has")
def has(realm: Realm, this: Value, name: Value) -> Value:
    return _name(name, "has") in receiver(this, Headers).fields


@HEADERS.prototype.method("set")
def set_field(realm: Realm, this: Value, name: Value, value: Value) -> None:
    receiver(this, Headers).fields[_name(name, "set")] = _normalize(value)


declare_pair_iteration(HEADERS, lambda this: iter(sorted(receiver(this, Headers).fields.items())))
