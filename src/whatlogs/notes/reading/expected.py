"""One outcome of a run, ready to be looked for in a claim."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.model.results import Outcome
from whatlogs.notes.reading.lines import Line
from whatlogs.notes.reading.spellings import other_spellings
from whatlogs.notes.reading.tokens import Key, key_of
from whatlogs.notes.reading.vocabulary import NUMBER, Vocabulary

MOST_LINES = 2_000


class Expected:
    """With `any_times`, a long number stands for any other: it is a clock's."""

    def __init__(self, outcome: Outcome, vocabulary: Vocabulary, *, any_times: bool = False) -> None:
        self.outcome = outcome
        self.vocabulary = vocabulary
        self.lines = [line for line in outcome.lines[:MOST_LINES] if key_of(line)]
        self.keys = [key_of(line) for line in self.lines]
        self._any_times = any_times

    def ends_of_line(self, index: int, line: Line, position: int) -> Iterator[int]:
        """Where the printed line `index` could end in `line`, if it starts at `position`."""
        key = self.keys[index]
        found = line.keys[position : position + len(key)]
        if line.has_at(position, key) or (self._any_times and _same_but_for_times(found, key)):
            yield position + len(key)
        else:
            yield from other_spellings(self.lines[index], line, position)

    def repeats(self, index: int, count: int) -> bool:
        run = self.keys[index : index + count]
        return len(run) == count and len(set(run)) == 1


def _same_but_for_times(found: Key, real: Key) -> bool:
    return len(found) == len(real) and all(
        ours == theirs or (NUMBER.fullmatch(ours) and NUMBER.fullmatch(theirs) and len(theirs) > 1)
        for ours, theirs in zip(found, real, strict=True)
    )
