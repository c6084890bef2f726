"""When ports deliver their messages, and when they close (Node's node_messaging.cc)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, cast

from whatlogs.engine.core import Job, Realm
from whatlogs.engine.core.world import Loop
from whatlogs.events import JobKind, Queue
from whatlogs.hosts.node.loop.event_loop import EventLoop
from whatlogs.hosts.node.loop.timing import Instant
from whatlogs.hosts.web.dispatch import fire_event
from whatlogs.hosts.web.ports import MessagePort
from whatlogs.hosts.web.targets import Listener
from whatlogs.model.rules.node import NodeRule

if TYPE_CHECKING:
    from whatlogs.engine.core.threads import Thread

MESSAGES_PER_TURN = 1000  # at least: all that were there when the port's turn began are delivered too


class HasPorts(Protocol):
    @property
    def ports(self) -> Ports: ...


class Port(MessagePort):
    """A port that delivers, and keeps the process alive, for as long as it has a message listener."""

    job_name = "message"
    other: Port
    referenced = other_is_gone = False

    def __init__(self, realm: Realm, ports: Ports) -> None:
        super().__init__(realm)
        self._ports = ports
        self.async_context = realm.async_context  # its events run in the context in which it was made
        ports.open[self] = None

    def schedule(self, job: Job) -> None:
        job.async_context = self.async_context
        job.trace_queued(Queue.POLL, NodeRule.MESSAGES_IN_POLL_PHASE)

    def new_end(self, realm: Realm) -> Port:
        return Port(realm, cast(HasPorts, realm.host).ports)

    def hand_over(self, new: MessagePort) -> None:
        super().hand_over(new)
        del self._ports.open[self]

    def tell_other_end(self) -> None:
        """Lets the other end know that this one is closed, after the messages that are on their way."""
        other, threads = self.other, self.realm.world.threads
        if threads and other.realm is not self.realm:
            threads.send(other.realm, lambda: setattr(other, "other_is_gone", True))
        else:
            other.other_is_gone = True

    def close(self) -> None:
        if not self.closed:
            super().close()
            del self._ports.open[self]
            self._ports.closing.add(self)

    def add_listener(self, listener: Listener) -> None:
        if listener.type == "message" and not self.listens_to("message"):
            self.started = self.referenced = True
        super().add_listener(listener)

    def remove_listener(self, listener: Listener) -> None:
        super().remove_listener(listener)
        if listener.type == "message" and not self.listens_to("message"):
            self.started = self.referenced = False

    def is_ready(self) -> bool:
        return self.started if self.messages else self.other_is_gone


class Ports:
    """The open ports, which deliver in the poll phase."""

    phase = Queue.POLL

    def __init__(self, loop: EventLoop) -> None:
        self.closing = ClosingPorts(loop)
        self._thread: Thread | None = None  # once there is more than one
        self._loop = loop
        self.open: dict[Port, None] = {}  # oldest first, which is the order that libuv asks them in
        loop.sources += [self, self.closing]

    def has_work(self) -> bool:
        return any(port.is_ready() for port in self.open)

    def keeps_alive(self) -> bool:
        return any(port.referenced for port in self.open)

    def next_wake(self) -> Instant | None:
        if self.has_work():
            return self._loop.timing.present()
        landing = self._thread.next_landing() if self._thread else None
        return None if landing is None else Instant(landing)

    def join(self, thread: Thread) -> None:
        """From now on, messages may come from other threads."""
        self._thread = thread
        self._loop.poll_other_threads = self._poll

    def run_phase(self) -> None:
        if not self._thread:
            for _ in self._poll():
                pass

    def _poll(self) -> Loop:
        """Pauses after each message, because one that comes meanwhile is delivered in the same turn of its port."""
        self._land_mail()
        for port in list(self.open):
            if not port.closed and port.is_ready():
                yield from self._deliver(port)

    def _land_mail(self) -> None:
        if self._thread:
            self._thread.land_mail()

    def _deliver(self, port: Port) -> Loop:
        for _ in range(max(len(port.messages), MESSAGES_PER_TURN)):
            if not (port.messages and port.started):
                break
            self._loop.run_callback(port.messages.popleft(), self.phase)
            yield port.realm.clock.now
            self._land_mail()
        if port.other_is_gone and not port.messages:
            port.close()


class ClosingPorts:
    """The closed ports whose `close` event is still to fire."""

    phase = Queue.CLOSE

    def __init__(self, loop: EventLoop) -> None:
        self._loop = loop
        self._queue: list[tuple[Port, Job]] = []

    def add(self, port: Port) -> None:
        job = Job(port.realm, "close", lambda: fire_event(port.realm, "close", port), kind=JobKind.EVENT)
        job.async_context = port.async_context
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
            port.tell_other_end()
            while port.messages:
                port.messages.popleft().trace_cancelled()
            self._loop.run_callback(job, self.phase)
