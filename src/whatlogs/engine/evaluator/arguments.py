"""The `arguments` object: https://tc39.es/ecma262/#sec-arguments-exotic-objects"""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.objects import ExoticObject
from whatlogs.engine.core.properties import AccessorProperty, DataProperty, Descriptor, LazyProperty, Property
from whatlogs.engine.core.values import ITERATOR, MISSING, Arguments, Key, Missing


class ArgumentsObject(ExoticObject):
    """A call's `arguments`. With a `callee`, the elements in `aliases` share storage with the parameters."""

    class_name = "Arguments"

    def __init__(self, realm: Realm, arguments: Arguments, callee: JSObject | None) -> None:
        super().__init__(realm.object_prototype, {str(index): value for index, value in enumerate(arguments)})
        self.aliases: dict[Key, int] = {}
        self.variables: list[Value | Missing] = []
        self.slots["length"] = DataProperty(float(len(arguments)))
        if callee:
            self.slots["callee"] = DataProperty(callee)
        else:
            thrower = realm.intrinsic("ThrowTypeError")
            self.slots["callee"] = AccessorProperty(thrower, thrower, configurable=False)
        self.slots[ITERATOR] = LazyProperty(lambda: realm.intrinsic("Array.prototype.values"))

    def get_own_property(self, key: Key) -> Property | None:
        own = super().get_own_property(key)
        if own and key in self.aliases and (value := self.variables[self.aliases[key]]) is not MISSING:
            return DataProperty(value, True, own.enumerable, own.configurable)
        return own

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if not super().define_own_property(key, change):
            return False
        if key in self.aliases and change.value is not MISSING:
            self.variables[self.aliases[key]] = change.value
        if change.is_accessor or change.writable is False:
            self.aliases.pop(key, None)
        return True

    def delete(self, key: Key) -> bool:
        if deleted := super().delete(key):
            self.aliases.pop(key, None)
        return deleted
