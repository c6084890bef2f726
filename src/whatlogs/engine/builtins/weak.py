"""WeakMap, WeakSet and WeakRef. They hold on to everything: the standard never obliges an engine to collect."""

from __future__ import annotations

from whatlogs.engine.builtins.keyed import collection_class, this_collection
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import get_prototype_from_constructor, require_receiver
from whatlogs.engine.core.values import Symbol

WEAK_MAP = collection_class("WeakMap", adder="set")
WEAK_SET = collection_class("WeakSet", adder="add")
WEAK_REF = ClassBlueprint("WeakRef")
WEAK_REF.prototype.tag("WeakRef")


class WeakRef(JSObject):
    def __init__(self, prototype: JSObject, target: Value) -> None:
        super().__init__(prototype)
        self.target = target


def _can_be_held_weakly(value: Value) -> bool:
    return isinstance(value, JSObject) or (isinstance(value, Symbol) and not value.registered)


@WEAK_MAP.prototype.method("get")
def get(realm: Realm, this: Value, key: Value) -> Value:
    return this_collection(this, "WeakMap", "get").look_up(key)


@WEAK_MAP.prototype.method("set")
def put(realm: Realm, this: Value, key: Value, value: Value) -> Value:
    collection = this_collection(this, "WeakMap", "set")
    if not _can_be_held_weakly(key):
        raise type_error("Invalid value used as weak map key")
    collection.put(key, value)
    return this


@WEAK_SET.prototype.method("add")
def add(realm: Realm, this: Value, member: Value) -> Value:
    collection = this_collection(this, "WeakSet", "add")
    if not _can_be_held_weakly(member):
        raise type_error("Invalid value used in weak set")
    collection.add(member)
    return this


@WEAK_REF.constructor()
def construct(realm: Realm, new_target: JSObject, target: Value) -> Value:
    if not _can_be_held_weakly(target):
        raise type_error("WeakRef: invalid target")
    return WeakRef(get_prototype_from_constructor(realm, new_target, WEAK_REF.prototype), target)


@WEAK_REF.prototype.method("deref")
def deref(realm: Realm, this: Value) -> Value:
    return require_receiver(this, WeakRef, "WeakRef.prototype.deref").target
