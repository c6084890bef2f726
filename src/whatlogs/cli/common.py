"""What the commands share: reading a puzzle, and exit statuses."""

import errno
import os
import sys
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from whatlogs import runtimes
from whatlogs.frontend.puzzle_file import decode, read_source
from whatlogs.model import limits
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Notice, Problem, Refusal
from whatlogs.model.results import Solution
from whatlogs.model.source import Source
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording, locale_language
from whatlogs.runtimes import runtime_named
from whatlogs.solver import Options, solve_source

if TYPE_CHECKING:
    from whatlogs.frontend import highlight
    from whatlogs.render.terminal import solution as terminal
else:
    highlight = lazy_module("frontend.highlight")
    terminal = lazy_module("render.terminal.solution")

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
    """Reads a file, and ends the command if that fails."""
    try:
        return read_argument(file, words)
    except Refusal as refusal:
        fail(f"{shown_path(file)}: {words.notice(refusal.notice)}", status_of_problem(refusal.notice))


def traced_solution(file: str, options: Options, words: Wording) -> Solution:
    """Solves a puzzle with its events. Ends the command, showing why, if it has no run to explain."""
    solution = solve_source(required_source(file, words), options)
    if solution.problem:
        terminal_renderer(words)(solution)
        sys.exit(Status.FAILED)
    return solution


def terminal_renderer(words: Wording, *, named: bool = False) -> Callable[[Solution], None]:
    """Gives a function that shows solutions. It loads rich, which `--json` and `--quiet` do without."""
    return terminal.Terminal(words, highlight.tokens, named=named).show


def fail(message: str, status: Status = Status.FAILED) -> NoReturn:
    print(visible(message), file=sys.stderr)
    sys.exit(status)


def status_of(solution: Solution) -> Status:
    return status_of_problem(solution.problem) if solution.problem and not solution.runs else Status.OK


def status_of_problem(problem: Notice) -> Status:
    unreadable = (Problem.UNREADABLE, Problem.MISSING_FILE, Problem.IS_A_FOLDER)
    return Status.BAD_USAGE if problem.code in unreadable else Status.FAILED
