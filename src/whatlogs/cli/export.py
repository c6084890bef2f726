"""Runs `whatlogs export`, which writes a puzzle and its answer, or a worksheet of several, to a file."""

import os
from collections.abc import Iterable
from pathlib import Path

from whatlogs.analysis.comparison.counterparts import counterparts_of
from whatlogs.analysis.comparison.groups import grouped
from whatlogs.cli import common
from whatlogs.frontend.named_files import joined
from whatlogs.frontend.pastes import is_paste
from whatlogs.frontend.puzzle_file import without_answer
from whatlogs.model.profile import Runtime
from whatlogs.model.records import NamedTuple, replace
from whatlogs.model.results import Solution
from whatlogs.model.source import Source, Surroundings
from whatlogs.notes.fixing.saving import save
from whatlogs.render.export import markdown
from whatlogs.render.export.checksum import is_intact, with_checksum
from whatlogs.render.export.page import web_page
from whatlogs.render.export.puzzle import ExportedPuzzle
from whatlogs.render.export.trace_events import trace_events
from whatlogs.render.export.worksheet import worksheet_page
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording
from whatlogs.runtimes import COMPARED
from whatlogs.solver import Options, for_other_runtimes, further_solver, solve_source

EXTENSIONS = (".html", ".md", ".json")


class Solved(NamedTuple):
    source: Source
    options: Options
    solution: Solution

    @property
    def puzzle(self) -> ExportedPuzzle:
        return ExportedPuzzle(self.solution, self.options.page, self.options.prelude, self.options.clicks)


def run(
    puzzles: Iterable[tuple[Source, Options]], output: str, inputs: list[str], words: Wording, *, force: bool
) -> None:
    """`puzzles` is read only once the output is known to be free, so that no paste is wasted."""
    target = Path(output)
    extension = target.suffix.lower()
    try:
        obstacle = _obstacle(target, inputs, force=force) if extension in EXTENSIONS else "unknown-extension"
        if obstacle:
            common.fail(f"{output}: {words(f'export.{obstacle}')}", common.Status.BAD_USAGE)
        read = list(puzzles)
        if extension == ".json" and len(read) > 1:
            common.fail(f"{output}: {words('export.one-trace')}", common.Status.BAD_USAGE)
        continuing = next((source for source, options in read if options.context), None)
        if continuing and len(read) > 1:
            common.fail(f"{continuing.path}: {words('export.not-standalone')}", common.Status.BAD_USAGE)
        if continuing and extension == ".md":
            common.fail(f"{output}: {words('cli.export-continues')}", common.Status.BAD_USAGE)
        solve = _solved_for_a_note if extension == ".md" else _solved
        save(target, with_checksum(_rendered(extension, [solve(*each, words) for each in read], words)))
    except OSError as error:
        cause = error.strerror or type(error).__name__
        common.fail(f"{output}: {words('export.unwritable', cause=cause)}", common.Status.BAD_USAGE)
    print(visible(words("export.written", path=output)))


def _solved(source: Source, options: Options, words: Wording) -> Solved:
    return Solved(source, options, common.explainable(common.solved(source, options), words))


def _solved_for_a_note(source: Source, options: Options, words: Wording) -> Solved:
    if is_paste(source):  # or a snippet would keep the blank lines that give it its place
        source = Source(source.text.lstrip("\n"), source.path)
    solved = _solved(source, options, words)
    if not (solution := solved.solution).files:
        return solved
    # A note must hold all of the puzzle's files.
    entry = Source(without_answer(solution.source).lstrip("\n"), source.path)
    source = Source(joined(entry, solution.name or Path(source.path).name, solution.files), source.path)
    place = (options.surroundings or Surroundings())._replace(given=())
    solved = _solved(source, replace(options, surroundings=place), words)
    solved.solution.source = source
    return solved


def _obstacle(target: Path, inputs: list[str], *, force: bool) -> str | None:
    if not target.exists():
        return None
    if not target.is_file():
        return "not-a-file"
    if any(os.path.exists(path) and target.samefile(path) for path in inputs):
        return "is-an-input"
    return None if force or is_intact(target.read_bytes()) else "would-clobber"


def _rendered(extension: str, solved: list[Solved], words: Wording) -> str:
    if len(solved) > 1:
        return (markdown.worksheet if extension == ".md" else worksheet_page)([each.puzzle for each in solved], words)
    (source, options, solution), puzzle = solved[0], solved[0].puzzle
    if extension == ".md":
        return markdown.note(puzzle, words)
    if extension == ".json":
        return trace_events(puzzle, words)
    return web_page(puzzle, [] if options.runtime else _other_runtimes(source, solution, options), words)


def _other_runtimes(source: Source, solution: Solution, options: Options) -> list[Solution]:
    """Solves the puzzle in the other runtimes. Tracing is slow, so only those that get a tab are traced."""
    options = for_other_runtimes(options, solution)

    def solved(runtime: Runtime, *, trace: bool) -> Solution:
        return solve_source(source, replace(options, runtime=runtime, trace=trace, skip_hopeless_search=True))

    others = [solved(runtime, trace=False) for runtime in COMPARED if runtime != solution.runtime]
    groups = grouped([solution, *(other for other in others if not other.problem)])
    shown = {group.solution.runtime for group in groups}
    usual = [solution, *others]
    departing = counterparts_of(usual, further_solver(source, replace(options, trace=True), usual)).departing
    return [*(solved(other.runtime, trace=True) if other.runtime in shown else other for other in others), *departing]
