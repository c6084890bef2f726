"""How Node's APIs, which are declared once for all runs, reach the run that calls them."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.values import Symbol

if TYPE_CHECKING:
    from whatlogs.hosts.node.host import NodeHost


def node_host(realm: Realm) -> NodeHost:
    return cast("NodeHost", realm.host)


def registered_symbol(realm: Realm, description: str) -> Symbol:
    return realm.symbol_registry.setdefault(description, Symbol(description, registered=True))
