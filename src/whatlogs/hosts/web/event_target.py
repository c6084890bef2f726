"""The methods of `EventTarget`: https://dom.spec.whatwg.org/#interface-eventtarget"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_nullish, to_boolean, to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.values import Arguments
from whatlogs.hosts.web.idl import constructor, failure, interface, optional, require_arguments, signal_member
from whatlogs.hosts.web.targets import EventTarget, Listener, Signal, this_target
from whatlogs.model.lazy import lazy_module

if TYPE_CHECKING:
    from whatlogs.hosts.web import dispatch, dom_exception, event
else:
    dispatch = lazy_module("hosts.web.dispatch")
    dom_exception = lazy_module("hosts.web.dom_exception")
    event = lazy_module("hosts.web.event")

EVENT_TARGET = interface("EventTarget")


@constructor(EVENT_TARGET, length=0)
def construct(realm: Realm, new_target: JSObject) -> Value:
    return EventTarget(get_prototype_from_constructor(realm, new_target, EVENT_TARGET.prototype))


@EVENT_TARGET.prototype.method("addEventListener", length=2)
def add_event_listener(realm: Realm, this: Value, *arguments: Value) -> None:
    target = this_target(realm, this)
    event_type, callback, capture = _identify_listener(arguments, "addEventListener")
    once, passive, signal = False, False, None
    if isinstance(options := optional(arguments, 2), JSObject):
        once, passive = to_boolean(options.get("once")), to_boolean(options.get("passive"))
        signal = signal_member(
            options.get("signal"), Signal, "AddEventListenerOptions", "EventTarget", "addEventListener"
        )
    realm.spend(len(target.listeners.get(event_type, ())))
    if callback is None or (signal and signal.aborted) or target.find_listener(event_type, callback, capture=capture):
        return
    listener = Listener(event_type, callback, capture=capture, once=once, passive=passive)
    target.add_listener(listener)
    if signal:
        signal.algorithms.append(partial(target.remove_listener, listener))


@EVENT_TARGET.prototype.method("removeEventListener", length=2)
def remove_event_listener(realm: Realm, this: Value, *arguments: Value) -> None:
    target = this_target(realm, this)
    event_type, callback, capture = _identify_listener(arguments, "removeEventListener")
    realm.spend(len(target.listeners.get(event_type, ())))
    if callback and (listener := target.find_listener(event_type, callback, capture=capture)):
        target.remove_listener(listener)


@EVENT_TARGET.prototype.method("dispatchEvent", length=1)
def dispatch_event(realm: Realm, this: Value, *arguments: Value) -> Value:
    target = this_target(realm, this)
    require_arguments(arguments, 1, "EventTarget", "dispatchEvent")
    given = arguments[0]
    if not isinstance(given, event.Event):
        raise type_error(failure("EventTarget", "dispatchEvent", "parameter 1 is not of type 'Event'."))
    if given.path or not given.is_initialized:
        cause = "The event is already being dispatched." if given.path else "The event provided is uninitialized."
        message = failure("EventTarget", "dispatchEvent", cause)
        raise Throw(dom_exception.new_dom_exception(realm, "InvalidStateError", message))
    given.is_trusted = False
    return dispatch.dispatch(realm, given, target)


def _identify_listener(arguments: Arguments, method: str) -> tuple[str, JSObject | None, bool]:
    require_arguments(arguments, 2, "EventTarget", method)
    event_type, callback, options = to_string(arguments[0]), arguments[1], optional(arguments, 2)
    if not is_nullish(callback) and not isinstance(callback, JSObject):
        raise type_error(failure("EventTarget", method, "parameter 2 is not of type 'Object'."))
    capture = to_boolean(options.get("capture") if isinstance(options, JSObject) else options)
    return event_type, callback if isinstance(callback, JSObject) else None, capture
