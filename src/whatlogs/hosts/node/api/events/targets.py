"""Where Node's EventTarget differs from a browser's (its internal/event_target.js)."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_string
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import invoke
from whatlogs.engine.core.values import Arguments
from whatlogs.events import JobInfo
from whatlogs.hosts.node.api.arguments import coded_error, invalid_type, missing_arguments
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.signals import read_options
from whatlogs.hosts.web.event import Event
from whatlogs.hosts.web.event_target import add_event_listener, dispatch_event, remove_event_listener
from whatlogs.hosts.web.idl import optional
from whatlogs.hosts.web.targets import EventTarget, Listener, this_target
from whatlogs.model.rules.node import NodeRule


class ListenerWrapper(NativeFunction):
    """Wraps a listener, so that a rejected promise that it returns counts as a throw."""

    def __init__(self, realm: Realm, function: JSObject) -> None:
        super().__init__(realm, self._call_and_watch)
        self.function = function

    def label(self, job: JobInfo) -> JobInfo:
        return self.function.label(job)

    def argument_for(self, event: Value) -> Value:
        return event

    def _call_and_watch(self, realm: Realm, this: Value, event: Value) -> None:
        result = self.function.call(this, (self.argument_for(event),))
        if isinstance(result, JSObject) and is_callable(then := result.get("then")):
            rejected = NativeFunction(realm, lambda realm, this, error: _throw_from_a_tick(realm, Throw(error)))
            then.call(result, (None, rejected))


def function_of(listener: Listener) -> JSObject:
    """The function that the puzzle gave for a listener."""
    return listener.callback.function if isinstance(listener.callback, ListenerWrapper) else listener.callback


def _registered(realm: Realm, target: Value, name: Value, function: Value) -> Value:
    """The wrapper of `function` in the target's list, or a new one."""
    listeners = this_target(realm, target).listeners.get(to_string(name), ())
    known = next((each.callback for each in listeners if function_of(each) is function), None)
    return known or (ListenerWrapper(realm, function) if is_callable(function) else function)


def call_listener(realm: Realm, steps: Callable[[], object]) -> None:
    try:
        steps()
    except Throw as thrown:
        _throw_from_a_tick(realm, thrown)


def _throw_from_a_tick(realm: Realm, thrown: Throw) -> None:
    def throw() -> None:
        raise thrown

    node_host(realm).drain.next_tick("dispatchEvent", throw, rule=NodeRule.LISTENER_ERROR_IN_A_TICK)


def check_event_arguments(realm: Realm, arguments: Arguments) -> None:
    if not arguments:
        raise missing_arguments(realm, "type")
    if not is_nullish(options := optional(arguments, 1)) and not isinstance(options, JSObject):
        raise invalid_type(realm, "options", options, "of type object")


def use_node_checks(realm: Realm, prototype: JSObject) -> None:
    """Replaces the methods, so that listeners are wrapped and bad arguments throw Node's errors."""
    prototype.slots["removeEventListener"] = NativeFunction(realm, _remove_event_listener, "removeEventListener", 2)
    prototype.slots["addEventListener"] = NativeFunction(realm, _add_event_listener, "addEventListener", 2)
    prototype.slots["dispatchEvent"] = NativeFunction(realm, _dispatch_event, "dispatchEvent", 1)


def _listener_arguments(realm: Realm, arguments: Arguments) -> tuple[Value, Value, Value]:
    if len(arguments) < 2:
        raise missing_arguments(realm, "type", "listener")
    name, listener, options, *_ = *arguments, None
    if not is_nullish(listener) and not isinstance(listener, JSObject):
        raise invalid_type(realm, "listener", listener, "an instance of EventListener")
    return name, listener, options


def _add_event_listener(realm: Realm, this: Value, *arguments: Value) -> None:
    name, listener, options = _listener_arguments(realm, arguments)
    if isinstance(options, JSObject):
        read_options(realm, options)
    elif not is_nullish(options) and not isinstance(options, bool):
        raise invalid_type(realm, "options", options, "of type object")
    add_event_listener(realm, this, name, _registered(realm, this, name, listener), options)


def _remove_event_listener(realm: Realm, this: Value, *arguments: Value) -> None:
    name, listener, options = _listener_arguments(realm, arguments)
    remove_event_listener(realm, this, name, _registered(realm, this, name, listener), options)


def _dispatch_event(realm: Realm, this: Value, *arguments: Value) -> Value:
    if not arguments:
        raise missing_arguments(realm, "event")
    if not isinstance(event := arguments[0], Event):
        raise invalid_type(realm, "event", event, "an instance of Event")
    if event.path:
        raise coded_error(
            realm, "Error", "ERR_EVENT_RECURSION", f'The event "{event.type}" is already being dispatched'
        )
    return dispatch_event(realm, this, event)


def get_event_listeners(realm: Realm, this: Value, emitter: Value, name: Value) -> Value:
    if isinstance(emitter, EventTarget):
        return realm.new_array(map(function_of, emitter.listeners.get(str(name), ())))
    return invoke(realm, emitter, "listeners", name)


GET_EVENT_LISTENERS = FunctionBlueprint("EventEmitter.getEventListeners", get_event_listeners)
