"""Message channels within the main thread: https://nodejs.org/api/worker_threads.html#class-messageport"""

from __future__ import annotations

from whatlogs.engine.core.blueprints import Blueprint, ClassBlueprint
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_string
from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.values import Value
from whatlogs.events import JobKind
from whatlogs.hosts.node.access import node_host
from whatlogs.hosts.node.arguments import require_function
from whatlogs.hosts.node.event_targets import Watched, function_of
from whatlogs.hosts.node.ports import Port
from whatlogs.hosts.web.dispatch import dispatch, fire_event
from whatlogs.hosts.web.event import EVENT, Event, declare_event_class
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import interface, nullable, receiver
from whatlogs.hosts.web.structured_clone import clone
from whatlogs.hosts.web.targets import EventTarget, Listener, declare_event_handlers
from whatlogs.model.notices import not_modelled


class MessageEvent(Event):
    pass


MESSAGE_EVENT = interface("MessageEvent", extends=EVENT)
declare_event_class(MESSAGE_EVENT, MessageEvent, data=nullable)
MESSAGE_PORT = interface("MessagePort", extends=EVENT_TARGET)
MESSAGE_CHANNEL = ClassBlueprint("MessageChannel")

WORKER_THREADS = Blueprint("node:worker_threads", enumerable=True)
WORKER_THREADS.value("isMainThread", True)
WORKER_THREADS.lazy("MessageChannel", lambda realm: realm.intrinsic(MESSAGE_CHANNEL))
WORKER_THREADS.lazy("MessagePort", lambda realm: realm.intrinsic(MESSAGE_PORT))


class NodeStyleCallback(Watched):
    """A listener added by `on` gets the message itself, not an event."""

    def argument_for(self, event: Value) -> Value:
        return event.fields["data"] if isinstance(event, MessageEvent) else event


class MessagePort(EventTarget):
    """It delivers, and keeps the process alive, for as long as it has a message listener."""

    other: MessagePort

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm.intrinsic(MESSAGE_PORT.prototype))
        self.port = Port(lambda: Job(realm, "close", lambda: fire_event(realm, "close", self), kind=JobKind.EVENT))

    def add_listener(self, listener: Listener) -> None:
        if listener.type == "message" and not self.listens_to("message"):
            self.port.started = self.port.referenced = True
        super().add_listener(listener)

    def remove_listener(self, listener: Listener) -> None:
        super().remove_listener(listener)
        if listener.type == "message" and not self.listens_to("message"):
            self.port.started = self.port.referenced = False

    def find_callback(self, event_type: str, function: Value) -> Listener | None:
        return next((each for each in self.listeners.get(event_type, ()) if function_of(each) is function), None)


declare_event_handlers(MESSAGE_PORT.prototype, MessagePort, "message", "messageerror")


@MESSAGE_CHANNEL.constructor(without_new="Cannot call constructor without `new`")
def construct(realm: Realm, new_target: JSObject) -> Value:
    port1, port2 = MessagePort(realm), MessagePort(realm)
    port1.other, port2.other = port2, port1
    node_host(realm).ports.entangle(port1.port, port2.port)
    return JSObject(realm.intrinsic(MESSAGE_CHANNEL.prototype), {"port1": port1, "port2": port2})


@MESSAGE_PORT.prototype.method("postMessage", length=0)
def post_message(realm: Realm, this: Value, *arguments: Value) -> None:
    sender = receiver(this, MessagePort)
    if not arguments:
        raise not_modelled("port.postMessage()")
    message, transfer, *_ = *arguments, None
    if not is_nullish(transfer):
        raise not_modelled("port.postMessage(…, transferList)")
    event = MessageEvent(realm, realm.intrinsic(MESSAGE_EVENT.prototype), "message")
    event.fields["data"] = clone(realm, message, "MessagePort", "postMessage")
    job = Job(realm, "message", lambda: dispatch(realm, event, sender.other), kind=JobKind.EVENT)
    node_host(realm).ports.post(sender.port, job)


@MESSAGE_PORT.prototype.method("start")
def start(realm: Realm, this: Value) -> None:
    receiver(this, MessagePort).port.started = True


@MESSAGE_PORT.prototype.method("close")
def close(realm: Realm, this: Value, callback: Value) -> None:
    if is_callable(callback):
        once(realm, this, "close", callback)
    node_host(realm).ports.close(receiver(this, MessagePort).port)


@MESSAGE_PORT.prototype.method("ref")
def ref(realm: Realm, this: Value) -> None:
    receiver(this, MessagePort).port.referenced = True


@MESSAGE_PORT.prototype.method("unref")
def unref(realm: Realm, this: Value) -> None:
    receiver(this, MessagePort).port.referenced = False


@MESSAGE_PORT.prototype.method("hasRef")
def has_ref(realm: Realm, this: Value) -> Value:
    return receiver(this, MessagePort).port.referenced


@MESSAGE_PORT.prototype.method("on")
@MESSAGE_PORT.prototype.method("addListener")
def on(realm: Realm, this: Value, name: Value, callback: Value) -> Value:
    return _listen(realm, this, name, callback, is_once=False)


@MESSAGE_PORT.prototype.method("once")
def once(realm: Realm, this: Value, name: Value, callback: Value) -> Value:
    return _listen(realm, this, name, callback, is_once=True)


@MESSAGE_PORT.prototype.method("off")
@MESSAGE_PORT.prototype.method("removeListener")
def off(realm: Realm, this: Value, name: Value, callback: Value) -> Value:
    port = receiver(this, MessagePort)
    if listener := port.find_callback(to_string(name), callback):
        port.remove_listener(listener)
    return port


def _listen(realm: Realm, this: Value, name: Value, callback: Value, *, is_once: bool) -> Value:
    port, event_type = receiver(this, MessagePort), to_string(name)
    function = require_function(realm, callback, "listener")
    realm.spend(len(port.listeners.get(event_type, ())))
    if not port.find_callback(event_type, function):
        port.add_listener(Listener(event_type, NodeStyleCallback(realm, function), once=is_once))
    return port
