"""Which lines of a program print which lines of its output."""

from __future__ import annotations

from whatlogs.analysis.causes import Causes, PrintedLine
from whatlogs.notes.judging.trials import Trial


class Attribution:
    """Of one runtime's likeliest run. The trial must be traced."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.lines = Causes(trial.solution.runs[0].events).lines if trial.outcomes else []
        self.texts = [line.text for line in self.lines]
        self._positions = {id(line): position for position, line in enumerate(self.lines, 1)}
        self._direct: dict[int, list[PrintedLine]] = {}
        for line in self.lines:
            if (site := line.event.span) and site.source is trial.solution.source:
                for number in {site.line, site.end_line}:
                    self._direct.setdefault(number, []).append(line)

    def printed_at(self, number: int) -> list[PrintedLine]:
        return self._direct.get(number, [])

    def position_of(self, line: PrintedLine) -> int:
        """In the output, from 1."""
        return self._positions[id(line)]
