"""Reads just enough of a pattern to name its groups, bound its cost and respell it for `regress`."""

import math
import re
from collections.abc import Iterator, Sequence

from whatlogs.builtins.string.text import code_points
from whatlogs.utf16 import to_units

TOKEN = re.compile(
    r"\\u[0-9a-fA-F]{4}|\\.|\(\?<[^=!][^>(]*>|\(\?(?:<?[=!]|[a-z-]*:)|(?:[*+?]|\{[0-9]+(?:,[0-9]*)?\})\??|.", re.DOTALL
)
CLASS_PART = re.compile(r"\\.|.", re.DOTALL)
CLASS_ATOM = r"\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|\\[0-3][0-7]{2}|\\[0-7]{1,2}|\\c\w|\\.|."
CLASS_MEMBER = re.compile(f"({CLASS_ATOM})(?:-({CLASS_ATOM}))?", re.DOTALL)
SURROGATE = re.compile("[\ud800-\udfff]")
FIRST_SURROGATE, LAST_SURROGATE = 0xD800, 0xDFFF
# UTF-8 cannot hold a surrogate, so without the u flag each one stands in as a character for private use.
STAND_INS = {unit: unit + 0x100000 for unit in range(FIRST_SURROGATE, LAST_SURROGATE + 1)}
REPEATS = {"*": (0, math.inf), "+": (1, math.inf), "?": (0, 1)}
COUNTLESS = 1e12


def tokenize(source: str, *, nested_classes: bool) -> Iterator[str]:
    """A whole character class is one token."""
    depth = start = position = 0
    while found := (CLASS_PART if depth else TOKEN).match(source, position):
        position = found.end()
        if not depth:
            start = found.start()
        if found[0] == "[" and (nested_classes or not depth):
            depth += 1
        elif found[0] == "]" and depth:
            depth -= 1
        if not depth or position == len(source):
            yield source[start:position]


def group_names(tokens: Sequence[str]) -> list[str]:
    """One for each capturing group, empty if it has no name."""
    names = (token[3:-1] for token in tokens if token == "(" or (token.startswith("(?<") and token.endswith(">")))
    return [to_units(re.sub(r"\\u([0-9a-fA-F]{4})|\\u\{([0-9a-fA-F]+)\}", _unescape, name)) for name in names]


def _unescape(escape: re.Match[str]) -> str:
    return chr(int(escape[1] or escape[2], 16) % 0x110000)


def count_paths(tokens: Sequence[str], length: int) -> float:
    """At least the number of ways in which backtracking can try the pattern from one place in a text this long."""
    outer: list[tuple[float, float]] = []
    alternatives, sequence, last = 0.0, 1.0, 1.0
    for token in tokens:
        if repeats := _repeats(token):
            count = min(repeats[1], repeats[0] + length, COUNTLESS)
            last = COUNTLESS if count * math.log(last) > math.log(COUNTLESS) else (count + 1) * last**count
            continue
        sequence, last = min(sequence * last, COUNTLESS), 1.0
        if token == "|":
            alternatives, sequence = alternatives + sequence, 1.0
        elif token[0] == "(":
            outer.append((alternatives, sequence))
            alternatives, sequence = 0.0, 1.0
        elif token == ")" and outer:
            last = min(alternatives + sequence, COUNTLESS)
            alternatives, sequence = outer.pop()
        elif re.match(r"\\[1-9k]", token):
            last = length + 1
    return alternatives + sequence * last


def _repeats(token: str) -> tuple[float, float] | None:
    if token[0] != "{" or token == "{":
        return REPEATS.get(token[0])
    least, comma, most = token.strip("{}?").partition(",")
    return float(least), float(most or "inf") if comma else float(least)


def with_stand_ins(token: str) -> str:
    if token[0] == "[" and token.endswith("]"):
        opening = "[^" if token.startswith("[^") else "["
        return opening + CLASS_MEMBER.sub(_member_with_stand_ins, token[len(opening) : -1]) + "]"
    if token[0] == "(":
        return code_points(token)
    return chr(STAND_INS[unit]) if (unit := _unit(token)) in STAND_INS else token


def _member_with_stand_ins(member: re.Match[str]) -> str:
    if not member[2]:
        return with_stand_ins(member[1])
    low, high = _unit(member[1]), _unit(member[2])
    if high < FIRST_SURROGATE or low > LAST_SURROGATE:
        return member[0]
    first, last = (chr(STAND_INS[min(max(unit, FIRST_SURROGATE), LAST_SURROGATE)]) for unit in (low, high))
    below = f"{member[1]}-\ud7ff" if low < FIRST_SURROGATE else ""
    above = f"\ue000-{member[2]}" if high > LAST_SURROGATE else ""
    return f"{below}{first}-{last}{above}"


def _unit(atom: str) -> int:
    """The code unit that it stands for. Only exact outside ASCII, which is all that matters here."""
    return int(atom[2:], 16) if len(atom) == 6 and atom.startswith("\\u") else ord(atom[-1])


def escape_surrogates(pattern: str) -> str:
    return SURROGATE.sub(lambda unit: f"\\u{ord(unit[0]):x}", pattern)
