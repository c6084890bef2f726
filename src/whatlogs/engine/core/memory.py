"""Bounds the memory in long strings. Fuel bounds the rest, but a string is too quick to make for that."""

from __future__ import annotations

import gc
import sys

from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal

SHORTEST_COUNTED = 512  # code units
LIMIT = limits.STRING_MEGABYTES << 20
BYTES_BETWEEN_SWEEPS = LIMIT // 4
OWN_REFERENCES = 3  # the table's, the loop variable's and the argument's


class LongStrings:
    def __init__(self) -> None:
        self._strings: dict[int, str] = {}
        self._new_bytes = 0
        self.bytes_made = 0

    def count(self, text: str) -> None:
        """Stops the run if the strings that it still holds take too much memory."""
        if len(text) < SHORTEST_COUNTED or id(text) in self._strings:
            return
        self._strings[id(text)] = text
        self._new_bytes += (size := sys.getsizeof(text))
        self.bytes_made += size
        if self._new_bytes > BYTES_BETWEEN_SWEEPS and self._sweep() > LIMIT:
            gc.collect()  # some may be held only by garbage
            if self._sweep() > LIMIT:
                raise Refusal(Problem.TOO_MUCH_MEMORY, limit=limits.STRING_MEGABYTES)

    def _sweep(self) -> int:
        """Forgets the strings that nothing else holds, and gives the size of the rest."""
        self._strings = {id(text): text for text in self._strings.values() if sys.getrefcount(text) > OWN_REFERENCES}
        self._new_bytes = 0
        return sum(map(sys.getsizeof, self._strings.values()))
