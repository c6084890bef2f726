"""What a host is asked to run."""

from __future__ import annotations

from dataclasses import dataclass, field

from whatlogs.evaluator.programs import CompiledProgram
from whatlogs.frontend import parse
from whatlogs.ir import Goal
from whatlogs.results import Runtime
from whatlogs.source import Source, Span


@dataclass
class Puzzle:
    source: Source
    runtime: Runtime
    is_module: bool  # in the browser; in Node the runtime says so
    _compiled: dict[tuple[Span, Goal], CompiledProgram] = field(default_factory=dict)

    def compile(self, span: Span, goal: Goal) -> CompiledProgram:
        """Once for all runs. Raises `EarlyError` where the real engine throws a SyntaxError."""
        if (span, goal) not in self._compiled:
            self._compiled[span, goal] = CompiledProgram(parse(span, goal))
        return self._compiled[span, goal]
