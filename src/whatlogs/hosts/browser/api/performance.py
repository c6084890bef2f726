"""The `performance` object: https://w3c.github.io/hr-time/#sec-performance"""

from whatlogs.engine.builtins.clock_readings import elapsed
from whatlogs.engine.core import Realm, Value
from whatlogs.engine.core.errors import type_error
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import interface
from whatlogs.hosts.web.targets import EventTarget

PERFORMANCE = interface("Performance", extends=EVENT_TARGET)


@PERFORMANCE.prototype.method("now")
def now(realm: Realm, this: Value) -> Value:
    if not isinstance(this, EventTarget) or this.prototype is not realm.intrinsic(PERFORMANCE.prototype):
        raise type_error("Illegal invocation")
    if (site := realm.world.site) and site.source.library:
        browser_of(realm).time_slices.notice_reading(site.source.library)
    return elapsed(realm)
