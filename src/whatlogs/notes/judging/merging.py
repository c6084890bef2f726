"""Keeps one finding for each stretch of text, where it can be read in several ways."""

from __future__ import annotations

from dataclasses import replace

from whatlogs.model.source import Span
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.judging.findings import Finding

WORST_FIRST = (Status.WRONG, Status.UNCHECKED, Status.RACY, Status.OK)


def without_overlaps(best_first: list[Finding]) -> list[Finding]:
    """Leaves out each finding that is about the same text as one before it."""
    kept: list[Finding] = []
    for finding in best_first:
        if not any(map(finding.overlaps, kept)):
            kept.append(finding)
    return kept


def worst_of_each(findings: list[Finding]) -> list[Finding]:
    """For claims that must hold in several runtimes. Each runtime that refutes one keeps its finding."""
    worst: dict[object, list[Finding]] = {}
    for finding in sorted(findings, key=lambda each: WORST_FIRST.index(each.status)):
        same = worst.setdefault(finding.place and finding.place.start, [])
        if not same or (finding.status is Status.WRONG and all(finding.runtime != each.runtime for each in same)):
            same.append(finding)
    return [finding for same in worst.values() for finding in same]


def merged(wholes: list[Finding], singles: list[Finding]) -> list[Finding]:
    """Joins findings about the whole output with those about single statements, whose comments may be the same."""
    kept = []
    for whole in wholes:
        rivals = [each for each in singles if each.overlaps(whole)]
        # Where each line has its own true comment, a shorter list in the prose retells only some of them.
        if whole.ground is Ground.MISSING_LINES and sum(each.holds for each in singles) >= len(whole.actual or ()):
            whole = (
                whole
                if whole.is_formal
                else replace(whole, status=Status.UNCHECKED, ground=Ground.PARTIAL, mistakes=[])
            )
        if not rivals or _fits_better(whole, rivals):
            kept.append(whole)
    return [*kept, *(each for each in singles if not any(map(each.overlaps, kept)))]


def _covers(single: Finding, span: Span) -> bool:
    """A claim about one statement may go on over several lines of comments."""
    first = single.spans[0]
    return any(overlap(span, each) for each in single.spans) or 0 < span.line - first.line < len(single.claimed or ())


def _fits_better(whole: Finding, rivals: list[Finding]) -> bool:
    """A reading that holds wins, and otherwise the one that accounts for more of the text."""
    if whole.is_formal or whole.status is Status.RACY:
        return True
    # The lines after those that were printed may give the call's value, which the whole output says nothing about.
    if whole.holds and any(
        each.status is Status.WRONG and len(each.claimed or ()) == len(each.actual or ()) > len(whole.actual or ())
        for each in rivals
    ):
        return False
    # One comment with a value for every printed line states their order too.
    if len(rivals) == 1 and not whole.holds and len(whole.claimed or ()) >= max(len(whole.actual or ()), 2):
        ends_with_a_result = whole.ground is Ground.EXTRA_LINES and len(rivals[0].claimed or ()) == len(whole.spans)
        return not rivals[0].holds or not (ends_with_a_result or whole.ground is Ground.UNREADABLE)
    unexplained = [span for span in whole.spans if not any(_covers(each, span) for each in rivals)]
    if not unexplained and all(each.holds for each in rivals):
        return False
    if whole.status is Status.UNCHECKED:
        return len(unexplained) > len(rivals) and not any(each.holds for each in rivals)
    is_reordered = whole.ground is Ground.ORDER and not any(each.holds for each in rivals)
    is_undecided = all(each.status is Status.UNCHECKED for each in rivals)
    return whole.holds or is_reordered or is_undecided or len(whole.spans) > len(rivals)
