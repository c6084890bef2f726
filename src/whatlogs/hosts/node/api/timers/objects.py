"""The Timeout and Immediate objects that a puzzle holds. Their fields are a read-only view of the loop's state."""

from __future__ import annotations

from abc import ABC, abstractmethod

from whatlogs.engine.core import NULL, ClassBlueprint, Job, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.objects import ExoticObject
from whatlogs.engine.core.operations import require_receiver
from whatlogs.engine.core.properties import DataProperty, Descriptor, Property
from whatlogs.engine.core.values import DISPOSE, TO_PRIMITIVE, Arguments, Key, Symbol
from whatlogs.hosts.console import inspect
from whatlogs.hosts.node.api.arguments import refuse_construction
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.machine import InternalField, timer_number
from whatlogs.hosts.node.loop.handles import Handle, Timer
from whatlogs.model.notices import not_modelled

TIMEOUT = ClassBlueprint("Timeout")
IMMEDIATE = ClassBlueprint("Immediate")
TIMERS_LIST = ClassBlueprint("TimersList")

REFED, UNREFED, HAS_PRIMITIVE = Symbol("refed"), Symbol("unrefed"), Symbol("kHasPrimitive")
CONTEXT_FRAME = Symbol("kAsyncContextFrame")
# These count Node's own resources too, and so depend on where stdout goes.
ASYNC_IDS = {name: Symbol(name) for name in ("asyncId", "triggerId")}


class HandleObject(ExoticObject, ABC):
    def __init__(self, realm: Realm, blueprint: ClassBlueprint, api: str, callback: JSObject, arguments: Arguments):
        super().__init__(realm.intrinsic(blueprint.prototype))
        self.realm = realm
        self.job = Job(realm, api, lambda: callback.call(self, arguments), callback)
        self.arguments = realm.new_array(arguments) if arguments else None
        self.is_legacy = node_host(realm).version.legacy_handles

    @abstractmethod
    def fields(self) -> dict[Key, Value]: ...

    def async_ids(self) -> dict[Key, Value]:
        return {symbol: InternalField(self.realm, name) for name, symbol in ASYNC_IDS.items()}

    def get_own_property(self, key: Key) -> Property | None:
        if (isinstance(key, Symbol) or key.startswith("_")) and key in (fields := self.fields()):
            return DataProperty(fields[key], enumerable=True)
        return super().get_own_property(key)

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if key in self.fields():
            raise not_modelled(f"{self.job.api}().{key} = …")
        return super().define_own_property(key, change)

    def own_keys(self) -> list[Key]:
        return sorted([*self.fields(), *super().own_keys()], key=lambda key: isinstance(key, Symbol))


class TimeoutObject(HandleObject):
    def __init__(self, realm: Realm, callback: JSObject, delay: float, arguments: Arguments, *, repeats: bool) -> None:
        super().__init__(realm, TIMEOUT, "setInterval" if repeats else "setTimeout", callback, arguments)
        self.timer = node_host(realm).timers.add(self.job, delay, repeats=repeats)
        self.number: float | None = None

    def fields(self) -> dict[Key, Value]:
        timer = self.timer
        shared: dict[Key, Value] = {
            "_idleTimeout": -1.0 if timer.cleared else timer.asked,
            "_idlePrev": self._neighbour(later=True),
            "_idleNext": self._neighbour(later=False),
            "_idleStart": InternalField(self.realm, "_idleStart"),
            "_onTimeout": (NULL if self.is_legacy else None) if timer.cleared else self.job.callback,
            "_timerArgs": None if timer.cleared and not self.is_legacy else self.arguments,
            "_repeat": timer.asked if timer.repeats else NULL,
            "_destroyed": not timer.active and not self.is_legacy,
        }
        if self.is_legacy:
            return {"_called": timer.has_run, **shared, UNREFED: False, **self.async_ids()}
        return {
            **shared,
            REFED: timer.referenced,
            HAS_PRIMITIVE: bool(self.number),
            **self.async_ids(),
            CONTEXT_FRAME: None,
        }

    def console_text(self) -> str:
        realm = self.realm
        if realm.runtime.profile.console.inspect.is_known_for_plain_data_only:
            raise not_modelled("console.log(Timeout)")
        snapshot = JSObject(self.prototype, {key: self.get(key) for key in self.own_keys()})
        return inspect(realm, snapshot, realm.new_object({"depth": 0.0}))

    def _neighbour(self, *, later: bool) -> Value:
        """A stand-in for the adjacent entry of the timer list. Only its class is ever printed."""
        if self.timer.list is None:
            return NULL
        timers = self.timer.list.timers
        is_last = self.timer is next(reversed(timers) if later else iter(timers))
        prototype = self.realm.intrinsic((TIMERS_LIST if is_last else TIMEOUT).prototype)
        return JSObject(prototype, {"_idleNext": Unknown("_idleNext", printable=False)})


class ImmediateObject(HandleObject):
    def __init__(self, realm: Realm, callback: JSObject, arguments: Arguments) -> None:
        super().__init__(realm, IMMEDIATE, "setImmediate", callback, arguments)
        self.immediate = node_host(realm).immediates.add(self.job)

    def fields(self) -> dict[Key, Value]:
        active = self.immediate.active
        earlier, later = node_host(self.realm).immediates.neighbours(self.immediate)
        shared: dict[Key, Value] = {
            "_idleNext": InternalField(self.realm, "_idleNext") if later else NULL,
            "_idlePrev": InternalField(self.realm, "_idlePrev") if earlier else NULL,
            "_onImmediate": self.job.callback if active else (NULL if self.is_legacy else None),
            "_argv": self.arguments if active or self.is_legacy else None,
            "_destroyed": not active,
            REFED: self.immediate.referenced if active else (None if self.is_legacy else NULL),
            **self.async_ids(),
        }
        return shared if self.is_legacy else {**shared, CONTEXT_FRAME: None}


for _class in (TIMEOUT, IMMEDIATE, TIMERS_LIST):
    refuse_construction(_class, "timer.constructor")


def _handle(this: Value, method: str) -> Handle:
    if isinstance(this, ImmediateObject):
        return this.immediate
    return require_receiver(this, TimeoutObject, f"Timeout.prototype.{method}").timer


@TIMEOUT.prototype.method("refresh")
def refresh(realm: Realm, this: Value) -> Value:
    node_host(realm).timers.restart(require_receiver(this, TimeoutObject, "Timeout.prototype.refresh").timer)
    return this


@TIMEOUT.prototype.method("unref")
@IMMEDIATE.prototype.method("unref")
def unref(realm: Realm, this: Value) -> Value:
    _handle(this, "unref").set_referenced(False)
    return this


@TIMEOUT.prototype.method("ref")
@IMMEDIATE.prototype.method("ref")
def ref(realm: Realm, this: Value) -> Value:
    _handle(this, "ref").set_referenced(True)
    return this


@TIMEOUT.prototype.method("hasRef")
@IMMEDIATE.prototype.method("hasRef")
def has_ref(realm: Realm, this: Value) -> Value:
    handle = _handle(this, "hasRef")
    return handle.referenced and (handle.active or isinstance(handle, Timer))


@TIMEOUT.prototype.method("close")
def close(realm: Realm, this: Value) -> Value:
    node_host(realm).timers.clear(require_receiver(this, TimeoutObject, "Timeout.prototype.close").timer)
    return this


@TIMEOUT.prototype.method(DISPOSE)
@IMMEDIATE.prototype.method(DISPOSE)
def dispose(realm: Realm, this: Value) -> None:
    if isinstance(this, ImmediateObject):
        node_host(realm).immediates.clear(this.immediate)
    else:
        close(realm, this)


@TIMEOUT.prototype.method(TO_PRIMITIVE)
def to_primitive(realm: Realm, this: Value) -> Value:
    timeout = require_receiver(this, TimeoutObject, "Timeout.prototype[Symbol.toPrimitive]")
    if timeout.number is None:
        timeout.number = timer_number(realm, timeout.job.id)
        node_host(realm).timers.by_id[to_string(timeout.number)] = timeout.timer
    return timeout.number
