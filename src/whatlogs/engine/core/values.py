"""JavaScript values as Python values.

undefined is None, a number is always a float, a BigInt is an int, and a string is a str of UTF-16 code units.
Mind that mypy accepts an int for a float: `len(items)` handed to a puzzle would be a BigInt.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, Final, TypeAlias, Union

if TYPE_CHECKING:
    from whatlogs.engine.core.objects import JSObject


class Null(Enum):
    NULL = "null"


class Missing(Enum):
    """The marker for an absent argument or property, a hole, or a binding in its temporal dead zone."""

    MISSING = "missing"


NULL: Final = Null.NULL
MISSING: Final = Missing.MISSING


class Symbol:
    __slots__ = ("description", "registered")

    def __init__(self, description: str | None, *, registered: bool = False) -> None:
        self.description = description
        self.registered = registered

    def __str__(self) -> str:
        return f"Symbol({self.description or ''})"


Value: TypeAlias = Union[bool, float, int, str, Symbol, "JSObject", Null, None]
Key: TypeAlias = str | Symbol
Arguments: TypeAlias = Sequence[Value]

ASYNC_ITERATOR = Symbol("Symbol.asyncIterator")
ASYNC_DISPOSE = Symbol("Symbol.asyncDispose")
DISPOSE = Symbol("Symbol.dispose")
HAS_INSTANCE = Symbol("Symbol.hasInstance")
IS_CONCAT_SPREADABLE = Symbol("Symbol.isConcatSpreadable")
ITERATOR = Symbol("Symbol.iterator")
MATCH = Symbol("Symbol.match")
MATCH_ALL = Symbol("Symbol.matchAll")
REPLACE = Symbol("Symbol.replace")
SEARCH = Symbol("Symbol.search")
SPECIES = Symbol("Symbol.species")
SPLIT = Symbol("Symbol.split")
TO_PRIMITIVE = Symbol("Symbol.toPrimitive")
TO_STRING_TAG = Symbol("Symbol.toStringTag")
UNSCOPABLES = Symbol("Symbol.unscopables")

MAX_ARRAY_LENGTH = 2**32 - 1


def array_index(key: Key) -> int | None:
    """https://tc39.es/ecma262/#array-index"""
    if type(key) is str and len(key) <= 10 and key.isdigit() and key.isascii() and (key[0] != "0" or key == "0"):
        return index if (index := int(key)) < MAX_ARRAY_LENGTH else None
    return None


def function_name(key: Key, prefix: str = "") -> str:
    """https://tc39.es/ecma262/#sec-setfunctionname"""
    if isinstance(key, Symbol):
        key = "" if key.description is None else f"[{key.description}]"
    return f"{prefix} {key}" if prefix else key
