"""Chooses the stretches of a run to skip, so that any run reads as a page. It takes linear time."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise

from whatlogs.analysis.iterations import Outline
from whatlogs.events import Event, Started
from whatlogs.model.records import NamedTuple

LONGEST_CYCLE = 24
FEWEST_ROUNDS = 7  # a loop of five timers is the puzzle itself, not noise
LEADING_ROUNDS = 2
EVENT_BUDGET = 600  # past this, each level skips to its last unit
SMALLEST_SKIP = 12  # events


class Level(StrEnum):
    ITERATIONS = "iterations"
    STEPS = "steps"
    ROWS = "rows"


class Gap(NamedTuple):
    """The events from `start` up to `end` are skipped. They make up whole units of `level`."""

    start: int
    end: int
    level: Level
    repeats: bool


def gaps_in(outline: Outline) -> dict[int, Gap]:
    """The stretches to skip, by the position where each starts."""
    folder = _Folder(outline)
    if outline.events:
        folder.fold(Level.ITERATIONS, [*(section.start for section in outline.sections), len(outline.events)])
    return folder.gaps


def repeats(shapes: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Splits `shapes` into ranges: one unit to show, or the middle rounds of a repeating pattern, to skip."""
    position = 0
    while position < len(shapes):
        period, rounds = _cycle_at(shapes, position)
        if not rounds:
            yield position, position + 1
            position += 1
            continue
        middle, last = position + LEADING_ROUNDS * period, position + (rounds - 1) * period
        yield from pairwise(range(position, middle + 1))
        yield middle, last
        position = last


def _cycle_at(shapes: Sequence[int], start: int) -> tuple[int, int]:
    for period in range(1, LONGEST_CYCLE + 1):
        end = start + period
        while end < len(shapes) and shapes[end] == shapes[end - period]:
            end += 1
        if (rounds := (end - start) // period) >= FEWEST_ROUNDS:
            return period, rounds
    return 0, 0


def _shape(event: Event) -> int:
    """A number that two events share if the same thing happens at the same place, whatever the values."""
    if type(event) is Started:
        return hash((event.job.kind, event.job.site, event.job.code))
    return hash((type(event), event.span))


class _Folder:
    def __init__(self, outline: Outline) -> None:
        self.steps = outline.steps
        self.shapes = list(map(_shape, outline.events))
        self.gaps: dict[int, Gap] = {}
        self.shown = 0

    def fold(self, level: Level, bounds: Sequence[int]) -> None:
        """Folds the units that lie between these bounds, and then inside those that stay."""
        if level is Level.ROWS:
            shapes = self.shapes[bounds[0] : bounds[-1]]
        else:
            shapes = [hash(tuple(self.shapes[start:end])) for start, end in pairwise(bounds)]
        last = len(shapes) - 1
        for first, stop in repeats(shapes):
            if self.shown > EVENT_BUDGET and 0 < first < last - 1 and bounds[last] - bounds[first] > SMALLEST_SKIP:
                self.gaps[bounds[first]] = Gap(bounds[first], bounds[last], level, repeats=False)
                self._show(level, bounds[last], bounds[-1])
                return
            if stop - first > 1:
                self.gaps[bounds[first]] = Gap(bounds[first], bounds[stop], level, repeats=True)
            else:
                self._show(level, bounds[first], bounds[stop])

    def _show(self, level: Level, start: int, end: int) -> None:
        if level is Level.ITERATIONS:
            self.fold(Level.STEPS, [*self.steps[bisect_left(self.steps, start) : bisect_left(self.steps, end)], end])
        elif level is Level.STEPS:
            self.fold(Level.ROWS, range(start, end + 1))
        else:
            self.shown += 1
