"""Writes a value as JSON: https://tc39.es/ecma262/#sec-json.stringify"""

from __future__ import annotations

import json
import math
import re
from collections.abc import Iterable

from whatlogs.engine.core import JSObject, Realm, Throw, Unknown, Value
from whatlogs.engine.core.conversions import (
    check_string_size,
    is_callable,
    to_integer_or_infinity,
    to_number,
    to_string,
)
from whatlogs.engine.core.costs import CONVERTED_PER_UNIT, JSON_STRINGIFY_COST, PARSED_PER_UNIT
from whatlogs.engine.core.describe import constructor_name
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.instances import PrimitiveWrapper
from whatlogs.engine.core.operations import (
    check_export,
    create_list_from_array_like,
    enumerable_own_keys,
    get_v,
    length_of_array_like,
)
from whatlogs.engine.core.values import Symbol
from whatlogs.model.messages import Message

WIDEST_GAP = 10
LONE_SURROGATE = re.compile("[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]")


def stringify(realm: Realm, this: Value, value: Value, replacer: Value, space: Value) -> Value:
    return Serializer(realm, replacer, space).serialize(realm.new_object({"": value}), "")


def quote(text: str) -> str:
    """https://tc39.es/ecma262/#sec-quotejsonstring"""
    return LONE_SURROGATE.sub(lambda match: f"\\u{ord(match[0]):x}", json.dumps(text, ensure_ascii=False))


def _unwrap(value: Value) -> Value:
    if not isinstance(value, PrimitiveWrapper) or value.kind == "Symbol":
        return value
    if value.kind == "Number":
        return to_number(value)
    return to_string(value) if value.kind == "String" else value.primitive


def _is_text_or_number(value: Value) -> bool:
    return isinstance(value.primitive if isinstance(value, PrimitiveWrapper) else value, str | float)


def _gap(space: Value) -> str:
    if not _is_text_or_number(space):
        return ""
    if isinstance(space := _unwrap(space), str):
        return space[:WIDEST_GAP]
    return " " * int(min(max(to_integer_or_infinity(space), 0), WIDEST_GAP))


class Serializer:
    def __init__(self, realm: Realm, replacer: Value, space: Value) -> None:
        self.realm = realm
        self.replacer = replacer if is_callable(replacer) else None
        self.allowed: list[str] | None = None
        if self.replacer is None and isinstance(replacer, JSObject) and replacer.is_array():
            names = filter(_is_text_or_number, create_list_from_array_like(realm, replacer))
            self.allowed = list(dict.fromkeys(map(to_string, names)))
        self.gap = _gap(space)
        self.path: dict[JSObject, str | int] = {}  # each open object, with the key that led to it

    def serialize(self, holder: JSObject, key: str | int) -> str | None:
        """https://tc39.es/ecma262/#sec-serializejsonproperty"""
        self.realm.spend(JSON_STRINGIFY_COST)
        name = str(key)
        value = get_v(self.realm, holder, name)
        may_convert = (isinstance(value, JSObject) and not isinstance(value, Unknown)) or type(value) is int
        if may_convert and is_callable(to_json := get_v(self.realm, value, "toJSON")):
            value = to_json.call(value, (name,))
        value = _unwrap(self.replacer.call(holder, (name, value)) if self.replacer else value)
        if isinstance(value, Unknown):
            return value.placeholder()
        if isinstance(value, JSObject):
            return None if value.is_callable else self._container(value, key)
        if value is None or isinstance(value, Symbol):
            return None
        if type(value) is int:
            raise type_error(Message.BIGINT_IN_JSON())
        if isinstance(value, str):
            self.realm.spend(len(value) // PARSED_PER_UNIT)
            return quote(value)
        return "null" if type(value) is float and not math.isfinite(value) else to_string(value)

    def _container(self, value: JSObject, key: str | int) -> str:
        is_array = value.is_array()
        if value in self.path:
            raise self._circular(value, key)
        self.realm.check_depth(len(self.path))
        self.path[value] = key
        members, size = [], 0
        inner = f"\n{self.gap * len(self.path)}" if self.gap else ""
        for member in self._elements(value) if is_array else self._properties(value):
            members.append(inner + member)
            self.realm.spend(len(members[-1]) // CONVERTED_PER_UNIT)
            check_string_size(size := size + len(members[-1]) + 1)
        del self.path[value]
        body = ",".join(members) + inner.removesuffix(self.gap) if members else ""
        return f"[{body}]" if is_array else f"{{{body}}}"

    def _elements(self, array: JSObject) -> Iterable[str]:
        return (self.serialize(array, index) or "null" for index in range(length_of_array_like(array)))

    def _properties(self, target: JSObject) -> Iterable[str]:
        colon = ": " if self.gap else ":"
        for name in [*map(str, enumerable_own_keys(target))] if self.allowed is None else self.allowed:
            check_export(target, name, Message.UNINITIALIZED)
            if text := self.serialize(target, name):
                yield quote(name) + colon + text

    def _circular(self, start: JSObject, closing_key: str | int) -> Throw:
        circle = list(self.path.items())[list(self.path).index(start) + 1 :]
        steps = [f"{_step(key)} -> object with constructor '{constructor_name(value)}'" for value, key in circle]
        if len(steps) > 3:
            steps[2:-1] = ["..."]
        lines = [
            f"--> starting at object with constructor '{constructor_name(start)}'",
            *(f"|     {step}" for step in steps),
            f"--- {_step(closing_key)} closes the circle",
        ]
        return type_error(Message.JSON_CIRCULAR(path="\n    ".join(lines)))


def _step(key: str | int) -> str:
    if isinstance(key, int):
        return f"index {key}"
    return f"property '{key}'" if key else "<anonymous>"
