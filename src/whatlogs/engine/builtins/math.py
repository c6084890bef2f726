"""The `Math` object: https://tc39.es/ecma262/#sec-math-object"""

import math
import struct
from collections.abc import Callable
from fractions import Fraction

from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.engine.core.conversions import to_int32, to_number
from whatlogs.engine.core.costs import APPROXIMATION_COST, MATH_ARGUMENT_COST, RANDOM_COST, RANDOM_WAIVER
from whatlogs.engine.core.numbers import INFINITY, NAN, uint32, wrap_int32
from whatlogs.engine.core.operators import approximate, power
from whatlogs.model.choices import EVEN_SEQUENCES, Variation
from whatlogs.model.notices import Assumption

MATH = Blueprint("Math")
CONSTANTS = {
    "E": math.e,
    "LN10": 2.302585092994046,
    "LN2": 0.6931471805599453,
    "LOG10E": 0.4342944819032518,
    "LOG2E": 1.4426950408889634,
    "PI": math.pi,
    "SQRT1_2": math.sqrt(0.5),
    "SQRT2": math.sqrt(2),
}

Unary = Callable[[float], float]


def _rounding(to_integer: Callable[[float], int]) -> Unary:
    return lambda number: math.copysign(to_integer(number), number) if math.isfinite(number) else number


def _round_half_up(number: float) -> int:
    return (floor := math.floor(number)) + (number - floor >= 0.5)


def _logarithm(log: Unary, pole: float = 0) -> Unary:
    return lambda number: -INFINITY if number == pole else log(number)


def _narrowing(code: str) -> Unary:
    def narrow(number: float) -> float:
        try:
            return float(struct.unpack(code, struct.pack(code, number))[0])
        except OverflowError:
            return math.copysign(INFINITY, number)

    return narrow


to_float32 = _narrowing("<f")


def _cube_root(number: float) -> float:
    """Some C libraries are off in the last digit, even for a perfect cube. One exact step of Newton's mends that."""
    if not number or not math.isfinite(number):
        return number
    root = Fraction(math.cbrt(number))
    return float((2 * root + Fraction(number) / root**2) / 3)


UNARY: dict[str, Unary] = {
    "abs": abs,
    "acos": math.acos,
    "acosh": math.acosh,
    "asin": math.asin,
    "asinh": math.asinh,
    "atan": math.atan,
    "atanh": lambda number: number * INFINITY if abs(number) == 1 else math.atanh(number),
    "cbrt": _cube_root,
    "ceil": _rounding(math.ceil),
    "clz32": lambda number: float(32 - uint32(number).bit_length()),
    "cos": math.cos,
    "cosh": math.cosh,
    "exp": math.exp,
    "expm1": math.expm1,
    "f16round": _narrowing("<e"),
    "floor": _rounding(math.floor),
    "fround": to_float32,
    "log": _logarithm(math.log),
    "log10": _logarithm(math.log10),
    "log1p": _logarithm(math.log1p, pole=-1),
    "log2": _logarithm(math.log2),
    "round": _rounding(_round_half_up),
    "sign": lambda number: math.copysign(1, number) if abs(number) > 0 else number,
    "sin": math.sin,
    "sinh": math.sinh,
    "sqrt": math.sqrt,
    "tan": math.tan,
    "tanh": math.tanh,
    "trunc": _rounding(math.trunc),
}


# The standard fixes these to the last digit. Engines approximate the others, each in its own way.
EXACT = {"abs", "ceil", "clz32", "f16round", "floor", "fround", "round", "sign", "sqrt", "trunc"}


def _approximate(realm: Realm, name: str, result: float) -> float:
    if math.isfinite(result) and not (result.is_integer() and abs(result) < 2**32):
        realm.spend(APPROXIMATION_COST)
        return approximate(realm, name, result)
    return result


def _declare_unary(name: str, function: Unary) -> None:
    @MATH.method(name)
    def unary(realm: Realm, this: Value, value: Value) -> Value:
        number = to_number(value)
        try:
            return function(number) if name in EXACT else _approximate(realm, name, function(number))
        except ValueError:
            return NAN
        except OverflowError:
            return INFINITY if name == "cosh" else math.copysign(INFINITY, number)


@MATH.method("atan2")
def atan2(realm: Realm, this: Value, y: Value, x: Value) -> Value:
    return _approximate(realm, "atan2", math.atan2(to_number(y), to_number(x)))


@MATH.method("pow")
def pow_(realm: Realm, this: Value, base: Value, exponent: Value) -> Value:
    return power(realm, to_number(base), to_number(exponent))


@MATH.method("imul")
def imul(realm: Realm, this: Value, left: Value, right: Value) -> Value:
    return float(wrap_int32(to_int32(left) * to_int32(right)))


def _numbers(realm: Realm, values: tuple[Value, ...]) -> list[float]:
    realm.spend(len(values) * MATH_ARGUMENT_COST)
    return [to_number(value) for value in values]


def _with_sign(number: float) -> tuple[float, float]:
    """Orders -0 before 0."""
    return number, math.copysign(1, number)


@MATH.method("max", length=2)
def max_(realm: Realm, this: Value, *values: Value) -> Value:
    numbers = _numbers(realm, values)
    return NAN if any(map(math.isnan, numbers)) else max(numbers, key=_with_sign, default=-INFINITY)


@MATH.method("min", length=2)
def min_(realm: Realm, this: Value, *values: Value) -> Value:
    numbers = _numbers(realm, values)
    return NAN if any(map(math.isnan, numbers)) else min(numbers, key=_with_sign, default=INFINITY)


@MATH.method("hypot", length=2)
def hypot(realm: Realm, this: Value, *values: Value) -> Value:
    """V8 scales by the longest side and takes a Kahan sum, so its last digit can differ from Python's."""
    sides = [abs(number) for number in _numbers(realm, values)]
    if not all(map(math.isfinite, sides)) or not any(sides):
        return math.hypot(*sides)
    longest, total, compensation = max(sides), 0.0, 0.0
    for side in sides:
        term = (side / longest) * (side / longest) - compensation
        total, compensation = total + term, (total + term - total) - term
    return math.sqrt(total) * longest


@MATH.method("random")
def random(realm: Realm, this: Value) -> Value:
    realm.world.waive(RANDOM_WAIVER)
    realm.spend(RANDOM_COST)
    if realm.library_loads_at is not None:  # a key of its own; what it draws for the puzzle later does count
        return _default_random(realm.world.fuel)
    realm.note(Assumption.RANDOM)
    ordinal = realm.choices.decide(Variation.RANDOM, 0).ordinal + 1
    spread = _default_random(ordinal)
    # The scheduler tries other sequences, to show how far the output can vary.
    sequence = int(realm.choices.setting(Variation.RANDOM))
    if sequence in EVEN_SEQUENCES:
        return (spread + EVEN_SEQUENCES.index(sequence) / len(EVEN_SEQUENCES)) % 1
    low, rising = spread / 1000, ordinal / (ordinal + 3)
    return (spread, low, 1 - low, rising, 1 - rising)[sequence]


def _default_random(ordinal: int) -> float:
    """Scrambled multiples of a large odd number, so that neighbours are unrelated."""
    bits = ordinal
    for _ in range(3):
        bits = bits * 0x9E3779B97F4A7C15 % 2**64
        bits ^= bits >> 32
    return (bits >> 11) / 2**53


for _name, _function in UNARY.items():
    _declare_unary(_name, _function)
for _name, _value in CONSTANTS.items():
    MATH.constant(_name, _value)
MATH.tag("Math")
