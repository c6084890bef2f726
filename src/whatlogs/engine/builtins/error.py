"""The `Error` class: https://tc39.es/ecma262/#sec-error-objects, with each engine's `stack`."""

from __future__ import annotations

from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.instances import ErrorObject
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.operations import (
    create_data_property_or_throw,
    define_property_or_throw,
    get_prototype_from_constructor,
    require_receiver,
)
from whatlogs.engine.core.properties import DataProperty, Descriptor
from whatlogs.engine.core.stacks import BARE_FRAMES, capture_place, error_heading, stack_property


def _error_class(name: str, extends: ClassBlueprint | None) -> ClassBlueprint:
    blueprint = ClassBlueprint(name, extends=extends)
    blueprint.prototype.value("name", name)
    blueprint.prototype.value("message", "")

    @blueprint.constructor(length=1, callable=True)
    def construct(realm: Realm, new_target: JSObject | None, message: Value, options: Value) -> Value:
        return _new_error(realm, blueprint, new_target, message, options)

    return blueprint


ERROR = _error_class("Error", None)
EVAL_ERROR = _error_class("EvalError", ERROR)
INTERNAL_ERROR = _error_class("InternalError", ERROR)
RANGE_ERROR = _error_class("RangeError", ERROR)
REFERENCE_ERROR = _error_class("ReferenceError", ERROR)
SYNTAX_ERROR = _error_class("SyntaxError", ERROR)
TYPE_ERROR = _error_class("TypeError", ERROR)
URI_ERROR = _error_class("URIError", ERROR)
AGGREGATE_ERROR = _error_class("AggregateError", ERROR)
SUPPRESSED_ERROR = _error_class("SuppressedError", ERROR)


def _new_error(
    realm: Realm, kind: ClassBlueprint, new_target: JSObject | None, message: Value, options: Value
) -> ErrorObject:
    error = ErrorObject(get_prototype_from_constructor(realm, new_target, kind.prototype))
    text = None if message is None else to_string(message)
    capture_place(realm, error, text)
    if text is not None:
        error.slots["message"] = DataProperty(text)
    if realm.engine.edition >= 2022 and isinstance(options, JSObject) and options.has_property("cause"):
        error.slots["cause"] = DataProperty(options.get("cause"))
    return error


@AGGREGATE_ERROR.constructor(length=2, callable=True)
def construct_aggregate(
    realm: Realm, new_target: JSObject | None, errors: Value, message: Value, options: Value
) -> Value:
    error = _new_error(realm, AGGREGATE_ERROR, new_target, message, options)
    error.slots["errors"] = DataProperty(realm.new_array(get_iterator(realm, errors).rest()))
    return error


@SUPPRESSED_ERROR.constructor(length=3, callable=True)
def construct_suppressed(
    realm: Realm, new_target: JSObject | None, latest: Value, suppressed: Value, message: Value
) -> Value:
    error = _new_error(realm, SUPPRESSED_ERROR, new_target, message, None)
    error.slots.update({"error": DataProperty(latest), "suppressed": DataProperty(suppressed)})
    return error


@ERROR.method("captureStackTrace", length=2)
def capture_stack_trace(realm: Realm, this: Value, target: Value) -> Value:
    if not isinstance(target, JSObject) or target.is_proxy:
        raise type_error("invalid_argument")
    define_property_or_throw(target, "stack", Descriptor(None, True, False, True))
    target.slots["stack"] = stack_property(realm, target, None)
    return None


@ERROR.method("isError")
def is_error(realm: Realm, this: Value, value: Value) -> Value:
    if isinstance(value, Unknown):
        value.refuse()
    return isinstance(value, ErrorObject)


ERROR.members["stackTraceLimit"] = lambda realm, _: float(realm.engine.stack_trace_limit)


@ERROR.prototype.getter("stack")
def get_stack(realm: Realm, this: Value) -> Value:
    """Only SpiderMonkey has this accessor."""
    holder = this if isinstance(this, JSObject) else None
    while holder is not None and not isinstance(holder, ErrorObject):
        holder = holder.prototype
    return (holder.bare_frames or BARE_FRAMES) if holder else ""


@ERROR.prototype.setter("stack")
def set_stack(realm: Realm, this: Value, stack: Value) -> Value:
    create_data_property_or_throw(require_receiver(this, JSObject, "Error.prototype.stack"), "stack", stack)
    return None


@ERROR.prototype.method("toString")
def error_to_string(realm: Realm, this: Value) -> str:
    error = require_receiver(this, JSObject, "Error.prototype.toString")
    name = None if (value := error.get("name")) is None else to_string(value)
    return error_heading(name, error.get("message"))
