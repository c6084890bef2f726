"""https://nodejs.org/api/events.html#class-eventemitter

As in Node, the listeners live in the `_events` property, so any object can be an emitter and prints like one.
"""

from __future__ import annotations

from functools import partial
from importlib import import_module

from whatlogs.events import JobInfo
from whatlogs.hosts.console import inspect
from whatlogs.hosts.node.access import host_of, registered_symbol
from whatlogs.hosts.node.arguments import coded_error, out_of_range, require_function
from whatlogs.rules.node import NodeRule
from whatlogs.runtime.blueprints import ClassBlueprint
from whatlogs.runtime.conversions import is_callable, is_nullish, to_boolean, to_property_key
from whatlogs.runtime.errors import Throw
from whatlogs.runtime.functions import NativeFunction
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.operations import (
    create_list_from_array_like,
    get_prototype_from_constructor,
    get_v,
    instance_of,
    invoke,
    require_callable,
    set_or_throw,
    to_object,
)
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import MISSING, Arguments, Key, Missing, Symbol, Value

SHAPE_MODE, CAPTURE, ERROR_MONITOR = Symbol("shapeMode"), Symbol("kCapture"), Symbol("events.errorMonitor")


class HostEmitter(JSObject):
    """An emitter of Node's own, which acts on being listened to."""

    def listener_added(self, name: Key) -> None:
        raise NotImplementedError


class EmitterConstructor(NativeFunction):
    """No class: `EventEmitter.call(this)` works as well as `super()`."""

    is_constructor = True

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        emitter = JSObject(get_prototype_from_constructor(self.realm, new_target, EMITTER.prototype))
        self.call(emitter, arguments)
        return emitter


class EmitterBlueprint(ClassBlueprint):
    def allocate(self, realm: Realm, parent: JSObject | None) -> JSObject:
        return EmitterConstructor(realm, initialise, self.name)


class OnceWrapper(NativeFunction):
    def __init__(self, realm: Realm, emitter: Value, name: Value, listener: JSObject) -> None:
        super().__init__(realm, self._fire, "bound onceWrapper" if host_of(realm).version.legacy_events else "wrapper")
        self.slots["listener"] = self._listener = listener
        self._emitter, self._name, self._fired = emitter, name, False

    def label(self, job: JobInfo) -> JobInfo:
        return self._listener.label(job)

    def _fire(self, realm: Realm, this: Value, *arguments: Value) -> Value:
        if self._fired:
            return None
        invoke(realm, self._emitter, "removeListener", self._name, self)
        self._fired = True
        return self._listener.call(self._emitter, arguments)


EMITTER = EmitterBlueprint("EventEmitter", enumerable=True)
EMITTER.lazy("EventEmitter", lambda realm: realm.intrinsic(EMITTER))
EMITTER.value("defaultMaxListeners", 10.0)
EMITTER.value("captureRejections", False)
EMITTER.value("errorMonitor", ERROR_MONITOR)
EMITTER.lazy("captureRejectionSymbol", lambda realm: registered_symbol(realm, "nodejs.rejection"))
EMITTER.prototype.value("_events", None)
EMITTER.prototype.value("_eventsCount", 0.0)
EMITTER.prototype.value("_maxListeners", None)


def _promise_helper(name: str, realm: Realm) -> Value:
    return NativeFunction(realm, getattr(import_module("whatlogs.hosts.node.lib.events"), name), name, 2)


for _name in ("once", "on"):
    EMITTER.lazy(_name, partial(_promise_helper, _name))


def initialise(realm: Realm, this: Value, options: Value = None) -> None:
    emitter, is_legacy = to_object(realm, this), host_of(realm).version.legacy_events
    events, prototype = emitter.get("_events"), emitter.get_prototype_of()
    is_new = events is None or (prototype is not None and events is prototype.get("_events"))
    if is_new:
        _reset(emitter)
    set_or_throw(emitter, "_maxListeners", emitter.get("_maxListeners") or None)
    if not is_legacy:
        set_or_throw(emitter, SHAPE_MODE, not is_new)
        asked = not is_nullish(options) and to_boolean(get_v(realm, options, "captureRejections"))
        set_or_throw(emitter, CAPTURE, asked or to_boolean(realm.intrinsic(EMITTER).get("captureRejections")))


def listeners_of(realm: Realm, emitter: Value, name: Value) -> list[Value]:
    events = get_v(realm, emitter, "_events")
    found = events.get(to_property_key(name)) if isinstance(events, JSObject) else None
    if found is None:
        return []
    return [found] if is_callable(found) else create_list_from_array_like(realm, found)


def _reset(emitter: JSObject) -> JSObject:
    events = JSObject(None)
    set_or_throw(emitter, "_events", events)
    set_or_throw(emitter, "_eventsCount", 0.0)
    return events


def _store(realm: Realm, this: Value, name: Value, listeners: list[Value]) -> None:
    emitter, key = to_object(realm, this), to_property_key(name)
    events = emitter.get("_events")
    if not isinstance(events, JSObject):
        events = _reset(emitter)
    if listeners:
        set_or_throw(events, key, listeners[0] if len(listeners) == 1 else realm.new_array(listeners))
    else:
        events.delete(key)
    set_or_throw(emitter, "_eventsCount", float(len(events.slots)))


def _unwrapped(listener: Value) -> Value:
    return (listener.get("listener") if isinstance(listener, JSObject) else None) or listener


def _add(realm: Realm, this: Value, name: Value, listener: Value, *, first: bool) -> Value:
    require_function(realm, listener, "listener")
    if listeners_of(realm, this, "newListener"):
        invoke(realm, this, "emit", "newListener", name, _unwrapped(listener))
    others = listeners_of(realm, this, name)
    _store(realm, this, name, [listener, *others] if first else [*others, listener])
    if isinstance(this, HostEmitter):
        this.listener_added(to_property_key(name))
    return this


@EMITTER.prototype.method("setMaxListeners")
def set_max_listeners(realm: Realm, this: Value, count: Value) -> Value:
    if not isinstance(count, float) or not count >= 0:
        if host_of(realm).version.legacy_errors:
            raise out_of_range(realm, "n", "a non-negative number", count)
        raise out_of_range(realm, "setMaxListeners", ">= 0", count)
    set_or_throw(to_object(realm, this), "_maxListeners", count)
    return this


@EMITTER.prototype.method("getMaxListeners")
def get_max_listeners(realm: Realm, this: Value) -> Value:
    own = get_v(realm, this, "_maxListeners")
    return realm.intrinsic(EMITTER).get("defaultMaxListeners") if own is None else own


@EMITTER.prototype.method("emit")
def emit(realm: Realm, this: Value, name: Value, *arguments: Value) -> Value:
    if name == "error" and listeners_of(realm, this, ERROR_MONITOR):
        invoke(realm, this, "emit", ERROR_MONITOR, *arguments)
    listeners = listeners_of(realm, this, name)
    if name == "error" and not listeners:
        raise _unhandled_error(realm, arguments[0] if arguments else None)
    tracer = realm.tracer
    for listener in listeners:
        tracer.next_call_rule = tracer.next_call_rule or NodeRule.EMIT_IS_SYNCHRONOUS
        result = require_callable(listener).call(this, arguments)
        tracer.next_call_rule = None
        if isinstance(result, JSObject) and get_v(realm, this, CAPTURE) is True:
            _capture_rejection(realm, to_object(realm, this), result, (name, *arguments))
    return bool(listeners)


def _unhandled_error(realm: Realm, error: Value) -> Throw:
    if instance_of(error, realm.intrinsic("Error")):
        return Throw(error)
    message = f"Unhandled error. ({inspect(realm, error, host_of(realm).puzzle.runtime)})"
    thrown = coded_error(realm, "Error", "ERR_UNHANDLED_ERROR", message)
    to_object(realm, thrown.value(realm)).slots["context"] = error
    return thrown


def _capture_rejection(realm: Realm, emitter: JSObject, result: JSObject, event: Arguments) -> None:
    def report(error: Value) -> None:
        if is_callable(handler := emitter.get(registered_symbol(realm, "nodejs.rejection"))):
            handler.call(emitter, (error, *event))
            return
        set_or_throw(emitter, CAPTURE, False)
        invoke(realm, emitter, "emit", "error", error)
        set_or_throw(emitter, CAPTURE, True)

    def on_rejected(realm: Realm, this: Value, error: Value) -> None:
        host_of(realm).drain.next_tick("captureRejections", lambda: report(error))

    if is_callable(then := result.get("then")):
        then.call(result, (None, NativeFunction(realm, on_rejected)))


@EMITTER.prototype.method("addListener")
def add_listener(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    return _add(realm, this, name, listener, first=False)


EMITTER.prototype.alias("on", "addListener")


@EMITTER.prototype.method("prependListener")
def prepend_listener(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    return _add(realm, this, name, listener, first=True)


@EMITTER.prototype.method("once")
def once(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    invoke(realm, this, "on", name, OnceWrapper(realm, this, name, require_function(realm, listener, "listener")))
    return this


@EMITTER.prototype.method("prependOnceListener")
def prepend_once_listener(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    wrapper = OnceWrapper(realm, this, name, require_function(realm, listener, "listener"))
    invoke(realm, this, "prependListener", name, wrapper)
    return this


@EMITTER.prototype.method("removeListener")
def remove_listener(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    require_function(realm, listener, "listener")
    listeners = listeners_of(realm, this, name)
    places = [index for index, each in enumerate(listeners) if listener in (each, _unwrapped(each))]
    if places:
        removed = listeners.pop(places[-1])
        _store(realm, this, name, listeners)
        if listeners_of(realm, this, "removeListener"):
            as_given = listeners and not host_of(realm).version.legacy_events
            invoke(realm, this, "emit", "removeListener", name, listener if as_given else _unwrapped(removed))
    return this


EMITTER.prototype.alias("off", "removeListener")


@EMITTER.prototype.method("removeAllListeners", length=1)
def remove_all_listeners(realm: Realm, this: Value, name: Value | Missing = MISSING) -> Value:
    if name is MISSING:
        for key in sorted(_names(realm, this), key=lambda key: key == "removeListener"):
            remove_all_listeners(realm, this, key)
    elif listeners_of(realm, this, "removeListener"):
        for listener in reversed(listeners_of(realm, this, name)):
            invoke(realm, this, "removeListener", name, listener)
    else:
        _store(realm, this, name, [])
    return this


@EMITTER.method("getEventListeners")
def get_event_listeners(realm: Realm, this: Value, emitter: Value, name: Value) -> Value:
    from whatlogs.hosts.node.event_targets import function_of
    from whatlogs.hosts.web.targets import EventTarget

    if isinstance(emitter, EventTarget):
        return realm.new_array(map(function_of, emitter.listeners.get(str(name), ())))
    return invoke(realm, emitter, "listeners", name)


@EMITTER.prototype.method("listeners")
def listeners(realm: Realm, this: Value, name: Value) -> Value:
    return realm.new_array(map(_unwrapped, listeners_of(realm, this, name)))


@EMITTER.prototype.method("rawListeners")
def raw_listeners(realm: Realm, this: Value, name: Value) -> Value:
    return realm.new_array(listeners_of(realm, this, name))


@EMITTER.prototype.method("listenerCount")
def listener_count(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    counts_all = is_nullish(listener) or host_of(realm).version.legacy_events
    return float(sum(counts_all or listener in (each, _unwrapped(each)) for each in listeners_of(realm, this, name)))


@EMITTER.method("listenerCount")
def listener_count_of(realm: Realm, this: Value, emitter: Value, name: Value) -> Value:
    return invoke(realm, emitter, "listenerCount", name)


@EMITTER.prototype.method("eventNames")
def event_names(realm: Realm, this: Value) -> Value:
    return realm.new_array(_names(realm, this))


def _names(realm: Realm, emitter: Value) -> list[Key]:
    events = get_v(realm, emitter, "_events")
    return events.own_keys() if isinstance(events, JSObject) else []
