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
        self._involved: dict[int, list[PrintedLine]] = {}
        for line in self.lines:
            for table, sites in ((self._direct, [line.event.span]), (self._involved, line.sites())):
                own = (site for site in sites if site and site.source is trial.solution.source)
                for number in {number for site in own for number in (site.line, site.end_line)}:
                    table.setdefault(number, []).append(line)

    def printed_at(self, number: int) -> list[PrintedLine]:
        return self._direct.get(number, [])

    def caused_by(self, first: int, last: int) -> list[PrintedLine]:
        """Also through the functions that those lines call, and the callbacks that they schedule."""
        caused = {id(line): line for number in range(first, last + 1) for line in self._involved.get(number, [])}
        return sorted(caused.values(), key=self.position_of)

    def position_of(self, line: PrintedLine) -> int:
        """In the output, from 1."""
        return self._positions[id(line)]

    @property
    def is_in_source_order(self) -> bool:
        numbers = [line.event.span.line for line in self.lines if line.event.span]
        return numbers == sorted(numbers)
