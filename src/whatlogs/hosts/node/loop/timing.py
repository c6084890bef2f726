"""What varies between real runs: where millisecond boundaries fall, and what the first output costs.

Every time that the loop compares remembers which decisions would move it. So a close comparison proposes just the
deviations that move one side and not the other. Where no race is that close but a busy or a very fast machine would
change the order, it proposes a stall.
"""

from __future__ import annotations

import math

from whatlogs.engine.core import Realm
from whatlogs.model.choices import Decision, Variation
from whatlogs.model.profile.node import Version
from whatlogs.model.records import NamedTuple

LATER_OUTPUT_TIME = LOOP_TURN_TIME = 0.03  # ms
SLOW_OUTPUT_TIME = 0.5  # ms per line, when the reader of stdout is slow
LONGEST_LAG = 3.0  # ms that a slow reader adds in all
STAY, JUMP = 0.0, 1.0  # at a reading, the clock may jump to the next whole millisecond
STALL = 15.0  # ms that a busy machine may lose at a reading, or in a job of the thread pool
INSTANT_OUTPUT = 1.0  # the other kind of stall: the first output costs no more than later ones
REMEMBERED_READINGS = (1 << 1024) - 1  # a mask: older readings add nothing that newer ones do not
LONG_SLEEP = 900  # ms: Linux ends a sleep 0.1% late, which comes to a whole millisecond for each of these
JUMPS_PER_END = 4  # of a long run of readings, those in the middle move the same things as its ends


class Instant(NamedTuple):
    """A time as timers see it, and what it depends on."""

    ms: float
    readings: int = 0  # how many had been made
    jumps: int = 0  # bit i: a jump at the i-th latest of those readings makes this later
    slack: float = math.inf  # how much longer the first output may take before this moves
    drift: float = 0.0  # how much later it really is, after long sleeps. That makes a tie safe, and moves no time

    def plus(self, duration: float) -> Instant:
        return Instant(self.ms + duration, self.readings, self.jumps, self.slack, self.drift)

    def jumps_as_of(self, readings: int) -> int:
        age = readings - self.readings
        return (self.jumps << age) & REMEMBERED_READINGS if age < REMEMBERED_READINGS.bit_length() else 0

    def shift(self, extra_output: float) -> float:
        """How far this moves if the first output takes that much longer, or shorter."""
        return max(0.0, extra_output - self.slack) if self.slack else extra_output


class Reading(NamedTuple):
    jump: Decision
    stall: Decision
    ms: float


class Timing:
    def __init__(self, realm: Realm, version: Version) -> None:
        self.latest = Instant(0.0)  # libuv's loop time
        self._clock = realm.clock
        self._choices = realm.choices
        self._version = version
        self._readings: list[Reading] = []
        self._jumps = 0  # these three are what the present depends on, as in `Instant`
        self._slack = math.inf
        self._drift = 0.0
        self._next_jump = 0.0
        self._first_output: tuple[Decision, Decision] | None = None  # its cost, and whether it is instant
        self.writes = 0

    def read(self, likeliest: float = STAY) -> Instant:
        clock = self._clock
        decision = self._choices.decide(Variation.MILLISECOND_BOUNDARY, likeliest)
        stall = self._choices.decide(Variation.STALL, 0.0)
        clock.advance(stall.value)
        may_jump = clock.now >= self._next_jump
        if may_jump and decision.value == JUMP:
            clock.advance_to(math.floor(clock.now) + 1.0)
            self._next_jump = clock.now + 1
            self._choices.propose(decision, STAY)
        self._jumps = (self._jumps << 1 | (may_jump and decision.value == STAY)) & REMEMBERED_READINGS
        ms = float(math.floor(clock.now))
        self._readings.append(Reading(decision, stall, ms))
        self.latest = Instant(ms, len(self._readings), self._jumps, self._slack, self._drift)
        return self.latest

    def present(self) -> Instant:
        """The exact time, which no timer sees."""
        return Instant(self._clock.now, len(self._readings), self._jumps, self._slack, self._drift)

    def read_for_phase(self, deadline: Instant, lines_since: int) -> Instant:
        """Reads the clock for a timers phase. After a few printed lines, a deadline just ahead has likely passed."""
        tipped = lines_since >= self._version.lines_that_tip_a_timer and 0 < deadline.ms - self._clock.now <= 1
        return self.read(JUMP if tipped else STAY)

    def allow_for_slow_output(self, waits: list[tuple[Instant, int]]) -> None:
        """Proposes that printing outlasts a deadline. `waits` pairs each with the lines printed since it was set."""
        lag = self._choices.decide(Variation.MILLISECOND_BOUNDARY, 0.0)
        self._clock.advance(lag.value)
        for deadline, lines in waits:
            left = deadline.ms - math.floor(self._clock.now)
            if not lag.value and 1 < left <= min(lines * SLOW_OUTPUT_TIME, LONGEST_LAG):
                self._choices.propose(lag, left)

    def charge_output(self) -> None:
        self.writes += 1
        self._next_jump = 0.0  # a write can take long enough to cross another boundary
        if self._first_output is None:
            cost = self._choices.decide(Variation.FIRST_OUTPUT, self._version.first_output[0])
            instant = self._choices.decide(Variation.STALL, 0.0)
            self._first_output = cost, instant
            self._clock.advance(LATER_OUTPUT_TIME if instant.value else cost.value)
            self._slack = 0.0
        else:
            self._clock.advance(LATER_OUTPUT_TIME)

    def charge_turn(self) -> None:
        self._clock.advance(LOOP_TURN_TIME)

    def sleep_until(self, wake: Instant) -> None:
        moment = wake.ms
        if moment > self._clock.now:
            self._slack = min(wake.slack, self._slack + moment - math.floor(self._clock.now))
            self._jumps = wake.jumps_as_of(len(self._readings))
            self._drift = wake.drift + (moment - self._clock.now) // LONG_SLEEP
            self._clock.advance_to(moment)

    def waited_for(self, deadline: Instant) -> None:
        """Records that what runs now had to wait for `deadline`, so whatever delays that delays the present."""
        spare = max(0.0, self.latest.ms - deadline.ms)
        self._slack = min(self._slack, deadline.slack + spare)
        if spare < 1:
            self._jumps |= deadline.jumps_as_of(len(self._readings))

    def contest(self, behind: Instant, ahead: Instant, *, tie_flips: bool) -> None:
        """Proposes timings in which `behind` passes `ahead`, which would swap two callbacks."""
        lead = ahead.ms - behind.ms
        if lead < 0:
            return
        gap = max(1, math.ceil(lead)) if tie_flips else math.floor(lead) + 1
        gap += int(max(0.0, ahead.drift - behind.drift))
        if gap > STALL:
            return
        jumps = self._jumps_between(behind, ahead)
        self._propose_stalls(behind, ahead, gap, jumps)
        may_combine = bool(jumps) and not self._choices.deviations
        # Two jumps are at least a millisecond apart.
        if gap == 1 or (gap == 2 and may_combine and jumps[-1].ms > jumps[0].ms):
            for reading in reversed(jumps):  # a boundary falls between two calls less often than after both
                self._choices.propose(reading.jump, JUMP)
        if self._first_output:
            output, _ = self._first_output
            for cost in self._version.first_output:
                gain = behind.shift(cost - output.value) - ahead.shift(cost - output.value)
                if gain > 0 and gain + may_combine >= gap:
                    self._choices.propose(output, cost)

    def _propose_stalls(self, behind: Instant, ahead: Instant, gap: int, jumps: list[Reading]) -> None:
        if behind.readings > ahead.readings:
            self._choices.propose(self._readings[behind.readings - 1].stall, STALL)
        elif jumps:
            self._choices.propose(jumps[-1].stall, STALL)
        if self._first_output:
            cost, instant = self._first_output
            if behind.shift(-cost.value) - ahead.shift(-cost.value) >= gap:
                self._choices.propose(instant, INSTANT_OUTPUT)

    def _jumps_between(self, behind: Instant, ahead: Instant) -> list[Reading]:
        """The readings at which a jump delays `behind` and not `ahead`, earliest first."""
        count = max(behind.readings, ahead.readings)
        bits = behind.jumps_as_of(count) & ~ahead.jumps_as_of(count)
        ages: set[int] = set()
        while bits and len(ages) < 2 * JUMPS_PER_END:
            oldest, newest = bits.bit_length() - 1, (bits & -bits).bit_length() - 1
            ages |= {oldest, newest}
            bits &= ~(1 << oldest | 1 << newest)
        return [self._readings[count - 1 - age] for age in sorted(ages, reverse=True)]
