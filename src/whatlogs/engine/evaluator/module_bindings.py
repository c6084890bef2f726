"""Live bindings and namespace objects, through which one module sees the variables of another."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from whatlogs.engine.core import JSObject, Value
from whatlogs.engine.core.errors import EarlyReadOfExport
from whatlogs.engine.core.properties import DataProperty, Descriptor, Property, same_value
from whatlogs.engine.core.values import MISSING, TO_STRING_TAG, Key, Missing
from whatlogs.model.records import NamedTuple


class SharedSlots(list[Value | Missing]):
    """A module's variables. A write is copied to each importer, so that reading an import costs nothing extra."""

    def __init__(self, values: Iterable[Value | Missing]) -> None:
        super().__init__(values)
        self.importers: dict[int, list[tuple[list[Value | Missing], int]]] = {}

    def __setitem__(self, slot: Any, value: Any) -> None:  # Any: a list also takes slices, which no scope uses
        super().__setitem__(slot, value)
        for values, place in self.importers.get(slot, ()):
            values[place] = value


class Binding(NamedTuple):
    """The variable behind an export."""

    slots: SharedSlots
    slot: int

    def is_same(self, other: Binding) -> bool:
        return self.slots is other.slots and self.slot == other.slot

    def share(self, values: list[Value | Missing], place: int) -> None:
        values[place] = self.slots[self.slot]
        self.slots.importers.setdefault(self.slot, []).append((values, place))


def constant(value: Value) -> Binding:
    return Binding(SharedSlots([value]), 0)


class ExportProperty(DataProperty):
    __slots__ = ("_binding", "_name")

    def __init__(self, name: str, binding: Binding) -> None:
        super().__init__(None, enumerable=True, configurable=False)
        self._name, self._binding = name, binding

    @property
    def is_uninitialised(self) -> bool:
        return self._binding.slots[self._binding.slot] is MISSING

    def read(self, receiver: Value) -> Value:
        if (value := self._binding.slots[self._binding.slot]) is MISSING:
            raise EarlyReadOfExport(self._name)
        return value


class Namespace(JSObject):
    """https://tc39.es/ecma262/#sec-module-namespace-exotic-objects"""

    class_name = "Module"
    extensible = False

    def __init__(self) -> None:
        super().__init__(None, {TO_STRING_TAG: DataProperty("Module", writable=False, configurable=False)})

    def fill(self, exports: dict[str, Value | Property]) -> Namespace:
        self.slots.update((name, exports[name]) for name in sorted(exports))
        return self

    def set(self, key: Key, value: Value, receiver: Value) -> bool:
        return False

    def delete(self, key: Key) -> bool:
        return key not in self.slots

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if not isinstance(key, str) or key not in self.slots:
            return super().define_own_property(key, change)
        if change.configurable or change.is_accessor or False in (change.enumerable, change.writable):
            return False
        return change.value is MISSING or same_value(change.value, self.get(key))
