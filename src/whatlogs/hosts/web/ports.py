"""Message ports: two entangled ends, each with a queue of the messages that the other has posted.

https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports

A host subclasses `MessagePort` and decides only when the jobs in `messages` run. Its hooks are:

- `job_name`: what the trace calls a delivery.
- `schedule(job)`: `job` has just joined `messages`. Trace it, and see that the loop takes it once the port has started.
- `start`, `close` and `deliver`: extend them to tell the loop, or to drop a message.

Members differ between runtimes, so a host makes its own blueprint with `port_interface` and adds to it. It also
declares `MessageChannel`, whose constructor makes two ports and calls `entangle`.

An end touches the other only through `enqueue`, since the two may be in different threads.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import ClassVar

from whatlogs.engine.core import NULL, ClassBlueprint, Job, JSObject, Realm, Value
from whatlogs.engine.core.buffers import ArrayBuffer
from whatlogs.engine.core.conversions import is_nullish
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.values import ITERATOR
from whatlogs.events import JobKind
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.event import EVENT, Event, declare_event_class
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import interface, nullable, optional, receiver, require_arguments, string_or_empty
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.hosts.web.targets import EventTarget, declare_event_handlers
from whatlogs.model.notices import not_modelled


class MessageEvent(Event):
    pass


def _refuse_ports(given: Value) -> None:
    if given is not None:
        raise not_modelled("new MessageEvent(type, { ports })")


MESSAGE_EVENT = interface("MessageEvent", extends=EVENT)
declare_event_class(
    MESSAGE_EVENT,
    MessageEvent,
    data=nullable,
    lastEventId=string_or_empty,
    origin=string_or_empty,
    source=nullable,
    ports=_refuse_ports,
)


@MESSAGE_EVENT.prototype.getter("ports")
def get_ports(realm: Realm, this: Value) -> Value:
    fields = receiver(this, MessageEvent).fields
    fields["ports"] = fields.get("ports") or realm.new_array()
    return fields["ports"]


def new_message(realm: Realm, data: Value, origin: Value = "", ports: Sequence[Value] = ()) -> MessageEvent:
    event = MessageEvent(realm, realm.intrinsic(MESSAGE_EVENT.prototype), "message")
    event.fields = {"data": data, "lastEventId": "", "origin": origin, "source": NULL, "ports": realm.new_array(ports)}
    return event


def serialize(
    realm: Realm, interface_name: str, data: Value, transfer: Value, into: Realm | None = None
) -> tuple[Value, list[MessagePort]]:
    """A copy of `data`, and the ports that go with it. `transfer` is a list, or the options that hold one."""
    if isinstance(transfer, JSObject) and transfer.get(ITERATOR) is None:
        transfer = transfer.get("transfer")
    listed = [] if is_nullish(transfer) else list(get_iterator(realm, transfer))
    buffers = {each for each in listed if isinstance(each, ArrayBuffer) and not each.detached}
    # Model: within a realm, a port that is not in use yet stands for the new one at the other end.
    ports = {
        each: each.new_end(into) if into and into is not realm else each
        for each in listed
        if isinstance(each, MessagePort) and not (each.started or each.listeners or each.closed or each.expected)
    }
    if len(buffers) + len(ports) != len(listed):
        raise not_modelled("postMessage(message, transfer)")
    copy = clone(realm, data, interface_name, "postMessage", dict(ports.items()), into)
    for buffer in buffers:
        buffer.detach()
    for old, new in ports.items():
        if new is not old:
            old.hand_over(new)
        else:
            old.transfer_in_place()
    return copy, list(ports.values())


class Delivery(Job):
    """The task that hands one message to the listeners of a port."""

    def __init__(self, port: MessagePort, data: Value, ports: Sequence[MessagePort]) -> None:
        event = new_message(port.realm, data, ports=ports)
        super().__init__(port.realm, port.job_name, lambda: port.deliver(event), kind=JobKind.EVENT)
        self.data, self.ports = data, ports


class MessagePort(EventTarget):
    """One end of a channel."""

    job_name: ClassVar[str]
    other: MessagePort
    started = closed = False
    expected = 0  # messages that are on their way from another thread

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm.intrinsic("MessagePort.prototype"))
        self.realm = realm
        self.messages: deque[Job] = deque()  # each job delivers one

    def schedule(self, job: Job) -> None:
        raise NotImplementedError

    def entangle(self, other: MessagePort) -> None:
        self.other, other.other = other, self

    def new_end(self, realm: Realm) -> MessagePort:
        """A port of the same kind in another realm."""
        return type(self)(realm)

    def transfer_in_place(self) -> None:
        """It has been sent to its own realm, where it stands for the new port."""

    def hand_over(self, new: MessagePort) -> None:
        """Lets `new` take its place in the channel, with the messages that it holds."""
        new.entangle(self.other)
        self.closed = True
        while self.messages:
            held = self.messages.popleft()
            assert isinstance(held, Delivery)
            held.trace_cancelled()
            ports = self.realm.new_array(held.ports)
            new.enqueue(Delivery(new, *serialize(self.realm, "MessagePort", held.data, ports, new.realm)))

    def post(self, data: Value, transfer: Value) -> None:
        data, ports = serialize(self.realm, "MessagePort", data, transfer, self.other.realm)
        if not self.closed:
            self.other.enqueue(Delivery(self.other, data, ports))

    def enqueue(self, job: Job, delay: float = 0) -> None:
        """Adds to its messages: at once, or when the job has come over from the running thread."""
        world = self.realm.world
        self.expected += 1
        if world.threads and (delay or world.running != self.realm.agent.id):
            world.threads.send(self.realm, lambda: self._land(job), self, job, delay)
        else:
            self._land(job)

    def _land(self, job: Job) -> None:
        self.expected -= 1
        if not self.closed:
            self.messages.append(job)
            self.schedule(job)

    def deliver(self, event: MessageEvent) -> None:
        dispatch(self.realm, event, self)

    def start(self) -> None:
        self.started = True

    def close(self) -> None:
        self.closed = True


def port_interface() -> ClassBlueprint:
    """A new blueprint of `MessagePort` with the standard's members. The host lists it among its globals."""
    blueprint = interface("MessagePort", extends=EVENT_TARGET)
    declare_event_handlers(blueprint.prototype, MessagePort, "message", "messageerror")
    blueprint.prototype.method("postMessage", length=1)(post_message)
    blueprint.prototype.method("start")(lambda realm, this: receiver(this, MessagePort).start())
    blueprint.prototype.method("close")(lambda realm, this: receiver(this, MessagePort).close())
    return blueprint


def post_message(realm: Realm, this: Value, *arguments: Value) -> None:
    port = receiver(this, MessagePort)
    require_arguments(arguments, 1, "MessagePort", "postMessage")
    port.post(arguments[0], optional(arguments, 1))
