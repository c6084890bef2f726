"""Runs `whatlogs check`, which checks the outputs that notes claim."""

import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import typer

from whatlogs.cli import common, progress
from whatlogs.model.notices import Notice, Problem
from whatlogs.model.verdicts import FileReport, Verdict
from whatlogs.notes.baseline import Baseline
from whatlogs.notes.batch import check_files
from whatlogs.notes.checking import Fixing, Setup
from whatlogs.notes.discovery import files_under
from whatlogs.notes.settings import BadFileError, Settings, find_settings
from whatlogs.render.checks.diff import diff_lines
from whatlogs.render.checks.machine import FORMATS
from whatlogs.render.checks.sentences import fails, shown_path
from whatlogs.render.checks.terminal import error_lines, fix_lines, question_lines, report_lines
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.text import one_line, shortened, visible
from whatlogs.render.wording import Wording
from whatlogs.solver import Options, solve_source

LONGEST_STALE_CLAIM = 80  # characters


@dataclass(frozen=True, kw_only=True)
class Request:
    """The command line. Where an option is None, `whatlogs.toml` decides."""

    paths: list[str]
    form: str
    fix: bool
    diff: bool
    add_output: bool
    unsafe_fixes: bool
    interactive: bool
    strict: bool | None
    exclude: list[str]
    runtime: str | None
    prelude: str | None
    fuel: float | None
    baseline: str | None
    update_baseline: bool
    verbose: bool

    @property
    def fixing(self) -> Fixing:
        fixing = Fixing.PREVIEW if self.diff else Fixing.WRITE if self.fix else Fixing.OFF
        if self.add_output:
            fixing |= Fixing.ADD_OUTPUT
        return fixing | Fixing.UNSAFE if self.unsafe_fixes else fixing

    def overriding(self, settings: Settings) -> Settings:
        runtimes = () if self.runtime in (None, common.AUTO) else (str(self.runtime),)
        return replace(
            settings,
            runtime=runtimes if self.runtime else settings.runtime,
            strict=settings.strict if self.strict is None else self.strict,
            prelude=Path(self.prelude) if self.prelude else settings.prelude,
            fuel=self.fuel or settings.fuel,
            baseline=Path(self.baseline) if self.baseline else settings.baseline,
        )


def run(request: Request, words: Wording) -> None:
    try:
        status = _check(request, request.overriding(find_settings(Path.cwd())), words)
    except BadFileError as error:
        notice = error.details.get("notice")
        cause = (
            words.notice(notice) if isinstance(notice, Notice) else words(f"check.bad.{error.problem}", **error.details)
        )
        place = _from_here(error.path) + (f":{error.line}" if error.line else "")
        common.fail(one_line(f"{place}: {cause}"), common.Status.BAD_USAGE)
    raise typer.Exit(status)


def _check(request: Request, settings: Settings, words: Wording) -> common.Status:
    if request.update_baseline and not settings.baseline:
        common.fail(words("check.which-baseline"), common.Status.BAD_USAGE)
    if request.interactive and not (sys.stdin and sys.stdin.isatty()):
        common.fail(words("check.no-terminal"), common.Status.BAD_USAGE)
    baseline = Baseline(settings.baseline, may_be_new=request.update_baseline) if settings.baseline else None
    prelude = _prelude(settings.prelude, words) if settings.prelude else ""
    confirm = _Questions(words).confirm if request.interactive else None
    setup = Setup(prelude, settings.runtime, confirm, tuple(request.paths), settings.fuel)
    files = _files(request.paths, request.exclude, settings, words)
    checking = check_files(files, request.fixing, setup)
    by_path = {each.path: each for each in (checking if setup.confirm else progress.shown(checking, len(files), words))}
    reports = [by_path[file] for file in files]
    remarks = _use_baseline(baseline, reports, request, words, strict=settings.strict) if baseline else []
    verdicts = [verdict for report in reports for verdict in report.verdicts]
    if request.form == "text":
        _show(reports, request, words, strict=settings.strict)
    else:
        sys.stdout.write(FORMATS[request.form](verdicts, words, settings.strict))
        _show_fixes_and_errors(reports, words)
    for remark in remarks:
        print(one_line(remark), file=sys.stdout if request.form == "text" and not request.diff else sys.stderr)
    if any(each.is_error for each in verdicts) or any(report.write_error for report in reports):
        return common.Status.BAD_USAGE
    return common.Status.FAILED if any(fails(each, strict=settings.strict) for each in verdicts) else common.Status.OK


def _prelude(file: Path, words: Wording) -> str:
    """The prelude's text. One that cannot run would leave every claim unchecked, and so pass."""
    source = common.required_source(str(file), words)
    solution = solve_source(source, Options())
    if solution.problem and not solution.runs:
        span = solution.problem.span
        raise BadFileError(file, span.line if span else None, "unreadable", notice=solution.problem)
    if errors := [error for each in solution.runs for error in each.outcome.errors]:
        raise BadFileError(file, None, "prelude-throws", error=errors[0])
    return source.text


def _use_baseline(
    baseline: Baseline, reports: list[FileReport], request: Request, words: Wording, *, strict: bool
) -> list[str]:
    """Marks the known mistakes, and returns what there is to say about the file."""
    path, remarks = _from_here(baseline.file), []
    if request.update_baseline:
        remarks.append(words("check.baseline-written", path=path, count=baseline.update(reports, strict=strict)))
    if stale := baseline.mark_known(reports):
        remarks.append(words("check.stale", path=path, count=len(stale)))
        remarks += [f"  {each.path}: {shortened(each.claim, LONGEST_STALE_CLAIM)}" for each in stale if request.verbose]
    return remarks


def _from_here(file: Path) -> str:
    return shown_path(str(file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file))


class _Questions:
    """Asks about one fix at a time, until the user has had enough."""

    def __init__(self, words: Wording) -> None:
        self._words = words
        self._has_quit = False

    def confirm(self, verdict: Verdict, new_lines: list[str]) -> bool:
        if self._has_quit:
            return False
        screen = Screen(stderr=True)
        screen.print(question_lines(verdict, new_lines, self._words, screen.width))
        print(self._words("check.question"), end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline()
        print(file=sys.stderr)
        self._has_quit = not answer or answer.strip().lower() in ("q", "quit")
        return answer.strip().lower() in ("y", "yes", "是")


def _files(paths: list[str], excluded: list[str], settings: Settings, words: Wording) -> list[str]:
    for path in paths:
        if not os.path.exists(path):
            common.fail(f"{shown_path(path)}: {words.notice(Notice(Problem.MISSING_FILE))}", common.Status.BAD_USAGE)
        if not (os.path.isfile(path) or os.path.isdir(path)):  # a pipe could keep us waiting for ever
            common.fail(words("check.not-a-file", path=shown_path(path)), common.Status.BAD_USAGE)
    try:
        files = [file for file in files_under(paths, excluded) if not settings.excludes(file)]
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--exclude") from None
    # pre-commit names the files of a commit, and it is no fault if those are all excluded.
    if not files and any(map(os.path.isdir, paths)):
        common.fail(words("check.no-files", paths=", ".join(map(shown_path, paths))), common.Status.BAD_USAGE)
    return files


def _show(reports: list[FileReport], request: Request, words: Wording, *, strict: bool) -> None:
    if request.diff:
        patch = "".join(line for report in reports for line in diff_lines(report))
        sys.stdout.buffer.write(
            (visible(patch.replace("\r\n", "\n")) if sys.stdout.isatty() else patch).encode(errors="replace")
        )
        sys.stdout.flush()
    screen = Screen(stderr=request.diff)  # so that the patch can be piped
    screen.print(
        report_lines(
            reports,
            words,
            screen.width,
            verbose=request.verbose,
            strict=strict,
            fix=request.fix,
            diff=request.diff,
            unsafe=request.unsafe_fixes,
        )
    )


def _show_fixes_and_errors(reports: list[FileReport], words: Wording) -> None:
    if lines := [line for report in reports for line in (*fix_lines(report, words), *error_lines(report, words))]:
        Screen(stderr=True).print(lines)
