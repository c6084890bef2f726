"""Virtual time, in milliseconds from the start of the run. Nothing ever really waits."""

from collections.abc import Callable

# An empty loop in Node 24: 1e6 iterations take about 5 ms, and 1e9 about 0.5 s once it is optimised.
COLD_ITERATIONS, COLD_ROUND_MS, HOT_ROUND_MS = 1_000_000, 5e-6, 5e-7
CHEAP_READS, CHEAP_READ_MS = 1_000, 0.001
ORDINARY_WORK = 0.05  # what the hosts charge for a task already covers this much


class Clock:
    """`meter` gives the time that all evaluated code has taken so far. All work takes `work_cost` times as long."""

    def __init__(self, meter: Callable[[], float], work_cost: float) -> None:
        self._meter, self._work_cost = meter, work_cost
        self._metered = ORDINARY_WORK  # the reading of the meter from which work is still to be added
        self._now = self._busy = 0.0
        self.skipped_iterations = 0
        self._reads = 0
        self._spun = 0.0

    @property
    def now(self) -> float:
        return self._now + self._recent_work()

    @property
    def busy(self) -> float:
        """How much of `now` the puzzle has spent working, or waiting in a loop."""
        return self._busy + self._recent_work()

    def advance(self, duration: float) -> None:
        self._now += duration

    def advance_to(self, moment: float) -> None:
        self._settle()
        self._now = max(self._now, moment)

    def move_to(self, moment: float) -> None:
        """Goes to where another thread has got to, which may be earlier."""
        self._settle()
        self._now = moment

    def begin_task(self) -> None:
        self._settle()
        self._reads, self._spun = 0, 0.0

    def read(self) -> float:
        """The time as the puzzle reads it. Many reads in one task are a busy wait, so each advances it more."""
        self._reads += 1
        if self._reads <= CHEAP_READS:
            step = CHEAP_READ_MS
        else:
            # Under a millisecond for the first ten seconds, so that a wait ends in the millisecond it asked for.
            step = max(min(0.02 + self._spun / 200, 0.9), self._spun / 11_000)
        self._spun += step
        self._block(step)
        return self.now

    def skip_iterations(self, count: int) -> None:
        """Adds the time that skipped iterations of a loop would take, not counting its body."""
        cold = max(0, min(count, COLD_ITERATIONS - self.skipped_iterations))
        self.skipped_iterations += count
        self.work(cold * COLD_ROUND_MS + (count - cold) * HOT_ROUND_MS)

    def work(self, duration: float) -> None:
        """Adds the time of work that costs no fuel, and so is not in `meter`."""
        self._block(duration * self._work_cost)

    def _block(self, duration: float) -> None:
        self._now += duration
        self._busy += duration

    def _recent_work(self) -> float:
        """The time worked since `_settle`. It changes no state, so traced and untraced runs round alike."""
        unpaid = self._meter() - self._metered
        return unpaid * self._work_cost if unpaid > 0 else 0.0

    def _settle(self) -> None:
        self._block(self._recent_work())
        self._metered = self._meter() + ORDINARY_WORK
