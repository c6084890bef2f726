"""`whatlogs solve`."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

import typer

from whatlogs.cli import common
from whatlogs.notices import Refusal
from whatlogs.render.wording import Wording
from whatlogs.results import Solution
from whatlogs.source import Source


def solve(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Puzzle files. With none, or -, standard input or a paste is read."),
    ] = None,
    runtime: common.RuntimeOption = common.AUTO,
    quiet: Annotated[bool, typer.Option("-q", "--quiet", help="Print only what the puzzle prints.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object per file.")] = False,
    trace: Annotated[bool, typer.Option("--trace", help="With --json, add the events of the run.")] = False,
    page: common.PageOption = None,
    prelude: common.PreludeOption = None,
    clicks: common.ClickOption = None,
    language: common.LanguageOption = None,
) -> None:
    """Print what a puzzle prints, then walk through the event loop that led to it.

    Example: whatlogs solve --runtime node puzzle.js
    """
    from whatlogs.solver import solve_source, unanswered

    if quiet and (json or trace):
        raise typer.BadParameter("it cannot be combined with --json or --trace.", param_hint="--quiet")
    words = common.wording(language)
    show = _json(words, trace) if json else _plain(words) if quiet else _terminal(words, named=len(files or ()) > 1)
    options = common.options(runtime, page, prelude, clicks, words, trace=trace or not (json or quiet))
    options = replace(options, remark_on_other_runtimes=not json)
    status = common.Status.OK
    for file in files or [common.STANDARD_INPUT]:
        try:
            solution = solve_source(common.read_argument(file, words), options)
        except Refusal as refusal:
            solution = unanswered(Source("", common.shown_path(file)), options, refusal.notice)
        show(solution)
        status = max(status, common.status_of(solution))
    raise typer.Exit(status)


def _json(words: Wording, trace: bool) -> Callable[[Solution], None]:
    from whatlogs.render.json_lines import json_line

    return lambda solution: print(json_line(solution, words, trace=trace), flush=True)


def _plain(words: Wording) -> Callable[[Solution], None]:
    from whatlogs.render.plain import write_plain

    return lambda solution: write_plain(solution, words, sys.stdout, sys.stderr)


def _terminal(words: Wording, *, named: bool) -> Callable[[Solution], None]:
    from whatlogs.frontend.highlight import tokens
    from whatlogs.render.terminal.solution import Terminal

    return Terminal(words, tokens, named=named).show
