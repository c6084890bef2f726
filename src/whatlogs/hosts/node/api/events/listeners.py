"""An emitter's listeners. As in Node, they live in its `_events` property, so any object can be an emitter."""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_property_key
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import create_list_from_array_like, get_v, invoke, set_or_throw, to_object
from whatlogs.engine.core.values import Key
from whatlogs.events import JobInfo
from whatlogs.hosts.node.api.arguments import require_function
from whatlogs.hosts.node.api.context import node_host


class HostEmitter(JSObject):
    """A built-in emitter that is told when a listener is added."""

    def listener_added(self, name: Key) -> None:
        raise NotImplementedError


class OnceWrapper(NativeFunction):
    def __init__(self, realm: Realm, emitter: Value, name: Value, listener: JSObject) -> None:
        super().__init__(realm, self._fire, node_host(realm).version.once_wrapper)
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


def listeners_of(realm: Realm, emitter: Value, name: Value) -> list[Value]:
    events = get_v(realm, emitter, "_events")
    found = events.get(to_property_key(name)) if isinstance(events, JSObject) else None
    if found is None:
        return []
    return [found] if is_callable(found) else create_list_from_array_like(realm, found)


def reset_listeners(emitter: JSObject) -> JSObject:
    events = JSObject(None)
    set_or_throw(emitter, "_events", events)
    set_or_throw(emitter, "_eventsCount", 0.0)
    return events


def store_listeners(realm: Realm, this: Value, name: Value, listeners: list[Value]) -> None:
    emitter, key = to_object(realm, this), to_property_key(name)
    events = emitter.get("_events")
    if not isinstance(events, JSObject):
        events = reset_listeners(emitter)
    if listeners:
        set_or_throw(events, key, listeners[0] if len(listeners) == 1 else realm.new_array(listeners))
    else:
        events.delete(key)
    set_or_throw(emitter, "_eventsCount", float(len(events.slots)))


def unwrapped(listener: Value) -> Value:
    return (listener.get("listener") if isinstance(listener, JSObject) else None) or listener


def insert_listener(realm: Realm, this: Value, name: Value, listener: Value, *, first: bool) -> Value:
    require_function(realm, listener, "listener")
    if listeners_of(realm, this, "newListener"):
        invoke(realm, this, "emit", "newListener", name, unwrapped(listener))
    others = listeners_of(realm, this, name)
    store_listeners(realm, this, name, [listener, *others] if first else [*others, listener])
    if isinstance(this, HostEmitter):
        this.listener_added(to_property_key(name))
    return this


def listened_names(realm: Realm, emitter: Value) -> list[Key]:
    events = get_v(realm, emitter, "_events")
    return events.own_keys() if isinstance(events, JSObject) else []
