"""Web IDL's bindings, with Chromium's messages: https://webidl.spec.whatwg.org/#javascript-binding"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from whatlogs.engine.core import NULL, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.functions import Behaviour
from whatlogs.engine.core.values import Arguments

Instance = TypeVar("Instance", bound=JSObject)


def interface(name: str, extends: ClassBlueprint | None = None) -> ClassBlueprint:
    """Declares an interface, which cannot be constructed until it is given a `constructor`."""
    blueprint = ClassBlueprint(name, extends=extends, enumerable=True)
    blueprint.prototype.tag(name)

    @blueprint.constructor(callable=True)
    def refuse(realm: Realm, new_target: Value) -> Value:
        raise type_error(failure(name, None, "Illegal constructor") if new_target else "Illegal constructor")

    return blueprint


def constructor(blueprint: ClassBlueprint, length: int) -> Callable[[Behaviour], Behaviour]:
    advice = "Please use the 'new' operator, this DOM object constructor cannot be called as a function."
    return blueprint.constructor(length, without_new=failure(blueprint.name, None, advice))


def attribute(blueprint: ClassBlueprint, kind: type[Instance], name: str, read: Callable[[Instance], Value]) -> None:
    blueprint.prototype.getter(name)(lambda realm, this: read(receiver(this, kind)))


def receiver(this: Value, kind: type[Instance]) -> Instance:
    if not isinstance(this, kind):
        raise type_error("Illegal invocation")
    return this


def nullable(value: Value) -> Value:
    return NULL if value is None else value


def string_or_empty(value: Value) -> Value:
    return "" if value is None else to_string(value)


def failure(interface_name: str, method: str | None, cause: str) -> str:
    """The message of a failed call. `method` is None for the constructor."""
    action = f"execute '{method}' on" if method else "construct"
    return f"Failed to {action} '{interface_name}': {cause}"


def require_arguments(arguments: Arguments, count: int, interface_name: str, method: str | None) -> None:
    if len(arguments) < count:
        cause = f"{count} argument{'s' * (count > 1)} required, but only {len(arguments)} present."
        raise type_error(failure(interface_name, method, cause))


def callback_argument(arguments: Arguments, interface_name: str, method: str | None) -> JSObject:
    """The first argument, which must be a function."""
    require_arguments(arguments, 1, interface_name, method)
    callback = arguments[0]
    if not is_callable(callback):
        raise type_error(failure(interface_name, method, "parameter 1 is not of type 'Function'."))
    return callback


def optional(arguments: Arguments, index: int) -> Value:
    return arguments[index] if index < len(arguments) else None


def signal_member(
    value: Value, kind: type[Instance], dictionary_name: str, interface_name: str, method: str
) -> Instance | None:
    """The `signal` member of a dictionary."""
    if value is None or isinstance(value, kind):
        return value
    cause = f"Failed to read the 'signal' property from '{dictionary_name}': Failed to convert value to 'AbortSignal'."
    raise type_error(failure(interface_name, method, cause))


def dictionary(value: Value, type_name: str, interface_name: str, method: str | None) -> JSObject:
    if is_nullish(value):
        return JSObject(None)
    if not isinstance(value, JSObject):
        raise type_error(failure(interface_name, method, f"The provided value is not of type '{type_name}'."))
    return value
