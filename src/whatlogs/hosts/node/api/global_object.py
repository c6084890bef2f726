"""Node's global object: https://nodejs.org/api/globals.html"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.engine.core.properties import LazyProperty
from whatlogs.engine.core.values import Key
from whatlogs.hosts import web
from whatlogs.hosts.catalogue import builtin_at
from whatlogs.hosts.node.api.arguments import require_callback
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.timers.functions import TIMER_FUNCTIONS, TIMERS

# Where each one is defined, so that `hosts.catalogue` can import it on first use.
GLOBALS = {
    **web.GLOBALS,
    "Buffer": "node.api.buffer.BUFFER",
    "MessageChannel": "node.api.worker_threads.MESSAGE_CHANNEL",
    "MessageEvent": "web.ports.MESSAGE_EVENT",
    "MessagePort": "node.api.worker_threads.MESSAGE_PORT",
    "fetch": "node.api.fetch.FETCH",
    "process": "node.api.process.PROCESS",
}

GLOBAL_OBJECT = Blueprint("globalThis", enumerable=True)
GLOBAL_OBJECT.tag("global")
GLOBAL_OBJECT.lazy("global", lambda realm: realm.global_object)
GLOBAL_OBJECT.members["console"] = lambda realm, _: LazyProperty(lambda: realm.intrinsic(node_host(realm).console))


def _timer_function(name: Key, realm: Realm) -> Value:
    return realm.intrinsic(TIMERS).get(name)


for _key in TIMER_FUNCTIONS:
    GLOBAL_OBJECT.lazy(_key, partial(_timer_function, _key))


@GLOBAL_OBJECT.method("queueMicrotask")
def queue_microtask(realm: Realm, this: Value, callback: Value) -> None:
    node_host(realm).queue_microtask(require_callback(realm, callback))


GLOBAL_OBJECT.lazy("performance", partial(builtin_at, "node.api.performance.PERFORMANCE"))
for _name in GLOBALS:
    GLOBAL_OBJECT.link(_name, _name)
