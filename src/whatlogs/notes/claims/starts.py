"""Where, in a list of lines, an answer could begin. It serves comments, fences and paragraphs alike."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.labels import (
    LONGEST_LABEL,
    MARKUP,
    confidence_after,
    is_blank,
    is_label,
    last_sentence,
    past_filler,
)
from whatlogs.notes.finding.blocks import part_of

MOST_LINES = 400
LONGEST_LINE = 2_000  # characters
MOST_STARTS = 40  # in one line
HEADING = re.compile(r"(?:#+|==+) ")
# An answer, up to the dash that starts a remark on it. Its cue announces nothing in the remark.
ANSWERED = re.compile(r"^[^:：]*[:：]\W*+\w[^—–]*[—–]+(?=\s*\w)")
OPEN_BRACKET = re.compile(r"\([^()]*$")
COLON = re.compile(r"[:：](?!//)")


def is_readable(line: Span) -> bool:
    return line.end - line.start <= LONGEST_LINE


def claims_in(lines: list[Span], confidence: Confidence, label: str = "", *, closed: bool = False) -> Iterator[Claim]:
    """`confidence` and `label` hold for an answer that begins with the first line."""
    lines = [line for line in lines if is_readable(line) and (not is_blank(line) or (closed and "<" in line.text))][
        :MOST_LINES
    ]
    section = label
    for index, line in enumerate(lines):
        yield Claim(lines[index:], confidence, label, closed=closed and confidence > Confidence.POSSIBLE)
        yield from _within(line, lines[index + 1 :], section)
        confidence, label = Confidence.POSSIBLE, section
        if is_label(line.text):
            label = section = last_sentence(line.text)
            confidence = confidence_after(label, is_placed=len(label) <= LONGEST_LABEL)


def _within(line: Span, rest: list[Span], section: str) -> Iterator[Claim]:
    """Answers that begin in mid-line, after a cue or a colon."""
    text = line.text
    starts: set[int] = set()
    for mark in (*phrases.CUE.finditer(text), *COLON.finditer(text))[:MOST_STARTS]:
        starts |= {mark.end(), past_filler(text, mark.end())}
    for start in sorted(starts):
        if is_blank(value := part_of(line, start)):
            continue
        label = ANSWERED.sub("", last_sentence(text[:start]))
        if OPEN_BRACKET.search(label) and value.text.endswith(")") and "(" not in value.text:  # "(prints 1, 2)"
            value = part_of(value, 0, len(value.text) - 1)
        short = len(MARKUP.sub("", label)) <= LONGEST_LABEL // 2
        confidence = confidence_after(label, is_placed=short)
        if HEADING.match(text) and not COLON.search(label):  # the rest of "Console methods" is no value
            confidence = Confidence.POSSIBLE
        # A bare "Output:" under "In Node 10:" is still about Node 10.
        if phrases.BARE_LABEL.fullmatch(label) and not phrases.CUE.search(section):
            label = f"{section} {label}"
        yield Claim([value, *rest], confidence, label, is_sentence=True)
