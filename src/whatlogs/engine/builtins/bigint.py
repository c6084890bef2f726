"""The `BigInt` class: https://tc39.es/ecma262/#sec-bigint-objects"""

from whatlogs.engine.builtins.digits import integer_in_radix, to_radix
from whatlogs.engine.builtins.locales import assume_default_locale
from whatlogs.engine.builtins.this_values import this_primitive
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_integer_or_infinity, to_primitive, to_string
from whatlogs.engine.core.costs import BIT_TO_TEXT_COST
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import range_error, syntax_error, type_error
from whatlogs.engine.core.numbers import MAX_SAFE_INTEGER, check_bigint_size, string_to_bigint
from whatlogs.model.messages import Message

BIGINT = ClassBlueprint("BigInt")
BIGINT.prototype.tag("BigInt")


def to_bigint(value: Value) -> int:
    """https://tc39.es/ecma262/#sec-tobigint"""
    primitive = to_primitive(value, "number")
    if isinstance(primitive, int):
        return int(primitive)
    if not isinstance(primitive, str):
        raise type_error(f"Cannot convert {describe(primitive)} to a BigInt")
    if (integer := string_to_bigint(primitive)) is None:
        raise syntax_error(Message.BIGINT_SYNTAX(value=primitive))
    return integer


@BIGINT.constructor(callable=True)
def construct(realm: Realm, new_target: JSObject | None, value: Value) -> Value:
    if new_target:
        raise type_error(Message.NOT_A_CONSTRUCTOR(callee="BigInt", builtin="BigInt"))
    primitive = to_primitive(value, "number")
    if not isinstance(primitive, float):
        return to_bigint(primitive)
    if not primitive.is_integer():
        raise range_error(Message.BIGINT_FRACTION(value=to_string(primitive)))
    return int(primitive)


def _to_width(bits: Value) -> int:
    width = to_integer_or_infinity(bits)
    if not 0 <= width <= MAX_SAFE_INTEGER:
        raise range_error("Invalid value: not (convertible to) a safe integer")
    return int(width)


@BIGINT.method("asUintN")
def as_uint_n(realm: Realm, this: Value, bits: Value, value: Value) -> Value:
    width, integer = _to_width(bits), to_bigint(value)
    if integer >= 0:
        width = min(width, integer.bit_length())
    check_bigint_size(width)
    return integer % (1 << width)


@BIGINT.method("asIntN")
def as_int_n(realm: Realm, this: Value, bits: Value, value: Value) -> Value:
    width, integer = _to_width(bits), to_bigint(value)
    modulus = 1 << min(width, integer.bit_length() + 1)
    return (integer + modulus // 2) % modulus - modulus // 2


@BIGINT.prototype.method("toString")
def to_string_(realm: Realm, this: Value, radix: Value = None) -> Value:
    integer, base = this_primitive(this, int, "toString"), to_radix(radix)
    realm.spend(integer.bit_length() * BIT_TO_TEXT_COST)
    return "-" * (integer < 0) + integer_in_radix(abs(integer), base)


@BIGINT.prototype.method("toLocaleString")
def to_locale_string(realm: Realm, this: Value, locales: Value = None, options: Value = None) -> Value:
    integer = this_primitive(this, int, "toLocaleString")
    assume_default_locale(realm, locales, options)
    realm.spend(integer.bit_length() * BIT_TO_TEXT_COST)
    return f"{integer:,}"


@BIGINT.prototype.method("valueOf")
def value_of(realm: Realm, this: Value) -> Value:
    return this_primitive(this, int, "valueOf")
