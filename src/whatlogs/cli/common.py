"""What the commands share: options, reading a puzzle, and exit statuses."""

from __future__ import annotations

import sys
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from whatlogs.notices import Problem
from whatlogs.render.wording import Wording, languages, locale_language
from whatlogs.results import Runtime, Solution

if TYPE_CHECKING:
    from collections.abc import Sequence

STANDARD_INPUT = "-"
AUTO = "auto"
RUNTIMES = (AUTO, *Runtime)


class Status(IntEnum):
    OK = 0
    FAILED = 1
    BAD_USAGE = 2


def _one_of(choices: Sequence[str], value: str | None) -> str | None:
    if value is not None and value not in choices:
        raise typer.BadParameter(f"{value!r} is not one of {', '.join(choices)}.")
    return value


RuntimeOption = Annotated[
    str,
    typer.Option(
        "-r",
        "--runtime",
        metavar="NAME",
        callback=lambda value: _one_of(RUNTIMES, value),
        help=f"Where the code runs: {', '.join(RUNTIMES)}.",
    ),
]
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="LANG",
        callback=lambda value: _one_of(languages(), value),
        help=f"The language to answer in: {', '.join(languages())}. By default the locale decides.",
    ),
]


def wording(language: str | None) -> Wording:
    return Wording(language or locale_language())


def solve_argument(file: str, runtime: str, words: Wording, *, trace: bool) -> Solution:
    from whatlogs.solver import Options, solve_bytes, solve_file

    options = Options(runtime=None if runtime == AUTO else Runtime(runtime), trace=trace)
    if file != STANDARD_INPUT:
        return solve_file(Path(file), options)
    if sys.stdin.isatty():
        print(words("cli.paste", keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"), file=sys.stderr)
    return solve_bytes(sys.stdin.buffer.read(), "<stdin>", options)


def status_of(solution: Solution) -> Status:
    if solution.runs:
        return Status.OK
    unreadable = (Problem.UNREADABLE, Problem.MISSING_FILE, Problem.IS_A_FOLDER)
    return Status.BAD_USAGE if solution.problem and solution.problem.code in unreadable else Status.FAILED
