"""What the commands share: reading a puzzle, and exit statuses."""

from __future__ import annotations

import errno
import os
import sys
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from whatlogs import runtimes
from whatlogs.frontend.puzzle_file import decode, read_source
from whatlogs.model import limits
from whatlogs.model.notices import Notice, Problem, Refusal
from whatlogs.model.results import Solution
from whatlogs.model.source import Source
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording, locale_language
from whatlogs.runtimes import runtime_named

if TYPE_CHECKING:
    from whatlogs.solver import Options

STANDARD_INPUT = "-"
AUTO = "auto"
RUNTIMES = (AUTO, *runtimes.RUNTIMES)


class Status(IntEnum):
    OK = 0
    FAILED = 1
    BAD_USAGE = 2


def wording(language: str | None) -> Wording:
    return Wording(language or locale_language())


def options(
    runtime: str, page: str | None, prelude: str | None, clicks: list[str] | None, words: Wording, *, trace: bool
) -> Options:
    from whatlogs.solver import Options

    return Options(
        runtime=None if runtime == AUTO else runtime_named(runtime),
        page=required_source(page, words) if page else None,
        prelude=required_source(prelude, words) if prelude else None,
        clicks=tuple(clicks or ()),
        trace=trace,
    )


def read_argument(file: str, words: Wording) -> Source:
    if file != STANDARD_INPUT:
        return read_source(Path(file))
    if not sys.stdin:  # it was closed
        raise Refusal(Problem.UNREADABLE, cause=os.strerror(errno.EBADF))
    if sys.stdin.isatty():
        print(words("cli.paste", keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"), file=sys.stderr)
    return Source(decode(sys.stdin.buffer.read(limits.SOURCE_BYTES + 1), limits.SOURCE_BYTES), shown_path(file))


def shown_path(file: str) -> str:
    return "<stdin>" if file == STANDARD_INPUT else file


def required_source(file: str, words: Wording) -> Source:
    """Ends the command if the file cannot be read."""
    try:
        return read_argument(file, words)
    except Refusal as refusal:
        fail(f"{shown_path(file)}: {words.notice(refusal.notice)}", status_of_problem(refusal.notice))


def traced_solution(file: str, options: Options, words: Wording) -> Solution:
    """Ends the command, showing why, if the puzzle has no run to explain."""
    from whatlogs.solver import solve_source

    solution = solve_source(required_source(file, words), options)
    if solution.problem:
        from whatlogs.frontend.highlight import tokens
        from whatlogs.render.terminal.solution import Terminal

        Terminal(words, tokens).show(solution)
        sys.exit(Status.FAILED)
    return solution


def fail(message: str, status: Status = Status.FAILED) -> NoReturn:
    print(visible(message), file=sys.stderr)
    sys.exit(status)


def status_of(solution: Solution) -> Status:
    return status_of_problem(solution.problem) if solution.problem and not solution.runs else Status.OK


def status_of_problem(problem: Notice) -> Status:
    unreadable = (Problem.UNREADABLE, Problem.MISSING_FILE, Problem.IS_A_FOLDER)
    return Status.BAD_USAGE if problem.code in unreadable else Status.FAILED
