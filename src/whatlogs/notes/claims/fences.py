"""Answers in a fence after the code: plain output, a shell transcript, or comments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.labels import confidence_after, is_blank, is_label, is_runtime_title, last_sentence
from whatlogs.notes.claims.starts import claims_in
from whatlogs.notes.finding.blocks import Fence, Prose, part_of, stripped
from whatlogs.notes.finding.snippets import Snippet

NEVER_OUTPUT = frozenset({"mermaid", "css", "html", "vue", "diff", "flow", "sequence", "plantuml"})
COMMENT_MARK = re.compile(r"\s*(?://+|/\*+|\*+/|\* |# )")
LONGEST_LEAD = 60  # characters


class Listing(NamedTuple):
    """A fence that may hold output."""

    lines: list[Span]
    lead: list[str]  # the prose since the last fence
    language: str
    is_first: bool

    def claims(self) -> Iterator[Claim]:
        label = last_sentence(self.lead[-1]) if self.lead else ""
        is_placed = self.is_first and all(is_label(line) and len(line) < LONGEST_LEAD for line in self.lead)
        # A fence tagged `output` announces itself, but `console` only asks for colours.
        confidence = confidence_after(f"{label} {self.language}".removesuffix(" console"), is_placed=is_placed)
        ends_a_guess = len(label) < LONGEST_LEAD and is_label(label) and phrases.GUESS_OVER.search(label)
        if ends_a_guess or is_runtime_title(label):
            confidence = max(confidence, Confidence.PLACED)
        for index, claim in enumerate(claims_in(self.lines, confidence, label, closed=True)):
            yield replace(claim, fills_next_fence=True) if self.is_first and not index else claim

    @property
    def goes_on(self) -> bool:
        """As after "one second later:"."""
        lead = " ".join(self.lead)
        is_another_case = phrases.NOT_AN_ANSWER.search(lead) or phrases.ADMITS_RACE.search(lead)
        return len(lead) < LONGEST_LEAD and phrases.GOES_ON.search(lead) is not None and not is_another_case


def following_fences(snippet: Snippet) -> Iterator[Claim]:
    for listing in _listings(snippet):
        yield from listing.claims()


def split_fences(snippet: Snippet) -> Iterator[Claim]:
    """One answer in several fences, such as what comes at once and what comes after a second."""
    listings = list(_listings(snippet))
    sequels = list(takewhile(lambda listing: listing.goes_on, listings[1:]))
    if sequels and (opening := next(listings[0].claims(), None)):
        rest = [line for listing in sequels for line in listing.lines if not is_blank(line)]
        confidence = max(opening.confidence, Confidence.PLACED if listings[0].is_first else Confidence.POSSIBLE)
        yield replace(opening, parts=[*opening.parts, *rest], confidence=confidence, closed=True, is_pieced=True)


def _listings(snippet: Snippet) -> Iterator[Listing]:
    lead: list[str] = []
    is_first = True
    for block in snippet.after:
        if isinstance(block, Prose) and (not is_blank(block.line) or is_label(block.line.text)):
            lead.append(block.line.text)
        elif isinstance(block, Fence):
            if block.language not in NEVER_OUTPUT:
                yield Listing(_output_lines(block), lead, block.language, is_first)
            lead, is_first = [], False


def _output_lines(fence: Fence) -> list[Span]:
    """Output may be written as comments. But among bare lines, a comment is a remark, and keeps its mark."""
    opening = next((line.text for line in fence.lines if line.text.strip()), "")
    is_bare = not COMMENT_MARK.match(opening) and "/*" not in fence.text
    return [stripped(line) if is_bare and "//" in line.text else _uncommented(line) for line in fence.lines]


def _uncommented(line: Span) -> Span:
    mark = COMMENT_MARK.match(line.text)
    line = part_of(line, mark.end() if mark else 0)
    return stripped(part_of(line, 0, len(line.text.removesuffix("*/"))))
