"""Converts values between types: https://tc39.es/ecma262/#sec-type-conversion"""

from __future__ import annotations

import math
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeGuard

from whatlogs.engine.core import numbers
from whatlogs.engine.core.costs import COPIED_PER_UNIT, PARSED_PER_UNIT, PRINTED_BIT_PAIRS_PER_UNIT
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.unknown import Unknown
from whatlogs.engine.core.values import NULL, TO_PRIMITIVE, Key, Symbol, Value
from whatlogs.model import limits
from whatlogs.model.messages import Message
from whatlogs.model.notices import Problem, Refusal

TYPE_NAMES: dict[type, str] = {
    type(None): "undefined", bool: "boolean", float: "number", int: "bigint", str: "string", Symbol: "symbol"
}  # fmt: skip
V8_LONGEST_STRING = 2**29 - 24
# Hears what each object became, in a run whose values are followed.
ON_CONVERSION: ContextVar[Callable[[JSObject, Value], None] | None] = ContextVar("on_conversion", default=None)


def type_of(value: Value) -> str:
    if type(value) is Unknown:
        value.refuse()
    return TYPE_NAMES.get(type(value)) or ("function" if is_callable(value) else "object")


def is_nullish(value: Value) -> bool:
    if type(value) is Unknown:
        value.refuse()
    return value is None or value is NULL


def is_callable(value: Value) -> TypeGuard[JSObject]:
    if type(value) is Unknown:
        value.refuse()
    return isinstance(value, JSObject) and value.is_callable


def is_constructor(value: Value) -> TypeGuard[JSObject]:
    if type(value) is Unknown:
        value.refuse()
    return isinstance(value, JSObject) and value.is_constructor and value.is_callable


def check_string_size(length: float) -> None:
    if length > V8_LONGEST_STRING:
        raise range_error(Message.STRING_LENGTH())
    if length > limits.STRING_UNITS:
        raise Refusal(Problem.STRING_TOO_LONG, limit=limits.STRING_UNITS)


def to_primitive(value: Value, hint: str = "default") -> Value:
    if not isinstance(value, JSObject):
        return value
    result = _object_to_primitive(value, hint)
    if listener := ON_CONVERSION.get():
        listener(value, result)
    return result


def _object_to_primitive(value: JSObject, hint: str) -> Value:
    if isinstance(value, Unknown):
        return value.placeholder() if hint == "string" else value.refuse()
    convert = value.get(TO_PRIMITIVE)
    if is_nullish(convert):
        return ordinary_to_primitive(value, hint)
    if is_callable(convert) and not isinstance(result := convert.call(value, (hint,)), JSObject):
        return result
    raise type_error(Message.OBJECT_TO_PRIMITIVE())


def ordinary_to_primitive(value: JSObject, hint: str) -> Value:
    for name in ("toString", "valueOf") if hint == "string" else ("valueOf", "toString"):
        method = value.get(name)
        if is_callable(method) and not isinstance(result := method.call(value, ()), JSObject):
            return result
    raise type_error(Message.OBJECT_TO_PRIMITIVE())


def to_boolean(value: Value) -> bool:
    if type(value) is bool:
        return value
    if type(value) is Unknown:
        value.refuse()
    return bool(value) and value is not NULL and value == value


def to_numeric(value: Value) -> float | int:
    if type(value) is float:
        return value
    primitive = to_primitive(value, "number")
    return primitive if type(primitive) is int else to_number(primitive)


def to_number(value: Value) -> float:
    if type(value) is float:
        return value
    if isinstance(value, str):
        charge(len(value) // PARSED_PER_UNIT)
        return numbers.string_to_number(value)
    if isinstance(value, JSObject):
        return to_number(to_primitive(value, "number"))
    if value is None:
        return numbers.NAN
    if value is NULL or type(value) is bool:
        return float(value is True)
    if isinstance(value, Symbol):
        raise type_error(Message.SYMBOL_CONVERTED(type="number"))
    raise type_error(Message.BIGINT_TO_NUMBER())


def to_integer_or_infinity(value: Value) -> float:
    number = to_number(value)
    if number != number:
        return 0.0
    return number if math.isinf(number) else float(int(number))


def to_int32(value: Value) -> int:
    return numbers.int32(to_number(value))


def to_uint32(value: Value) -> int:
    return numbers.uint32(to_number(value))


def to_length(value: Value) -> int:
    return int(min(max(to_integer_or_infinity(value), 0), numbers.MAX_SAFE_INTEGER))


def to_string(value: Value) -> str:
    if type(value) is str:
        return value
    if type(value) is float:
        return numbers.number_to_string(value)
    if isinstance(value, JSObject):
        return to_string(to_primitive(value, "string"))
    if isinstance(value, Symbol):
        raise type_error(Message.SYMBOL_CONVERTED(type="string"))
    if value is None:
        return "undefined"
    if type(value) is int:
        charge(value.bit_length() ** 2 // PRINTED_BIT_PAIRS_PER_UNIT)  # decimal digits take quadratic time
    return "null" if value is NULL else str(value).lower()


def to_property_key(value: Value) -> Key:
    if type(value) is str:
        if len(value) > COPIED_PER_UNIT:
            charge(len(value) // COPIED_PER_UNIT)
        return value
    if type(value) is Unknown:
        value.refuse()
    key = to_primitive(value, "string")
    return key if isinstance(key, Symbol) else to_string(key)
