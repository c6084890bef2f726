"""`setTimeout`, `setInterval`, `setImmediate` and what clears them: https://nodejs.org/api/timers.html"""

from __future__ import annotations

from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_numeric, to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import AccessorProperty
from whatlogs.engine.core.values import Arguments
from whatlogs.hosts.catalogue import builtin_at
from whatlogs.hosts.node.api.arguments import require_callback
from whatlogs.hosts.node.api.context import node_host, registered_symbol
from whatlogs.hosts.node.api.timers.objects import ImmediateObject, TimeoutObject
from whatlogs.model.notices import not_modelled

PROMISIFY_CUSTOM = "nodejs.util.promisify.custom"

TIMERS = Blueprint("node:timers", enumerable=True)


@TIMERS.method("setTimeout")
def set_timeout(realm: Realm, this: Value, callback: Value, delay: Value, *arguments: Value) -> Value:
    return _start_timer(realm, callback, delay, arguments, repeats=False)


@TIMERS.method("clearTimeout")
def clear_timeout(realm: Realm, this: Value, timeout: Value) -> None:
    host = node_host(realm)
    if isinstance(timeout, TimeoutObject):
        host.timers.clear(timeout.timer)
    elif isinstance(timeout, float | str) and (timer := host.timers.by_id.get(to_string(timeout))) and timer.active:
        host.timers.clear(timer)


@TIMERS.method("setImmediate")
def set_immediate(realm: Realm, this: Value, callback: Value, *arguments: Value) -> Value:
    return ImmediateObject(realm, require_callback(realm, callback), arguments)


@TIMERS.method("clearImmediate")
def clear_immediate(realm: Realm, this: Value, immediate: Value) -> None:
    if isinstance(immediate, ImmediateObject):
        node_host(realm).immediates.clear(immediate.immediate)
    elif isinstance(immediate, TimeoutObject):
        raise not_modelled("clearImmediate(Timeout)")  # it corrupts Node's own lists


@TIMERS.method("setInterval")
def set_interval(realm: Realm, this: Value, callback: Value, delay: Value, *arguments: Value) -> Value:
    return _start_timer(realm, callback, delay, arguments, repeats=True)


TIMERS.method("clearInterval")(clear_timeout)


def _give_promise_form(name: str) -> None:
    """Makes `util.promisify` of this timer function return its `timers/promises` version."""
    plain = TIMERS.members[name]

    def member(realm: Realm, module: JSObject) -> JSObject:
        function = plain(realm, module)
        assert isinstance(function, JSObject)
        getter = NativeFunction(realm, lambda realm, this: _promises(realm).get(name), "get")
        promise_form = AccessorProperty(getter, None, enumerable=True, configurable=False)
        function.slots[registered_symbol(realm, PROMISIFY_CUSTOM)] = promise_form
        return function

    TIMERS.members[name] = member


def _promises(realm: Realm) -> JSObject:
    return builtin_at("node.api.timers.promises.TIMERS_PROMISES", realm)


TIMER_FUNCTIONS = tuple(TIMERS.members)
_give_promise_form("setTimeout")
_give_promise_form("setImmediate")
TIMERS.lazy("promises", _promises)


def _start_timer(realm: Realm, callback: Value, delay: Value, arguments: Arguments, *, repeats: bool) -> Value:
    function = require_callback(realm, callback)
    asked = to_numeric(delay)
    if isinstance(asked, int):  # Node multiplies the delay by 1
        raise type_error("Cannot mix BigInt and other types, use explicit conversions")
    return TimeoutObject(realm, function, asked, arguments, repeats=repeats)
