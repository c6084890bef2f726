"""`whatlogs export`."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from whatlogs.cli import common, parameters
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording
from whatlogs.results import Runtime, Solution

if TYPE_CHECKING:
    from whatlogs.solver import Options

EXTENSIONS = (".html", ".md", ".json")


def export(
    file: parameters.FileArgument,
    output: Annotated[
        str, typer.Option("-o", "--output", metavar="OUT", help="The file to write: .html, .md or .json.")
    ],
    force: Annotated[
        bool, typer.Option("--force", help="Replace OUT even if it is not an export, or has been edited.")
    ] = False,
    runtime: parameters.RuntimeOption = common.AUTO,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    language: parameters.LanguageOption = None,
) -> None:
    """Save a puzzle as a page to step through (.html), a study note (.md) or a trace for Perfetto (.json).

    Example: whatlogs export puzzle.js -o puzzle.html
    """
    from whatlogs.render.export.seal import sealed

    words, target = common.wording(language), Path(output)
    extension = target.suffix.lower()
    inputs = [Path(name) for name in (file, page, prelude) if name and name != common.STANDARD_INPUT]
    try:
        obstacle = _obstacle(target, inputs, force=force) if extension in EXTENSIONS else "unknown-extension"
        if obstacle:
            common.fail(f"{output}: {words(f'export.{obstacle}')}", common.Status.BAD_USAGE)
        options = common.options(runtime, page, prelude, clicks, words, trace=True)
        solution = common.traced_solution(file, options, words)
        _write(target, sealed(_rendered(extension, solution, options, words)))
    except OSError as error:
        cause = error.strerror or type(error).__name__
        common.fail(f"{output}: {words('export.unwritable', cause=cause)}", common.Status.BAD_USAGE)
    print(visible(words("export.written", path=output)))


def _obstacle(target: Path, inputs: list[Path], *, force: bool) -> str | None:
    from whatlogs.render.export.seal import is_intact

    if not target.exists():
        return None
    if not target.is_file():
        return "not-a-file"
    if any(os.path.exists(path) and target.samefile(path) for path in inputs):
        return "is-an-input"
    return None if force or is_intact(target.read_bytes()) else "would-clobber"


def _rendered(extension: str, solution: Solution, options: Options, words: Wording) -> str:
    from whatlogs.render.export.exhibit import Exhibit

    exhibit = Exhibit(solution, options.page, options.prelude, options.clicks)
    if extension == ".md":
        from whatlogs.render.export.markdown import note

        return note(exhibit, words)
    if extension == ".json":
        from whatlogs.render.export.trace_events import trace_events

        return trace_events(exhibit, words)

    from whatlogs.frontend.highlight import tokens
    from whatlogs.render.export.page import web_page
    from whatlogs.solver import solve_source

    runtimes = [] if options.runtime else [each for each in Runtime if each is not solution.runtime]
    others = [solve_source(solution.source, replace(options, runtime=each)) for each in runtimes]
    return web_page(exhibit, others, tokens, words)


def _write(target: Path, text: str) -> None:
    if target.exists():
        from whatlogs.notes.fixing import save

        save(target, text)
    else:
        target.write_bytes(text.encode())
