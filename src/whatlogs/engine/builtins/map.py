"""The `Map` class: https://tc39.es/ecma262/#sec-map-objects"""

from __future__ import annotations

from whatlogs.engine.builtins.keyed import KeyedCollection, collection_class, declare_iteration, this_collection
from whatlogs.engine.builtins.object import group_by
from whatlogs.engine.core import Realm, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.values import ITERATOR

MAP = collection_class("Map", adder="set")
declare_iteration(MAP, "entries", "keys", "values")
MAP.prototype.alias(ITERATOR, "entries")


@MAP.prototype.method("get")
def get(realm: Realm, this: Value, key: Value) -> Value:
    return this_collection(this, "Map", "get").look_up(key)


@MAP.prototype.method("set")
def put(realm: Realm, this: Value, key: Value, value: Value) -> Value:
    this_collection(this, "Map", "set").put(key, value)
    return this


@MAP.method("groupBy")
def group_by_key(realm: Realm, this: Value, items: Value, callback: Value) -> Value:
    groups = KeyedCollection(realm.intrinsic(MAP.prototype), "Map")

    def add(key: Value, item: Value) -> None:
        if isinstance(group := groups.look_up(key), Array):
            group.items.append(item)
        else:
            groups.put(key, realm.new_array((item,)))

    group_by(realm, "Map.groupBy", items, callback, add)
    return groups
