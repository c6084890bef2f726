"""Event targets and their lists of listeners: https://dom.spec.whatwg.org/#interface-eventtarget"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_nullish
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.values import TO_STRING_TAG
from whatlogs.hosts.web.idl import receiver

if TYPE_CHECKING:
    from whatlogs.hosts.web.event import Event


class Listener:
    removed = False

    def __init__(
        self, event_type: str, callback: JSObject, *, capture: bool = False, once: bool = False, passive: bool = False
    ) -> None:
        self.type = event_type
        self.callback = callback
        self.capture = capture
        self.once = once
        self.passive = passive


class EventHandler(Listener):
    """The one listener behind an attribute such as `onabort`. It keeps its place when its callback is replaced."""


class EventTarget(JSObject):
    # Only a DOM node gets the standard's dispatch. Chromium and Node just call any other target's listeners in the
    # order they were added: `stopPropagation` holds none back, and an event that was stopped stays so.
    is_node = False

    @cached_property
    def listeners(self) -> dict[str, list[Listener]]:
        return {}

    def get_the_parent(self, event: Event) -> EventTarget | None:
        """The next target on the event's path."""
        return None

    def begin_activation(self, event: Event) -> Callable[[], None] | None:
        """Gives the default action that follows the listeners, if there is one."""
        return None

    def trace_name(self) -> str:
        """What the trace calls it: the name of its interface, unless it has a better one."""
        holder: JSObject | None = self
        while holder is not None:
            tag = holder.slots.get(TO_STRING_TAG)
            if isinstance(tag, DataProperty) and isinstance(tag.value, str):
                return tag.value
            holder = holder.prototype
        return "EventTarget"

    def listens_to(self, event_type: str) -> bool:
        return bool(self.listeners.get(event_type))

    def find_listener(self, event_type: str, callback: JSObject, *, capture: bool) -> Listener | None:
        for listener in self.listeners.get(event_type, ()):
            if type(listener) is Listener and listener.callback is callback and listener.capture == capture:
                return listener
        return None

    def add_listener(self, listener: Listener) -> None:
        self.listeners.setdefault(listener.type, []).append(listener)

    def remove_listener(self, listener: Listener) -> None:
        if not listener.removed:
            listener.removed = True
            self.listeners[listener.type].remove(listener)

    def find_handler(self, event_type: str) -> Listener | None:
        return next((each for each in self.listeners.get(event_type, ()) if type(each) is EventHandler), None)

    def set_handler(self, event_type: str, callback: Value) -> None:
        """https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-idl-attributes"""
        handler = self.find_handler(event_type)
        if not isinstance(callback, JSObject):
            if handler:
                self.remove_listener(handler)
        elif handler:
            handler.callback = callback
        else:
            self.add_listener(EventHandler(event_type, callback))


class Signal(EventTarget):
    """The state of an `AbortSignal`, which `addEventListener` needs to know."""

    reason: Value = None
    algorithms: list[Callable[[], object]]  # they run when it aborts

    @property
    def aborted(self) -> bool:
        return self.reason is not None


def this_target(realm: Realm, this: Value, kind: type[EventTarget] = EventTarget) -> EventTarget:
    return receiver(realm.global_object if is_nullish(this) else this, kind)


def declare_event_handlers(blueprint: Blueprint, kind: type[EventTarget], *event_types: str) -> None:
    def declare(event_type: str) -> None:
        @blueprint.getter(f"on{event_type}")
        def get_handler(realm: Realm, this: Value) -> Value:
            handler = this_target(realm, this, kind).find_handler(event_type)
            return handler.callback if handler else NULL

        @blueprint.setter(f"on{event_type}")
        def set_handler(realm: Realm, this: Value, callback: Value) -> None:
            this_target(realm, this, kind).set_handler(event_type, callback)

    for event_type in event_types:
        declare(event_type)
