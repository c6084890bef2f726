"""Splits a stretch of a line into known values. Values hold spaces and commas too, so the real lines guide it."""

from __future__ import annotations

from typing import TypeAlias

from whatlogs.model.records import NamedTuple
from whatlogs.notes.reading.lines import Line
from whatlogs.notes.reading.vocabulary import Vocabulary

Stretch: TypeAlias = tuple[int, int]  # of a line's tokens

COST_OF_A_VALUE, COST_OF_A_SKIPPED_TOKEN = 1, 2
LONGEST_LINE = 600  # tokens


class Split(NamedTuple):
    cost: int
    values: list[Stretch]


def cover(
    line: Line, stretch: Stretch, vocabulary: Vocabulary, *, believable: bool = False, one_per_line: bool = False
) -> list[Stretch] | None:
    """The values that, with remarks between them, make up exactly this stretch. It skips as little as it can."""
    start, end = stretch
    if end - start > LONGEST_LINE:
        return None
    best = {(start, False): Split(0, [])}  # by position, and whether a value has been read

    def offer(position: int, after_value: bool, split: Split) -> None:
        known = best.get((position, after_value))
        if position <= end and (known is None or split.cost < known.cost):
            best[position, after_value] = split

    for position in range(start, end):
        for after_value in (False, True):
            if (position, after_value) not in best:
                continue
            cost, values = best[position, after_value]
            for stop in vocabulary.ends_from(line, position, believable=believable):
                offer(stop, True, Split(cost + COST_OF_A_VALUE, [*values, (position, stop)]))
            for stop in line.skips(position, after_value=after_value, one_per_line=one_per_line):
                offer(min(stop, end), after_value, Split(cost + COST_OF_A_SKIPPED_TOKEN * (stop - position), values))
    endings = [best[state] for state in ((end, True), (end, False)) if state in best]
    return min(endings, key=lambda split: split.cost).values if endings else None
