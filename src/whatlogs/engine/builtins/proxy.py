"""The `Proxy` class: https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots"""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.builtins import proxy_invariants as invariants
from whatlogs.engine.builtins.descriptors import from_property_descriptor
from whatlogs.engine.builtins.function import require_method
from whatlogs.engine.core import NULL, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_nullish, to_boolean
from whatlogs.engine.core.costs import TRAP_COST
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.objects import ExoticObject
from whatlogs.engine.core.operations import create_list_from_array_like
from whatlogs.engine.core.properties import Descriptor, Property
from whatlogs.engine.core.values import MISSING, Arguments, Key, Missing
from whatlogs.events import JobInfo
from whatlogs.model.messages import Message

PROXY = ClassBlueprint("Proxy")
del PROXY.members["prototype"]


class Proxy(ExoticObject):
    """A proxy object. Once revoked, it keeps its `target`, and its `handler` is None."""

    is_proxy = True

    def __init__(self, realm: Realm, target: Value, handler: Value) -> None:
        if not isinstance(target, JSObject) or not isinstance(handler, JSObject):
            raise type_error("Cannot create proxy with a non-object as target or handler")
        super().__init__(None)
        self.realm = realm
        self.target = target
        self.handler: JSObject | None = handler
        self.is_callable = target.is_callable
        self.is_constructor = target.is_constructor

    def _live_handler(self, operation: str) -> JSObject:
        if self.handler is None:
            raise type_error(Message.PROXY_REVOKED(operation=operation))
        return self.handler

    def _trap(self, name: str) -> Callable[..., Value] | None:
        """The handler's method, with the target as its first argument."""
        self.realm.spend(TRAP_COST)
        handler = self._live_handler(name)
        found = handler.get(name)
        if is_nullish(found):
            return None
        trap = require_method(handler, name, found)
        return lambda *arguments: trap.call(handler, (self.target, *arguments))

    def get_prototype_of(self) -> JSObject | None:
        if trap := self._trap("getPrototypeOf"):
            return invariants.reported_prototype(self.target, trap())
        return self.target.get_prototype_of()

    def set_prototype_of(self, prototype: JSObject | None) -> bool:
        if not (trap := self._trap("setPrototypeOf")):
            return self.target.set_prototype_of(prototype)
        if done := to_boolean(trap(prototype or NULL)):
            invariants.check_new_prototype(self.target, prototype)
        return done

    def is_extensible(self) -> bool:
        if not (trap := self._trap("isExtensible")):
            return self.target.is_extensible()
        extensible = to_boolean(trap())
        invariants.check_extensibility(self.target, extensible)
        return extensible

    def prevent_extensions(self) -> bool:
        if not (trap := self._trap("preventExtensions")):
            return self.target.prevent_extensions()
        if done := to_boolean(trap()):
            invariants.check_extensions_prevented(self.target)
        return done

    def get_own_property(self, key: Key) -> Property | None:
        if trap := self._trap("getOwnPropertyDescriptor"):
            return invariants.reported_property(self.target, key, trap(key))
        return self.target.get_own_property(key)

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if not (trap := self._trap("defineProperty")):
            return self.target.define_own_property(key, change)
        if done := to_boolean(trap(key, from_property_descriptor(self.realm, change))):
            invariants.check_definition(self.target, key, change)
        return done

    def has_property(self, key: Key) -> bool:
        if not (trap := self._trap("has")):
            return self.target.has_property(key)
        if not (found := to_boolean(trap(key))):
            invariants.check_hidden(self.target, key)
        return found

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        receiver = self if receiver is MISSING else receiver
        if not (trap := self._trap("get")):
            return self.target.get(key, receiver)
        value = trap(key, receiver)
        invariants.check_read(self.target, key, value)
        return value

    def set(self, key: Key, value: Value, receiver: Value) -> bool:
        if not (trap := self._trap("set")):
            return self.target.set(key, value, receiver)
        if done := to_boolean(trap(key, value, receiver)):
            invariants.check_write(self.target, key, value)
        return done

    def delete(self, key: Key) -> bool:
        if not (trap := self._trap("deleteProperty")):
            return self.target.delete(key)
        if done := to_boolean(trap(key)):
            invariants.check_deletion(self.target, key)
        return done

    def own_keys(self) -> list[Key]:
        if trap := self._trap("ownKeys"):
            return invariants.reported_keys(self.target, create_list_from_array_like(self.realm, trap()))
        return self.target.own_keys()

    def call(self, this: Value, arguments: Arguments) -> Value:
        if self.is_callable and (trap := self._trap("apply")):
            return trap(this, self.realm.new_array(arguments))
        return self.target.call(this, arguments)

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        if not self.is_constructor or not (trap := self._trap("construct")):
            return self.target.construct(arguments, new_target)
        made = trap(self.realm.new_array(arguments), new_target)
        if not isinstance(made, JSObject):
            raise type_error(f"'construct' on proxy: trap returned non-object ('{describe(made)}')")
        return made

    def is_array(self) -> bool:
        self._live_handler("IsArray")
        return self.target.is_array()

    def label(self, job: JobInfo) -> JobInfo:
        return self.target.label(job)


@PROXY.constructor()
def construct(realm: Realm, new_target: JSObject, target: Value, handler: Value) -> Value:
    return Proxy(realm, target, handler)


@PROXY.method("revocable")
def revocable(realm: Realm, this: Value, target: Value, handler: Value) -> Value:
    proxy = Proxy(realm, target, handler)

    def revoke(realm: Realm, this: Value) -> Value:
        proxy.handler = None
        return None

    return realm.new_object({"proxy": proxy, "revoke": NativeFunction(realm, revoke)})
