"""Everything that can vary between real runs goes through one labelled, replayable object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from whatlogs.model.records import NamedTuple


class Variation(StrEnum):
    """What a decision is about."""

    MILLISECOND_BOUNDARY = "millisecond-boundary"
    FIRST_OUTPUT = "first-output"
    POOL_JOB = "pool-job"
    TIMER_LATENESS = "timer-lateness"
    FRAME = "frame"
    IDLE = "idle"
    NETWORK = "network"
    BROADCAST = "broadcast"
    HISTORY = "history"
    TIME_SLICE = "time-slice"
    PARSER = "parser"
    THREAD_START = "thread-start"
    THREADS = "threads"
    STALL = "stall"  # the machine is busy: no race, but it shows what is not promised
    RANDOM = "random"
    CLOCK_READING = "clock-reading"
    MACHINE = "machine"  # a setting: 0, or one of OTHER_MACHINES, which has other ids, paths and stack sizes
    FILES = "files"  # a setting: 0, or a key of FILE_TEXTS, which is what each missing file then holds
    WORK_COST = "work-cost"  # a setting: 0, or the factor by which all of the puzzle's own work takes longer


# The settings of CLOCK_READING. The fast clocks are a millisecond apart, for a coin tossed with `Date.now() % 2`.
FAST_CLOCKS, SLOW_CLOCK = (1, 2), 3
# The settings of RANDOM. The even ones start in each hundredth of the range, to find what happens once in a hundred.
EXTREME_SEQUENCES, EVEN_SEQUENCES = range(1, 5), range(5, 105)
OTHER_MACHINES = (1, 2, 3, 4)
FILE_TEXTS = {1: "hello", 2: '{"other": "text"}\n'}


class Decision(NamedTuple):
    variation: Variation
    ordinal: int  # among the run's decisions of that variation
    value: float


def setting(variation: Variation, value: float) -> Decision:
    """A deviation that holds for a whole run."""
    return Decision(variation, -1, value)


class Choices:
    """The decisions of one run. With no deviations it takes every default, and gives the likeliest order."""

    def __init__(self, deviations: Iterable[Decision] = ()) -> None:
        self.deviations = tuple(deviations)
        self.proposals: dict[Decision, None] = {}  # an ordered set, likeliest first
        self._values = {(d.variation, d.ordinal): d.value for d in self.deviations}
        self._made: Counter[Variation] = Counter()

    def decide(self, variation: Variation, default: float) -> Decision:
        ordinal = self._made[variation]
        self._made[variation] += 1
        return Decision(variation, ordinal, self._values.get((variation, ordinal), default))

    def setting(self, variation: Variation) -> float:
        return self._values.get((variation, -1), 0)

    def propose(self, decision: Decision, *values: float) -> None:
        """Says that with one of these values, a close comparison that this run made could go the other way."""
        if (decision.variation, decision.ordinal) not in self._values:
            for value in values:
                if value != decision.value:
                    self.proposals[decision._replace(value=value)] = None
