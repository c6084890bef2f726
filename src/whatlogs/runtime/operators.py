"""The binary operators, apart from those that short-circuit."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from whatlogs.notices import Assumption
from whatlogs.runtime import numbers
from whatlogs.runtime.conversions import (
    check_string_size,
    is_nullish,
    to_number,
    to_numeric,
    to_primitive,
    to_property_key,
    to_string,
)
from whatlogs.runtime.describe import describe
from whatlogs.runtime.errors import range_error, type_error
from whatlogs.runtime.numbers import check_bigint_size, int32, uint32, wrap_int32
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.operations import instance_of
from whatlogs.runtime.properties import same_value
from whatlogs.runtime.unknown import Unknown
from whatlogs.runtime.values import Symbol, Value

if TYPE_CHECKING:
    from whatlogs.runtime.realm import Realm

Operator: TypeAlias = Callable[[Value, Value], Value]
HUGE_STRING = 1_000_000


def is_strictly_equal(left: Value, right: Value) -> bool:
    _require_known(left, right)
    return type(left) is type(right) and left == right


def same_value_zero(left: Value, right: Value) -> bool:
    return is_strictly_equal(left, right) or same_value(left, right)


def is_loosely_equal(left: Value, right: Value) -> bool:
    """https://tc39.es/ecma262/#sec-islooselyequal"""
    _require_known(left, right)
    if type(left) is type(right) or (isinstance(left, JSObject) and isinstance(right, JSObject)):
        return left == right
    if is_nullish(left) or is_nullish(right):
        return is_nullish(left) and is_nullish(right)
    if isinstance(left, JSObject) or isinstance(right, JSObject):
        return is_loosely_equal(to_primitive(left), to_primitive(right))
    if isinstance(left, Symbol) or isinstance(right, Symbol):
        return False
    return _comparable(left, right) == _comparable(right, left)


def _require_known(left: Value, right: Value) -> None:
    if type(left) is Unknown:
        left.refuse()
    if type(right) is Unknown:
        right.refuse()


def _comparable(primitive: Value, other: Value) -> float:
    """Python compares ints with floats exactly, as JavaScript does BigInts with numbers."""
    if isinstance(primitive, str) and type(other) is int:
        parsed = numbers.string_to_bigint(primitive)
        return numbers.NAN if parsed is None else parsed
    return to_numeric(primitive)


def _relation(holds: Callable[[float, float], bool]) -> Operator:
    """https://tc39.es/ecma262/#sec-islessthan"""

    def compare(left: Value, right: Value) -> bool:
        left, right = to_primitive(left, "number"), to_primitive(right, "number")
        if isinstance(left, str) and isinstance(right, str):
            return holds(left > right, left < right)
        return holds(_comparable(left, right), _comparable(right, left))

    return compare


def _numeric(on_numbers: Callable[[float, float], float], on_bigints: Callable[[int, int], int]) -> Operator:
    """https://tc39.es/ecma262/#sec-applystringornumericbinaryoperator"""

    def apply(left: Value, right: Value) -> Value:
        first, second = to_numeric(left), to_numeric(right)
        if type(first) is int and type(second) is int:
            result = on_bigints(first, second)
            check_bigint_size(result.bit_length())
            return result
        if type(first) is not type(second):
            raise type_error("Cannot mix BigInt and other types, use explicit conversions")
        return float(on_numbers(first, second))

    return apply


_add_numerics = _numeric(operator.add, operator.add)


def add(left: Value, right: Value) -> Value:
    if type(left) is not str or type(right) is not str:
        hint = "string" if {type(left), type(right)} == {str, Unknown} else "default"
        left, right = to_primitive(left, hint), to_primitive(right, hint)
        if type(left) is not str and type(right) is not str:
            return _add_numerics(left, right)
        left, right = to_string(left), to_string(right)
    check_string_size(len(left) + len(right))
    return left + right


def power(realm: Realm, base: float, exponent: float) -> float:
    result = numbers.exponentiate(base, exponent)
    if not realm.engine.rounds_powers_well and exponent.is_integer() and abs(exponent) > 2 and abs(base) != 2:
        is_exact = result.is_integer() and abs(result) <= numbers.MAX_SAFE_INTEGER
        if not is_exact:
            realm.note(Assumption.LAST_DIGIT, what="Math.pow")
    return result


def cost_of(result: str | int) -> int:
    """The fuel for making this string or BigInt. Huge strings cost more, since a few of them fill the memory."""
    if isinstance(result, int):
        return 10 + int((result.bit_length() / 300) ** 1.6)
    return 3 + len(result) // (512 if len(result) < HUGE_STRING else 16)


def _divide_bigints(left: int, right: int) -> int:
    if right == 0:
        raise range_error("Division by zero")
    return left // right if (left < 0) == (right < 0) else -(-left // right)


def _raise_bigint(base: int, exponent: int) -> int:
    if exponent < 0:
        raise range_error("Exponent must be non-negative")
    check_bigint_size((abs(base).bit_length() - 1) * exponent)
    return int(base**exponent)


def _shift_bigint(value: int, places: int) -> int:
    check_bigint_size(places if value else 0)
    return value << places if places >= 0 else value >> -places


def _no_unsigned_shift(left: int, right: int) -> int:
    raise type_error("BigInts have no unsigned right shift, use >> instead")


def _bitwise(combine: Callable[[int, int], int]) -> Operator:
    return _numeric(lambda left, right: combine(int32(left), int32(right)), combine)


def has_key(key: Value, target: Value) -> bool:
    if not isinstance(target, JSObject):
        raise type_error(f"Cannot use 'in' operator to search for '{describe(key)}' in {describe(target)}")
    return target.has_property(to_property_key(key))


def bitwise_not(value: Value) -> Value:
    number = to_numeric(value)
    return ~number if type(number) is int else float(~int32(number))


BINARY: dict[str, Operator] = {
    "+": add,
    "-": _numeric(operator.sub, operator.sub),
    "*": _numeric(operator.mul, operator.mul),
    "/": _numeric(numbers.divide, _divide_bigints),
    "%": _numeric(numbers.remainder, lambda left, right: left - right * _divide_bigints(left, right)),
    "**": _numeric(numbers.exponentiate, _raise_bigint),
    "<<": _numeric(lambda left, right: wrap_int32(int32(left) << (uint32(right) & 31)), _shift_bigint),
    ">>": _numeric(lambda left, right: int32(left) >> (uint32(right) & 31), lambda a, b: _shift_bigint(a, -b)),
    ">>>": _numeric(lambda left, right: uint32(left) >> (uint32(right) & 31), _no_unsigned_shift),
    "&": _bitwise(operator.and_),
    "|": _bitwise(operator.or_),
    "^": _bitwise(operator.xor),
    "<": _relation(operator.lt),
    ">": _relation(operator.gt),
    "<=": _relation(operator.le),
    ">=": _relation(operator.ge),
    "===": is_strictly_equal,
    "!==": lambda left, right: not is_strictly_equal(left, right),
    "==": is_loosely_equal,
    "!=": lambda left, right: not is_loosely_equal(left, right),
    "in": has_key,
    "instanceof": instance_of,
}

# What the same operators do when both sides are numbers, where Python has it ready-made.
ON_NUMBERS: dict[str, Callable[[float, float], Value]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": numbers.divide, "%": numbers.remainder,
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge,
    "===": operator.eq, "==": operator.eq, "!==": operator.ne, "!=": operator.ne,
}  # fmt: skip

UNARY: dict[str, Callable[[Value], Value]] = {
    "-": lambda value: -to_numeric(value),
    "+": to_number,
    "~": bitwise_not,
    "void": lambda value: None,
}
