"""`localStorage` and `sessionStorage`: https://html.spec.whatwg.org/multipage/webstorage.html#the-storage-interface

It starts empty, and lasts for one run.
"""

from __future__ import annotations

from whatlogs.engine.core import NULL, Realm, Value
from whatlogs.engine.core.conversions import to_string, to_uint32
from whatlogs.engine.core.objects import ExoticObject
from whatlogs.engine.core.properties import DataProperty, Descriptor, Property
from whatlogs.engine.core.values import MISSING, Key
from whatlogs.hosts.web.idl import attribute, interface, receiver, require_arguments
from whatlogs.model.notices import Assumption, not_modelled

QUOTA = 5 * 2**20  # code units


class Storage(ExoticObject):
    def __init__(self, realm: Realm, name: str) -> None:
        super().__init__(realm.intrinsic(STORAGE.prototype))
        self._realm = realm
        self._name = name
        self._size = 0
        self.items: dict[str, str] = {}

    def store(self, key: str, value: str) -> None:
        self.remove(key)
        self.items[key] = value
        self._size += len(key) + len(value)
        if self._size > QUOTA:
            raise not_modelled("QuotaExceededError")

    def remove(self, key: str) -> None:
        if key in self.items:
            self._size -= len(key) + len(self.items.pop(key))

    def ordered_keys(self) -> list[str]:
        """Chromium's order is that of a hash table."""
        if len(self.items) > 1:
            self._realm.note(Assumption.VARIES, what=f"{self._name}.key()")
        self._realm.spend(len(self.items))
        return list(self.items)

    def get_own_property(self, key: Key) -> Property | None:
        if isinstance(key, str) and key in self.items and not (self.prototype and self.prototype.has_property(key)):
            return DataProperty(self.items[key], enumerable=True)
        return super().get_own_property(key)

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if not isinstance(key, str) or change.value is MISSING:
            return super().define_own_property(key, change)
        self.store(key, to_string(change.value))
        return True

    def delete(self, key: Key) -> bool:
        if isinstance(key, str):
            self.remove(key)
        return super().delete(key)

    def own_keys(self) -> list[Key]:
        return [*self.ordered_keys(), *super().own_keys()]


STORAGE = interface("Storage")
attribute(STORAGE, Storage, "length", lambda storage: float(len(storage.items)))


@STORAGE.prototype.method("clear")
def clear(realm: Realm, this: Value) -> None:
    storage = receiver(this, Storage)
    for name in list(storage.items):
        storage.remove(name)


@STORAGE.prototype.method("getItem", length=1)
def get_item(realm: Realm, this: Value, *arguments: Value) -> Value:
    require_arguments(arguments, 1, "Storage", "getItem")
    return receiver(this, Storage).items.get(to_string(arguments[0]), NULL)


@STORAGE.prototype.method("key")
def key_at(realm: Realm, this: Value, index: Value) -> Value:
    keys, place = receiver(this, Storage).ordered_keys(), to_uint32(index)
    return keys[place] if place < len(keys) else NULL


@STORAGE.prototype.method("removeItem", length=1)
def remove_item(realm: Realm, this: Value, *arguments: Value) -> None:
    require_arguments(arguments, 1, "Storage", "removeItem")
    receiver(this, Storage).remove(to_string(arguments[0]))


@STORAGE.prototype.method("setItem", length=2)
def set_item(realm: Realm, this: Value, *arguments: Value) -> None:
    require_arguments(arguments, 2, "Storage", "setItem")
    receiver(this, Storage).store(to_string(arguments[0]), to_string(arguments[1]))
