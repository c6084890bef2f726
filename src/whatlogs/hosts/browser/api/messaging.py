"""`postMessage`, on the window and on ports: https://html.spec.whatwg.org/multipage/web-messaging.html"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from whatlogs.engine.core.conversions import is_nullish, to_string
from whatlogs.engine.core.errors import Throw
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.unknown import Unknown
from whatlogs.engine.core.values import ITERATOR, NULL, Arguments, Value
from whatlogs.events import JobKind, Wait
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.event import EVENT, Event, declare_event_class
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import (
    attribute,
    constructor,
    failure,
    interface,
    nullable,
    optional,
    receiver,
    require_arguments,
    string_or_empty,
)
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.hosts.web.targets import EventTarget, declare_event_handlers
from whatlogs.model.notices import Problem, Refusal, not_modelled
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule

ORIGIN = Unknown("location.origin", printable=True)


class MessageEvent(Event):
    pass


MESSAGE_EVENT = interface("MessageEvent", extends=EVENT)
declare_event_class(
    MESSAGE_EVENT, MessageEvent, data=nullable, lastEventId=string_or_empty, origin=string_or_empty, source=nullable
)


@MESSAGE_EVENT.prototype.getter("ports")
def get_ports(realm: Realm, this: Value) -> Value:
    return receiver(this, MessageEvent).fields.setdefault("ports", realm.new_array())


def new_message(realm: Realm, data: Value, origin: Value = "", ports: Sequence[Value] = ()) -> MessageEvent:
    event = MessageEvent(realm, realm.intrinsic(MESSAGE_EVENT.prototype), "message")
    event.fields = {"data": data, "lastEventId": "", "origin": origin, "source": NULL, "ports": realm.new_array(ports)}
    return event


def _serialize(realm: Realm, interface_name: str, data: Value, transfer: Value, origin: Value) -> MessageEvent:
    """`transfer` is a list, or the options that hold one."""
    if isinstance(transfer, JSObject) and transfer.get(ITERATOR) is None:
        transfer = transfer.get("transfer")
    ports = [] if is_nullish(transfer) else [_transferred(port) for port in get_iterator(realm, transfer)]
    return new_message(realm, clone(realm, data, interface_name, "postMessage", ports), origin, ports)


def _transferred(port: Value) -> MessagePort:
    """A port that is not in use yet can stand for the new one at the other end."""
    if not isinstance(port, MessagePort) or port.started or port.listeners:
        raise not_modelled("postMessage(message, transfer)")
    return port


def post_to_window(realm: Realm, arguments: Arguments) -> None:
    host = browser_of(realm)
    require_arguments(arguments, 1, "Window", "postMessage")
    target, transfer = optional(arguments, 1), optional(arguments, 2)
    if isinstance(target, JSObject) and not isinstance(target, Unknown):
        target, transfer = target.get("targetOrigin"), target
    _check_target_origin(realm, target)
    event = _serialize(realm, "Window", arguments[0], transfer, ORIGIN)
    event.fields["source"] = host.window
    job = Job(realm, "postMessage", partial(dispatch, realm, event, host.window), kind=JobKind.EVENT)
    host.loop.queue_task(Task(job), BrowserRule.MESSAGES_IN_CALL_ORDER)


def _check_target_origin(realm: Realm, target: Value) -> None:
    if isinstance(target, Unknown) and target.what in ("location.origin", "location.href"):
        return
    text = "/" if is_nullish(target) else to_string(target)
    if ":" in text:
        raise Refusal(Problem.UNKNOWN_VALUE, what="location.origin")
    if text not in ("*", "/"):
        message = failure("Window", "postMessage", f"Invalid target origin '{text}' in a call to 'postMessage'.")
        raise Throw(new_dom_exception(realm, "SyntaxError", message))


class Delivery(Task):
    def __init__(self, job: Job, after: Callable[[], None]) -> None:
        super().__init__(job)
        self._after = after

    def finish(self) -> None:
        self._after()


class MessagePort(EventTarget):
    """Chromium reads a port's messages from a pipe, as in mojo's connector.cc."""

    other: MessagePort
    started = closed = False

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm.intrinsic(MESSAGE_PORT.prototype))
        self._realm = realm
        self._unqueued: deque[Job] = deque()
        self._deliveries = 0  # queued or running

    def set_handler(self, event_type: str, callback: Value) -> None:
        super().set_handler(event_type, callback)
        if event_type == "message":
            self.start()

    def start(self) -> None:
        if not self.started:
            self.started = True
            self._wake(BrowserRule.PORT_WAITS_FOR_START)

    def accept(self, event: MessageEvent) -> None:
        def deliver() -> None:
            if not self.closed:
                dispatch(self._realm, event, self)

        if not self.closed:
            job = Job(self._realm, "port.postMessage", deliver, kind=JobKind.EVENT)
            self._unqueued.append(job)
            self._wake(BrowserRule.MESSAGES_IN_CALL_ORDER)
            if self._unqueued:
                rule = BrowserRule.PORT_QUEUES_ONE_MESSAGE if self.started else BrowserRule.PORT_WAITS_FOR_START
                job.trace_waiting(Wait.PORT, rule=rule)

    def _wake(self, rule: Rule) -> None:
        if self.started and self._unqueued and not self._deliveries:
            self._queue_next(rule)

    def _queue_next(self, rule: Rule) -> None:
        self._deliveries += 1
        browser_of(self._realm).loop.queue_task(Delivery(self._unqueued.popleft(), self._queue_the_rest), rule)

    def _queue_the_rest(self) -> None:
        self._deliveries -= 1
        while self._unqueued and not self.closed:
            self._queue_next(BrowserRule.PORT_QUEUES_ONE_MESSAGE)


class MessageChannel(JSObject):
    def __init__(self, realm: Realm, prototype: JSObject) -> None:
        super().__init__(prototype)
        self.port1, self.port2 = MessagePort(realm), MessagePort(realm)
        self.port1.other, self.port2.other = self.port2, self.port1


MESSAGE_PORT = interface("MessagePort", extends=EVENT_TARGET)
declare_event_handlers(MESSAGE_PORT.prototype, MessagePort, "message", "messageerror")

MESSAGE_CHANNEL = interface("MessageChannel")
attribute(MESSAGE_CHANNEL, MessageChannel, "port1", lambda channel: channel.port1)
attribute(MESSAGE_CHANNEL, MessageChannel, "port2", lambda channel: channel.port2)


@constructor(MESSAGE_CHANNEL, length=0)
def construct(realm: Realm, new_target: JSObject) -> Value:
    return MessageChannel(realm, get_prototype_from_constructor(realm, new_target, MESSAGE_CHANNEL.prototype))


@MESSAGE_PORT.prototype.method("postMessage", length=1)
def post_message(realm: Realm, this: Value, *arguments: Value) -> None:
    port = receiver(this, MessagePort)
    require_arguments(arguments, 1, "MessagePort", "postMessage")
    event = _serialize(realm, "MessagePort", arguments[0], optional(arguments, 1), "")
    if not port.closed:
        port.other.accept(event)


@MESSAGE_PORT.prototype.method("start")
def start(realm: Realm, this: Value) -> None:
    receiver(this, MessagePort).start()


@MESSAGE_PORT.prototype.method("close")
def close(realm: Realm, this: Value) -> None:
    receiver(this, MessagePort).closed = True
