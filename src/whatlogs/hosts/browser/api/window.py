"""The window object: https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object"""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_nullish
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.objects import ExoticObject
from whatlogs.engine.core.properties import DataProperty, Property
from whatlogs.engine.core.values import Key
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import interface
from whatlogs.hosts.web.targets import EventTarget, Listener
from whatlogs.model.source import Span

WINDOW = interface("Window", extends=EVENT_TARGET)


class NamedProperties(ExoticObject):
    """https://html.spec.whatwg.org/multipage/nav-history-apis.html#named-access-on-the-window-object"""

    def __init__(self, prototype: JSObject | None, find: Callable[[str], Value]) -> None:
        super().__init__(prototype)
        self._find = find

    def get_own_property(self, key: Key) -> Property | None:
        if not isinstance(key, str) or (self.prototype and self.prototype.has_property(key)):
            return None
        found = self._find(key)
        return None if found is None else DataProperty(found)


class Window(EventTarget):
    def __init__(self, realm: Realm) -> None:
        super().__init__(realm.intrinsic(WINDOW.prototype))
        self.realm = realm
        self.click_listeners: dict[EventTarget, Span | None] = {}  # the page's targets, and where each got its first
        self.texts = {"name": "", "status": ""}  # the attributes that turn any value into a string

    def trace_name(self) -> str:
        return "self" if self.realm.agent.id else "window"

    def add_listener(self, listener: Listener) -> None:
        super().add_listener(listener)
        if listener.type == "click":
            self.click_listeners.setdefault(self, self.realm.world.site)

    def expose_named_objects(self, find: Callable[[str], Value]) -> None:
        """`find` is asked for any name that the window lacks, and gives None if nothing has it."""
        prototype = self.realm.intrinsic(WINDOW.prototype)
        prototype.prototype = NamedProperties(prototype.prototype, find)


def this_window(realm: Realm, this: Value) -> Window:
    window = realm.global_object if is_nullish(this) else this
    if not isinstance(window, Window):
        raise type_error("Illegal invocation")
    return window
