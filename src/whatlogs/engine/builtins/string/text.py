"""What the methods of strings and of regular expressions share."""

import re
from collections.abc import Iterable, Sequence

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.conversions import check_string_size, to_string
from whatlogs.engine.core.costs import CONVERTED_PER_UNIT, COPIED_PER_UNIT, STRING_PART_COST
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.memory import SHORTEST_COUNTED

CODE_POINT = re.compile("[\ud800-\udbff][\udc00-\udfff]|.", re.DOTALL)


def require_coercible(this: Value, method: str) -> None:
    if this is None or this is NULL:
        raise type_error(f"String.prototype.{method} called on null or undefined")


def this_text(this: Value, method: str) -> str:
    if type(this) is str:
        return this
    require_coercible(this, method)
    return to_string(this)


def reserve(realm: Realm, length: float) -> None:
    """Checks and pays for a string that is about to be made."""
    check_string_size(length)
    realm.spend(
        int(length) // COPIED_PER_UNIT + (int(length) // CONVERTED_PER_UNIT if length < SHORTEST_COUNTED else 0)
    )


def concatenate(realm: Realm, parts: Iterable[str]) -> str:
    kept, size = [], 0
    for part in parts:
        size += len(part)
        check_string_size(size)
        realm.spend(STRING_PART_COST + len(part) // COPIED_PER_UNIT)
        kept.append(part)
    return "".join(kept)


def get_substitution(
    realm: Realm, template: str, text: str, position: int, captures: Sequence[str | None], groups: JSObject | None
) -> str:
    """https://tc39.es/ecma262/#sec-getsubstitution. The first of `captures` is the whole match."""

    def expand(reference: str) -> str:
        if reference == "$":
            return "$"
        if reference == "&":
            return captures[0] or ""
        if reference == "`":
            return text[:position]
        if reference == "'":
            return text[position + len(captures[0] or "") :]
        if groups and reference[0] == "<":
            capture = groups.get(reference[1:-1])
            return "" if capture is None else to_string(capture)
        digits = reference if int(reference) < len(captures) else reference[0]
        if not 0 < int(digits) < len(captures):
            return "$" + reference
        return (captures[int(digits)] or "") + reference[len(digits) :]

    if "$" not in template:
        return template
    pieces = re.split(r"\$([$&`']|[0-9]{1,2}" + ("|<[^>]*>)" if groups else ")"), template)
    return concatenate(realm, (expand(piece) if index % 2 else piece for index, piece in enumerate(pieces)))
