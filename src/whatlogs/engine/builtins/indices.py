"""Positions as arrays and strings read them from arguments."""

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import to_integer_or_infinity


def clamped_index(position: Value, length: int, default: int = 0) -> int:
    return default if position is None else int(min(max(to_integer_or_infinity(position), 0), length))


def relative_index(position: Value, length: int, default: int = 0) -> int:
    """A negative position counts from the end."""
    if position is None:
        return default
    index = to_integer_or_infinity(position)
    return int(max(length + index, 0) if index < 0 else min(index, length))


def existing_index(position: Value, length: int) -> int | None:
    """The index as `at` counts it, or None beyond either end."""
    index = to_integer_or_infinity(position)
    return int(index) % length if -length <= index < length else None
