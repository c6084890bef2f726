"""The `signal` option of Node's APIs."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.stacks import STACK_FRAMES
from whatlogs.hosts.node.api.arguments import invalid_type, refuse_construction
from whatlogs.hosts.web.abort import AbortSignal
from whatlogs.hosts.web.targets import Listener

MESSAGE = "The operation was aborted"

ABORT_ERROR = ClassBlueprint("AbortError")
ABORT_ERROR.prototype.parent = "Error.prototype"
refuse_construction(ABORT_ERROR, "AbortError")


def read_options(realm: Realm, options: Value) -> tuple[JSObject, AbortSignal | None]:
    if options is None:
        return JSObject(None), None
    if not isinstance(options, JSObject) or options.is_callable or options.is_array():
        raise invalid_type(realm, "options", options, "of type object")
    signal = options.get("signal")
    if signal is not None and not isinstance(signal, AbortSignal):
        raise invalid_type(realm, "options.signal", signal, "an instance of AbortSignal")
    return options, signal


def abort_error(signal: AbortSignal) -> JSObject:
    error = new_abort_error(signal.realm)
    error.slots["cause"] = DataProperty(signal.reason)
    return error


def new_abort_error(realm: Realm) -> JSObject:
    error = realm.new_error("Error", MESSAGE)
    error.prototype = realm.intrinsic(ABORT_ERROR.prototype)
    error.slots["stack"] = DataProperty(f"AbortError: {MESSAGE}{STACK_FRAMES}")
    error.slots.update({"code": "ABORT_ERR", "name": "AbortError"})
    return error


def on_abort(signal: AbortSignal | None, steps: Callable[[Value], object]) -> Callable[[], None]:
    """Adds a listener that passes an AbortError to `steps`, and returns what removes it."""
    if signal is None:
        return lambda: None

    def aborted(realm: Realm, this: Value) -> None:
        steps(abort_error(signal))

    listener = Listener("abort", NativeFunction(signal.realm, aborted), once=True)
    signal.add_listener(listener)
    return lambda: signal.remove_listener(listener)
