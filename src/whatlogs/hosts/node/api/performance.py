"""`performance` and the `perf_hooks` module: https://nodejs.org/api/perf_hooks.html"""

from __future__ import annotations

from whatlogs.engine.builtins.clock_readings import elapsed
from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.hosts.node.api.context import node_host
from whatlogs.model.notices import not_modelled

PERFORMANCE = Blueprint("performance")
PERF_HOOKS = Blueprint("node:perf_hooks", enumerable=True)
PERF_HOOKS.lazy("performance", lambda realm: realm.intrinsic(PERFORMANCE))


@PERFORMANCE.method("now")
def now(realm: Realm, this: Value) -> Value:
    if this is not realm.intrinsic(PERFORMANCE) and not node_host(realm).version.legacy_errors:
        raise not_modelled("performance.now.call()")
    return elapsed(realm)
