"""How Node's APIs, which are declared once for all runs, reach the run that calls them."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from whatlogs.runtime.realm import Realm

if TYPE_CHECKING:
    from whatlogs.hosts.node.host import NodeHost


def host_of(realm: Realm) -> NodeHost:
    return cast("NodeHost", realm.host)
