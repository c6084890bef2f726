"""The BroadcastChannel interface.

https://html.spec.whatwg.org/multipage/web-messaging.html#broadcasting-to-other-browsing-contexts
"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.errors import Throw
from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.values import Value
from whatlogs.events import JobKind
from whatlogs.hosts.browser.api.messaging import ORIGIN
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import attribute, constructor, failure, interface, receiver, require_arguments
from whatlogs.hosts.web.ports import MessageEvent, new_message
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.hosts.web.targets import EventTarget, declare_event_handlers


class BroadcastChannel(EventTarget):
    def __init__(self, prototype: JSObject, name: str) -> None:
        super().__init__(prototype)
        self.name = name


BROADCAST_CHANNEL = interface("BroadcastChannel", extends=EVENT_TARGET)
attribute(BROADCAST_CHANNEL, BroadcastChannel, "name", lambda channel: channel.name)
declare_event_handlers(BROADCAST_CHANNEL.prototype, BroadcastChannel, "message", "messageerror")


@constructor(BROADCAST_CHANNEL, length=1)
def construct(realm: Realm, new_target: JSObject, *arguments: Value) -> Value:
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
