"""Objects with internal slots that more than one builtin, or the console, needs to see."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from whatlogs.engine.core.objects import ExoticObject, JSObject
from whatlogs.engine.core.properties import DataProperty, Descriptor, Property, apply_descriptor
from whatlogs.engine.core.values import Key, Symbol, Value, array_index
from whatlogs.model.records import NamedTuple

WRAPPER_CLASSES: dict[type, str] = {bool: "Boolean", float: "Number", int: "BigInt", str: "String", Symbol: "Symbol"}


class ErrorObject(JSObject):
    class_name = "Error"
    bare_frames = ""  # what SpiderMonkey's inherited `stack` gives


class DateObject(JSObject):
    class_name = "Date"
    time = float("nan")


class RegExpObject(JSObject):
    class_name = "RegExp"
    source = ""
    flags = ""


class Collection(JSObject):
    """A Map, Set, WeakMap or WeakSet, as `kind` says. A set's entries hold each member twice."""

    def __init__(self, prototype: JSObject | None, kind: str) -> None:
        super().__init__(prototype)
        self.kind = kind
        self.entries: dict[Hashable, tuple[Value, Value]] = {}


class PrimitiveWrapper(JSObject):
    """`kind` is Boolean, Number, BigInt, String or Symbol."""

    def __init__(self, prototype: JSObject | None, primitive: Value) -> None:
        super().__init__(prototype)
        self.primitive = primitive
        self.kind = WRAPPER_CLASSES[type(primitive)]
        if self.kind not in ("BigInt", "Symbol"):
            self.class_name = self.kind


class StringObject(PrimitiveWrapper, ExoticObject):
    """A string wrapped in an object: https://tc39.es/ecma262/#sec-string-exotic-objects"""

    def __init__(self, prototype: JSObject | None, text: str) -> None:
        super().__init__(prototype, text)
        self.text = text
        self.slots["length"] = DataProperty(float(len(text)), writable=False, configurable=False)

    def get_own_property(self, key: Key) -> Property | None:
        return self._character(key) or super().get_own_property(key)

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if character := self._character(key):
            return apply_descriptor(character, change, self.extensible) is not None
        return super().define_own_property(key, change)

    def own_keys(self) -> list[Key]:
        return [*map(str, range(len(self.text))), *super().own_keys()]

    def _character(self, key: Key) -> Property | None:
        index = array_index(key)
        if index is None or index >= len(self.text):
            return None
        return DataProperty(self.text[index], writable=False, enumerable=True, configurable=False)


class LastMatch(NamedTuple):
    """The latest match of any regular expression, for `RegExp.$1` and its relatives."""

    input: str
    text: str
    whole: tuple[int, int]
    spans: Sequence[tuple[int, int] | None]
