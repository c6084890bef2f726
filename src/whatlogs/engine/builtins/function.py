"""The `Function` class: https://tc39.es/ecma262/#sec-function-objects, and `eval` when it is called indirectly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.engine.core import NULL, Blueprint, ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_integer_or_infinity, to_string, type_of
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import CalleeIsNoFunction, type_error
from whatlogs.engine.core.functions import BoundFunction, Function, NativeFunction, name_and_length
from whatlogs.engine.core.operations import (
    create_list_from_array_like,
    get_prototype_from_constructor,
    ordinary_has_instance,
    set_integrity_level,
)
from whatlogs.engine.core.operators import pay_for_string
from whatlogs.engine.core.properties import AccessorProperty
from whatlogs.engine.core.values import HAS_INSTANCE, Arguments
from whatlogs.model.messages import Message

if TYPE_CHECKING:
    from whatlogs.engine.core.objects import Slot

NATIVE_BODY = "{ [native code] }"

FUNCTION = ClassBlueprint(
    "Function", allocate_prototype=lambda realm, _: NativeFunction(realm, lambda realm, this: None)
)


def create_dynamic_function(
    realm: Realm, prefix: str, new_target: JSObject | None, default_prototype: str | Blueprint, arguments: Arguments
) -> JSObject:
    """https://tc39.es/ecma262/#sec-createdynamicfunction"""
    *parameters, body = [to_string(argument) for argument in arguments] or [""]
    function = realm.host.create_dynamic_function(prefix, ",".join(parameters), body)
    function.prototype = get_prototype_from_constructor(realm, new_target, default_prototype)
    return function


@FUNCTION.constructor(length=1, callable=True)
def construct(realm: Realm, new_target: JSObject | None, *arguments: Value) -> Value:
    return create_dynamic_function(realm, "function", new_target, FUNCTION.prototype, arguments)


def _throw_type_error(realm: Realm, this: Value) -> Value:
    raise type_error(Message.RESTRICTED_PROPERTY())


def _allocate_thrower(realm: Realm, parent: JSObject | None) -> JSObject:
    thrower = NativeFunction(realm, _throw_type_error)
    thrower.prototype = parent
    set_integrity_level(thrower, frozen=True)
    return thrower


THROW_TYPE_ERROR = Blueprint("ThrowTypeError", parent="Function.prototype", allocate=_allocate_thrower)


def _restricted_property(realm: Realm, _: JSObject) -> Slot:
    if realm.engine.functions_own_caller:
        thrower = realm.intrinsic(THROW_TYPE_ERROR)
        return AccessorProperty(thrower, thrower)
    return AccessorProperty(NativeFunction(realm, _null_if_sloppy), NativeFunction(realm, _null_if_sloppy))


def _null_if_sloppy(realm: Realm, this: Value) -> Value:
    return NULL if isinstance(this, Function) and this.is_sloppy else _throw_type_error(realm, this)


FUNCTION.prototype.members.update({"arguments": _restricted_property, "caller": _restricted_property})


def require_function(value: Value, method: str) -> JSObject:
    if not is_callable(value):
        kind = type_of(value)
        kind = describe(value) if is_nullish(value) else f"{'an' if kind == 'object' else 'a'} {kind}"
        raise type_error(f"{method} was called on {describe(value)}, which is {kind} and not a function")
    return value


def require_method(holder: JSObject, name: str, value: Value) -> JSObject:
    if not is_callable(value):
        raise type_error(Message.PROPERTY_NOT_A_FUNCTION(value=describe(value), key=name, base=describe(holder)))
    return value


def _function_to_call(realm: Realm, this: Value, method: str) -> JSObject:
    if not is_callable(this) and not realm.engine.explains_call_receivers:
        raise CalleeIsNoFunction(method)
    return require_function(this, method)


@FUNCTION.prototype.method("apply")
def apply(realm: Realm, this: Value, receiver: Value, arguments: Value) -> Value:
    function = _function_to_call(realm, this, "Function.prototype.apply")
    return function.call(
        receiver, () if is_nullish(arguments) else realm.check_arguments(create_list_from_array_like(realm, arguments))
    )


@FUNCTION.prototype.method("bind")
def bind(realm: Realm, this: Value, receiver: Value, *arguments: Value) -> Value:
    if not is_callable(this):
        raise type_error("Bind must be called on a function")
    bound = BoundFunction(this, receiver, arguments)
    length = this.get("length") if this.get_own_property("length") else None
    remaining = max(0.0, to_integer_or_infinity(length) - len(arguments)) if type(length) is float else 0.0
    name = this.get("name")
    name = f"bound {name if isinstance(name, str) else ''}"
    pay_for_string(realm, name)
    bound.slots.update(name_and_length(name, remaining))
    return bound


@FUNCTION.prototype.method("call")
def call(realm: Realm, this: Value, receiver: Value, *arguments: Value) -> Value:
    return _function_to_call(realm, this, "Function.prototype.call").call(receiver, arguments)


@FUNCTION.prototype.method("toString")
def function_to_string(realm: Realm, this: Value) -> Value:
    if not is_callable(this):
        raise type_error("Function.prototype.toString requires that 'this' be a Function")
    text = this.source_text() if isinstance(this, Function) else f"function () {NATIVE_BODY}"
    if not realm.engine.native_code_has_own_line or not text.endswith(NATIVE_BODY):
        return text
    name = this.initial_name.removeprefix("get ").removeprefix("set ") if isinstance(this, Function) else ""
    return ("function" if isinstance(this, BoundFunction) else f"function {name}") + "() {\n    [native code]\n}"


@FUNCTION.prototype.read_only_method(HAS_INSTANCE, configurable=False)
def has_instance(realm: Realm, this: Value, value: Value) -> Value:
    return ordinary_has_instance(this, value)


def _indirect_eval(realm: Realm, this: Value, source: Value) -> Value:
    return realm.host.evaluate(to_string(source)) if type_of(source) == "string" else source


EVAL = FunctionBlueprint("eval", _indirect_eval)
