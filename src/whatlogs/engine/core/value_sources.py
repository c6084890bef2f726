"""Values as SpiderMonkey puts them into an error's message (its ValueToSource).

Each form is a format spec of `Operand`. It gives None where it does not apply, or where the real text is not known.
"""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core.conversions import is_nullish, to_string, type_of
from whatlogs.engine.core.describe import Operand
from whatlogs.engine.core.functions import BoundFunction
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.values import NULL, TO_STRING_TAG, Symbol, Value, array_index

INTERMEDIATE = "(intermediate value)"
ESCAPES = {"\b": "\\b", "\f": "\\f", "\n": "\\n", "\r": "\\r", "\t": "\\t", "\v": "\\v", "\\": "\\\\"}
LONGEST_SOURCE = 1000
LONGEST_SEARCHED = 16  # characters that the error of `in` quotes from each string
LARGEST_INTEGER_KEY = 2**31 - 1


def escaped(text: str, quote: str = "") -> str:
    """The text between two `quote`s, in printable ASCII."""

    def escape(unit: str) -> str:
        if unit in ESCAPES or unit == quote:
            return ESCAPES.get(unit, "\\" + unit)
        if " " <= unit <= "~":
            return unit
        return f"\\x{ord(unit):02X}" if unit <= "\xff" else f"\\u{ord(unit):04X}"

    return quote + "".join(map(escape, text)) + quote


def is_integer_key(key: str) -> bool:
    return (index := array_index(key)) is not None and index <= LARGEST_INTEGER_KEY


def _source(value: Value) -> str | None:
    if isinstance(value, JSObject):
        return "({})" if type(value) is JSObject and not value.slots and value.prototype else None
    if isinstance(value, Symbol):
        # `Symbol.for("a")` is written otherwise than `Symbol("a")`, and only a realm can tell them apart.
        return value.description if value.description in ("Symbol.iterator", "Symbol.asyncIterator") else None
    if isinstance(value, str):
        return escaped(value, '"') if len(value) <= LONGEST_SOURCE else None
    if type(value) is int:
        return None
    return "-0" if str(value) == "-0.0" else to_string(value)


def _key(operand: Operand) -> str | None:
    value = operand.value
    if isinstance(value, JSObject) or type(value) is int:
        return None
    if isinstance(value, Symbol):
        return _source(value)
    return key if is_integer_key(key := to_string(value)) else _source(key)


def _code(operand: Operand) -> str | None:
    code = operand.decompile()
    return _source(operand.value) if code == INTERMEDIATE else code


def _named(operand: Operand) -> str | None:
    code = _code(operand)
    return code if is_nullish(operand.value) and code not in ("undefined", "null") else None


def _unnamed(operand: Operand) -> str | None:
    code = _code(operand)
    return code if is_nullish(operand.value) and code in ("undefined", "null") else None


def _class(operand: Operand) -> str | None:
    value = operand.value
    if not isinstance(value, JSObject) or value.is_proxy or isinstance(value, BoundFunction):
        return None
    is_plain = type(value) is JSObject and TO_STRING_TAG not in value.slots
    return value.class_name if is_plain or value.class_name in ("Array", "Function") else None


def _searched(operand: Operand) -> str | None:
    if not isinstance(text := operand.value, str):
        return None
    return escaped(text[:LONGEST_SEARCHED] + "..." * (len(text) > LONGEST_SEARCHED), '"')


FORMS: dict[str, Callable[[Operand], str | None]] = {
    "source": lambda operand: _source(operand.value),
    "key": _key,
    "code": _code,  # the expression that gave it, or else its source
    "named": _named,  # the expression that gave undefined or null
    "unnamed": _unnamed,  # undefined or null, if there is no expression to show
    "nullish": lambda operand: to_string(operand.value) if is_nullish(operand.value) else None,
    "defined": lambda operand: None if is_nullish(operand.value) else _code(operand),
    "type": lambda operand: "null" if operand.value is NULL else type_of(operand.value),
    "class": _class,
    "searched": _searched,
}
