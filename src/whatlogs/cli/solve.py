"""`whatlogs solve`."""

from typing import Annotated

import typer

from whatlogs.cli import common, parameters
from whatlogs.cli.solving import Request, solve_files


def solve(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE"),
    ] = None,
    runtime: parameters.RuntimeOption = common.AUTO,
    quiet: Annotated[bool, typer.Option("-q", "--quiet")] = False,
    json: Annotated[bool, typer.Option("--json")] = False,
    trace: Annotated[bool, typer.Option("--trace")] = False,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    language: parameters.LanguageOption = None,
) -> None:
    if quiet and (json or trace):
        raise typer.BadParameter("it cannot be combined with --json or --trace.", param_hint="--quiet")
    raise typer.Exit(solve_files(Request(files or (), runtime, quiet, json, trace, page, prelude, clicks, language)))
