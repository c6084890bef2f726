"""The events that tell the window about an uncaught error or an unhandled rejection."""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Promise, Realm, Throw, Unknown, Value
from whatlogs.engine.core.conversions import to_string, to_uint32
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.instances import ErrorObject
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.dom_exception import DOMException
from whatlogs.hosts.web.event import EVENT, Event, declare_event_class
from whatlogs.hosts.web.idl import interface, string_or_empty
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.notices import not_modelled

PLACE = ("filename", "lineno", "colno")


class ErrorEvent(Event):
    def call_handler(self, realm: Realm, handler: JSObject) -> None:
        """`window.onerror` takes five arguments, and cancels by returning true."""
        if self.type != "error" or self.current_target is not realm.global_object:
            super().call_handler(realm, handler)
        elif handler.call(self.current_target, [self.fields[name] for name in ("message", *PLACE, "error")]) is True:
            self.cancel()


class PromiseRejectionEvent(Event):
    pass


def _count(value: Value) -> Value:
    return float(to_uint32(value))


def _promise(value: Value) -> Value:
    if not isinstance(value, Promise):
        raise not_modelled("new PromiseRejectionEvent()")
    return value


ERROR_EVENT = interface("ErrorEvent", extends=EVENT)
declare_event_class(
    ERROR_EVENT,
    ErrorEvent,
    colno=_count,
    error=lambda value: value,
    filename=string_or_empty,
    lineno=_count,
    message=string_or_empty,
)
PROMISE_REJECTION_EVENT = interface("PromiseRejectionEvent", extends=EVENT)
declare_event_class(PROMISE_REJECTION_EVENT, PromiseRejectionEvent, promise=_promise, reason=lambda value: value)


def _text_of(error: Value) -> str:
    """V8 converts any object but its own errors to a string, by the object's own means."""
    if not isinstance(error, JSObject) or isinstance(error, ErrorObject):
        return describe(error)
    try:
        return to_string(error)
    except Throw:
        return "exception"


def event_message(realm: Realm, error: Value) -> str:
    """The `message` of the event that reports `error`."""
    if realm.runtime.profile.browser.dom.error_events_say_uncaught:
        return f"Uncaught {_text_of(error)}"
    if isinstance(error, ErrorObject | DOMException):
        return f"{to_string(error.get('name'))}: {to_string(error.get('message'))}"
    return f"uncaught exception: {_text_of(error)}"


def fire_error(realm: Realm, window: EventTarget, error: Value) -> bool:
    event = ErrorEvent(realm, realm.intrinsic(ERROR_EVENT.prototype), "error", cancelable=True)
    # The place depends on the page that the puzzle is pasted into.
    event.fields = {name: Unknown(f"ErrorEvent.{name}", printable=False) for name in PLACE}
    event.fields |= {"message": event_message(realm, error), "error": error}
    return dispatch(realm, event, window)


def fire_rejection_event(realm: Realm, window: EventTarget, event_type: str, promise: Promise) -> bool:
    prototype = realm.intrinsic(PROMISE_REJECTION_EVENT.prototype)
    event = PromiseRejectionEvent(realm, prototype, event_type, cancelable=event_type == "unhandledrejection")
    event.fields = {"promise": promise, "reason": promise.result}
    return dispatch(realm, event, window)
