"""What a host is asked to run."""

from __future__ import annotations

from functools import cache, cached_property
from typing import TYPE_CHECKING

from whatlogs.engine.evaluator.programs import CompiledProgram
from whatlogs.frontend import parse
from whatlogs.frontend.ir import Body, Goal
from whatlogs.model import limits
from whatlogs.model.lazy import load
from whatlogs.model.profile import Runtime
from whatlogs.model.records import Record, field
from whatlogs.model.results import Progress
from whatlogs.model.source import Source, Span, Surroundings

if TYPE_CHECKING:
    from whatlogs.engine.evaluator.watching import Watcher
    from whatlogs.frontend.components.completion import Completion
    from whatlogs.hosts.loading.files import Files
    from whatlogs.model.transcript import Cell


class Puzzle(Record):
    """A snippet with its runtime, and all that runs around it."""

    source: Source
    runtime: Runtime
    is_module: bool  # in the browser; in Node the runtime says so
    is_page: bool = False  # `source` is HTML
    page: Source | None = None  # the HTML that a script runs in
    prelude: Source | None = None  # a script that runs first, in the global scope
    clicks: tuple[str, ...] = ()  # selectors that a person clicks, each once the page is idle
    cells: tuple[Cell, ...] = ()  # inputs to the console, which run after the prelude
    is_only_cells: bool = False  # `source` does not run after them
    budget: int = limits.FUEL  # of work, for one run
    progress: Progress = field(default_factory=Progress)
    watcher: Watcher | None = None  # follows the values of `source`
    surroundings: Surroundings = field(default_factory=Surroundings)
    _files: list[Files] = field(default_factory=list)  # made on first use, and shared with copies of the puzzle
    completion: Completion | None = None  # what `source` takes for granted, if it uses Vue or React
    _compiled: dict[tuple[Span, Goal], CompiledProgram] = field(default_factory=dict)

    @property
    def needs_page(self) -> bool:
        return bool(self.is_page or self.page or self.clicks)

    @cached_property
    def files(self) -> Files:
        """Its other files, and the installed packages."""
        if not self._files:
            self._files.append(load("hosts.loading.files.Files")(self.source, self.surroundings))
        return self._files[0]

    @property
    def has_sought_files(self) -> bool:
        return bool(self._files)

    @property
    def compiled_bodies(self) -> list[Body]:
        """The code of its own scripts, as far as they have run. One that ran in several ways is there once."""
        return list({span: compiled.program.body for (span, _), compiled in self._compiled.items()}.values())

    def compile(self, span: Span, goal: Goal) -> CompiledProgram:
        """Compiles a script, once for all runs. Raises `EarlyError` where the real engine throws a SyntaxError."""
        if span.source.library:
            return _compile_library(span, goal)
        if (span, goal) not in self._compiled:
            mount = self.completion.mount if self.completion and span == self.source.whole() else None
            program = parse(span, goal, mount.edits if mount else ())
            watcher = self.watcher if span.source is self.source else None
            self._compiled[span, goal] = CompiledProgram(program, watcher, at_console=bool(self.cells))
        return self._compiled[span, goal]


@cache
def _compile_library(span: Span, goal: Goal) -> CompiledProgram:
    """Once in a process, since a check may run the same library for many snippets."""
    return CompiledProgram(parse(span, goal), None)
