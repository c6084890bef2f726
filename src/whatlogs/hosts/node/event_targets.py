"""Where Node's EventTarget differs from a browser's (its internal/event_target.js)."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.hosts.node.access import host_of
from whatlogs.hosts.node.arguments import coded_error, invalid_type
from whatlogs.hosts.node.signals import read_options
from whatlogs.hosts.web.event import Event
from whatlogs.hosts.web.event_target import add_event_listener, dispatch_event
from whatlogs.rules.node import NodeRule
from whatlogs.runtime.conversions import is_nullish
from whatlogs.runtime.errors import Throw
from whatlogs.runtime.functions import NativeFunction
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value


def call_listener(realm: Realm, steps: Callable[[], object]) -> None:
    try:
        steps()
    except Throw as thrown:
        _throw_from_a_tick(realm, thrown)


def _throw_from_a_tick(realm: Realm, thrown: Throw) -> None:
    def throw() -> None:
        raise thrown

    host_of(realm).drain.next_tick("dispatchEvent", throw, rule=NodeRule.LISTENER_ERROR_IN_A_TICK)


def use_node_checks(realm: Realm, prototype: JSObject) -> None:
    """So that bad arguments throw Node's errors."""
    prototype.slots["addEventListener"] = NativeFunction(realm, _add_event_listener, "addEventListener", 2)
    prototype.slots["dispatchEvent"] = NativeFunction(realm, _dispatch_event, "dispatchEvent")


def _add_event_listener(realm: Realm, this: Value, *arguments: Value) -> None:
    if len(arguments) < 2:
        raise coded_error(
            realm, "TypeError", "ERR_MISSING_ARGS", 'The "type" and "listener" arguments must be specified'
        )
    _, listener, options, *_ = *arguments, None
    if not is_nullish(listener) and not isinstance(listener, JSObject):
        raise invalid_type(realm, "listener", listener, "an instance of EventListener")
    if isinstance(options, JSObject):
        read_options(realm, options)
    add_event_listener(realm, this, *arguments)


def _dispatch_event(realm: Realm, this: Value, event: Value) -> Value:
    if not isinstance(event, Event):
        raise invalid_type(realm, "event", event, "an instance of Event")
    if event.path:
        raise coded_error(
            realm, "Error", "ERR_EVENT_RECURSION", f'The event "{event.type}" is already being dispatched'
        )
    return dispatch_event(realm, this, event)
