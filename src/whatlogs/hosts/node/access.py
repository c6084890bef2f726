"""How Node's APIs, which are declared once for all runs, reach the run that calls them."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, cast

from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Symbol

if TYPE_CHECKING:
    from whatlogs.hosts.node.host import NodeHost


def host_of(realm: Realm) -> NodeHost:
    return cast("NodeHost", realm.host)


def load_blueprint(place: str) -> Blueprint:
    """`place` is a module of this package and a name in it."""
    module, _, name = place.rpartition(".")
    blueprint: Blueprint = getattr(import_module(f"whatlogs.hosts.node.{module}"), name)
    return blueprint


def registered_symbol(realm: Realm, description: str) -> Symbol:
    return realm.symbol_registry.setdefault(description, Symbol(description, registered=True))
