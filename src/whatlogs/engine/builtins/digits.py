"""Numbers written out in digits, exactly as V8 writes them."""

import math
import string
from decimal import ROUND_HALF_UP, Context, Decimal

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import to_integer_or_infinity
from whatlogs.engine.core.errors import range_error
from whatlogs.model.messages import Message

DIGITS = string.digits + string.ascii_lowercase
EXACT = Context(prec=500, rounding=ROUND_HALF_UP)


def to_radix(radix: Value) -> int:
    base = 10 if radix is None else to_integer_or_infinity(radix)
    if not 2 <= base <= 36:
        raise range_error(Message.RADIX())
    return int(base)


def fixed(number: float | str, places: int, grouping: str = "") -> str:
    """A tie rounds away from zero, where Python's own formats round to even."""
    return format(EXACT.quantize(Decimal(number), Decimal(f"1e-{places}")), f"{grouping}f")


def significant_digits(number: float, count: int) -> tuple[str, int]:
    """The leading digits of a number that is not negative, and the exponent of the first."""
    rounded = Context(prec=count, rounding=ROUND_HALF_UP).create_decimal(number)
    return "".join(map(str, rounded.as_tuple().digits)).ljust(count, "0"), rounded.adjusted()


def scientific(digits: str, exponent: int) -> str:
    return f"{digits[0]}.{digits[1:]}".rstrip(".") + f"e{exponent:+d}"


def integer_in_radix(integer: int, radix: int) -> str:
    """The digits of an integer that is not negative. Halving it keeps a long BigInt quick."""
    if integer < radix:
        return DIGITS[integer]
    width = max(int(math.log(integer, radix)) // 2, 1)
    high, low = divmod(integer, radix**width)
    return integer_in_radix(high, radix) + integer_in_radix(low, radix).rjust(width, "0")


def number_in_radix(number: float, radix: int) -> str:
    """The digits of a finite number that is not negative. They stop where the float's precision does."""
    fraction, whole = math.modf(number)
    error = max(math.ulp(number) / 2, math.ulp(0))
    scaled, places = int(whole), 0
    while fraction >= error:
        fraction, digit = math.modf(fraction * radix)
        scaled, places, error = scaled * radix + int(digit), places + 1, error * radix
        if (fraction > 0.5 or (fraction == 0.5 and digit % 2)) and fraction + error > 1:
            scaled += 1
            break
    if not places:
        return _whole_number_in_radix(whole, radix)
    digits = integer_in_radix(scaled, radix).rjust(places + 1, "0")
    return f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")


def exact_in_radix(number: float, radix: int) -> str:
    """SpiderMonkey's digits: all of the whole part, then the fewest that tell the float from its neighbours."""
    numerator, denominator = number.as_integer_ratio()
    whole, digits = integer_in_radix(numerator // denominator, radix), ""
    if denominator == 1:
        return whole
    # In units of a quarter of the float's last bit: the fraction, and half the gaps to the floats below and above.
    one = 4 * math.ulp(number).as_integer_ratio()[1]
    rest, above = numerator % denominator * one // denominator, 2
    below = 2 if math.ulp(math.nextafter(number, 0)) == math.ulp(number) else 1
    while True:
        (digit, rest), below, above = divmod(rest * radix, one), below * radix, above * radix
        can_stop, can_round_up = rest < below, rest > one - above
        if can_stop or can_round_up:
            return f"{whole}.{digits}{DIGITS[digit + (can_round_up and (not can_stop or 2 * rest > one))]}"
        digits += DIGITS[digit]


def _whole_number_in_radix(number: float, radix: int) -> str:
    """The digits of a whole number. V8 divides in floating point, which shows in the last ones."""
    digits = ""
    while number / radix >= 2**53:
        number, digits = number / radix, "0" + digits
    while number or not digits:
        digit = number % radix
        number, digits = (number - digit) / radix, DIGITS[int(digit)] + digits
    return digits
