"""Where JavaScript's numbers and Python's floats and ints differ."""

from __future__ import annotations

import math
import re

from whatlogs.engine.core.costs import DIGIT_PAIRS_PER_UNIT, PARSED_PER_UNIT
from whatlogs.engine.core.fuel import charge
from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal

NAN, INFINITY = math.nan, math.inf
MAX_SAFE_INTEGER = 2**53 - 1
WHITE_SPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200B)))
DECIMAL = r"[+-]?(?:Infinity|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)"
NON_DECIMAL = r"0[xX][0-9a-fA-F]+|0[oO][0-7]+|0[bB][01]+"


def number_to_string(number: float) -> str:
    """https://tc39.es/ecma262/#sec-numeric-types-number-tostring"""
    if number.is_integer() and abs(number) <= MAX_SAFE_INTEGER:
        return str(int(number))
    if number != number:
        return "NaN"
    if number < 0:
        return "-" + number_to_string(-number)
    if number == INFINITY:
        return "Infinity"
    digits, point = shortest_digits(number)
    if len(digits) <= point <= 21:
        return digits.ljust(point, "0")
    if 0 < point <= 21:
        return f"{digits[:point]}.{digits[point:]}"
    if -6 < point <= 0:
        return f"0.{'0' * -point}{digits}"
    return f"{digits[0]}{'.' if digits[1:] else ''}{digits[1:]}e{point - 1:+d}"


def shortest_digits(number: float) -> tuple[str, int]:
    """The fewest digits that identify a positive number, and how many of them stand before the decimal point."""
    mantissa, _, exponent = repr(number).partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).lstrip("0")
    return digits.rstrip("0"), len(digits) - len(fraction) + int(exponent or 0)


def string_to_number(text: str) -> float:
    """https://tc39.es/ecma262/#sec-stringtonumber"""
    text = text.strip(WHITE_SPACE) or "0"
    if re.fullmatch(DECIMAL, text):
        return float(text)
    return integer_to_number(int(text, 0)) if re.fullmatch(NON_DECIMAL, text) else NAN


def string_to_bigint(text: str) -> int | None:
    """https://tc39.es/ecma262/#sec-stringtobigint"""
    charge(len(text) // PARSED_PER_UNIT)
    text = text.strip(WHITE_SPACE) or "0"
    if re.fullmatch(r"[+-]?[0-9]+", text):
        check_bigint_size(len(text) * 3)
        charge(len(text) ** 2 // DIGIT_PAIRS_PER_UNIT)
        return int(text)
    return int(text, 0) if re.fullmatch(NON_DECIMAL, text) else None


def integer_to_number(integer: int) -> float:
    try:
        return float(integer)
    except OverflowError:
        return INFINITY if integer > 0 else -INFINITY


def check_bigint_size(bits: int) -> None:
    if bits > limits.BIGINT_BITS:
        raise Refusal(Problem.BIGINT_TOO_LARGE, limit=limits.BIGINT_BITS)


def uint32(number: float) -> int:
    return math.trunc(number) & 0xFFFFFFFF if math.isfinite(number) else 0


def int32(number: float) -> int:
    return math.trunc(number) if -2147483648.0 <= number <= 2147483647.0 else wrap_int32(uint32(number))


def wrap_int32(integer: int) -> int:
    return ((integer + 0x80000000) & 0xFFFFFFFF) - 0x80000000


def divide(left: float, right: float) -> float:
    if right:
        return left / right
    return NAN if left == 0 or left != left else math.copysign(INFINITY, left) * math.copysign(1, right)


def remainder(left: float, right: float) -> float:
    if left > 0.0 and right > 0.0:
        return left % right
    return NAN if right == 0 or math.isinf(left) else math.fmod(left, right)


def exponentiate(base: float, exponent: float) -> float:
    """https://tc39.es/ecma262/#sec-numeric-types-number-exponentiate"""
    if exponent != exponent or (abs(base) == 1 and math.isinf(exponent)):
        return NAN
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        if base < 0 and not exponent.is_integer():
            return NAN
        return math.copysign(INFINITY, base) if exponent % 2 == 1 else INFINITY
