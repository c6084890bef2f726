"""How Node's APIs, which are declared once for all runs, reach the run that calls them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

from whatlogs.engine.core import Blueprint, JSObject, Realm
from whatlogs.engine.core.values import Symbol
from whatlogs.hosts.node.loop.drain import Drain
from whatlogs.hosts.node.loop.event_loop import EventLoop
from whatlogs.hosts.node.loop.failures import Failures
from whatlogs.hosts.node.loop.immediates import Immediates
from whatlogs.hosts.node.loop.lifecycle import Lifecycle
from whatlogs.hosts.node.loop.timer_lists import TimerLists
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.profile.node import Version

if TYPE_CHECKING:
    from whatlogs.hosts.node.loop.pool import ThreadPool
    from whatlogs.hosts.node.loop.ports import Ports

State = TypeVar("State")


class Context(Protocol):
    """All that an API may ask of the host."""

    puzzle: Puzzle
    version: Version
    console: Blueprint
    environment: JSObject
    drain: Drain
    loop: EventLoop
    timers: TimerLists
    immediates: Immediates
    lifecycle: Lifecycle
    failures: Failures

    @property
    def pool(self) -> ThreadPool: ...

    @property
    def ports(self) -> Ports: ...

    def queue_microtask(self, callback: JSObject) -> None: ...

    def state(self, kind: Callable[[Realm], State]) -> State:
        """This run's one instance of a class in which an API keeps its state, made on first use."""


def node_host(realm: Realm) -> Context:
    return cast(Context, realm.host)


def registered_symbol(realm: Realm, description: str) -> Symbol:
    return realm.symbol_registry.setdefault(description, Symbol(description, registered=True))
