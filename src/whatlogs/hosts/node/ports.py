"""When ports deliver their messages, and when they close (Node's node_messaging.cc)."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from whatlogs.engine.core.jobs import Job
from whatlogs.events import Queue
from whatlogs.hosts.node.loop import EventLoop
from whatlogs.hosts.node.timing import Instant
from whatlogs.model.rules.node import NodeRule

MESSAGES_PER_TURN = 1000  # at least: all that were there when the port's turn began are delivered too


class Port:
    """`on_close` makes the job that fires its close event."""

    sibling: Port

    def __init__(self, on_close: Callable[[], Job]) -> None:
        self.on_close = on_close
        self.messages: deque[Job] = deque()
        self.started = False
        self.referenced = False
        self.closed = False
        self.sibling_is_gone = False

    def is_ready(self) -> bool:
        return self.started if self.messages else self.sibling_is_gone


class Ports:
    phase = Queue.POLL

    def __init__(self, loop: EventLoop) -> None:
        self.closing = ClosingPorts(loop)
        self._loop = loop
        self._open: dict[Port, None] = {}  # oldest first, which is the order that libuv asks them in

    def entangle(self, first: Port, second: Port) -> None:
        first.sibling, second.sibling = second, first
        self._open.update({first: None, second: None})

    def post(self, sender: Port, message: Job) -> None:
        if not sender.closed and not sender.sibling.closed:
            sender.sibling.messages.append(message)
            message.trace_queued(self.phase, NodeRule.MESSAGES_IN_POLL_PHASE)

    def close(self, port: Port) -> None:
        if not port.closed:
            port.closed = True
            del self._open[port]
            self.closing.add(port)

    def has_work(self) -> bool:
        return any(port.is_ready() for port in self._open)

    def keeps_alive(self) -> bool:
        return any(port.referenced for port in self._open)

    def next_wake(self) -> Instant | None:
        return self._loop.timing.present() if self.has_work() else None

    def run_phase(self) -> None:
        for port in list(self._open):
            if not port.closed and port.is_ready():
                self._deliver(port)

    def _deliver(self, port: Port) -> None:
        for _ in range(max(len(port.messages), MESSAGES_PER_TURN)):
            if not (port.messages and port.started):
                break
            self._loop.run_callback(port.messages.popleft(), self.phase)
        if port.sibling_is_gone and not port.messages:
            self.close(port)


class ClosingPorts:
    phase = Queue.CLOSE

    def __init__(self, loop: EventLoop) -> None:
        self._loop = loop
        self._queue: list[tuple[Port, Job]] = []

    def add(self, port: Port) -> None:
        job = port.on_close()
        self._queue.append((port, job))
        job.trace_queued(self.phase, NodeRule.CLOSE_AFTER_CHECK_PHASE)

    def has_work(self) -> bool:
        return bool(self._queue)

    keeps_alive = has_work

    def next_wake(self) -> Instant | None:
        return self._loop.timing.present() if self._queue else None

    def run_phase(self) -> None:
        batch, self._queue = self._queue, []
        for port, job in reversed(batch):  # libuv keeps them on a stack
            port.sibling.sibling_is_gone = True
            while port.messages:
                port.messages.popleft().trace_cancelled()
            self._loop.run_callback(job, self.phase)
