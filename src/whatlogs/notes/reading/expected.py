"""One outcome of a run, ready to be looked for in a claim."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.model.results import Outcome
from whatlogs.notes.reading.lines import Line
from whatlogs.notes.reading.spellings import other_spellings
from whatlogs.notes.reading.spread import printed_values
from whatlogs.notes.reading.tokens import ELLIPSIS, key_of
from whatlogs.notes.reading.vocabulary import Vocabulary

MOST_LINES = 2_000
LONGEST_CHANCE = 5  # tokens


class Expected:
    """The printed lines that have tokens, and the key of each. An object is one line, however Node spreads it."""

    def __init__(self, outcome: Outcome, vocabulary: Vocabulary) -> None:
        self.outcome = outcome
        self.vocabulary = vocabulary
        values = list(printed_values(outcome.lines[:MOST_LINES]))
        self.lines = [line for line in values if key_of(line)]
        self.keys = [key_of(line) for line in self.lines]
        visible = {line.strip() for line in values if key_of(line) or "<" in line}
        # Keys ignore tags and case, so they may not tell the lines apart.
        self.needs_exact_text = len(visible) > len(set(self.keys))

    @property
    def is_one_value(self) -> bool:
        """So little that it may turn up anywhere."""
        in_full = (key for key in self.keys if key[-1] in "]}" and ELLIPSIS not in key)
        return len(self.keys) < 2 and not any(len(key) > LONGEST_CHANCE for key in in_full)

    def ends_of_line(self, index: int, line: Line, position: int) -> Iterator[int]:
        """Where the printed line `index` could end in `line`, if it starts at `position`."""
        key = self.keys[index]
        if line.has_at(position, key):
            yield position + len(key)
        else:
            yield from other_spellings(self.lines[index], line, position)

    def repeats(self, index: int, count: int) -> bool:
        run = self.keys[index : index + count]
        return len(run) == count and len(set(run)) == 1
