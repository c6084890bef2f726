"""Listening servers, which keep the process alive although nothing ever connects to them."""

from __future__ import annotations

from whatlogs.events import Queue
from whatlogs.hosts.node.loop.event_loop import EventLoop
from whatlogs.hosts.node.loop.handles import HandleCount
from whatlogs.hosts.node.loop.timing import Instant


class Servers(HandleCount):
    """Counts the open sockets. One that was closed holds the loop until its next close phase."""

    phase = Queue.CLOSE

    def __init__(self, loop: EventLoop) -> None:
        self.is_closing = False
        self.ports: set[int] = set()
        self._loop = loop
        loop.sources.append(self)

    def has_work(self) -> bool:
        return False

    def keeps_alive(self) -> bool:
        return self.is_closing or super().keeps_alive()

    def next_wake(self) -> Instant | None:
        return self._loop.timing.present() if self.is_closing else None

    def run_phase(self) -> None:
        self.is_closing = False
