"""Which edits might put a snippet right."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.frontend.puzzle_file import directives
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source, Span
from whatlogs.model.verdicts import Safety, Status
from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.fixing.edits import Edit
from whatlogs.notes.fixing.hazards import breaks_out, rests_on_an_assumption
from whatlogs.notes.fixing.lists import has_the_same_values, rewritten_list
from whatlogs.notes.fixing.numerals import renumbered
from whatlogs.notes.fixing.output_blocks import output_blocks
from whatlogs.notes.judging.findings import Finding, Mistake, WrongBlock, WrongLetter, WrongList, WrongRank, WrongValue

BLOCK_LABEL = re.compile(r"Output(?: \([\w-]+\))?:")


class Correction(NamedTuple):
    """The edits that put one claim right."""

    finding: Finding
    place: Span
    edits: list[Edit]
    safety: Safety


class Fix(NamedTuple):
    edits: list[Edit]
    corrections: list[Correction]  # none if it adds a block


def corrections_of(snippet: Snippet, findings: list[Finding]) -> list[Correction]:
    """One for each wrong claim that has a single right answer. No two of them touch the same text."""
    found: list[Correction] = []
    for correction in filter(None, (correction_of(snippet, finding) for finding in findings)):
        taken = (edit.span for other in found for edit in other.edits)
        is_free = not any(overlap(span, edit.span) for span in taken for edit in correction.edits)
        if is_free and not any(overlap(correction.place, other.place) for other in found):
            found.append(correction)
    return found


def correction_of(snippet: Snippet, finding: Finding) -> Correction | None:
    if finding.status is not Status.WRONG or not finding.place or _states_a_race(snippet):
        return None
    edits = [edit for mistake in finding.mistakes for edit in _corrected(mistake)]
    if not edits or breaks_out(snippet, finding, "\n".join(edit.text for edit in edits)):
        return None
    only_reorders = all(map(_only_reorders, finding.mistakes))
    if not only_reorders and rests_on_an_assumption(snippet, finding):
        return None
    is_safe = only_reorders or _is_puzzle_block(snippet, finding)
    return Correction(finding, finding.place, edits, Safety.SAFE if is_safe else Safety.UNSAFE)


def additions(snippet: Snippet, findings: list[Finding], *, add_output: bool) -> Iterator[Fix]:
    """A new `// Output:` block. With `add_output`, any script may get one, and not only a marked puzzle."""
    if not snippet.is_file:
        return
    if all(finding.status is Status.UNCLAIMED for finding in findings):
        if add_output or _is_marked_as_puzzle(snippet):
            yield from (Fix(edits, []) for edits in output_blocks(snippet))
    elif len(required_by(snippet)) > 1:  # a block that is wrong for one runtime may be right for another
        wrong = [each for each in corrections_of(snippet, findings) if _is_puzzle_block(snippet, each.finding)]
        yield from (Fix(edits, []) for each in wrong[:1] for edits in output_blocks(snippet, each.finding.runtime))


def _only_reorders(mistake: Mistake) -> bool:
    """Whether the author's values all stay. A wrong value may instead mean a typo in the code."""
    match mistake:
        case WrongList(items, printed):
            return has_the_same_values(items, printed)
        case WrongBlock(parts, printed):
            return sorted(part.text.strip() for part in parts) == sorted(map(str.strip, printed))
    return isinstance(mistake, WrongRank)


def _is_puzzle_block(snippet: Snippet, finding: Finding) -> bool:
    """Whether the claim stands under a puzzle file's `Output:` line."""
    if not (snippet.is_file and finding.place) or any(isinstance(each, WrongValue) for each in finding.mistakes):
        return False
    return any(
        BLOCK_LABEL.fullmatch(each.text.text) and each.text.end <= finding.place.start for each in snippet.comments
    )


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
            return [Edit(span, printed)]
        case WrongRank(span, position):
            return [Edit(span, renumbered(span.text, position))]
        case WrongLetter(span, letter):
            return [Edit(span, letter)]
