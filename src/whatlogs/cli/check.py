"""Runs `whatlogs check`, which checks the outputs that notes claim."""

import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

import typer

from whatlogs.cli import common
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Notice, Problem
from whatlogs.model.verdicts import FileReport
from whatlogs.notes.batch import check_files
from whatlogs.notes.checking import Fixing
from whatlogs.notes.discovery import files_under
from whatlogs.render.checks.diff import diff_lines
from whatlogs.render.checks.machine import FORMATS
from whatlogs.render.checks.sentences import fails, shown_path
from whatlogs.render.checks.terminal import error_lines, fix_lines, report_lines
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording

if TYPE_CHECKING:
    from whatlogs.cli import progress
else:
    progress = lazy_module("cli.progress")

MIN_FILES_FOR_PROGRESS_BAR = 8


def run(
    paths: list[str],
    excluded: list[str],
    form: str,
    words: Wording,
    *,
    fix: bool,
    diff: bool,
    add_output: bool,
    strict: bool,
    verbose: bool,
) -> None:
    files = _files(paths, excluded, words)
    fix = (fix or add_output) and not diff
    fixing = Fixing.PREVIEW if diff else Fixing.WRITE if fix else Fixing.OFF
    if add_output:
        fixing |= Fixing.ADD_OUTPUT
    by_path = {report.path: report for report in _with_progress(check_files(files, fixing), len(files), words)}
    reports = [by_path[file] for file in files]
    verdicts = [verdict for report in reports for verdict in report.verdicts]
    if form == "text":
        _show(reports, words, diff=diff, verbose=verbose, strict=strict, fix=fix)
    else:
        sys.stdout.write(FORMATS[form](verdicts, words, strict))
        _show_fixes_and_errors(reports, words)
    if any(each.is_error for each in verdicts) or any(report.write_error for report in reports):
        raise typer.Exit(common.Status.BAD_USAGE)
    raise typer.Exit(common.Status.FAILED if any(fails(each, strict=strict) for each in verdicts) else common.Status.OK)


def _files(paths: list[str], excluded: list[str], words: Wording) -> list[str]:
    for path in paths:
        if not os.path.exists(path):
            common.fail(f"{shown_path(path)}: {words.notice(Notice(Problem.MISSING_FILE))}", common.Status.BAD_USAGE)
        if not (os.path.isfile(path) or os.path.isdir(path)):  # a pipe could keep us waiting for ever
            common.fail(words("check.not-a-file", path=shown_path(path)), common.Status.BAD_USAGE)
    try:
        files = files_under(paths, excluded)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--exclude") from None
    # pre-commit names the files of a commit, and it is no fault if those are all excluded.
    if not files and any(map(os.path.isdir, paths)):
        common.fail(words("check.no-files", paths=", ".join(map(shown_path, paths))), common.Status.BAD_USAGE)
    return files


def _with_progress(reports: Iterable[FileReport], total: int, words: Wording) -> Iterable[FileReport]:
    if total < MIN_FILES_FOR_PROGRESS_BAR or not sys.stderr.isatty():
        return reports
    return progress.with_bar(reports, words("check.progress"), total)


def _show(reports: list[FileReport], words: Wording, *, diff: bool, verbose: bool, strict: bool, fix: bool) -> None:
    if diff:
        patch = "".join(line for report in reports for line in diff_lines(report))
        sys.stdout.buffer.write(
            (visible(patch.replace("\r\n", "\n")) if sys.stdout.isatty() else patch).encode(errors="replace")
        )
        sys.stdout.flush()
    screen = Screen(stderr=diff)  # so that the patch can be piped
    screen.print(report_lines(reports, words, screen.width, verbose=verbose, strict=strict, fix=fix, diff=diff))


def _show_fixes_and_errors(reports: list[FileReport], words: Wording) -> None:
    if lines := [line for report in reports for line in (*fix_lines(report, words), *error_lines(report, words))]:
        Screen(stderr=True).print(lines)
