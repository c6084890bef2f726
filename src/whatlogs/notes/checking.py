"""Checks, and perhaps fixes, one file."""

from __future__ import annotations

from collections.abc import Callable
from enum import Flag, auto
from functools import partial
from pathlib import Path
from typing import TypeAlias

from whatlogs.frontend.puzzle_file import read_text
from whatlogs.model import limits
from whatlogs.model.notices import Notice, Refusal
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.model.verdicts import FileReport, Ground, Safety, SourceLine, Status, Verdict
from whatlogs.notes.finding.collecting import find_snippets
from whatlogs.notes.finding.running import readable_folder
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.fixing.edits import applied, changed_lines, shifted
from whatlogs.notes.fixing.proposals import Correction, correction_of
from whatlogs.notes.fixing.proving import Fixes, sound_fixes
from whatlogs.notes.fixing.saving import save
from whatlogs.notes.judging.findings import Finding
from whatlogs.notes.judging.judge import Judged, internal_error, judge

MOST_LINES_REPORTED = 200
FIX_ROUNDS = 4  # a puzzle file may need one for each runtime
ALL = slice(None)

Confirm: TypeAlias = Callable[[Verdict, list[str]], bool]  # is given a wrong claim, and its lines as they would be


class Fixing(Flag):
    OFF = 0
    PREVIEW = auto()
    WRITE = auto()
    ADD_OUTPUT = auto()  # with either: also to scripts that are not marked as puzzles
    UNSAFE = auto()  # with either: also change values


class Setup(NamedTuple):
    """What holds for every file of a check."""

    prelude: str = ""
    runtimes: tuple[str, ...] = ()  # for snippets that name none
    confirm: Confirm | None = None  # asks about each unsafe fix
    folders: tuple[str, ...] = ()  # that the check was given; snippets may load the source files in them
    fuel: float = 1  # multiplies the budget of work


PLAIN = Setup()


def check_file(path: str, fixing: Fixing = Fixing.OFF, setup: Setup = PLAIN, share: slice = ALL) -> FileReport:
    """`share` picks some of its snippets, so that several workers can check a long note. Fixing needs them all."""
    try:
        if fixing is not Fixing.OFF:
            return _fix_file(path, fixing, setup)
        return FileReport(path, _verdicts(_judged(read_text(Path(path), limits.NOTE_BYTES), path, setup, share), path))
    except Refusal as refusal:
        notice = refusal.notice
    except Exception as error:  # our own bug must not end the check
        notice = internal_error(error)
    verdict = Verdict(path, 1, 1, Status.UNCHECKED, ground=Ground.NO_ANSWER, notice=notice)
    return FileReport(path, [verdict])


def _fix_file(path: str, fixing: Fixing, setup: Setup) -> FileReport:
    text = read_text(Path(path), limits.NOTE_BYTES)
    report = check_text(text, path, fixing, setup)
    if report.rewritten and Fixing.WRITE in fixing:
        if read_text(Path(path), limits.NOTE_BYTES) != text:
            return _fix_file(path, fixing, setup)  # someone saved it meanwhile
        try:
            save(Path(path), report.rewritten[1])
        except OSError as error:
            report = check_text(text, path, setup=setup)
            report.write_error = error.strerror or type(error).__name__
    return report


def check_text(text: str, path: str, fixing: Fixing = Fixing.OFF, setup: Setup = PLAIN) -> FileReport:
    """After a fix that is to be written, the verdicts and line numbers are those of the fixed text."""
    judged = _judged(text, path, setup)
    report = FileReport(path, _verdicts(judged, path))
    if fixing is not Fixing.OFF:
        fixer = _Fixer(text, judged, report, fixing, setup)
        fixer.run()
        if Fixing.WRITE in fixing:
            report.verdicts = _verdicts(fixer.judged, path)
    return report


class _Fixer:
    """Fixes a text in rounds, and notes in the report what it did."""

    def __init__(self, text: str, judged: Judged, report: FileReport, fixing: Fixing, setup: Setup) -> None:
        self.judged = judged
        self._original = self._text = text
        self._report = report
        self._fixing = fixing
        self._setup = setup

    def run(self) -> None:
        for _ in range(FIX_ROUNDS):
            if not (fixes := self._sound(lambda each: each.safety is Safety.SAFE or Fixing.UNSAFE in self._fixing)):
                break
            self._apply(fixes)
        if confirm := self._setup.confirm:
            path, offers = self._report.path, sorted(self._sound(lambda _: True).items())
            accepted = [
                each
                for index, fix in offers
                for each in fix.corrections
                if confirm(_verdict(self.judged[index][0], each.finding, path), changed_lines(each.edits))
            ]
            self._apply(self._sound(accepted.__contains__))

    def _sound(self, allows: Callable[[Correction], bool]) -> Fixes:
        find = partial(_snippets, path=self._report.path, setup=self._setup)
        return sound_fixes(self._text, self.judged, find, allows, add_output=Fixing.ADD_OUTPUT in self._fixing)

    def _apply(self, fixes: Fixes) -> None:
        if not fixes:
            return
        report, edits = self._report, [edit for fix in fixes.values() for edit in fix.edits]
        claim_lines = [each.place.line for fix in fixes.values() for each in fix.corrections]
        report.fixed_lines = shifted([*report.fixed_lines, *claim_lines], edits)
        report.added_output |= not all(fix.corrections for fix in fixes.values())
        self._text = applied(self._text, edits)
        self.judged = _judged(self._text, report.path, self._setup)
        report.rewritten = self._original, self._text


def _snippets(text: str, path: str, setup: Setup) -> list[Snippet]:
    root = readable_folder(path, setup.folders)
    return find_snippets(text, path, prelude=setup.prelude, runtimes=setup.runtimes, root=root, fuel=setup.fuel)


def _judged(text: str, path: str, setup: Setup, share: slice = ALL) -> Judged:
    return [(snippet, judge(snippet)) for snippet in _snippets(text, path, setup)[share]]


def _verdicts(judged: Judged, path: str) -> list[Verdict]:
    return [_verdict(snippet, finding, path) for snippet, findings in judged for finding in findings]


def _verdict(snippet: Snippet, finding: Finding, path: str) -> Verdict:
    verdict = Verdict(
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
    if finding.status is Status.UNCLAIMED:
        verdict.prints = _prints(snippet)
    elif finding.status is not Status.OK and finding.place:
        verdict.excerpt = _excerpt(finding.place)
    if finding.status is Status.WRONG:
        correction = correction_of(snippet, finding)
        verdict.fix = correction.safety if correction else None
        verdict.is_whole_file = snippet.is_file
        verdict.runs_alone = _prints(snippet) and _runs_alone(snippet)
    return verdict


def _excerpt(place: Span) -> list[SourceLine]:
    lines = []
    for number in range(place.line, min(place.end_line + 1, place.line + MOST_LINES_REPORTED)):
        text, start = place.source.text, place.source.line_starts[number - 1]
        end = found if (found := text.find("\n", start)) >= 0 else len(text)
        lines.append(SourceLine(number, text[start:end], max(place.start, start) - start, min(place.end, end) - start))
    return lines


def _prints(snippet: Snippet) -> bool:
    return "console." in snippet.bare_code


def _runs_alone(snippet: Snippet) -> bool:
    """Whether `NOTE.md:42` gives the program that was judged."""
    return not snippet.prelude
