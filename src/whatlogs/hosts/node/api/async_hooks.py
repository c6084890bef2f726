"""`AsyncLocalStorage`. The stores are in `realm.async_context`, which each job carries along."""

from __future__ import annotations

from whatlogs.engine.core import NULL, Blueprint, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.jobs import AsyncContext
from whatlogs.engine.core.operations import get_prototype_from_constructor, require_callable, require_receiver
from whatlogs.engine.core.properties import DataProperty, same_value
from whatlogs.engine.core.values import Arguments
from whatlogs.events import JobInfo
from whatlogs.hosts.node.api.arguments import invalid_type, require_function

ASYNC_HOOKS = Blueprint("node:async_hooks", enumerable=True)
STORAGE = ClassBlueprint("AsyncLocalStorage")
ASYNC_HOOKS.lazy("AsyncLocalStorage", lambda realm: realm.intrinsic(STORAGE))


class Storage(JSObject):
    default: Value = None
    name = ""

    def store(self, realm: Realm) -> Value:
        return (realm.async_context or {}).get(self, self.default)

    def enter(self, realm: Realm, store: Value) -> None:
        realm.async_context = {**(realm.async_context or {}), self: store}


def call_in_context(realm: Realm, context: AsyncContext, function: Value, this: Value, arguments: Arguments) -> Value:
    outer, realm.async_context = realm.async_context, context
    try:
        return require_callable(function).call(this, arguments)
    finally:
        realm.async_context = outer


class ContextBound(NativeFunction):
    """A function that always runs in the context in which it was bound."""

    def __init__(self, realm: Realm, function: JSObject) -> None:
        super().__init__(realm, self._call, "bound")
        self.slots["length"] = DataProperty(function.get("length"), writable=False)
        self._function, self._context = function, realm.async_context

    def label(self, job: JobInfo) -> JobInfo:
        return self._function.label(job)

    def _call(self, realm: Realm, this: Value, *arguments: Value) -> Value:
        return call_in_context(realm, self._context, self._function, this, arguments)


def _storage(this: Value) -> Storage:
    return require_receiver(this, Storage, "AsyncLocalStorage")


@STORAGE.constructor(length=0, without_new="Class constructor AsyncLocalStorage cannot be invoked without 'new'")
def construct(realm: Realm, new_target: JSObject, options: Value) -> Value:
    storage = Storage(get_prototype_from_constructor(realm, new_target, STORAGE.prototype))
    if isinstance(options, JSObject):
        storage.default = options.get("defaultValue")
        storage.name = "" if (name := options.get("name")) is None else to_string(name)
    elif options is not None:
        raise invalid_type(realm, "options", options, "of type object")
    return storage


@STORAGE.method("bind")
def bind(realm: Realm, this: Value, function: Value) -> Value:
    return ContextBound(realm, require_function(realm, function, "fn"))


@STORAGE.method("snapshot")
def snapshot(realm: Realm, this: Value) -> Value:
    def call(realm: Realm, this: Value, function: Value, *arguments: Value) -> Value:
        return require_callable(function).call(None, arguments)

    return ContextBound(realm, NativeFunction(realm, call))


@STORAGE.prototype.method("run")
def run(realm: Realm, this: Value, store: Value, function: Value, *arguments: Value) -> Value:
    storage = _storage(this)
    prior = storage.store(realm)
    if same_value(prior, store):
        return require_callable(function).call(NULL, arguments)
    storage.enter(realm, store)
    try:
        return require_callable(function).call(NULL, arguments)
    finally:
        storage.enter(realm, prior)  # only this storage is put back: another's `enterWith` outlasts the call


@STORAGE.prototype.method("exit")
def exit_(realm: Realm, this: Value, function: Value, *arguments: Value) -> Value:
    return run(realm, this, None, function, *arguments)


@STORAGE.prototype.method("disable")
def disable(realm: Realm, this: Value) -> None:
    if realm.async_context:  # changed in place, so the jobs that share it lose the store too
        realm.async_context.pop(_storage(this), None)


STORAGE.prototype.getter("name")(lambda realm, this: _storage(this).name)
STORAGE.prototype.method("enterWith")(lambda realm, this, store: _storage(this).enter(realm, store))
STORAGE.prototype.method("getStore")(lambda realm, this: _storage(this).store(realm))
