"""Node's own errors for bad arguments to the web APIs. The shared code in `hosts.web` has Chromium's wording."""

from __future__ import annotations

import re
from collections.abc import Callable

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.values import Arguments
from whatlogs.hosts.node.api.arguments import require_callback, require_integer
from whatlogs.model.notices import not_modelled

CHROMIUM_MESSAGE = (
    r"Failed to (?:execute '(?P<method>\w+)' on|construct) '(?P<interface>\w+)'|Illegal (?P<use>invocation|constructor)"
)


def refuse_chromium_wording(message: str) -> None:
    """Stops the run at an error in Chromium's wording: Node's has other words, a `code`, and maybe another class."""
    if not (found := re.match(CHROMIUM_MESSAGE, message)):
        return
    if found["use"]:
        raise not_modelled("ERR_INVALID_THIS" if found["use"] == "invocation" else "ERR_ILLEGAL_CONSTRUCTOR")
    called = f"{found['interface']}.{found['method']}" if found["method"] else f"new {found['interface']}"
    raise not_modelled(f"{called.removeprefix('Window.')}(invalid)")


def _check_delay(realm: Realm, first: Arguments) -> None:
    require_integer(realm, first[0] if first else None, "delay")


def _check_signals(realm: Realm, first: Arguments) -> None:
    if not first or not isinstance(first[0], JSObject):
        raise not_modelled("AbortSignal.any(invalid)")


def _check_callback(realm: Realm, first: Arguments) -> None:
    require_callback(realm, first[0] if first else None)


Check = Callable[[Realm, Arguments], None]  # it is given the first argument, if there is one
CHECKS: dict[str, dict[str, Check]] = {
    "AbortSignal": {"timeout": _check_delay, "any": _check_signals},
    "URLSearchParams.prototype": {"forEach": _check_callback},
}


def add_checks(realm: Realm, name: str, builtin: JSObject) -> None:
    """Puts Node's own check in front of each method of `builtin` that needs one."""

    def checked(key: str, method: JSObject, check: Check) -> JSObject:
        def behaviour(realm: Realm, this: Value, *arguments: Value) -> Value:
            check(realm, arguments[:1])
            return method.call(this, arguments)

        return NativeFunction(realm, behaviour, key, 1)

    for key, check in CHECKS[name].items():
        if isinstance(method := builtin.slots.get(key), JSObject):  # Node 10 lacks some
            builtin.slots[key] = checked(key, method, check)
