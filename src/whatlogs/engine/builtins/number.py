"""The `Number` class: https://tc39.es/ecma262/#sec-number-objects, and the global functions that read numbers."""

import math
import re
import sys
from collections.abc import Callable

from whatlogs.engine.builtins.digits import (
    DIGITS,
    exact_in_radix,
    fixed,
    number_in_radix,
    scientific,
    significant_digits,
    to_radix,
)
from whatlogs.engine.builtins.locales import assume_default_locale
from whatlogs.engine.builtins.this_values import this_primitive
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Throw, Value, numbers
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import to_int32, to_integer_or_infinity, to_number, to_numeric, to_string, type_of
from whatlogs.engine.core.costs import DIGITS_PER_UNIT
from whatlogs.engine.core.errors import range_error
from whatlogs.engine.core.instances import PrimitiveWrapper
from whatlogs.engine.core.numbers import INFINITY, MAX_SAFE_INTEGER, NAN, WHITE_SPACE, number_to_string
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.model.messages import Message

NUMBER = ClassBlueprint("Number", allocate_prototype=lambda realm, parent: PrimitiveWrapper(parent, 0.0))
CONSTANTS = {
    "MAX_VALUE": sys.float_info.max,
    "MIN_VALUE": math.ulp(0),
    "NaN": NAN,
    "NEGATIVE_INFINITY": -INFINITY,
    "POSITIVE_INFINITY": INFINITY,
    "MAX_SAFE_INTEGER": float(MAX_SAFE_INTEGER),
    "MIN_SAFE_INTEGER": float(-MAX_SAFE_INTEGER),
    "EPSILON": sys.float_info.epsilon,
}
MOST_FINITE_DIGITS = 1024  # in any radix, one more digit overflows


def parse_float(realm: Realm, this: Value, text: Value) -> Value:
    rest = to_string(text).lstrip(WHITE_SPACE)
    realm.spend(len(rest) // DIGITS_PER_UNIT)
    found = re.match(numbers.DECIMAL, rest)
    return float(found[0]) if found else NAN


def parse_int(realm: Realm, this: Value, text: Value, radix: Value) -> Value:
    rest, base = to_string(text).lstrip(WHITE_SPACE), to_int32(radix)
    realm.spend(len(rest) // DIGITS_PER_UNIT)
    sign = -1.0 if rest.startswith("-") else 1.0
    rest = rest[rest.startswith(("+", "-")) :]
    if base in (0, 16) and rest.startswith(("0x", "0X")):
        rest, base = rest[2:], 16
    base = base or 10
    found = re.match(f"(?ai)[{DIGITS[:base]}]+", rest) if 2 <= base <= 36 else None
    if not found:
        return NAN
    digits = found[0].lstrip("0")[: MOST_FINITE_DIGITS + 1]
    return sign * numbers.integer_to_number(int(digits or "0", base))


PARSE_FLOAT = FunctionBlueprint("parseFloat", parse_float)
PARSE_INT = FunctionBlueprint("parseInt", parse_int)
IS_FINITE = FunctionBlueprint("isFinite", lambda realm, this, value: math.isfinite(to_number(value)))
IS_NAN = FunctionBlueprint("isNaN", lambda realm, this, value: math.isnan(to_number(value)))


@NUMBER.constructor(length=1, callable=True)
def construct(realm: Realm, new_target: JSObject | None, value: Value = 0.0) -> Value:
    numeric = to_numeric(value)
    number = numbers.integer_to_number(numeric) if isinstance(numeric, int) else numeric
    if new_target is None:
        return number
    return PrimitiveWrapper(get_prototype_from_constructor(realm, new_target, NUMBER.prototype), number)


def _declare_test(name: str, test: Callable[[float], bool]) -> None:
    NUMBER.method(name)(lambda realm, this, value: type_of(value) == "number" and test(value))


_declare_test("isFinite", math.isfinite)
_declare_test("isInteger", float.is_integer)
_declare_test("isNaN", math.isnan)
_declare_test("isSafeInteger", lambda number: number.is_integer() and abs(number) <= MAX_SAFE_INTEGER)
NUMBER.link("parseFloat", PARSE_FLOAT)
NUMBER.link("parseInt", PARSE_INT)
for _name, _value in CONSTANTS.items():
    NUMBER.constant(_name, _value)


def _sign(number: float) -> str:
    return "-" if number < 0 else ""


def _bad_digits(what: str, least: int, given: float) -> Throw:
    return range_error(Message.FRACTION_DIGITS(what=what, least=least, value=number_to_string(given)))


@NUMBER.prototype.method("toExponential")
def to_exponential(realm: Realm, this: Value, fraction_digits: Value) -> Value:
    number, places = this_primitive(this, float, "toExponential"), to_integer_or_infinity(fraction_digits)
    if not math.isfinite(number):
        return number_to_string(number)
    if not 0 <= places <= 100:
        raise _bad_digits("toExponential() argument", 0, places)
    if fraction_digits is None and number:
        digits, point = numbers.shortest_digits(abs(number))
        return _sign(number) + scientific(digits, point - 1)
    return _sign(number) + scientific(*significant_digits(abs(number), int(places) + 1))


@NUMBER.prototype.method("toFixed")
def to_fixed(realm: Realm, this: Value, fraction_digits: Value) -> Value:
    number, places = this_primitive(this, float, "toFixed"), to_integer_or_infinity(fraction_digits)
    if not 0 <= places <= 100:
        raise _bad_digits("toFixed() digits argument", 0, places)
    return _sign(number) + fixed(abs(number), int(places)) if abs(number) < 1e21 else number_to_string(number)


@NUMBER.prototype.method("toPrecision")
def to_precision(realm: Realm, this: Value, precision: Value) -> Value:
    number, count = this_primitive(this, float, "toPrecision"), to_integer_or_infinity(precision)
    if precision is None or not math.isfinite(number):
        return number_to_string(number)
    if not 1 <= count <= 100:
        raise _bad_digits("toPrecision() argument", 1, count)
    digits, exponent = significant_digits(abs(number), int(count))
    text = scientific(digits, exponent)
    return _sign(number) + (fixed(text, int(count) - 1 - exponent) if -6 <= exponent < count else text)


@NUMBER.prototype.method("toString")
def to_string_(realm: Realm, this: Value, radix: Value) -> Value:
    number, base = this_primitive(this, float, "toString"), to_radix(radix)
    if base == 10 or not math.isfinite(number):
        return number_to_string(number)
    return _sign(number) + (exact_in_radix if realm.engine.has_exact_radix_digits else number_in_radix)(
        abs(number), base
    )


@NUMBER.prototype.method("valueOf")
def value_of(realm: Realm, this: Value) -> Value:
    return this_primitive(this, float, "valueOf")


@NUMBER.prototype.method("toLocaleString")
def to_locale_string(realm: Realm, this: Value, locales: Value = None, options: Value = None) -> Value:
    number = this_primitive(this, float, "toLocaleString")
    assume_default_locale(realm, locales, options)
    if not math.isfinite(number):
        return number_to_string(number).replace("Infinity", "∞")
    # ICU rounds the shortest decimal, not the exact binary value.
    return fixed(repr(number), 3, grouping=",").rstrip("0").rstrip(".")
