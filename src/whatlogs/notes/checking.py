"""Checks, and perhaps fixes, one file."""

from __future__ import annotations

from enum import Flag, auto
from pathlib import Path

from whatlogs.frontend.puzzle_file import read_text
from whatlogs.model import limits
from whatlogs.model.notices import Notice, Refusal
from whatlogs.model.verdicts import FileReport, Ground, Status, Verdict
from whatlogs.notes.finding.collecting import find_snippets
from whatlogs.notes.fixing.edits import applied, shifted
from whatlogs.notes.fixing.proving import sound_fixes
from whatlogs.notes.fixing.saving import save
from whatlogs.notes.judging.judge import Judged, internal_error, judge

MOST_LINES_REPORTED = 200
FIX_ROUNDS = 4  # a puzzle file may need one for each runtime
ALL = slice(None)


class Fixing(Flag):
    OFF = 0
    PREVIEW = auto()
    WRITE = auto()
    ADD_OUTPUT = auto()  # with either: also to scripts that are not marked as puzzles


def check_file(path: str, fixing: Fixing = Fixing.OFF, share: slice = ALL) -> FileReport:
    """`share` picks some of its snippets, so that several workers can check a long note. Fixing needs them all."""
    try:
        if fixing is Fixing.OFF:
            return FileReport(path, _verdicts(_judged(read_text(Path(path), limits.NOTE_BYTES), path, share), path))
        return _fix_file(path, fixing)
    except Refusal as refusal:
        notice = refusal.notice
    except Exception as error:  # our own bug must not end the check
        notice = internal_error(error)
    verdict = Verdict(path, 1, 1, Status.UNCHECKED, ground=Ground.NO_ANSWER, notice=notice)
    return FileReport(path, [verdict])


def _fix_file(path: str, fixing: Fixing) -> FileReport:
    text = read_text(Path(path), limits.NOTE_BYTES)
    report = check_text(text, path, fixing)
    if report.rewritten and Fixing.WRITE in fixing:
        if read_text(Path(path), limits.NOTE_BYTES) != text:
            return _fix_file(path, fixing)  # someone saved it meanwhile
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
        if not (fixes := sound_fixes(fixed, path, judged, add_output=Fixing.ADD_OUTPUT in fixing)):
            break
        edits = [edit for fix in fixes.values() for edit in fix.edits]
        claim_lines = [line for fix in fixes.values() for line in fix.claim_lines]
        report.fixed_lines = shifted([*report.fixed_lines, *claim_lines], edits)
        report.added_output |= not all(fix.claim_lines for fix in fixes.values())
        fixed = applied(fixed, edits)
        judged = _judged(fixed, path)
        report.rewritten = text, fixed
    if Fixing.WRITE in fixing:
        report.verdicts = _verdicts(judged, path)
    return report


def _judged(text: str, path: str, share: slice = ALL) -> Judged:
    return [(snippet, judge(snippet)) for snippet in find_snippets(text, path)[share]]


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
