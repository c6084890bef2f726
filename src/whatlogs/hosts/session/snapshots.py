"""Copies a JavaScript value into plain data, without running the program's code."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice

from whatlogs.engine.core import NULL, JSObject, Promise, Realm, Throw, Unknown, Value
from whatlogs.engine.core.arrays import Array, TypedArray
from whatlogs.engine.core.describe import constructor_name, peek
from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.instances import Collection, DateObject, ErrorObject, PrimitiveWrapper, RegExpObject
from whatlogs.engine.core.promises import State
from whatlogs.engine.core.properties import DataProperty, UnmodelledProperty
from whatlogs.engine.core.values import MISSING, TO_PRIMITIVE, Missing, Symbol, array_index
from whatlogs.engine.evaluator.arguments import ArgumentsObject
from whatlogs.hosts.console.lines import inspect
from whatlogs.hosts.console.reflection import is_host_object
from whatlogs.hosts.console.text import string_of
from whatlogs.model import limits
from whatlogs.model.notices import Refusal
from whatlogs.model.transcript import Kind, Snapshot
from whatlogs.model.utf16 import to_text

UNKNOWN = Snapshot(Kind.UNKNOWN)
PRIMITIVES: dict[type, Kind] = {bool: Kind.BOOLEAN, float: Kind.NUMBER, int: Kind.BIGINT, str: Kind.STRING}


class WouldRunCode(Exception):
    """Looking at a value has led to one of the program's functions."""


def snapshot(realm: Realm, value: Value) -> Snapshot:
    """The caller sees to it that calling a function of the program raises `WouldRunCode`."""
    try:
        copied = _Copier().copy(value, ())
    except (Throw, Refusal, OutOfFuel, WouldRunCode):
        return UNKNOWN
    if copied.kind is Kind.UNKNOWN and isinstance(value, Unknown | str):
        return copied
    # A date's text depends on the time zone, which would put in doubt a value that does not.
    has_string = not isinstance(value, DateObject) and not (isinstance(value, JSObject) and peek(value, TO_PRIMITIVE))
    string = _attempt(lambda: string_of(value)) if has_string else None
    return copied._replace(shown=to_text(_attempt(lambda: inspect(realm, value)) or ""), string=string)


def _attempt(text: Callable[[], str]) -> str | None:
    try:
        return text()
    except (Throw, Refusal, OutOfFuel, WouldRunCode):
        return None


class _Copier:
    def __init__(self) -> None:
        self._room = limits.SNAPSHOT_VALUES

    def copy(self, value: Value | Missing, ancestors: tuple[JSObject, ...]) -> Snapshot:
        self._room -= 1
        if value is None or value is NULL or value is MISSING:
            return Snapshot(Kind.UNDEFINED if value is None else Kind.NULL if value is NULL else Kind.HOLE)
        if isinstance(value, Symbol):
            return Snapshot(Kind.SYMBOL, value.description)
        if not isinstance(value, JSObject):
            is_long = isinstance(value, str) and len(value) > limits.SNAPSHOT_STRING_UNITS
            return UNKNOWN if is_long else Snapshot(PRIMITIVES[type(value)], value)
        if isinstance(value, Unknown) or value.is_proxy or value in ancestors or len(ancestors) > limits.SNAPSHOT_DEPTH:
            return UNKNOWN
        shell, inside = _shell(value), (*ancestors, value)
        items = list(islice(_items(value), max(self._room, 0) + 1))
        if len(items) + len(value.slots) > self._room:
            return UNKNOWN
        copies = tuple(self.copy(item, inside) for item in items)
        # A host keeps in Python what the real object may have as properties.
        if is_host_object(value) and shell.kind is Kind.OBJECT:
            return shell._replace(kind=Kind.UNKNOWN)
        properties, hidden = [], []
        for key in JSObject.own_keys(value):
            if isinstance(key, Symbol):
                hidden.append((f"Symbol({key.description or ''})", self._property(value, key, inside)))
            elif shell.kind is not Kind.ARRAY or array_index(key) is None:
                if (own := value.get_own_property(key)) and own.enumerable:
                    properties.append((key, self._property(value, key, inside)))
                elif shell.kind is Kind.OBJECT:
                    hidden.append((key, self._property(value, key, inside)))
        return shell._replace(items=copies, properties=tuple(properties), hidden=tuple(hidden))

    def _property(self, target: JSObject, key: str | Symbol, inside: tuple[JSObject, ...]) -> Snapshot:
        own = target.get_own_property(key)
        if not isinstance(own, DataProperty) or isinstance(own, UnmodelledProperty):
            return UNKNOWN
        value = own.read(target)
        return self.copy(value, inside) if own.enumerable or not isinstance(value, JSObject) else UNKNOWN


def _shell(value: JSObject) -> Snapshot:
    """The snapshot without what the object holds."""
    name = constructor_name(value)
    if value.is_callable:
        return Snapshot(Kind.FUNCTION, name=_text(value, "name"))
    if isinstance(value, ErrorObject):
        return Snapshot(Kind.ERROR, _text(value, "message"), _text(value, "name"))
    if isinstance(value, Array | TypedArray | ArgumentsObject):
        return Snapshot(Kind.ARRAY, name="Arguments" if isinstance(value, ArgumentsObject) else name)
    if isinstance(value, Collection):
        return Snapshot({"Map": Kind.MAP, "Set": Kind.SET}.get(value.kind, Kind.UNKNOWN), name=name)
    if isinstance(value, Promise):
        return Snapshot(Kind.PROMISE, value.state.value, name)
    if isinstance(value, PrimitiveWrapper):
        return Snapshot(Kind.OBJECT, _Copier().copy(value.primitive, ()).primitive, name)
    if isinstance(value, RegExpObject):
        return Snapshot(Kind.OBJECT, f"/{value.source}/{''.join(sorted(value.flags))}", name)
    return Snapshot(Kind.OBJECT, value.time if isinstance(value, DateObject) else None, name)


def _text(target: JSObject, key: str) -> str:
    value = target.get(key) if is_host_object(target) else peek(target, key)
    return value if isinstance(value, str) else ""


def _items(value: JSObject) -> Iterable[Value | Missing]:
    if isinstance(value, Array | TypedArray | ArgumentsObject):
        length = value.get("length")
        for index in range(int(length) if isinstance(length, float) and 0 <= length < 2**32 else 0):
            own = value.get_own_property(str(index))
            yield (
                MISSING if own is None else own.value if isinstance(own, DataProperty) else Unknown("", printable=False)
            )
    elif isinstance(value, Collection):
        for key, member in value.entries.values():
            yield from (key, member) if value.kind == "Map" else (key,)
    elif isinstance(value, Promise) and value.state is not State.PENDING:
        yield value.result
