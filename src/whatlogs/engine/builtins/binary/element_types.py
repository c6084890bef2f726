"""The kinds of number that a buffer can hold: https://tc39.es/ecma262/#table-the-typedarray-constructors"""

import math
from struct import Struct

from whatlogs.engine.builtins.bigint import to_bigint
from whatlogs.engine.core import Value
from whatlogs.engine.core.buffers import ElementType
from whatlogs.engine.core.conversions import to_number, to_uint32


def _integer(name: str, code: str) -> ElementType:
    layout, is_bigint = Struct(f"<{code}"), name.startswith("Big")
    count = 1 << 8 * layout.size
    lowest = -count // 2 if code.islower() else 0
    to_integer = to_bigint if is_bigint else to_uint32
    return ElementType(name, layout, lambda value: (to_integer(value) - lowest) % count + lowest, is_bigint)


def _float(name: str, code: str) -> ElementType:
    layout = Struct(f"<{code}")

    def convert(value: Value) -> float:
        number = to_number(value)
        try:
            layout.pack(number)
        except OverflowError:
            return math.copysign(math.inf, number)
        return number

    return ElementType(name, layout, convert)


def _clamp(value: Value) -> int:
    number = to_number(value)
    return round(min(number, 255)) if number > 0 else 0


ELEMENT_TYPES = {
    each.name: each
    for each in (
        *(_integer("Int8", "b"), _integer("Int16", "h"), _integer("Int32", "i"), _integer("BigInt64", "q")),
        *(_integer("Uint8", "B"), _integer("Uint16", "H"), _integer("Uint32", "I"), _integer("BigUint64", "Q")),
        *(_float("Float16", "e"), _float("Float32", "f"), _float("Float64", "d")),
        ElementType("Uint8Clamped", Struct("<B"), _clamp),
    )
}
