"""Checks, and perhaps fixes, one file."""

from __future__ import annotations

from bisect import bisect_left
from enum import Enum, auto
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias

from whatlogs import limits
from whatlogs.notes.finding.scanning import without_comments
from whatlogs.notes.finding.snippets import Snippet, find_snippets
from whatlogs.notes.fixing import applied, fixes_for, save
from whatlogs.notes.judging.findings import Edit, Finding, unchecked
from whatlogs.notes.judging.judge import judge
from whatlogs.notes.judging.trials import Doubt
from whatlogs.notices import Notice, Problem, Refusal
from whatlogs.puzzle_file import read_text
from whatlogs.source import Source
from whatlogs.verdicts import FileReport, Ground, Status, Verdict

MOST_LINES_REPORTED = 200
FIX_ROUNDS = 4  # a puzzle file may need one for each runtime

Judged: TypeAlias = list[tuple[Snippet, list[Finding]]]
Fixes: TypeAlias = dict[int, list[Edit]]  # by the snippet's position


class Fixing(Enum):
    OFF = auto()
    PREVIEW = auto()
    WRITE = auto()


def check_file(path: str, fixing: Fixing = Fixing.OFF) -> FileReport:
    try:
        return _check_file(path, fixing)
    except Refusal as refusal:
        notice = refusal.notice
    except Exception as error:  # our own bug must not end the check
        notice = _internal(error)
    verdict = Verdict(path, 1, 1, Status.UNCHECKED, ground=Ground.NO_ANSWER, notice=notice)
    return FileReport(path, [verdict], unreadable=notice.code in (Problem.UNREADABLE, Problem.MISSING_FILE))


def _check_file(path: str, fixing: Fixing) -> FileReport:
    text = read_text(Path(path), limits.NOTE_BYTES)
    report = check_text(text, path, fixing)
    if report.rewritten and fixing is Fixing.WRITE:
        if read_text(Path(path), limits.NOTE_BYTES) != text:
            return _check_file(path, fixing)  # someone saved it meanwhile
        try:
            save(Path(path), report.rewritten[1])
        except OSError as error:
            report = check_text(text, path)
            report.write_error = error.strerror or type(error).__name__
    return report


def check_text(text: str, path: str, fixing: Fixing = Fixing.OFF) -> FileReport:
    """After a fix that is to be written, the verdicts and line numbers are those of the fixed text."""
    judged = _judged(text, path)
    report, fixed = FileReport(path, _verdicts(judged, path)), text
    for _ in range(FIX_ROUNDS if fixing is not Fixing.OFF else 0):
        if not (fixes := _sound_fixes(fixed, path, judged)):
            break
        for index, fix in fixes.items():
            claims = [each.place.line for each in judged[index][1] if each.place and set(each.edits) & set(fix)]
            report.fixed_lines += claims
            report.added_output |= not claims
        edits = [edit for fix in fixes.values() for edit in fix]
        report.fixed_lines = _shifted(report.fixed_lines, edits)
        fixed = applied(fixed, edits)
        judged = _judged(fixed, path)
        report.rewritten = text, fixed
    if fixing is Fixing.WRITE:
        report.verdicts = _verdicts(judged, path)
    return report


def _shifted(lines: list[int], edits: list[Edit]) -> list[int]:
    """Where those lines are after the edits."""
    changes = sorted((span.line, text.count("\n") - span.text.count("\n")) for span, text in edits)
    totals = list(accumulate((added for _, added in changes), initial=0))
    return sorted({line + totals[bisect_left(changes, line, key=lambda change: change[0])] for line in lines})


def _snippets(text: str, path: str) -> list[Snippet]:
    return find_snippets(Source(text.replace("\xa0", " "), path))


def _judged(text: str, path: str) -> Judged:
    return [(snippet, _judge_safely(snippet)) for snippet in _snippets(text, path)]


def _judge_safely(snippet: Snippet) -> list[Finding]:
    try:
        return judge(snippet)
    except Exception as error:  # the note's other snippets are still checked
        return [unchecked(snippet.lines[0], Doubt(Ground.NO_ANSWER, {}, _internal(error)))]


def _internal(error: Exception) -> Notice:
    return Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}")


def _sound_fixes(text: str, path: str, judged: Judged) -> Fixes:
    """Each snippet's best fix that works. They are tried together, so that a long note is parsed only a few times."""
    candidates = {index: fixes_for(snippet, findings) for index, (snippet, findings) in enumerate(judged)}
    sound: Fixes = {}
    while trying := {index: fix for index, fixes in candidates.items() if (fix := next(fixes, None))}:
        sound |= _working(text, path, judged, trying)
        candidates = {index: candidates[index] for index in trying if index not in sound}
    return sound


def _working(text: str, path: str, judged: Judged, fixes: Fixes) -> Fixes:
    """A fix stands only if the new text is judged right, with all the code as it was."""
    snippets = _snippets(applied(text, (edit for fix in fixes.values() for edit in fix)), path)
    if list(map(_code, snippets)) == [_code(snippet) for snippet, _ in judged]:
        return {n: fix for n, fix in fixes.items() if _is_better(_judge_safely(snippets[n]), judged[n][1])}
    if len(fixes) == 1:
        return {}
    pairs = list(fixes.items())
    return _working(text, path, judged, dict(pairs[::2])) | _working(text, path, judged, dict(pairs[1::2]))


def _code(snippet: Snippet) -> list[str]:
    return without_comments(snippet.code).split()


def _is_better(after: list[Finding], before: list[Finding]) -> bool:
    if after[0].status is Status.WRONG:
        return before[0].status is Status.WRONG and len(after) < len(before)
    return after[0].status in (Status.OK, Status.RACY)


def _verdicts(judged: Judged, path: str) -> list[Verdict]:
    return [
        Verdict(
            path,
            snippet.lines[0].line,
            snippet.lines[-1].line,
            finding.status,
            finding.place.line if finding.place else None,
            finding.runtime,
            finding.claimed and finding.claimed[:MOST_LINES_REPORTED],
            finding.actual and finding.actual[:MOST_LINES_REPORTED],
            finding.ground,
            finding.details,
            finding.notice and Notice(finding.notice.code, None, **finding.notice.details),
            finding.admitted,
        )
        for snippet, findings in judged
        for finding in findings
    ]
