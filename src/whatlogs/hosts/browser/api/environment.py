"""`location` and `navigator`. They depend on where a puzzle is run, so most of what they hold is unknown."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from whatlogs.engine.core import Blueprint, Realm, Unknown, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.hosts.web.idl import interface
from whatlogs.model.choices import Variation
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Assumption, not_modelled

if TYPE_CHECKING:
    from whatlogs.hosts.browser.api import history
else:
    history = lazy_module("hosts.browser.api.history")

LOCATION = interface("Location")
NAVIGATOR = interface("Navigator")
THE_LOCATION = Blueprint("location", parent=LOCATION.prototype, enumerable=True)  # it owns its members
PLATFORM = "Linux x86_64"


def _declare_sniffed(name: str) -> None:
    """A library that loads is told of a desktop browser of this kind, so that it leaves out workarounds for others."""

    @NAVIGATOR.prototype.getter(name)
    def read(realm: Realm, this: Value) -> Value:
        if realm.library_loads_at is None:
            return Unknown(f"navigator.{name}", printable=True)
        return realm.runtime.profile.browser.user_agent if name == "userAgent" else PLATFORM


def _declare_unknown(blueprint: Blueprint, holder: str, name: str) -> None:
    blueprint.getter(name)(lambda realm, this: Unknown(f"{holder}.{name}", printable=True))


def _declare_part_of_url(name: str) -> None:
    THE_LOCATION.getter(name)(lambda realm, this: history.history_of(realm).part_of_url(name))


def _declare_navigation(name: str, *, is_method: bool) -> None:
    def navigate(realm: Realm, this: Value, url: Value) -> None:
        if name not in ("hash", "href", "assign", "replace"):
            raise not_modelled(f"location.{name}")
        text = to_string(url)
        history.history_of(realm).navigate(f"#{text.removeprefix('#')}" if name == "hash" else text, name)

    (THE_LOCATION.method if is_method else THE_LOCATION.setter)(name)(navigate)


for _name in ("href", "origin", "protocol", "host", "hostname", "port", "pathname", "search", "hash"):
    _declare_part_of_url(_name)
    _declare_navigation(_name, is_method=False)
for _name in ("assign", "reload", "replace"):
    _declare_navigation(_name, is_method=True)
for _name in ("language", "languages", "hardwareConcurrency"):
    _declare_unknown(NAVIGATOR.prototype, "navigator", _name)
for _name in ("userAgent", "platform"):
    _declare_sniffed(_name)

SCHEDULING = interface("Scheduling")
THE_SCHEDULING = Blueprint("navigator.scheduling", parent=SCHEDULING.prototype)
NAVIGATOR.prototype.getter("scheduling")(lambda realm, this: realm.intrinsic(THE_SCHEDULING))


@SCHEDULING.prototype.method("isInputPending")
def is_input_pending(realm: Realm, this: Value) -> NoReturn:
    """React 18 binds it and never calls it."""
    raise not_modelled("navigator.scheduling.isInputPending")


@THE_LOCATION.method("toString")
def to_text(realm: Realm, this: Value) -> Value:
    return Unknown("location.href", printable=True).placeholder()


@THE_LOCATION.method("valueOf")
def value_of(realm: Realm, this: Value) -> Value:
    return this


@NAVIGATOR.prototype.getter("onLine")
def get_on_line(realm: Realm, this: Value) -> Value:
    realm.note(Assumption.MACHINE, what="navigator.onLine")
    return realm.choices.setting(Variation.MACHINE) % 2 == 0
