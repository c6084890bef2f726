"""https://nodejs.org/api/globals.html"""

from __future__ import annotations

from whatlogs.hosts.node.access import host_of, load_blueprint
from whatlogs.hosts.node.arguments import require_callback
from whatlogs.hosts.node.performance import PERFORMANCE
from whatlogs.hosts.node.process import PROCESS
from whatlogs.hosts.node.timers import TIMER_FUNCTIONS, TIMERS
from whatlogs.hosts.web import FUNCTIONS
from whatlogs.hosts.web import INTERFACES as WEB_INTERFACES
from whatlogs.rules.language import LanguageRule
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.jobs import Job
from whatlogs.runtime.properties import LazyProperty
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Key, Value

INTERFACES = {
    **WEB_INTERFACES,
    **FUNCTIONS,
    "fetch": "node.lib.fetch.FETCH",
    "MessageChannel": "node.lib.worker_threads.MESSAGE_CHANNEL",
    "MessageEvent": "node.lib.worker_threads.MESSAGE_EVENT",
    "MessagePort": "node.lib.worker_threads.MESSAGE_PORT",
}

GLOBAL = Blueprint("globalThis", enumerable=True)
GLOBAL.tag("global")
GLOBAL.lazy("global", lambda realm: realm.global_object)
GLOBAL.link("process", PROCESS)
GLOBAL.members["console"] = lambda realm, _: LazyProperty(lambda: realm.intrinsic(host_of(realm).console))


def _share_timer_function(name: Key) -> None:
    GLOBAL.lazy(name, lambda realm: realm.intrinsic(TIMERS).get(name))


for _name in TIMER_FUNCTIONS:
    _share_timer_function(_name)


@GLOBAL.method("queueMicrotask")
def queue_microtask(realm: Realm, this: Value, callback: Value) -> None:
    function = require_callback(realm, callback)
    job = Job(realm, "queueMicrotask", lambda: function.call(None, ()), function)
    realm.host.microtasks.push(job, LanguageRule.ONE_MICROTASK_QUEUE)


GLOBAL.lazy("performance", lambda realm: realm.intrinsic(PERFORMANCE))
GLOBAL.members["Buffer"] = lambda realm, _: LazyProperty(lambda: realm.intrinsic(load_blueprint("lib.buffer.BUFFER")))
for _interface in INTERFACES:
    GLOBAL.link(_interface, _interface)
