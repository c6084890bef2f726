"""Answers in sentences, paragraphs and lists, after the code or just before it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.starts import claims_in
from whatlogs.notes.finding.blocks import Prose, part_of, stripped
from whatlogs.notes.finding.snippets import Snippet

LINE_BREAK = re.compile(r"<br\s*/?>|</li>|</p>|</summary>|$")


def _visual_lines(line: Span) -> Iterator[Span]:
    start = 0
    for match in LINE_BREAK.finditer(line.text):
        yield stripped(part_of(line, start, match.start()))
        start = match.end()


def following_prose(snippet: Snippet) -> Iterator[Claim]:
    confidence = Confidence.PLACED
    last = snippet.after[-1] if snippet.after and snippet.following else None
    # The line that leads into the next snippet is about that one.
    ahead = last.line.start if isinstance(last, Prose) and phrases.POINTS_AHEAD.search(last.line.text) else None
    for is_prose, blocks in groupby(snippet.after, key=lambda block: isinstance(block, Prose)):
        if is_prose:
            lines = [part for block in blocks if isinstance(block, Prose) for part in _visual_lines(block.line)]
            for claim in claims_in(lines, confidence):
                doubtful = ahead is not None and claim.start >= ahead
                yield replace(claim, confidence=Confidence.POSSIBLE, is_aside=True) if doubtful else claim
        confidence = Confidence.POSSIBLE


def leading_sentence(snippet: Snippet) -> Iterator[Claim]:
    last = snippet.before[-1] if snippet.before else None
    if isinstance(last, Prose):
        is_certain = snippet.previous is None and phrases.POINTS_AHEAD.search(last.line.text)
        for claim in claims_in([last.line], Confidence.POSSIBLE):
            if claim.confidence is Confidence.ANNOUNCED:
                confidence = Confidence.PLACED if is_certain else Confidence.POSSIBLE
                yield replace(claim, confidence=confidence, is_aside=not is_certain)
