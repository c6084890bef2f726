"""The errors that Node's APIs throw for a bad argument (its internal/errors.js)."""

from __future__ import annotations

from whatlogs.engine.core import NULL, ClassBlueprint, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable, to_string, type_of
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.stacks import STACK_FRAMES
from whatlogs.hosts.console import inspect
from whatlogs.hosts.node.api.context import node_host
from whatlogs.model.notices import not_modelled

LONGEST_QUOTE = 28


def coded_error(realm: Realm, kind: str, code: str, message: str) -> Throw:
    is_known = node_host(realm).version.has_known_messages
    error = realm.new_error(kind, message) if is_known else realm.new_engine_error(kind, message)
    name = f"{kind} [{code}]"
    error.slots["stack"] = DataProperty(f"{name}: {message}{STACK_FRAMES}")
    error.prototype = inherited = JSObject(error.prototype)
    if node_host(realm).version.legacy_errors:
        inherited.slots.update({"name": DataProperty(name), "code": DataProperty(code)})
    else:
        error.slots["code"] = code
        text = NativeFunction(realm, lambda realm, this: f"{name}: {to_string(error.get('message'))}", "toString")
        inherited.slots["toString"] = DataProperty(text)
    return Throw(error)


def invalid_type(realm: Realm, name: str, value: Value, expected: str, legacy_expected: str = "") -> Throw:
    if node_host(realm).version.legacy_errors:
        complaint = f"{legacy_expected or expected}. Received type {type_of(value)}"
    else:
        complaint = f"{expected}. Received {_received(realm, value)}"
    subject = name if name.endswith(" argument") else f'"{name}" {"property" if "." in name else "argument"}'
    return coded_error(realm, "TypeError", "ERR_INVALID_ARG_TYPE", f"The {subject} must be {complaint}")


def out_of_range(realm: Realm, name: str, expected: str, value: Value) -> Throw:
    received = inspect(realm, value)
    message = f'The value of "{name}" is out of range. It must be {expected}. Received {received}'
    return coded_error(realm, "RangeError", "ERR_OUT_OF_RANGE", message)


def missing_arguments(realm: Realm, *names: str) -> Throw:
    subject = " and ".join(f'"{name}"' for name in names) + (" arguments" if len(names) > 1 else " argument")
    return coded_error(realm, "TypeError", "ERR_MISSING_ARGS", f"The {subject} must be specified")


def null_chunk_error(realm: Realm) -> Throw:
    return coded_error(realm, "TypeError", "ERR_STREAM_NULL_VALUES", "May not write null values to stream")


def require_integer(realm: Realm, value: Value, name: str) -> float:
    if not isinstance(value, float):
        raise invalid_type(realm, name, value, "of type number")
    if not value.is_integer():
        raise out_of_range(realm, name, "an integer", value)
    return value


def require_string(realm: Realm, value: Value, name: str) -> str:
    if not isinstance(value, str):
        raise invalid_type(realm, name, value, "of type string")
    return value


def require_function(realm: Realm, value: Value, name: str) -> JSObject:
    if not is_callable(value):
        raise invalid_type(realm, name, value, "of type function", "of type Function")
    return value


def require_callback(realm: Realm, callback: Value, name: str = "callback") -> JSObject:
    if node_host(realm).version.legacy_errors and not is_callable(callback):
        raise coded_error(realm, "TypeError", "ERR_INVALID_CALLBACK", "Callback must be a function")
    return require_function(realm, callback, name)


def refuse_construction(blueprint: ClassBlueprint, name: str) -> None:
    """Gives a class a constructor that stops the run."""

    @blueprint.constructor()
    def construct(realm: Realm, new_target: Value) -> Value:
        raise not_modelled(f"new {name}()")


def _received(realm: Realm, value: Value) -> str:
    if value is None or value is NULL:
        return describe(value)
    if isinstance(value, str):
        text = value if len(value) <= LONGEST_QUOTE else f"{value[: LONGEST_QUOTE - 3]}..."
        quoted = '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"' if "'" in text else f"'{text}'"
        return f"type string ({quoted})"
    if not isinstance(value, JSObject):
        return f"type {type_of(value)} ({inspect(realm, value)})"
    if value.is_callable:
        return f"function {to_string(value.get('name'))}"
    constructor = value.get("constructor")
    if isinstance(constructor, JSObject) and constructor.has_property("name"):
        return f"an instance of {to_string(constructor.get('name'))}"
    return inspect(realm, value)
