"""Numbers as lists and margins write them."""

from __future__ import annotations

CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"
SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


def value_of(numeral: str) -> int:
    return CIRCLED.index(numeral) + 1 if numeral in CIRCLED else int(numeral)


def renumbered(old: str, number: int) -> str:
    """In the style of `old`: 2, 2nd or ②."""
    if old in CIRCLED and number <= len(CIRCLED):
        return CIRCLED[number - 1]
    if old.isdigit():
        return str(number)
    return f"{number}{'th' if number in (11, 12, 13) else SUFFIXES.get(number % 10, 'th')}"
