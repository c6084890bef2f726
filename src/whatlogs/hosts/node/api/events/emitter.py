"""The `EventEmitter` class: https://nodejs.org/api/events.html#class-eventemitter"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import (
    get_prototype_from_constructor,
    get_v,
    instance_of,
    invoke,
    require_callable,
    set_or_throw,
    to_object,
)
from whatlogs.engine.core.values import MISSING, Arguments, Missing, Symbol
from whatlogs.hosts.catalogue import builtin_at
from whatlogs.hosts.console import inspect
from whatlogs.hosts.node.api.arguments import coded_error, out_of_range, require_function
from whatlogs.hosts.node.api.context import node_host, registered_symbol
from whatlogs.hosts.node.api.events.listeners import (
    OnceWrapper,
    insert_listener,
    listened_names,
    listeners_of,
    reset_listeners,
    store_listeners,
    unwrapped,
)
from whatlogs.model.rules.node import NodeRule

SHAPE_MODE, CAPTURE, ERROR_MONITOR = Symbol("shapeMode"), Symbol("kCapture"), Symbol("events.errorMonitor")


class EmitterConstructor(NativeFunction):
    """A plain function, not a class: `EventEmitter.call(this)` works as well as `super()`."""

    is_constructor = True

    def construct(self, arguments: Arguments, new_target: JSObject) -> JSObject:
        emitter = JSObject(get_prototype_from_constructor(self.realm, new_target, EMITTER.prototype))
        self.call(emitter, arguments)
        return emitter


class EmitterBlueprint(ClassBlueprint):
    def allocate(self, realm: Realm, parent: JSObject | None) -> JSObject:
        return EmitterConstructor(realm, initialise, self.name)


EMITTER = EmitterBlueprint("EventEmitter", enumerable=True)
EMITTER.lazy("EventEmitter", lambda realm: realm.intrinsic(EMITTER))
EMITTER.value("defaultMaxListeners", 10.0)
EMITTER.value("captureRejections", False)
EMITTER.value("errorMonitor", ERROR_MONITOR)
EMITTER.lazy("captureRejectionSymbol", lambda realm: registered_symbol(realm, "nodejs.rejection"))
EMITTER.prototype.value("_events", None)
EMITTER.prototype.value("_eventsCount", 0.0)
EMITTER.prototype.value("_maxListeners", None)
EMITTER.lazy("once", partial(builtin_at, "node.api.events.promises.ONCE"))
EMITTER.lazy("on", partial(builtin_at, "node.api.events.promises.ON"))
EMITTER.lazy("getEventListeners", partial(builtin_at, "node.api.events.targets.GET_EVENT_LISTENERS"))


def initialise(realm: Realm, this: Value, options: Value = None) -> None:
    emitter, is_legacy = to_object(realm, this), node_host(realm).version.legacy_events
    events, prototype = emitter.get("_events"), emitter.get_prototype_of()
    is_new = events is None or (prototype is not None and events is prototype.get("_events"))
    if is_new:
        reset_listeners(emitter)
    set_or_throw(emitter, "_maxListeners", emitter.get("_maxListeners") or None)
    if not is_legacy:
        set_or_throw(emitter, SHAPE_MODE, not is_new)
        asked = not is_nullish(options) and to_boolean(get_v(realm, options, "captureRejections"))
        set_or_throw(emitter, CAPTURE, asked or to_boolean(realm.intrinsic(EMITTER).get("captureRejections")))


@EMITTER.prototype.method("setMaxListeners")
def set_max_listeners(realm: Realm, this: Value, count: Value) -> Value:
    if not isinstance(count, float) or not count >= 0:
        if node_host(realm).version.legacy_errors:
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
    message = f"Unhandled error. ({inspect(realm, error)})"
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
        node_host(realm).drain.next_tick("captureRejections", lambda: report(error))

    if is_callable(then := result.get("then")):
        then.call(result, (None, NativeFunction(realm, on_rejected)))


@EMITTER.prototype.method("addListener")
def add_listener(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    return insert_listener(realm, this, name, listener, first=False)


EMITTER.prototype.alias("on", "addListener")


@EMITTER.prototype.method("prependListener")
def prepend_listener(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    return insert_listener(realm, this, name, listener, first=True)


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
    places = [index for index, each in enumerate(listeners) if listener in (each, unwrapped(each))]
    if places:
        removed = listeners.pop(places[-1])
        store_listeners(realm, this, name, listeners)
        if listeners_of(realm, this, "removeListener"):
            reports_argument = listeners and not node_host(realm).version.reports_unwrapped_listeners
            invoke(realm, this, "emit", "removeListener", name, listener if reports_argument else unwrapped(removed))
    return this


EMITTER.prototype.alias("off", "removeListener")


@EMITTER.prototype.method("removeAllListeners", length=1)
def remove_all_listeners(realm: Realm, this: Value, name: Value | Missing = MISSING) -> Value:
    if name is MISSING:
        for key in sorted(listened_names(realm, this), key=lambda key: key == "removeListener"):
            remove_all_listeners(realm, this, key)
    elif listeners_of(realm, this, "removeListener"):
        for listener in reversed(listeners_of(realm, this, name)):
            invoke(realm, this, "removeListener", name, listener)
    else:
        store_listeners(realm, this, name, [])
    return this


@EMITTER.prototype.method("listeners")
def listeners(realm: Realm, this: Value, name: Value) -> Value:
    return realm.new_array(map(unwrapped, listeners_of(realm, this, name)))


@EMITTER.prototype.method("rawListeners")
def raw_listeners(realm: Realm, this: Value, name: Value) -> Value:
    return realm.new_array(listeners_of(realm, this, name))


@EMITTER.prototype.method("listenerCount")
def listener_count(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    counts_all = is_nullish(listener) or node_host(realm).version.legacy_events
    return float(sum(counts_all or listener in (each, unwrapped(each)) for each in listeners_of(realm, this, name)))


@EMITTER.method("listenerCount")
def listener_count_of(realm: Realm, this: Value, emitter: Value, name: Value) -> Value:
    return invoke(realm, emitter, "listenerCount", name)


@EMITTER.prototype.method("eventNames")
def event_names(realm: Realm, this: Value) -> Value:
    return realm.new_array(listened_names(realm, this))
