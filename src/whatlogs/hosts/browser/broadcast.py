"""https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts

Chromium sends each message through another process, so it races with short timers. Messages keep their order.
"""

from __future__ import annotations

from collections import deque

from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.errors import Throw
from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.values import Value
from whatlogs.events import JobKind, Wait
from whatlogs.hosts.browser.arrivals import Arrival
from whatlogs.hosts.browser.host import BrowserHost, browser_host
from whatlogs.hosts.browser.messaging import ORIGIN, MessageEvent, new_message
from whatlogs.hosts.browser.stalls import STALL
from whatlogs.hosts.browser.tasks import Task
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import attribute, constructor, failure, interface, receiver, require_arguments
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.hosts.web.targets import EventTarget, declare_event_handlers
from whatlogs.model.choices import Variation
from whatlogs.model.rules.browser import BrowserRule

ROUND_TRIP, LONGEST_ROUND_TRIP = 0.5, 10  # ms


class BroadcastChannel(EventTarget):
    def __init__(self, prototype: JSObject, name: str) -> None:
        super().__init__(prototype)
        self.name = name


class Broadcasts:
    def __init__(self, host: BrowserHost) -> None:
        self.open: dict[BroadcastChannel, None] = {}  # oldest first
        self._host = host
        self._in_flight: deque[Job] = deque()
        self._jobs: set[Job] = set()

    def send(self, sender: BroadcastChannel, data: Value) -> None:
        realm = self._host.realm
        data = clone(realm, data, "BroadcastChannel", "postMessage")
        realm.spend(len(self.open))
        for channel in self.open:
            if channel.name == sender.name and channel is not sender:
                self._send_to(
                    channel, new_message(realm, clone(realm, data, "BroadcastChannel", "postMessage"), ORIGIN)
                )

    def _send_to(self, channel: BroadcastChannel, event: MessageEvent) -> None:
        realm = self._host.realm

        def deliver() -> None:
            if channel in self.open:
                dispatch(realm, event, channel)

        job, now = Job(realm, "BroadcastChannel", deliver, kind=JobKind.EVENT), realm.clock.now
        job.trace_waiting(Wait.BROADCAST, rule=BrowserRule.BROADCAST_TAKES_A_MOMENT)
        self._in_flight.append(job)
        self._jobs.add(job)
        stall = realm.choices.decide(Variation.STALL, 0)
        realm.choices.propose(stall, STALL)
        if stall.value:  # the sender is held up, and the message is back before its task goes on
            self._land()
            return
        arrivals = self._host.arrivals
        Arrival(arrivals, Variation.BROADCAST, self._jobs, self._land, now + ROUND_TRIP, now + LONGEST_ROUND_TRIP)

    def _land(self) -> None:
        self._host.loop.queues.push(Task(self._in_flight.popleft()), None, delayed=False)


BROADCAST_CHANNEL = interface("BroadcastChannel", extends=EVENT_TARGET)
attribute(BROADCAST_CHANNEL, BroadcastChannel, "name", lambda channel: channel.name)
declare_event_handlers(BROADCAST_CHANNEL.prototype, BroadcastChannel, "message", "messageerror")


@constructor(BROADCAST_CHANNEL, length=1)
def construct(realm: Realm, new_target: JSObject, *arguments: Value) -> Value:
    require_arguments(arguments, 1, "BroadcastChannel", None)
    name = to_string(arguments[0])
    channel = BroadcastChannel(get_prototype_from_constructor(realm, new_target, BROADCAST_CHANNEL.prototype), name)
    browser_host(realm).broadcasts.open[channel] = None
    return channel


@BROADCAST_CHANNEL.prototype.method("postMessage", length=1)
def post_message(realm: Realm, this: Value, *arguments: Value) -> None:
    channel, broadcasts = receiver(this, BroadcastChannel), browser_host(realm).broadcasts
    require_arguments(arguments, 1, "BroadcastChannel", "postMessage")
    if channel not in broadcasts.open:
        message = failure("BroadcastChannel", "postMessage", "Channel is closed")
        raise Throw(new_dom_exception(realm, "InvalidStateError", message))
    broadcasts.send(channel, arguments[0])


@BROADCAST_CHANNEL.prototype.method("close")
def close(realm: Realm, this: Value) -> None:
    browser_host(realm).broadcasts.open.pop(receiver(this, BroadcastChannel), None)
