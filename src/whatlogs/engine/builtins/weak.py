"""WeakMap, WeakSet, WeakRef and FinalizationRegistry.

They hold on to everything, and no cleanup callback runs: the standard never obliges an engine to collect.
"""

from __future__ import annotations

from whatlogs.engine.builtins.keyed import collection_class, this_collection
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.costs import ENTRY_COST
from whatlogs.engine.core.describe import Operand, describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import get_prototype_from_constructor, require_receiver
from whatlogs.engine.core.values import Symbol
from whatlogs.model.messages import Message

WEAK_MAP = collection_class("WeakMap", adder="set")
WEAK_SET = collection_class("WeakSet", adder="add")
WEAK_REF = ClassBlueprint("WeakRef")
WEAK_REF.prototype.tag("WeakRef")
FINALIZATION_REGISTRY = ClassBlueprint("FinalizationRegistry")
FINALIZATION_REGISTRY.prototype.tag("FinalizationRegistry")


class Registry(JSObject):
    def __init__(self, prototype: JSObject) -> None:
        super().__init__(prototype)
        self.tokens: set[Value] = set()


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
        raise type_error(Message.WEAK_MAP_KEY(operand=Operand(key)))
    collection.put(key, value)
    return this


@WEAK_SET.prototype.method("add")
def add(realm: Realm, this: Value, member: Value) -> Value:
    collection = this_collection(this, "WeakSet", "add")
    if not _can_be_held_weakly(member):
        raise type_error(Message.WEAK_SET_VALUE(operand=Operand(member)))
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


@FINALIZATION_REGISTRY.constructor()
def construct_registry(realm: Realm, new_target: JSObject, cleanup: Value) -> Value:
    if not is_callable(cleanup):
        raise type_error("FinalizationRegistry: cleanup must be callable")
    return Registry(get_prototype_from_constructor(realm, new_target, FINALIZATION_REGISTRY.prototype))


@FINALIZATION_REGISTRY.prototype.method("register", length=2)
def register(realm: Realm, this: Value, target: Value, held: Value, token: Value) -> Value:
    registry = require_receiver(this, Registry, method := "FinalizationRegistry.prototype.register")
    if not _can_be_held_weakly(target):
        raise type_error(f"{method}: invalid target")
    if target is held:
        raise type_error(f"{method}: target and holdings must not be same")
    if token is not None:
        realm.spend(ENTRY_COST)
        registry.tokens.add(_require_token(token))
    return None


@FINALIZATION_REGISTRY.prototype.method("unregister")
def unregister(realm: Realm, this: Value, token: Value) -> Value:
    registry = require_receiver(this, Registry, "FinalizationRegistry.prototype.unregister")
    was_registered = _require_token(token) in registry.tokens
    registry.tokens.discard(token)
    return was_registered


def _require_token(token: Value) -> Value:
    if not _can_be_held_weakly(token):
        raise type_error(f"Invalid unregisterToken ('{describe(token)}')")
    return token
