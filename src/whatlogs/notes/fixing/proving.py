"""Tries each proposed fix, and keeps it only if the new text is judged better."""

from __future__ import annotations

from typing import TypeAlias

from whatlogs.model.verdicts import Status
from whatlogs.notes.finding.collecting import find_snippets
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.fixing.edits import applied
from whatlogs.notes.fixing.proposals import Fix, fixes_for
from whatlogs.notes.judging.findings import Finding
from whatlogs.notes.judging.judge import Judged, judge

Fixes: TypeAlias = dict[int, Fix]  # by the snippet's position


def sound_fixes(text: str, path: str, judged: Judged, *, add_output: bool) -> Fixes:
    """Each snippet's best fix that works. They are tried together, so that a long note is parsed only a few times."""
    candidates = {index: fixes_for(*each, add_output=add_output) for index, each in enumerate(judged)}
    sound: Fixes = {}
    while trying := {index: fix for index, fixes in candidates.items() if (fix := next(fixes, None))}:
        sound |= _working(text, path, judged, trying)
        candidates = {index: candidates[index] for index in trying if index not in sound}
    return sound


def _working(text: str, path: str, judged: Judged, fixes: Fixes) -> Fixes:
    """A fix stands only if the new text is judged right, with all the code as it was."""
    snippets = find_snippets(applied(text, (edit for fix in fixes.values() for edit in fix.edits)), path)
    if list(map(_code, snippets)) == [_code(snippet) for snippet, _ in judged]:
        return {n: fix for n, fix in fixes.items() if _is_better(judge(snippets[n]), judged[n][1])}
    if len(fixes) == 1:
        return {}
    pairs = list(fixes.items())
    return _working(text, path, judged, dict(pairs[::2])) | _working(text, path, judged, dict(pairs[1::2]))


def _code(snippet: Snippet) -> list[str]:
    return snippet.bare_code.split()


def _is_better(after: list[Finding], before: list[Finding]) -> bool:
    if after[0].status is Status.WRONG:
        return before[0].status is Status.WRONG and len(after) < len(before)
    return after[0].status in (Status.OK, Status.RACY)
