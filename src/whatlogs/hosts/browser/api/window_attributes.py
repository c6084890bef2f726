"""The attributes of `window`, by what an assignment does to them. A puzzle's `var status` or `top = 1` lands here."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from whatlogs.engine.core import NULL, Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import AccessorProperty, LazyProperty
from whatlogs.engine.core.unknown import UnmodelledObject
from whatlogs.hosts.browser.api.window import Window, this_window
from whatlogs.hosts.catalogue import builtin_at
from whatlogs.hosts.web.host import web_host
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.lazy import load
from whatlogs.model.notices import not_modelled

Read = Callable[[Window, str], Value]
Write = Callable[[Window, str, Value], None]

UNFORGEABLE = ("window", "document", "location", "top")  # no declaration may take these names
ATTRIBUTES = Blueprint("globalThis", enumerable=True)


class Attribute(AccessorProperty):
    """A getter and setter of the window. They are made on first use, because a window has over a hundred."""

    def __init__(self, realm: Realm, name: str, read: Read, write: Write | None = None) -> None:
        self.enumerable, self.configurable = True, name not in UNFORGEABLE
        self._realm, self._name, self._read, self._write = realm, name, read, write

    def read(self, receiver: Value) -> Value:
        return self._read(this_window(self._realm, receiver), self._name)

    def __getattr__(self, half: str) -> JSObject | None:
        """Python asks here while `getter` and `setter` are still unset."""
        if half not in ("getter", "setter"):
            raise AttributeError(half)
        self.getter = NativeFunction(self._realm, lambda realm, this: self.read(this), f"get {self._name}")
        self.setter = NativeFunction(self._realm, self._assign, f"set {self._name}", 1) if self._write else None
        return self.getter if half == "getter" else self.setter

    def _assign(self, realm: Realm, this: Value, value: Value = None) -> None:
        assert self._write
        self._write(this_window(realm, this), self._name, value)


def _declare(name: str, read: Read, write: Write | None = None, holder: Blueprint = ATTRIBUTES) -> None:
    holder.members[name] = lambda realm, _: Attribute(realm, name, read, write)


def _declare_read_only(name: str, make: Callable[[Realm], Value]) -> None:
    def member(realm: Realm, _: JSObject) -> Attribute:
        same_object = LazyProperty(partial(make, realm))
        return Attribute(realm, name, lambda window, _: same_object.value)

    ATTRIBUTES.members[name] = member


def _new_storage(name: str, realm: Realm) -> Value:
    storage: Value = load("hosts.browser.api.storage.Storage")(realm, name)
    return storage


def _unmodelled(name: str, realm: Realm) -> Value:
    return UnmodelledObject(name, is_function=False)


def _replace(window: Window, name: str, value: Value) -> None:
    window.slots[name] = value


def _set_text(window: Window, name: str, value: Value) -> None:
    window.texts[name] = to_string(value)


def _get_handler(window: Window, name: str) -> Value:
    handler = window.find_handler(name.removeprefix("on"))
    return handler.callback if handler else NULL


def _set_handler(window: Window, name: str, value: Value) -> None:
    window.set_handler(name.removeprefix("on"), value)


def _refuse(window: Window, name: str, value: Value = None) -> NoReturn:
    raise not_modelled(name)


# An assignment replaces these, as it does the many that are not modelled, such as `origin` and `screen`.
for _name in ("self", "parent", "frames"):
    ATTRIBUTES.members[_name] = lambda realm, window: window
ATTRIBUTES.value("length", 0.0)
ATTRIBUTES.value("opener", NULL)
ATTRIBUTES.lazy("performance", lambda realm: EventTarget(realm.intrinsic("Performance.prototype")))
ATTRIBUTES.lazy("scheduler", lambda realm: load("hosts.browser.api.scheduling.Scheduler")(realm))
_declare("event", lambda window, _: web_host(window.realm).current_event, _replace)

# These ignore it.
for _name in ("window", "top"):
    _declare(_name, lambda window, _: window)
_declare("closed", lambda window, _: False)
_declare("frameElement", lambda window, _: NULL)
for _name in ("crypto", "caches", "indexedDB"):
    _declare_read_only(_name, partial(_unmodelled, _name))
_declare_read_only("customElements", partial(builtin_at, "browser.dom.api.custom_elements.THE_REGISTRY"))
_declare_read_only("history", partial(builtin_at, "browser.api.history.THE_HISTORY"))
_declare_read_only("trustedTypes", partial(builtin_at, "browser.api.trusted_types.TRUSTED_TYPES"))
_declare_read_only("document", lambda realm: realm.intrinsic("document"))
_declare_read_only("navigator", lambda realm: JSObject(realm.intrinsic("Navigator.prototype")))
for _name in ("localStorage", "sessionStorage"):
    _declare_read_only(_name, partial(_new_storage, _name))

# These convert it, or act on it.
for _name in ("name", "status"):
    _declare(_name, lambda window, name: window.texts[name], _set_text)
_declare("location", lambda window, _: builtin_at("browser.api.environment.THE_LOCATION", window.realm), _refuse)


def event_handlers(names: list[str]) -> Blueprint:
    """The attributes such as `onclick`, among the `names` that a real window has."""
    handlers = Blueprint("globalThis", enumerable=True)
    for name in names:
        if name.startswith("on"):
            _declare(name, _get_handler, _set_handler, handlers)
    return handlers
