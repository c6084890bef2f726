"""Runs `whatlogs export`, which writes a puzzle and its answer to a file."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from whatlogs.analysis.comparison.groups import grouped
from whatlogs.cli import common
from whatlogs.frontend.highlight import tokens
from whatlogs.frontend.named_files import joined
from whatlogs.frontend.pastes import is_paste
from whatlogs.frontend.puzzle_file import without_answer
from whatlogs.model.profile import Runtime
from whatlogs.model.results import Solution
from whatlogs.model.source import Source, Surroundings
from whatlogs.notes.fixing.saving import save
from whatlogs.render.export.checksum import is_intact, with_checksum
from whatlogs.render.export.markdown import note
from whatlogs.render.export.page import web_page
from whatlogs.render.export.puzzle import ExportedPuzzle
from whatlogs.render.export.trace_events import trace_events
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording
from whatlogs.runtimes import COMPARED
from whatlogs.solver import Options, solve_source

EXTENSIONS = (".html", ".md", ".json")


def run(
    read: Callable[[], tuple[Source, Options]], output: str, inputs: list[str], words: Wording, *, force: bool
) -> None:
    """`read` gives the puzzle. It is called once the output is known to be free, so that no paste is wasted."""
    target = Path(output)
    extension = target.suffix.lower()
    try:
        obstacle = _obstacle(target, inputs, force=force) if extension in EXTENSIONS else "unknown-extension"
        if obstacle:
            common.fail(f"{output}: {words(f'export.{obstacle}')}", common.Status.BAD_USAGE)
        source, options = read()
        if options.context and extension == ".md":
            common.fail(f"{output}: {words('cli.export-continues')}", common.Status.BAD_USAGE)
        if extension == ".md" and is_paste(source):  # or a snippet would keep the blank lines that give it its place
            source = Source(source.text.lstrip("\n"), source.path)
        solution = common.explainable(common.solved(source, options), words)
        if extension == ".md" and solution.files:  # a note must hold them all
            name = solution.name or Path(source.path).name
            entry = Source(without_answer(solution.source).lstrip("\n"), source.path)
            source = Source(joined(entry, name, solution.files), source.path)
            place = (options.surroundings or Surroundings())._replace(given=())
            solution = common.explainable(common.solved(source, replace(options, surroundings=place)), words)
            solution.source = source
        save(target, with_checksum(_rendered(extension, source, solution, options, words)))
    except OSError as error:
        cause = error.strerror or type(error).__name__
        common.fail(f"{output}: {words('export.unwritable', cause=cause)}", common.Status.BAD_USAGE)
    print(visible(words("export.written", path=output)))


def _obstacle(target: Path, inputs: list[str], *, force: bool) -> str | None:
    if not target.exists():
        return None
    if not target.is_file():
        return "not-a-file"
    if any(os.path.exists(path) and target.samefile(path) for path in inputs):
        return "is-an-input"
    return None if force or is_intact(target.read_bytes()) else "would-clobber"


def _rendered(extension: str, source: Source, solution: Solution, options: Options, words: Wording) -> str:
    puzzle = ExportedPuzzle(solution, options.page, options.prelude, options.clicks)
    if extension == ".md":
        return note(puzzle, words)
    if extension == ".json":
        return trace_events(puzzle, words)
    return web_page(puzzle, [] if options.runtime else _other_runtimes(source, solution, options), tokens, words)


def _other_runtimes(source: Source, solution: Solution, options: Options) -> list[Solution]:
    """Solves the puzzle in the other runtimes. Tracing is slow, so only those that get a tab are traced."""

    def solved(runtime: Runtime, *, trace: bool) -> Solution:
        return solve_source(source, replace(options, runtime=runtime, trace=trace, skip_hopeless_search=True))

    others = [solved(runtime, trace=False) for runtime in COMPARED if runtime != solution.runtime]
    groups = grouped([solution, *(other for other in others if not other.problem)])
    shown = {group.solution.runtime for group in groups}
    return [solved(other.runtime, trace=True) if other.runtime in shown else other for other in others]
