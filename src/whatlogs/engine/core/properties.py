"""Properties and descriptors. A property is never changed in place, so objects and realms can share one."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from whatlogs.engine.core.costs import COPIED_PER_UNIT
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.values import MISSING, Missing, Value
from whatlogs.model.notices import not_modelled
from whatlogs.model.records import NamedTuple

if TYPE_CHECKING:
    from whatlogs.engine.core.objects import JSObject

# The classes of what `slots.get(key, MISSING)` gives when that is no bare value. A set is quicker than `isinstance`.
NOT_BARE: set[type] = {Missing}


class Property:
    __slots__ = ("configurable", "enumerable")
    enumerable: bool
    configurable: bool

    def __init_subclass__(cls) -> None:
        NOT_BARE.add(cls)

    @property
    def is_uninitialised(self) -> bool:
        """Whether it is a module's export in its dead zone, so that reading it throws."""
        return False

    def read(self, receiver: Value) -> Value:
        raise NotImplementedError


class DataProperty(Property):
    """The defaults are those of a builtin's method. In a subclass, `stored` need not be the value."""

    __slots__ = ("stored", "writable")

    def __init__(self, value: Value, writable: bool = True, enumerable: bool = False, configurable: bool = True):
        self.stored = value
        self.writable = writable
        self.enumerable = enumerable
        self.configurable = configurable

    @property
    def value(self) -> Value:
        return self.read(None)

    def read(self, receiver: Value) -> Value:
        return self.stored

    def peek(self) -> Value:
        """The value for our own use, which is no read by the puzzle."""
        return self.value


class AssumedProperty(DataProperty):
    """A property whose real value may differ from ours. `on_read` notes that."""

    __slots__ = ("_on_read",)

    def __init__(self, value: Value, on_read: Callable[[], None]) -> None:
        super().__init__(value)
        self._on_read = on_read

    def read(self, receiver: Value) -> Value:
        self._on_read()
        return self.stored

    def peek(self) -> Value:
        return self.stored


class LazyProperty(DataProperty):
    """A property whose value is made when it is first read."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[], Value], *, enumerable: bool = False) -> None:
        self.writable = self.configurable = True
        self.enumerable = enumerable
        self._make: Callable[[], Value] | None = make

    def read(self, receiver: Value) -> Value:
        if self._make:
            self.stored, self._make = self._make(), None
        return self.stored


class UnmodelledProperty(DataProperty):
    """The real runtime has it and we do not. Reading it stops the run; so does writing, unless it is `replaceable`."""

    __slots__ = ("name", "replaceable")

    def __init__(self, name: str, *, replaceable: bool = True, enumerable: bool = False) -> None:
        self.writable = self.configurable = True
        self.enumerable = enumerable
        self.name = name
        self.replaceable = replaceable

    def read(self, receiver: Value) -> Value:
        raise not_modelled(self.name)


class AccessorProperty(Property):
    __slots__ = ("getter", "setter")

    def __init__(
        self, getter: JSObject | None, setter: JSObject | None, enumerable: bool = False, configurable: bool = True
    ) -> None:
        self.getter = getter
        self.setter = setter
        self.enumerable = enumerable
        self.configurable = configurable

    def read(self, receiver: Value) -> Value:
        return self.getter.call(receiver, ()) if self.getter else None


class Descriptor(NamedTuple):
    """A property descriptor: https://tc39.es/ecma262/#sec-property-descriptor-specification-type"""

    value: Value | Missing = MISSING
    writable: bool | None = None
    enumerable: bool | None = None
    configurable: bool | None = None
    getter: JSObject | Missing | None = MISSING
    setter: JSObject | Missing | None = MISSING

    @property
    def is_accessor(self) -> bool:
        return self.getter is not MISSING or self.setter is not MISSING

    @property
    def is_data(self) -> bool:
        return self.value is not MISSING or self.writable is not None


def same_value(left: Value, right: Value) -> bool:
    """https://tc39.es/ecma262/#sec-samevalue"""
    if type(left) is float and type(right) is float:
        if left != left:
            return right != right
        return left == right and math.copysign(1, left) == math.copysign(1, right)
    if type(left) is str and type(right) is str and len(left) == len(right) > COPIED_PER_UNIT:
        charge(len(left) // COPIED_PER_UNIT)
    return type(left) is type(right) and left == right


def apply_descriptor(current: Property | None, change: Descriptor, extensible: bool) -> Property | None:
    """The property as `change` leaves it, or None if that is forbidden.

    https://tc39.es/ecma262/#sec-validateandapplypropertydescriptor
    """
    if current is None:
        if not extensible:
            return None
        current = DataProperty(None, writable=False, configurable=False)
    elif not current.configurable and not _allowed_when_fixed(current, change):
        return None
    enumerable = current.enumerable if change.enumerable is None else change.enumerable
    configurable = current.configurable if change.configurable is None else change.configurable
    if change.is_accessor or (isinstance(current, AccessorProperty) and not change.is_data):
        accessor = current if isinstance(current, AccessorProperty) else AccessorProperty(None, None)
        getter = accessor.getter if change.getter is MISSING else change.getter
        setter = accessor.setter if change.setter is MISSING else change.setter
        return AccessorProperty(getter, setter, enumerable, configurable)
    data = current if isinstance(current, DataProperty) else DataProperty(None, writable=False)
    value = data.value if change.value is MISSING else change.value
    writable = data.writable if change.writable is None else change.writable
    return DataProperty(value, writable, enumerable, configurable)


def _allowed_when_fixed(current: Property, change: Descriptor) -> bool:
    if change.configurable or change.enumerable not in (None, current.enumerable):
        return False
    if isinstance(current, AccessorProperty):
        same_getter = change.getter is MISSING or change.getter is current.getter
        return not change.is_data and same_getter and (change.setter is MISSING or change.setter is current.setter)
    assert isinstance(current, DataProperty)
    if change.is_accessor:
        return False
    keeps_value = change.value is MISSING or same_value(change.value, current.value)
    return current.writable or (keeps_value and not change.writable)
