"""Checks, and perhaps fixes, one file."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

from whatlogs import limits
from whatlogs.notes.finding.snippets import Snippet, find_snippets
from whatlogs.notes.fixing import applied, output_blocks, write_atomically
from whatlogs.notes.judging.findings import Edit, Finding, unchecked
from whatlogs.notes.judging.judge import judge
from whatlogs.notes.judging.trials import Doubt
from whatlogs.notices import Notice, Problem, Refusal
from whatlogs.puzzle_file import read_text
from whatlogs.source import Source
from whatlogs.verdicts import FileReport, Ground, Status, Verdict

MOST_LINES_REPORTED = 200
FIX_ROUNDS = 3  # a snippet may state its wrong answer more than once


class Fixing(Enum):
    OFF = auto()
    PREVIEW = auto()
    WRITE = auto()


def check_file(path: str, fixing: Fixing = Fixing.OFF) -> FileReport:
    try:
        text = read_text(Path(path), limits.NOTE_BYTES)
    except Refusal as refusal:
        unreadable = refusal.notice.code in (Problem.UNREADABLE, Problem.MISSING_FILE)
        verdict = Verdict(path, 1, 1, Status.UNCHECKED, ground=Ground.NO_ANSWER, notice=refusal.notice)
        return FileReport(path, [verdict], unreadable=unreadable)
    report = check_text(text, path, fixing)
    if report.rewritten and fixing is Fixing.WRITE:
        try:
            write_atomically(Path(path), report.rewritten[1])
        except OSError as error:
            report = check_text(text, path)
            report.write_error = error.strerror or type(error).__name__
    return report


def check_text(text: str, path: str, fixing: Fixing = Fixing.OFF) -> FileReport:
    """After a fix that is to be written, the verdicts are those of the fixed text."""
    judged = _judged(text, path)
    report, fixed = FileReport(path, _verdicts(judged, path)), text
    for _ in range(FIX_ROUNDS if fixing is not Fixing.OFF else 0):
        edits = []
        for index, (snippet, findings) in enumerate(judged):
            if fix := next(
                (fix for fix in _fixes(snippet, findings) if _helps(fixed, path, index, fix, findings)), None
            ):
                edits += fix
                claims = [finding.place.line for finding in findings if finding.place and finding.edits]
                report.fixed_lines += claims
                report.added_output |= not claims
        if not edits:
            break
        fixed = applied(fixed, edits)
        judged = _judged(fixed, path)
        report.rewritten = text, fixed
    if fixing is Fixing.WRITE:
        report.verdicts = _verdicts(judged, path)
    return report


def _snippets(text: str, path: str) -> list[Snippet]:
    return find_snippets(Source(text.replace("\xa0", " "), path))


def _judged(text: str, path: str) -> list[tuple[Snippet, list[Finding]]]:
    return [(snippet, _judge_safely(snippet)) for snippet in _snippets(text, path)]


def _judge_safely(snippet: Snippet) -> list[Finding]:
    try:
        return judge(snippet)
    except Exception as error:  # our own bug must not end the check
        notice = Notice(Problem.INTERNAL_ERROR, error=f"{type(error).__name__}: {error}")
        return [unchecked(snippet.lines[0], Doubt(Ground.NO_ANSWER, {}, notice))]


def _fixes(snippet: Snippet, findings: list[Finding]) -> Iterator[list[Edit]]:
    """What might put it right, best first."""
    fixable = {finding.place: finding for finding in findings if finding.edits}.values()
    if fixable:
        yield [edit for finding in fixable for edit in finding.edits]
    if snippet.is_file and (fixable or findings[0].status is Status.UNCLAIMED):
        runtime = next((finding.runtime for finding in fixable), None)
        yield from ([edit] for edit in [output_blocks(snippet, runtime)] if edit)


def _helps(text: str, path: str, index: int, edits: list[Edit], before: list[Finding]) -> bool:
    """A fix stands only if the new text is judged right, with the code as it was."""
    old, new = _snippets(text, path), _snippets(applied(text, edits), path)
    if len(old) != len(new):
        return False
    after = _judge_safely(new[index])
    if after[0].status is Status.WRONG:
        return before[0].status is Status.WRONG and len(after) < len(before)
    return after[0].status in (Status.OK, Status.RACY)


def _verdicts(judged: list[tuple[Snippet, list[Finding]]], path: str) -> list[Verdict]:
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
