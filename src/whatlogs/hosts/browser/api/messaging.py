"""`postMessage` on windows, ports and channels: https://html.spec.whatwg.org/multipage/web-messaging.html"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Job, JSObject, Realm, Throw, Unknown, Value
from whatlogs.engine.core.conversions import is_nullish, to_string
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.values import Arguments
from whatlogs.events import JobKind, Wait
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.loop.tasks import Priority, Task
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import attribute, constructor, failure, interface, optional, receiver, require_arguments
from whatlogs.hosts.web.ports import MessageEvent, MessagePort, new_message, port_interface, serialize
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.hosts.web.targets import EventTarget, declare_event_handlers
from whatlogs.model.notices import Assumption, Problem, Refusal
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule

ORIGIN = Unknown("location.origin", printable=True)


def post_to_window(realm: Realm, arguments: Arguments) -> None:
    host = browser_of(realm)
    require_arguments(arguments, 1, "Window", "postMessage")
    target, transfer = optional(arguments, 1), optional(arguments, 2)
    if isinstance(target, JSObject) and not isinstance(target, Unknown):
        target, transfer = target.get("targetOrigin"), target
    _check_target_origin(realm, target)
    data, ports = serialize(realm, "Window", arguments[0], transfer)
    event = new_message(realm, data, ORIGIN, ports)
    event.fields["source"] = host.window
    job = Job(realm, "postMessage", partial(dispatch, realm, event, host.window), kind=JobKind.EVENT)
    if host.loop.policy.messages_wait_for_load and host.loop.until_load is not None:
        host.loop.until_load.append(task := Task(job, Priority.UNTIL_LOAD))
        host.loop.queue_task(task, BrowserRule.MESSAGES_WAIT_FOR_LOAD)
    else:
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


class BrowserPort(MessagePort):
    """A port queues a task for its first message only, as in Chromium's connector.cc and Gecko's MessagePort.cpp."""

    job_name = "port.postMessage"
    _deliveries = 0  # queued or running

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm)
        self._policy = browser_of(realm).loop.policy
        bursts = self._policy.ports_queue_in_bursts
        self._rule_of_the_rest = BrowserRule.PORT_QUEUES_ONE_MESSAGE if bursts else BrowserRule.PORT_TAKES_TURNS

    def transfer_in_place(self) -> None:
        if not self._policy.transferred_ports_are_prompt:
            self.realm.note(Assumption.TRANSFERRED_PORT)

    def set_handler(self, event_type: str, callback: Value) -> None:
        super().set_handler(event_type, callback)
        if event_type == "message":
            self.start()

    def start(self) -> None:
        if not self.started:
            super().start()
            self._queue_first(BrowserRule.PORT_WAITS_FOR_START)

    def schedule(self, job: Job) -> None:
        self._queue_first(BrowserRule.MESSAGES_IN_CALL_ORDER)
        if self.messages:
            rule = self._rule_of_the_rest if self.started else BrowserRule.PORT_WAITS_FOR_START
            job.trace_waiting(Wait.PORT, rule=rule)

    def deliver(self, event: MessageEvent) -> None:
        if not self._drops_messages():
            super().deliver(event)

    def _drops_messages(self) -> bool:
        return self.closed and self._policy.closed_ports_drop_messages

    def _queue_first(self, rule: Rule) -> None:
        if self.started and self.messages and not self._deliveries:
            self._queue_next(rule)

    def _queue_next(self, rule: Rule) -> None:
        self._deliveries += 1
        browser_of(self.realm).loop.queue_task(Task(self.messages.popleft(), after=self._queue_the_rest), rule)

    def _queue_the_rest(self) -> None:
        self._deliveries -= 1
        while self.messages and not self._drops_messages():
            self._queue_next(self._rule_of_the_rest)
            if not self._policy.ports_queue_in_bursts:
                return


class MessageChannel(JSObject):
    def __init__(self, realm: Realm, prototype: JSObject) -> None:
        super().__init__(prototype)
        self.port1, self.port2 = BrowserPort(realm), BrowserPort(realm)
        self.port1.entangle(self.port2)


MESSAGE_PORT = port_interface()
MESSAGE_CHANNEL = interface("MessageChannel")
attribute(MESSAGE_CHANNEL, MessageChannel, "port1", lambda channel: channel.port1)
attribute(MESSAGE_CHANNEL, MessageChannel, "port2", lambda channel: channel.port2)


@constructor(MESSAGE_CHANNEL, length=0)
def construct(realm: Realm, new_target: JSObject) -> Value:
    return MessageChannel(realm, get_prototype_from_constructor(realm, new_target, MESSAGE_CHANNEL.prototype))


class BroadcastChannel(EventTarget):
    def __init__(self, prototype: JSObject, name: str) -> None:
        super().__init__(prototype)
        self.name = name


BROADCAST_CHANNEL = interface("BroadcastChannel", extends=EVENT_TARGET)
attribute(BROADCAST_CHANNEL, BroadcastChannel, "name", lambda channel: channel.name)
declare_event_handlers(BROADCAST_CHANNEL.prototype, BroadcastChannel, "message", "messageerror")


@constructor(BROADCAST_CHANNEL, length=1)
def construct_broadcast_channel(realm: Realm, new_target: JSObject, *arguments: Value) -> Value:
    require_arguments(arguments, 1, "BroadcastChannel", None)
    name = to_string(arguments[0])
    channel = BroadcastChannel(get_prototype_from_constructor(realm, new_target, BROADCAST_CHANNEL.prototype), name)
    browser_of(realm).broadcasts.open[channel] = name
    return channel


@BROADCAST_CHANNEL.prototype.method("postMessage", length=1)
def post_message(realm: Realm, this: Value, *arguments: Value) -> None:
    channel, broadcasts = receiver(this, BroadcastChannel), browser_of(realm).broadcasts
    require_arguments(arguments, 1, "BroadcastChannel", "postMessage")
    if channel not in broadcasts.open:
        message = failure("BroadcastChannel", "postMessage", "Channel is closed")
        raise Throw(new_dom_exception(realm, "InvalidStateError", message))
    data = clone(realm, arguments[0], "BroadcastChannel", "postMessage")
    realm.spend(len(broadcasts.open))
    for other, name in broadcasts.open.items():
        if name == channel.name and other is not channel:
            event = new_message(realm, clone(realm, data, "BroadcastChannel", "postMessage"), ORIGIN)
            broadcasts.send(Job(realm, "BroadcastChannel", partial(_deliver, realm, event, other), kind=JobKind.EVENT))


def _deliver(realm: Realm, event: MessageEvent, channel: EventTarget) -> None:
    if channel in browser_of(realm).broadcasts.open:
        dispatch(realm, event, channel)


@BROADCAST_CHANNEL.prototype.method("close")
def close(realm: Realm, this: Value) -> None:
    browser_of(realm).broadcasts.open.pop(receiver(this, BroadcastChannel), None)
