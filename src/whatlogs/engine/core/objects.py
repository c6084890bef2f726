"""Ordinary objects: https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from whatlogs.engine.core.costs import FREE_LINKS, LINK_COST, OWN_KEY_COST
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.properties import (
    AccessorProperty,
    DataProperty,
    Descriptor,
    Property,
    UnmodelledProperty,
    apply_descriptor,
)
from whatlogs.engine.core.values import MISSING, Arguments, Key, Missing, Symbol, Value, array_index
from whatlogs.events import JobInfo
from whatlogs.model.messages import Message
from whatlogs.model.notices import not_modelled

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    Slot: TypeAlias = Value | Property


class JSObject:
    """`slots` holds a bare value for a writable, enumerable, configurable property, and a `Property` for any other."""

    class_name = "Object"  # the builtin tag of Object.prototype.toString
    is_callable = False
    is_constructor = False
    is_proxy = False
    extensible = True
    made_by = ""  # the name of the function that constructed it, which DevTools shows
    key_order: Sequence[str] = ()  # of a builtin in the real runtime
    private: dict[Symbol, Slot] | None = None

    def __init__(self, prototype: JSObject | None, slots: dict[Key, Slot] | None = None) -> None:
        self.prototype = prototype
        self.slots = {} if slots is None else slots

    def get_prototype_of(self) -> JSObject | None:
        return self.prototype

    def set_prototype_of(self, prototype: JSObject | None) -> bool:
        if prototype is self.prototype:
            return True
        ancestor = prototype
        while ancestor is not None and ancestor is not self:
            charge(LINK_COST)
            ancestor = ancestor.prototype
        if ancestor is self or not self.extensible:
            return False
        self.prototype = prototype
        return True

    def is_extensible(self) -> bool:
        return self.extensible

    def prevent_extensions(self) -> bool:
        self.extensible = False
        return True

    def get_own_property(self, key: Key) -> Property | None:
        slot = self.slots.get(key, MISSING)
        if slot is MISSING:
            return None
        return slot if isinstance(slot, Property) else DataProperty(slot, enumerable=True)

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        changed = apply_descriptor(self.get_own_property(key), change, self.extensible)
        if changed is not None:
            self.slots[key] = to_slot(changed)
        return changed is not None

    def has_property(self, key: Key) -> bool:
        return key in self.slots or self._inherits(key)

    def _inherits(self, key: Key) -> bool:
        if self.prototype is None:
            return False
        if self.prototype.prototype is not None:
            charge(LINK_COST)
        return self.prototype.has_property(key)

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        holder, links = self, 0
        while key not in holder.slots:
            if (parent := holder.prototype) is None:
                return None
            if type(parent) is not JSObject:
                if (links or receiver is not MISSING) and parent.prototype is not None:
                    charge(LINK_COST)
                return parent.get(key, self if receiver is MISSING else receiver)
            if (links := links + 1) > FREE_LINKS:
                charge(LINK_COST)
            holder = parent
        slot = holder.slots[key]
        return slot.read(self if receiver is MISSING else receiver) if isinstance(slot, Property) else slot

    def set(self, key: Key, value: Value, receiver: Value) -> bool:
        holder, links = self, 0
        while key not in holder.slots:
            if (parent := holder.prototype) is None:
                break
            if type(parent) is not JSObject:
                if receiver is not holder and parent.prototype is not None:
                    charge(LINK_COST)
                return parent.set(key, value, receiver)
            if (links := links + 1) > FREE_LINKS:
                charge(LINK_COST)
            holder = parent
        else:
            if isinstance(slot := holder.slots[key], Property):
                return ordinary_set(slot, key, value, receiver)
        if receiver is self and ((type(self) is JSObject and self.extensible) or key in self.slots):
            self.slots[key] = value
            return True
        return isinstance(receiver, JSObject) and receiver.receive(key, value)

    def receive(self, key: Key, value: Value) -> bool:
        """Stores an assigned value on the receiver: the last steps of OrdinarySet."""
        current = self.get_own_property(key)
        if current is None:
            return self.create_data_property(key, value)
        return (
            isinstance(current, DataProperty) and current.writable and self.define_own_property(key, Descriptor(value))
        )

    def create_data_property(self, key: Key, value: Value) -> bool:
        if self.extensible and key not in self.slots:
            self.slots[key] = value
            return True
        return self.define_own_property(key, Descriptor(value, True, True, True))

    def delete(self, key: Key) -> bool:
        current = self.get_own_property(key)
        if current is not None and not current.configurable:
            return False
        self.slots.pop(key, None)
        return True

    def own_keys(self) -> list[Key]:
        charge(OWN_KEY_COST * len(self.slots))
        indices: dict[int, Key] = {}
        names: list[Key] = []
        symbols: list[Key] = []
        for key in self.slots:
            if (index := array_index(key)) is not None:
                indices[index] = key
            else:
                (symbols if isinstance(key, Symbol) else names).append(key)
        return [*(indices[index] for index in sorted(indices)), *names, *symbols]

    def call(self, this: Value, arguments: Arguments) -> Value:
        raise type_error(Message.VALUE_NOT_A_FUNCTION(typed="object", value="#<Object>"))

    def repeated_call(self, this: Value, count: int) -> Callable[..., Value]:
        """For a builtin that calls it many times before returning, each time with `count` arguments."""
        return lambda *arguments: self.call(this, arguments)

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        raise type_error(Message.NOT_A_CONSTRUCTOR(callee="object"))

    def is_array(self) -> bool:
        return False

    def label(self, job: JobInfo) -> JobInfo:
        """How a job that calls this function appears in the trace."""
        return job


class ExoticObject(JSObject):
    """An object with own properties outside `slots`. Every access goes through the methods that it overrides."""

    def has_property(self, key: Key) -> bool:
        return self.get_own_property(key) is not None or self._inherits(key)

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        receiver = self if receiver is MISSING else receiver
        if (own := self.get_own_property(key)) is not None:
            return own.read(receiver)
        charge(LINK_COST)
        return None if self.prototype is None else self.prototype.get(key, receiver)

    def set(self, key: Key, value: Value, receiver: Value) -> bool:
        own = self.get_own_property(key)
        if own is None and self.prototype is not None:
            charge(LINK_COST)
            return self.prototype.set(key, value, receiver)
        return ordinary_set(own or DataProperty(None), key, value, receiver)

    def create_data_property(self, key: Key, value: Value) -> bool:
        return self.define_own_property(key, Descriptor(value, True, True, True))


def ordinary_set(found: Property, key: Key, value: Value, receiver: Value) -> bool:
    """https://tc39.es/ecma262/#sec-ordinarysetwithowndescriptor"""
    if isinstance(found, AccessorProperty):
        if found.setter is not None:
            found.setter.call(receiver, (value,))
        return found.setter is not None
    if isinstance(found, UnmodelledProperty) and not found.replaceable:
        raise not_modelled(found.name)
    assert isinstance(found, DataProperty)
    return found.writable and isinstance(receiver, JSObject) and receiver.receive(key, value)


def to_slot(own: Property) -> Slot:
    plain = isinstance(own, DataProperty) and own.writable and own.enumerable and own.configurable
    return own.read(None) if plain else own
