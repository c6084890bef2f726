"""https://nodejs.org/api/perf_hooks.html"""

from __future__ import annotations

from whatlogs.builtins.clock_readings import elapsed
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value

PERFORMANCE = Blueprint("performance")
PERF_HOOKS = Blueprint("node:perf_hooks", enumerable=True)
PERF_HOOKS.lazy("performance", lambda realm: realm.intrinsic(PERFORMANCE))


@PERFORMANCE.method("now")
def now(realm: Realm, this: Value) -> Value:
    return elapsed(realm)
