"""Patterns without the u or v flag, which match UTF-16 units and follow the lenient grammar of Annex B.

https://tc39.es/ecma262/#sec-regular-expressions-patterns. Each character is decoded here and spelled again plainly, so
the library never has to read a doubtful escape.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache

from whatlogs.frontend.patterns.tokens import CLASS_PART, GROUP_OPENING, QUANTIFIER, SURROGATE
from whatlogs.model.utf16 import join_pairs

FIRST_SURROGATE, LAST_SURROGATE = 0xD800, 0xDFFF
# UTF-8 cannot hold a surrogate, so each one stands in as a character for private use.
STAND_INS = {unit: unit + 0x100000 for unit in range(FIRST_SURROGATE, LAST_SURROGATE + 1)}
CONTROL_ESCAPES = {"b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13}
# Small letters that gained a capital after Unicode 14, which is all that Python 3.11 knows.
NEWER_CAPITALS = {
    0x019B: 0xA7DC,
    0x0264: 0xA7CB,
    0x1C8A: 0x1C89,
    **{small: small - 1 for small in (0xA7CD, 0xA7CF, 0xA7D3, 0xA7D5, 0xA7DB)},
}

CLASS_ESCAPE = r"\\[dDsSwW]"
# Before a c that starts no control escape, a backslash stands for itself.
CHARACTER = r"\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|\\[0-3][0-7]{2}|\\[0-7]{1,2}|\\c[a-zA-Z]|\\[^c]|."
CLASS_ATOM = rf"\\c[0-9_]|{CHARACTER}"
CLASS_MEMBER = re.compile(f"({CLASS_ATOM})(?:-({CLASS_ATOM}))?", re.DOTALL)
CLASS = r"\[(?P<negated>\^?+)(?P<members>(?:\\.|[^\]\\])*+)\]"
# An unclosed class and a last backslash are left for the library to reject.
SYNTAX = rf"{GROUP_OPENING}|\(\?|{QUANTIFIER}|{CLASS_ESCAPE}|\\[bB]|[()|^$.]|\[.*|\\\Z"
TERM = re.compile(f"{CLASS}|(?P<syntax>{SYNTAX})|{CHARACTER}", re.DOTALL)
BACKREFERENCE = re.compile(r"\\(?:([1-9][0-9]{0,8})|k(?:<[^>]*>)?)")


def respell(source: str, group_names: Sequence[str], *, canonicalized: bool) -> str:
    """The pattern for a text that has been through `with_stand_ins` and, if `canonicalized`, `canonicalize`."""
    named = any(group_names)
    parts, position = [], 0
    while term := TERM.match(source, position):
        reference = BACKREFERENCE.match(source, position)
        if reference and (int(reference[1]) <= len(group_names) if reference[1] else named):
            term = reference
            parts.append(join_pairs(term[0]))
        elif term["syntax"]:
            parts.append(join_pairs(term[0]))
        elif named and "\\k" in CLASS_PART.findall(term["members"] or ""):
            parts.append("\\k")  # an error beside named groups, which the library sees only outside a class
        elif term["members"] is not None:
            members = (_member(first, last, canonicalized) for first, last in CLASS_MEMBER.findall(term["members"]))
            parts.append(f"[{term['negated']}{''.join(members)}]")
        else:
            unit = _decode(term[0])
            parts.append(_spell(ord(canonicalize(chr(unit))) if canonicalized else unit))
        position = term.end()
    return "".join(parts)


def _member(first: str, last: str, canonicalized: bool) -> str:
    """One atom of a class, or a range of them."""
    if re.fullmatch(CLASS_ESCAPE, first) or re.fullmatch(CLASS_ESCAPE, last):
        # With a class at either end it is no range, and the dash stands for itself.
        return "".join(_member(atom, "", canonicalized) for atom in (first, "-", last)) if last else first
    low, high = _decode(first), _decode(last or first)
    if low > high:
        return "z-a"  # stand-ins might put the ends in order
    ranges = [
        (low, min(high, FIRST_SURROGATE - 1)),
        (max(low, FIRST_SURROGATE), min(high, LAST_SURROGATE)),
        (max(low, LAST_SURROGATE + 1), high),
    ]
    if canonicalized:
        for capital in _capitals_outside(low, high):
            follows = len(ranges) > 3 and ranges[-1][1] == capital - 1
            ranges.append((ranges.pop()[0] if follows else capital, capital))
    return "".join(_spell(start) + (f"-{_spell(end)}" if start < end else "") for start, end in ranges if start <= end)


def _capitals_outside(low: int, high: int) -> list[int]:
    capitals = _capitals(0x80 if high < 0x80 else 0x10000)
    letters = list(capitals)
    inside = letters[bisect_left(letters, low) : bisect_right(letters, high)]
    return sorted({capitals[letter] for letter in inside if not low <= capitals[letter] <= high})


def _decode(character: str) -> int:
    """The code unit that a character or its escape stands for."""
    if len(character) == 1:
        return ord(character)
    kind, digits = character[1], character[2:]
    if kind in "01234567":
        return int(character[1:], 8)
    if digits:
        return ord(digits) % 32 if kind == "c" else int(digits, 16)
    return CONTROL_ESCAPES.get(kind, ord(kind))


def _spell(unit: int) -> str:
    character = chr(STAND_INS.get(unit, unit))
    return character if character.isalpha() or not character.isascii() else f"\\x{unit:02x}"


def with_stand_ins(units: str) -> str:
    return units if units.isascii() or not SURROGATE.search(units) else units.translate(STAND_INS)


def canonicalize(units: str) -> str:
    """Puts text in the one case that the i flag compares.

    https://tc39.es/ecma262/#sec-runtime-semantics-canonicalize-ch
    """
    return units.upper() if units.isascii() else units.translate(_capitals(0x10000))


@cache
def _capitals(end: int) -> dict[int, int]:
    """The canonical form of each unit below `end` that has another, in order. None crosses into ASCII, as ſ would."""
    capitals = {}
    for unit in range(end):
        capital = chr(NEWER_CAPITALS[unit]) if unit in NEWER_CAPITALS else chr(unit).upper()
        if len(capital) == 1 and ord(capital) != unit and capital.isascii() == (unit < 0x80):
            capitals[unit] = ord(capital)
    return capitals


def first_cased_beyond_ascii(text: str) -> str | None:
    """The first letter, or end of a range, for which the library's own way of ignoring case cannot be trusted."""
    if text.isascii():
        return None
    if wide_range := re.search(r"-([^\0-\x7f])", text):
        return wide_range[1]
    return next((each for each in text if not each.isascii() and each.lower() != each.upper()), None)
