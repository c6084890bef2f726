"""Which edits might put a snippet right."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from whatlogs.notes.claims.margins import LITERAL
from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.fixing.edits import Edit
from whatlogs.notes.fixing.hazards import breaks_out
from whatlogs.notes.fixing.lists import rewritten_list
from whatlogs.notes.fixing.numerals import renumbered
from whatlogs.notes.fixing.output_blocks import output_blocks
from whatlogs.notes.judging.findings import Finding, Mistake, WrongLetter, WrongList, WrongRank, WrongValue
from whatlogs.verdicts import Status


class Fix(NamedTuple):
    edits: list[Edit]
    claim_lines: list[int]  # none if it adds a block


def fixes_for(snippet: Snippet, findings: list[Finding]) -> Iterator[Fix]:
    """Best first."""
    fixable: list[Finding] = []
    fix = Fix([], [])
    for finding in () if _states_a_race(snippet) else findings:
        edits = [edit for mistake in finding.mistakes for edit in _corrected(mistake)]
        if not edits or not finding.place or any(overlap(finding.place, other.place) for other in fixable):
            continue
        if not breaks_out(snippet, finding, "\n".join(edit.text for edit in edits)):
            fixable.append(finding)
            fix = Fix([*fix.edits, *edits], [*fix.claim_lines, finding.place.line])
    if fixable:
        yield fix
    is_shared_block = bool(fixable) and len(required_by(snippet)) > 1  # so it may be right for another runtime
    if snippet.is_file and (is_shared_block or findings[0].status is Status.UNCLAIMED):
        yield from (Fix(edits, []) for edits in output_blocks(snippet, fixable[0].runtime if fixable else None))


def _states_a_race(snippet: Snippet) -> bool:
    return any(comment.text.text == "Or:" for comment in snippet.comments)


def _corrected(mistake: Mistake) -> list[Edit]:
    match mistake:
        case WrongList(items, printed):
            return rewritten_list(items, printed)
        case WrongValue(span, printed):
            return [Edit(span, _quoted_like(span.text, printed))]
        case WrongRank(span, position):
            return [Edit(span, renumbered(span.text, position))]
        case WrongLetter(span, letter):
            return [Edit(span, letter)]


def _quoted_like(claimed: str, printed: str) -> str:
    quote = claimed[0]
    is_quotable = quote in "'\"`" and quote not in printed and not LITERAL.fullmatch(printed)
    return f"{quote}{printed}{quote}" if is_quotable else printed
