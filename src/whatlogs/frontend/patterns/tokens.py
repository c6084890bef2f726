"""Splits a pattern into just enough parts to name its groups and bound its cost."""

import math
import re
from collections.abc import Iterator, Sequence

from whatlogs.model.utf16 import to_units

QUANTIFIER = r"(?:[*+?]|\{[0-9]+(?:,[0-9]*)?\})\??"
GROUP_OPENING = r"\(\?<[^=!][^>(]*>|\(\?(?:<?[=!]|[a-z-]*:)"
PAIR_ESCAPE = r"\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})"
ESCAPE = r"\\(?:u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[pPu]\{[\w=]+\}|k<[^>()\[|]+>|c[a-zA-Z]|[0-9]+|.)"
TOKEN = re.compile(rf"{PAIR_ESCAPE}|{ESCAPE}|{GROUP_OPENING}|{QUANTIFIER}|.", re.DOTALL)
CLASS_PART = re.compile(r"\\.|.", re.DOTALL)
REPEATS = {"*": (0, math.inf), "+": (1, math.inf), "?": (0, 1)}
SURROGATE = re.compile("[\ud800-\udfff]")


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


def repeats(token: str) -> tuple[float, float] | None:
    """The least and the most times that a quantifier allows. None for any other token."""
    if token[0] != "{" or token == "{":
        return REPEATS.get(token[0])
    least, comma, most = token.strip("{}?").partition(",")
    return float(least), float(most or "inf") if comma else float(least)


def group_names(tokens: Sequence[str]) -> list[str]:
    """The name of each capturing group, empty if it has no name."""
    names = (token[3:-1] for token in tokens if token == "(" or (token.startswith("(?<") and token.endswith(">")))
    return [to_units(re.sub(r"\\u([0-9a-fA-F]{4})|\\u\{([0-9a-fA-F]+)\}", _unescape, name)) for name in names]


def _unescape(escape: re.Match[str]) -> str:
    return chr(int(escape[1] or escape[2], 16) % 0x110000)


def escape_surrogates(pattern: str) -> str:
    return SURROGATE.sub(lambda unit: f"\\u{ord(unit[0]):x}", pattern)
