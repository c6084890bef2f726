"""The `worker_threads` module, and its message channels: https://nodejs.org/api/worker_threads.html"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import NULL, Blueprint, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_string
from whatlogs.hosts.catalogue import builtin_at
from whatlogs.hosts.node.api.arguments import require_function
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.targets import ListenerWrapper, function_of
from whatlogs.hosts.node.loop.ports import Port
from whatlogs.hosts.web.idl import receiver
from whatlogs.hosts.web.ports import MessageEvent, port_interface
from whatlogs.hosts.web.targets import Listener
from whatlogs.model.notices import not_modelled

MESSAGE_PORT = port_interface()
MESSAGE_CHANNEL = ClassBlueprint("MessageChannel")


class ThreadFacts:
    """What the module says about the thread that it is in."""

    def __init__(self, realm: Realm) -> None:
        self.values: dict[str, Value] = {"isMainThread": True, "parentPort": NULL, "workerData": NULL, "threadId": 0.0}


def _thread_fact(name: str, realm: Realm) -> Value:
    return node_host(realm).state(ThreadFacts).values[name]


WORKER_THREADS = Blueprint("node:worker_threads", enumerable=True)
for _name in ("isMainThread", "parentPort", "workerData", "threadId"):
    WORKER_THREADS.lazy(_name, partial(_thread_fact, _name))
WORKER_THREADS.lazy("Worker", partial(builtin_at, "node.workers.worker.WORKER"))
WORKER_THREADS.lazy("MessageChannel", lambda realm: realm.intrinsic(MESSAGE_CHANNEL))
WORKER_THREADS.lazy("MessagePort", lambda realm: realm.intrinsic(MESSAGE_PORT))


class NodeStyleCallback(ListenerWrapper):
    """A listener added by `on` gets the message itself, not an event."""

    def argument_for(self, event: Value) -> Value:
        return event.fields["data"] if isinstance(event, MessageEvent) else event


def _find_listener(port: Port, event_type: str, function: Value) -> Listener | None:
    return next((each for each in port.listeners.get(event_type, ()) if function_of(each) is function), None)


@MESSAGE_CHANNEL.constructor(without_new="Cannot call constructor without `new`")
def construct(realm: Realm, new_target: JSObject) -> Value:
    ports = node_host(realm).ports
    port1, port2 = Port(realm, ports), Port(realm, ports)
    port1.entangle(port2)
    return JSObject(realm.intrinsic(MESSAGE_CHANNEL.prototype), {"port1": port1, "port2": port2})


@MESSAGE_PORT.prototype.method("postMessage", length=0)
def post_message(realm: Realm, this: Value, *arguments: Value) -> None:
    sender = receiver(this, Port)
    if not arguments:
        raise not_modelled("port.postMessage()")
    message, transfer, *_ = *arguments, None
    sender.post(message, transfer)


@MESSAGE_PORT.prototype.method("close")
def close(realm: Realm, this: Value, callback: Value) -> None:
    if is_callable(callback):
        once(realm, this, "close", callback)
    receiver(this, Port).close()


@MESSAGE_PORT.prototype.method("ref")
def ref(realm: Realm, this: Value) -> None:
    receiver(this, Port).referenced = True


@MESSAGE_PORT.prototype.method("unref")
def unref(realm: Realm, this: Value) -> None:
    receiver(this, Port).referenced = False


@MESSAGE_PORT.prototype.method("hasRef")
def has_ref(realm: Realm, this: Value) -> Value:
    return receiver(this, Port).referenced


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
    port = receiver(this, Port)
    if listener := _find_listener(port, to_string(name), callback):
        port.remove_listener(listener)
    return port


def _listen(realm: Realm, this: Value, name: Value, callback: Value, *, is_once: bool) -> Value:
    port, event_type = receiver(this, Port), to_string(name)
    function = require_function(realm, callback, "listener")
    realm.spend(len(port.listeners.get(event_type, ())))
    if not _find_listener(port, event_type, function):
        port.add_listener(Listener(event_type, NodeStyleCallback(realm, function), once=is_once))
    return port
