"""`whatlogs export`."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from whatlogs.cli import common, parameters
from whatlogs.model.profile import Runtime
from whatlogs.model.results import Solution
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording
from whatlogs.runtimes import COMPARED

if TYPE_CHECKING:
    from whatlogs.solver import Options

EXTENSIONS = (".html", ".md", ".json")


def export(
    file: parameters.FileArgument,
    output: Annotated[str, typer.Option("-o", "--output", metavar="OUT")],
    force: Annotated[bool, typer.Option("--force")] = False,
    runtime: parameters.RuntimeOption = common.AUTO,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    language: parameters.LanguageOption = None,
) -> None:
    from whatlogs.notes.fixing.saving import save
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
        save(target, sealed(_rendered(extension, solution, options, words)))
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

    return web_page(exhibit, [] if options.runtime else _other_runtimes(solution, options), tokens, words)


def _other_runtimes(solution: Solution, options: Options) -> list[Solution]:
    """Tracing takes longer than solving, so only those that get a tab of their own are traced."""
    from whatlogs.analysis.comparison.groups import grouped
    from whatlogs.solver import solve_source

    def solved(runtime: Runtime, *, trace: bool) -> Solution:
        return solve_source(solution.source, replace(options, runtime=runtime, trace=trace, skip_hopeless_search=True))

    others = [solved(runtime, trace=False) for runtime in COMPARED if runtime != solution.runtime]
    groups = grouped([solution, *(other for other in others if not other.problem)])
    shown = {group.solution.runtime for group in groups}
    return [solved(other.runtime, trace=True) if other.runtime in shown else other for other in others]
