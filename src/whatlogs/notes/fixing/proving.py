"""Tries each proposed fix, and keeps it only if the new text is judged better."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

from whatlogs.model.verdicts import Status
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.fixing.edits import applied
from whatlogs.notes.fixing.proposals import Correction, Fix, additions, corrections_of
from whatlogs.notes.judging.findings import Finding
from whatlogs.notes.judging.judge import Judged, judge

Fixes: TypeAlias = dict[int, Fix]  # by the snippet's position
Find: TypeAlias = Callable[[str], list[Snippet]]
Attempt: TypeAlias = list[tuple[int, Fix]]


def sound_fixes(
    text: str, judged: Judged, find: Find, allows: Callable[[Correction], bool], *, add_output: bool
) -> Fixes:
    """The allowed fixes that work. A puzzle file whose claims cannot be corrected may get a new block."""
    attempt = [
        (index, Fix(correction.edits, [correction]))
        for index, each in enumerate(judged)
        for correction in filter(allows, corrections_of(*each))
    ]
    sound = _working(text, judged, find, attempt)
    if not sound:
        blocks = [(n, fix) for n, each in enumerate(judged) for fix in additions(*each, add_output=add_output)]
        sound = _working(text, judged, find, blocks)
    return _by_snippet(sound)


def _working(text: str, judged: Judged, find: Find, attempt: Attempt) -> Attempt:
    """Tries them all together, so that a long note is judged only a few times, and halves them if that fails."""
    if not attempt or _works(text, judged, find, attempt):
        return attempt
    if len(attempt) == 1:
        return []
    middle = len(attempt) // 2
    first, second = (_working(text, judged, find, half) for half in (attempt[:middle], attempt[middle:]))
    return first + second if first and second and _works(text, judged, find, first + second) else first or second


def _by_snippet(attempt: Attempt) -> Fixes:
    fixes: Fixes = {}
    for index, fix in attempt:
        joined = fixes.setdefault(index, Fix([], []))
        joined.edits.extend(fix.edits)
        joined.corrections.extend(fix.corrections)
    return fixes


def _works(text: str, judged: Judged, find: Find, attempt: Attempt) -> bool:
    """Whether all the code is as it was, each fixed claim now holds, and no other claim is the worse for it."""
    snippets = find(applied(text, (edit for _, fix in attempt for edit in fix.edits)))
    if list(map(_code, snippets)) != [_code(snippet) for snippet, _ in judged]:
        return False
    gains = Counter(index for index, _ in attempt)
    fixed = {snippets[index] for index in gains}
    return all(
        _is_better(judge(snippet), judged[index][1], gains[index])
        for index, snippet in enumerate(snippets)
        # A claim between two snippets may belong to both, and a later snippet may continue a fixed one.
        if any(gains[index + step] for step in (-1, 0, 1)) or not all(map(fixed.isdisjoint, snippet.contexts))
    )


def _code(snippet: Snippet) -> list[str]:
    return snippet.bare_code.split()


def _is_better(after: list[Finding], before: list[Finding], gain: int) -> bool:
    """Whether `gain` more claims hold. A fix that only makes a claim unreadable is none."""
    change = Counter(finding.status for finding in after)
    change.subtract(finding.status for finding in before)
    is_worse = change[Status.WRONG] > 0 or change[Status.UNCHECKED] > 0
    return not is_worse and change[Status.OK] + change[Status.RACY] >= gain
