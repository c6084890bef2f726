"""`whatlogs solve`."""

from typing import Annotated

import typer

from whatlogs.cli import common, parameters
from whatlogs.cli.solving import Request, solve_files


def solve(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE]...", help="Puzzle files. With none, or -, standard input or a paste is read."),
    ] = None,
    runtime: parameters.RuntimeOption = common.AUTO,
    quiet: Annotated[bool, typer.Option("-q", "--quiet", help="Print only what the puzzle prints.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object per file.")] = False,
    trace: Annotated[bool, typer.Option("--trace", help="With --json, add the events of the run.")] = False,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    language: parameters.LanguageOption = None,
) -> None:
    """Print what a puzzle prints, then walk through the event loop that led to it.

    Example: whatlogs solve --runtime node puzzle.js
    """
    if quiet and (json or trace):
        raise typer.BadParameter("it cannot be combined with --json or --trace.", param_hint="--quiet")
    raise typer.Exit(solve_files(Request(files or (), runtime, quiet, json, trace, page, prelude, clicks, language)))
