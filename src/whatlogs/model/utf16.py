"""A JavaScript string is a `str` with one character per UTF-16 code unit; text for people is code points."""

import re

ASTRAL = "[\U00010000-\U0010ffff]"


def to_units(text: str) -> str:
    return text if text.isascii() else re.sub(ASTRAL, _surrogate_pair, text)


def to_text(units: str) -> str:
    """Joins surrogate pairs. A lone surrogate becomes U+FFFD, as it does on a real console."""
    return units if units.isascii() else units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def join_pairs(units: str) -> str:
    """Makes each surrogate pair one character, and leaves lone surrogates."""
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def _surrogate_pair(match: re.Match[str]) -> str:
    high, low = divmod(ord(match[0]) - 0x10000, 0x400)
    return chr(0xD800 + high) + chr(0xDC00 + low)
