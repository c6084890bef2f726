"""The stepper's position in a solution, and the ways to move it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from whatlogs.events import Printed
from whatlogs.model.results import Run, Solution
from whatlogs.model.source import Span
from whatlogs.render.moments import Moment, Moments
from whatlogs.render.wording import Wording


class Track:
    """One outcome, and the place that was reached in it."""

    def __init__(self, run: Run, words: Wording) -> None:
        self.run = run
        self.position = 0
        self._words = words

    @cached_property
    def moments(self) -> Moments:
        return Moments(self.run.events, self._words, self.run)

    @property
    def moment(self) -> Moment:
        return self.moments.all[self.position]

    @property
    def last(self) -> int:
        return len(self.moments.all) - 1

    @property
    def focus(self) -> Span | None:
        """The latest place in the source, so that the view does not jump between jobs."""
        spans = (self.moments.all[position].span for position in range(self.position, -1, -1))
        return next(filter(None, spans), None)

    def go_to(self, position: int) -> None:
        self.position = max(0, min(position, self.last))

    def step(self, direction: int) -> None:
        self.go_to(self.position + direction)

    def to_printed_line(self, direction: int) -> None:
        self._seek(direction, lambda position: isinstance(self.moments.all[position].event, Printed))

    def to_iteration(self, direction: int) -> None:
        starts = set(self.moments.iterations)
        self._seek(direction, lambda position: position in starts)

    def _seek(self, direction: int, wanted: Callable[[int], bool]) -> None:
        end = self.last if direction > 0 else 0
        self.go_to(next(filter(wanted, range(self.position + direction, end, direction)), end))


class Cursor:
    """The current outcome and step of a solution whose runs are traced."""

    def __init__(self, solution: Solution, words: Wording) -> None:
        self.solution = solution
        self.outcome = 0
        self.shows_help = False
        self._tracks = [Track(run, words) for run in solution.runs]

    @property
    def track(self) -> Track:
        return self._tracks[self.outcome]

    def switch_outcome(self) -> None:
        """Moves to another outcome at the same step, so that two can be compared where they part."""
        position = self.track.position
        self.outcome = (self.outcome + 1) % len(self._tracks)
        self.track.go_to(position)
