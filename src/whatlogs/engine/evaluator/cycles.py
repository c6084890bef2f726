"""Finds out whether the log of a run ends in a cycle that must go on for ever. `repetition` writes the log.

The last rounds must have evaluated the same code to the same values. Two kinds of difference are allowed: objects that
each round makes anew, and numbers that are only counted, passed on or printed, and so decide nothing.
"""

from __future__ import annotations

from collections.abc import Container, Sequence

from whatlogs.engine.evaluator.loop_shapes import COMPARISONS
from whatlogs.engine.evaluator.peeking import PRIMITIVES
from whatlogs.frontend import ir
from whatlogs.model.records import NamedTuple

ROUNDS = 5  # one to make what the next one uses, and four to compare
LONGEST_ROUND = 200  # iterations or jobs
LOGICAL = ("&&", "||", "??")


class Entry(NamedTuple):
    what: object  # an expression, or a word for something else that happened
    value: object


class Log:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.parents: dict[object, ir.Node] = {}
        self.deciding_calls: set[ir.Node] = set()  # that have called a builtin which may look at its arguments
        self.clean_from = 0  # since this entry, nothing has run that the log cannot account for
        self._first_seen: dict[object, int] = {}

    def add(self, what: object, value: object) -> None:
        if type(value) not in PRIMITIVES:
            self._first_seen.setdefault(value, len(self.entries))
        self.entries.append(Entry(what, value))

    def spoil(self) -> None:
        self.clean_from = len(self.entries) + 1

    def cycle_start(self, marks: Sequence[int]) -> int | None:
        """Where the rounds begin, if there are any. `marks` are the entries at which a round could begin."""
        for stride in range(1, min((len(marks) - 1) // ROUNDS, LONGEST_ROUND) + 1):
            starts = marks[-1 - ROUNDS * stride :: stride]
            length = starts[1] - starts[0]
            is_even = list(starts) == list(range(starts[0], starts[-1] + 1, length))
            if is_even and starts[0] >= self.clean_from and self._repeats(starts, length):
                return starts[0]
        return None

    def _repeats(self, starts: Sequence[int], length: int) -> bool:
        varying = self._varying(starts[1], length, starts[0])
        if varying is None:
            return False
        one_round = self.entries[starts[1] : starts[2]]
        steady = {entry.what for offset, entry in enumerate(one_round) if offset not in varying}
        return all(self._decides_nothing(one_round[offset], steady) for offset in varying) and all(
            self._varying(start, length, starts[0]) == varying for start in starts[2:-2]
        )

    def _varying(self, start: int, length: int, earliest: int) -> set[int] | None:
        """Where a round's numbers and strings differ from the next one's. None if anything else does."""
        varying = set()
        for offset in range(length):
            (what, value), (next_what, next_value) = self.entries[start + offset], self.entries[start + offset + length]
            if what != next_what or type(value) is not type(next_value):
                return None
            if isinstance(value, float | str):
                if repr(value) != repr(next_value):
                    if not self._decides_nothing(self.entries[start + offset], ()):  # most rounds fail early here
                        return None
                    varying.add(offset)
            elif value != next_value:
                # What is read from a property may be old, like the next link of a list.
                if type(value) in PRIMITIVES or isinstance(what, ir.Member):
                    return None
                if not earliest <= self._first_seen[value] == self._first_seen[next_value] - length:
                    return None
        return varying

    def _decides_nothing(self, entry: Entry, steady: Container[object]) -> bool:
        """Whether a varying value is dropped, or leads only to entries that are seen to vary, and so are judged too."""
        node, parent = entry.what, self.parents.get(entry.what)
        if type(entry.value) is str and not isinstance(node, ir.Binary | ir.Template):  # a kept string could grow
            return False
        match parent:
            case ir.ExpressionStatement() | ir.Return() | ir.VariableDeclaration():
                return True
            case ir.Loop():
                return node is parent.update
            case ir.Call():
                return node is not parent.callee and parent not in self.deciding_calls
            case ir.Assign():
                return parent.operator not in LOGICAL and parent not in steady
            case ir.Binary() if parent.operator in COMPARISONS:
                return False
            case ir.Binary() | ir.Template() | ir.Update():
                return parent not in steady
        return False
