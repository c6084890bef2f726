"""Which edits might put a snippet right."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from whatlogs.frontend.puzzle_file import directives
from whatlogs.model.source import Source
from whatlogs.model.verdicts import Status
from whatlogs.notes.claims.margins import LITERAL
from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.fixing.edits import Edit
from whatlogs.notes.fixing.hazards import breaks_out
from whatlogs.notes.fixing.lists import rewritten_list
from whatlogs.notes.fixing.numerals import renumbered
from whatlogs.notes.fixing.output_blocks import output_blocks
from whatlogs.notes.judging.findings import Finding, Mistake, WrongBlock, WrongLetter, WrongList, WrongRank, WrongValue


class Fix(NamedTuple):
    edits: list[Edit]
    claim_lines: list[int]  # none if it adds a block


def fixes_for(snippet: Snippet, findings: list[Finding], *, add_output: bool) -> Iterator[Fix]:
    """Best first. With `add_output`, any script may get an `// Output:` block, and not only a marked puzzle."""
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
    lacks_block = findings[0].status is Status.UNCLAIMED and (add_output or _is_marked_as_puzzle(snippet))
    if snippet.is_file and (is_shared_block or lacks_block):
        yield from (Fix(edits, []) for edits in output_blocks(snippet, fixable[0].runtime if fixable else None))


def _is_marked_as_puzzle(snippet: Snippet) -> bool:
    """By a directive, or by an empty block at its end."""
    last = [comment.text.text for comment in snippet.comments if comment.text.line == snippet.lines[-1].line]
    return "Output:" in last or any(directives(Source(snippet.code), name) for name in ("runtime", "click"))


def _states_a_race(snippet: Snippet) -> bool:
    return any(comment.text.text == "Or:" for comment in snippet.comments)


def _corrected(mistake: Mistake) -> list[Edit]:
    match mistake:
        case WrongList(items, printed):
            return rewritten_list(items, printed)
        case WrongBlock(parts, printed):
            last = parts[-1]
            opener = last.source.text[last.source.text.rfind("\n", 0, last.start) + 1 : last.start]
            text = "\n".join([printed[0], *((opener + line).rstrip() for line in printed[1:])])
            return [Edit(parts[0]._replace(end=last.end), text)]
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
