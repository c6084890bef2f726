"""The binary operators, apart from those that short-circuit."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from whatlogs.engine.core import numbers
from whatlogs.engine.core.conversions import (
    check_string_size,
    is_nullish,
    to_number,
    to_numeric,
    to_primitive,
    to_property_key,
    to_string,
)
from whatlogs.engine.core.costs import BIGINT_COST, BITS_PER_UNIT, COPIED_PER_UNIT, DIVIDED_BIT_PAIRS_PER_UNIT
from whatlogs.engine.core.describe import Operand, describe
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.memory import SHORTEST_COUNTED
from whatlogs.engine.core.numbers import check_bigint_size, int32, uint32, wrap_int32
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.operations import instance_of
from whatlogs.engine.core.unknown import Unknown
from whatlogs.engine.core.values import Symbol, Value
from whatlogs.model.messages import Message
from whatlogs.model.notices import Assumption

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm

Operator: TypeAlias = Callable[[Value, Value], Value]
HUGE_STRING = 1_000_000


def is_strictly_equal(left: Value, right: Value) -> bool:
    kind = type(left)
    if kind is Unknown or type(right) is Unknown:
        _require_known(left, right)
    if kind is not type(right):
        return False
    if kind is str or kind is int:
        _pay_for_comparing(left, right)
    return left == right


def _pay_for_comparing(left: Value, right: Value) -> None:
    if type(left) is str and len(left) > COPIED_PER_UNIT and type(right) is str:
        charge(min(len(left), len(right)) // COPIED_PER_UNIT)
    elif type(left) is int:
        charge(left.bit_length() // BITS_PER_UNIT // 8)


def same_value_zero(left: Value, right: Value) -> bool:
    return is_strictly_equal(left, right) or (left != left and right != right)


def is_loosely_equal(left: Value, right: Value) -> bool:
    """https://tc39.es/ecma262/#sec-islooselyequal"""
    _require_known(left, right)
    if type(left) is type(right) or (isinstance(left, JSObject) and isinstance(right, JSObject)):
        _pay_for_comparing(left, right)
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
        if type(left) is not str or type(right) is not str:
            left, right = to_primitive(left, "number"), to_primitive(right, "number")
        _pay_for_comparing(left, right)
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
            return paid_bigint(result, max(first.bit_length(), second.bit_length()))
        if type(first) is not type(second):
            raise type_error(Message.BIGINT_MIXED())
        return float(on_numbers(first, second))

    return apply


_add_numerics = _numeric(operator.add, operator.add)


def add(left: Value, right: Value) -> Value:
    if type(left) is str and type(right) is float:
        right = numbers.number_to_string(right)
    elif type(left) is not str or type(right) is not str:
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
            return approximate(realm, "pow", result)
    return result


def approximate(realm: Realm, function: str, result: float) -> float:
    """A result that each engine rounds in its own way, so other machines differ in the last bit."""
    realm.note(Assumption.LAST_DIGIT, what=f"Math.{function}")
    if realm.machine and math.isfinite(result):
        return math.nextafter(result, math.inf if realm.machine % 2 else -math.inf)
    return result


def pay_for_string(realm: Realm, text: str) -> None:
    """A string too short to be counted pays for its memory in fuel."""
    size = len(text)
    if size < SHORTEST_COUNTED:
        realm.step(3 + size // 16)
    else:
        realm.step(3 + size // (SHORTEST_COUNTED if size < HUGE_STRING else 64))
        realm.long_strings.count(text)


def paid_bigint(result: int, bits_read: int = 0) -> int:
    charge(BIGINT_COST + max(result.bit_length(), bits_read) // BITS_PER_UNIT)
    return result


def _pay_for_product(bits: int, other_bits: int) -> None:
    shorter, longer = sorted((bits, other_bits))
    charge(int(longer / 300 * (shorter / 300) ** 0.6 * 3))


def _multiply_bigints(left: int, right: int) -> int:
    _pay_for_product(left.bit_length(), right.bit_length())
    return left * right


def increment(value: Value, step: int) -> tuple[float, float]:
    """The value as a number, before and after `++` or `--`."""
    number = value if type(value) is float else to_numeric(value)
    return number, paid_bigint(number + step) if type(number) is int else number + step


def _negate(value: Value) -> Value:
    if type(value) is float:
        return -value
    number = to_numeric(value)
    return paid_bigint(-number) if type(number) is int else -number


def _divide_bigints(left: int, right: int) -> int:
    if right == 0:
        raise range_error(Message.BIGINT_DIVISION())
    charge(max(left.bit_length() - right.bit_length(), 0) * right.bit_length() // DIVIDED_BIT_PAIRS_PER_UNIT)
    return left // right if (left < 0) == (right < 0) else -(-left // right)


def _raise_bigint(base: int, exponent: int) -> int:
    if exponent < 0:
        raise range_error("Exponent must be positive")
    check_bigint_size((abs(base).bit_length() - 1) * exponent)
    half = (abs(base).bit_length() * exponent if abs(base) > 1 else 0) // 2
    _pay_for_product(half, half)
    return int(base**exponent)


def _shift_bigint(value: int, places: int) -> int:
    check_bigint_size(places if value else 0)
    return value << places if places >= 0 else value >> -places


def _no_unsigned_shift(left: int, right: int) -> int:
    raise type_error("BigInts have no unsigned right shift, use >> instead")


def _on_int32(combine: Callable[[int, int], int]) -> Callable[[float, float], float]:
    return lambda left, right: float(combine(int32(left), int32(right)))


def has_key(key: Value, target: Value) -> bool:
    if not isinstance(target, JSObject):
        raise type_error(
            Message.IN_PRIMITIVE(key=describe(key), base=describe(target), name=Operand(key), operand=Operand(target))
        )
    return target.has_property(to_property_key(key))


def bitwise_not(value: Value) -> Value:
    number = to_numeric(value)
    return paid_bigint(~number) if type(number) is int else float(~int32(number))


# What the operators do when both sides are numbers.
_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": numbers.divide, "%": numbers.remainder,
    "&": _on_int32(operator.and_), "|": _on_int32(operator.or_), "^": _on_int32(operator.xor),
    "<<": lambda left, right: float(wrap_int32(int32(left) << (int32(right) & 31))),
    ">>": lambda left, right: float(int32(left) >> (int32(right) & 31)),
    ">>>": lambda left, right: float(uint32(left) >> (int32(right) & 31)),
}  # fmt: skip
ON_NUMBERS: dict[str, Callable[[float, float], Value]] = {
    **_ARITHMETIC,
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge,
    "===": operator.eq, "==": operator.eq, "!==": operator.ne, "!=": operator.ne,
}  # fmt: skip

_ON_BIGINTS: dict[str, Callable[[int, int], int]] = {
    "-": operator.sub, "*": _multiply_bigints, "/": _divide_bigints,
    "%": lambda left, right: left - right * _divide_bigints(left, right),
    "&": operator.and_, "|": operator.or_, "^": operator.xor,
    "<<": _shift_bigint, ">>": lambda left, right: _shift_bigint(left, -right), ">>>": _no_unsigned_shift,
}  # fmt: skip

BINARY: dict[str, Operator] = {
    **{name: _numeric(_ARITHMETIC[name], on_bigints) for name, on_bigints in _ON_BIGINTS.items()},
    "+": add,
    "**": _numeric(numbers.exponentiate, _raise_bigint),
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

UNARY: dict[str, Callable[[Value], Value]] = {
    "-": _negate,
    "+": to_number,
    "~": bitwise_not,
    "void": lambda value: None,
}
