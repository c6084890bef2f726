"""Finds Firefox and the recent versions of Node in a note's words, and tells a statement about them from a mention."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.model.profile import Runtime
from whatlogs.notes import phrases
from whatlogs.runtimes import FIREFOX, runtime_named

NODES = {26: "node26", 24: "node", 22: "node22", 20: "node20", 18: "node18"}
LONGEST_EXACT_LABEL = 40  # characters; a longer one may compare versions
REACH = 24  # characters on each side of a name that can change its meaning

_NUMBER = r"\d\d(?:\.[\dx]+)*(?!\d)"
NODE_VERSIONS = re.compile(
    rf"(?:(?<![a-z])node(?:\.?js)?(?P<sign>[\s@(（<>=≤≥*`]{{0,4}})(?:版本|version)?\s?v?|(?<![a-z])v(?=\d\d\.\d+\.\d))"
    rf"(?P<numbers>{_NUMBER}(?:\s?(?:[/,、&]|and|or|[和或及与])\s?v?{_NUMBER})*)",
    re.IGNORECASE,
)
# In these, `@` stands for the name.
OLDER = phrases.any_of(r"(?:before|prior to|(?:earlier|older) than|<|[低早小]于)\s*@", r"@\s*(?:版本)?[之以]前")
UP_TO = phrases.any_of(
    r"(?:up to|until|<=|≤)\s*@", r"@\s*(?:(?:and|or) (?:earlier|older|below)|(?:版本)?及?以下|及[之以]前)"
)
NEWER = phrases.any_of(
    r"(?:since|from|after|as of|>=?|≥|[高大]于)\s*@",
    r"@\s*(?:\+|(?:and|or) (?:later|newer|above|up)|onwards?|(?:版本)?及?(?:以上|[之以]后|起|开始))",
)
IS_THE_PLACE = phrases.any_of(
    r"(?:\b(?:in|on|under|with|using|в|en)\b|[在用])[\s*`]*(?:the )?@", r"@\s*(?:浏览器|环境)?[中下里]"
)
IS_SET_ASIDE = phrases.any_of(
    r"\b(?:unlike|except|than|not|vs\.?|versus|outside|besides|like|as|e\.g\.,?|including)\s*(?:in |on |for )?@",
    r"\b(?:differ\w*|apart) from @|(?:除了?|不像|不同于|[非如和与跟]|包括)\s*在?\s*@",
    r"@\s*(?:浏览器)?(?:aside|[除以之]外|等)",
    r"[(（][^()（）]*@[^()（）]*\b(?:differs?|may|might|not|too|also|other\w*)\b|[(（][^()（）]*@[^()（）]*[不也可]",
)


def mentioned(text: str) -> frozenset[Runtime]:
    """Firefox, and both kinds of module in each version of Node from 18 on, as far as the text speaks of them."""
    majors = {major for match in NODE_VERSIONS.finditer(text) for major in _majors(match)}
    nodes = (runtime_named(NODES[major] + kind) for major in majors for kind in ("", "-esm"))
    return frozenset({*nodes, *([FIREFOX] if phrases.FIREFOX.search(text) else [])})


def is_about_them(label: str) -> bool:
    """Whether what the label introduces happens in the runtimes that it mentions, unlike in "Unlike Firefox, …"."""
    contexts = [*_contexts(label)]
    if any(map(IS_SET_ASIDE.search, contexts)):
        return False
    return len(label) <= LONGEST_EXACT_LABEL or is_the_place(label)


def is_the_place(text: str) -> bool:
    """Whether it says "in Firefox" or "在 Node 20 中"."""
    return any(map(IS_THE_PLACE.search, _contexts(text)))


def _contexts(text: str) -> Iterator[str]:
    for pattern in (phrases.FIREFOX, NODE_VERSIONS):
        yield from map(_context, pattern.finditer(text))


def _context(match: re.Match[str], sign: str = "") -> str:
    start, end = match.span()
    return f"{match.string[max(start - REACH, 0) : start]}{sign}@{match.string[end : end + REACH]}"


def _majors(match: re.Match[str]) -> set[int]:
    """The modelled versions that it may mean. An odd one lies between two of them."""
    numbers = [int(each) for each in re.findall(r"(?<![\d.])\d\d", match["numbers"])]
    if not (numbers := [number for number in numbers if number >= min(NODES)]):
        return set()
    context = _context(match, (match["sign"] or "").strip(" *`@(（"))
    named = {major for major in NODES for number in numbers if abs(major - number) <= 1}
    if UP_TO.search(context):
        return {major for major in NODES if major <= max(numbers)}
    if OLDER.search(context):
        return {major for major in NODES if major < max(numbers)}
    return named | {major for major in NODES if major > min(numbers) and NEWER.search(context)}
