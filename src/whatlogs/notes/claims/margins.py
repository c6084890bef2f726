"""Comments in the margin, each about the call beside or above it: its value, or its place in the output."""

from __future__ import annotations

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.finding.blocks import part_of
from whatlogs.notes.finding.snippets import CommentLine, Snippet
from whatlogs.source import Span

ARROW = re.compile(r"(?:=+>|-+>|→|⇒|👉️?|>+|=|⏩)\s*")
RANK = re.compile(
    r"[(（#]?(?:第\s*)?(?P<number>\d{1,2}|[①-⑳])(?P<ordinal>st|nd|rd|th)?\s*[个步]?(?:输出|打印|执行)?[)）.]?"
)


class Margin(NamedTuple):
    line: int  # of the program
    beside_code: bool
    readings: list[Claim]  # with and without what may be a prefix


class Rank(NamedTuple):
    line: int
    number: Span
    value: int
    is_ordinal: bool


def margins(snippet: Snippet) -> list[Margin]:
    found = []
    comments = [comment for comment in snippet.comments if comment.code_line and comment.text.text]
    for line, group in groupby(comments, key=lambda comment: comment.code_line):
        first, *rest = group
        found.append(Margin(line, first.beside_code, _readings(first, [comment.text for comment in rest])))
    return found


def _readings(first: CommentLine, rest: list[Span]) -> list[Claim]:
    text = first.text.text
    footing = Footing.PLACED if first.beside_code else Footing.POSSIBLE
    readings = [Claim([first.text, *rest], footing, is_sentence=True)]
    cues = [match for match in phrases.CUE.finditer(text) if match.start() < 16]
    for prefix in filter(None, (ARROW.match(text), *cues)):
        filler = phrases.AFTER_CUE.match(text, prefix.end())
        start = filler.end() if filler else prefix.end()
        if parts := [part for part in (part_of(first.text, start), *rest) if part.text]:
            is_title = start == prefix.end() and prefix[0].isalpha() and prefix[0].isascii()  # as in "Solution-4"
            readings.append(
                Claim(parts, Footing.POSSIBLE if is_title else Footing.ANNOUNCED, text[:start], is_sentence=True)
            )
    return readings[::-1]


def ranks(snippet: Snippet) -> list[Rank]:
    """Comments that are only a number, which may be a position."""
    found = []
    for comment in snippet.comments:
        if comment.beside_code and (match := RANK.fullmatch(comment.text.text)):
            value = int(unicodedata.normalize("NFKC", match["number"]))
            number = part_of(
                comment.text, match.start("number"), match.end("ordinal" if match["ordinal"] else "number")
            )
            found.append(Rank(comment.code_line, number, value, bool(match["ordinal"]) or "第" in match[0]))
    return found
