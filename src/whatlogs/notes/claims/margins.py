"""Comments in the margin, each about the call beside or above it: its value, or its place in the output."""

from __future__ import annotations

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.labels import past_filler
from whatlogs.notes.claims.runs import is_readable
from whatlogs.notes.finding.blocks import part_of
from whatlogs.notes.finding.snippets import CommentLine, Snippet

PRIMITIVE = rf"-?\d++(?:\.\d+)?|true|false|undefined|null|NaN|[{phrases.QUOTES}][^{phrases.QUOTES}]*[{phrases.QUOTES}]"
LITERAL = re.compile(rf"{PRIMITIVE}|\[\s*(?:(?:{PRIMITIVE})[,\s]*)*+\]|Promise\s*\{{.*\}}")
PRINTING_CALL = re.compile(r"\b(?:console\s*\.\s*\w+|alert)\b")
LONGEST_PREFIX = 16  # characters before a cue
ARROW = re.compile(r"(?:=+>|-+>|→|⇒|👉️?|>+|=|⏩)\s*")
RANK = re.compile(
    r"[(（#]?(?:第\s*)?(?P<number>\d{1,2}|[①-⑳])(?P<ordinal>st|nd|rd|th)?\s*[个步]?(?:输出|打印|执行)?[)）.]?"
)


class Margin(NamedTuple):
    line: int  # of the program
    first_line: int  # the one after the previous comment
    beside_code: bool
    readings: list[Claim]  # with and without what may be a prefix
    value: Claim | None  # the reading that is nothing but a value, if the line has one call that prints


class Rank(NamedTuple):
    line: int
    number: Span
    value: int
    is_ordinal: bool


def margins_of(snippet: Snippet) -> list[Margin]:
    found: list[Margin] = []
    comments = [comment for comment in snippet.comments if comment.code_line and comment.text.text]
    comments = [comment for comment in comments if is_readable(comment.text)]
    for line, group in groupby(comments, key=lambda comment: comment.code_line):
        first, *rest = group
        readings = _readings(first, [comment.text for comment in rest])
        prints_once = len(PRINTING_CALL.findall(snippet.lines[line - 1].text.partition("//")[0])) == 1
        value = next(filter(_is_a_value, readings), None) if prints_once else None
        found.append(Margin(line, found[-1].line + 1 if found else 1, first.beside_code, readings, value))
    return found


def _is_a_value(claim: Claim) -> bool:
    return claim.is_firm and not claim.is_guess and LITERAL.fullmatch(claim.parts[0].text) is not None


def _readings(first: CommentLine, rest: list[Span]) -> list[Claim]:
    text = first.text.text
    footing = Footing.PLACED if first.beside_code else Footing.POSSIBLE
    readings = [Claim([first.text, *rest], footing, is_sentence=True)]
    cues = [match for match in phrases.CUE.finditer(text) if match.start() < LONGEST_PREFIX]
    for prefix in filter(None, (ARROW.match(text), *cues)):
        start = past_filler(text, prefix.end())
        if parts := [part for part in (part_of(first.text, start), *rest) if part.text]:
            is_title = start == prefix.end() and prefix[0].isalpha() and prefix[0].isascii()  # as in "Solution-4"
            readings.append(
                Claim(parts, Footing.POSSIBLE if is_title else Footing.ANNOUNCED, text[:start], is_sentence=True)
            )
    return readings[::-1]


def ranks_of(snippet: Snippet) -> list[Rank]:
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
