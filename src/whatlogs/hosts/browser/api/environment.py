"""`location` and `navigator`. They depend on where a puzzle is run, so most of what they hold is unknown."""

from __future__ import annotations

from typing import NoReturn

from whatlogs.engine.core import Blueprint, Realm, Unknown, Value
from whatlogs.hosts.web.idl import interface
from whatlogs.model.choices import Variation
from whatlogs.model.notices import Assumption, not_modelled

LOCATION = interface("Location")
NAVIGATOR = interface("Navigator")
THE_LOCATION = Blueprint("location", parent=LOCATION.prototype, enumerable=True)  # it owns its members


def _declare_unknown(blueprint: Blueprint, holder: str, name: str) -> None:
    blueprint.getter(name)(lambda realm, this: Unknown(f"{holder}.{name}", printable=True))


def _declare_navigation(name: str, *, is_method: bool) -> None:
    def navigate(realm: Realm, this: Value, url: Value) -> NoReturn:
        raise not_modelled(f"location.{name}")

    (THE_LOCATION.method if is_method else THE_LOCATION.setter)(name)(navigate)


for _name in ("href", "origin", "protocol", "host", "hostname", "port", "pathname", "search", "hash"):
    _declare_unknown(THE_LOCATION, "location", _name)
    _declare_navigation(_name, is_method=False)
for _name in ("assign", "reload", "replace"):
    _declare_navigation(_name, is_method=True)
for _name in ("userAgent", "platform", "language", "languages", "hardwareConcurrency"):
    _declare_unknown(NAVIGATOR.prototype, "navigator", _name)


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
