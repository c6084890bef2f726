"""Virtual time, in milliseconds from the start of the run. Nothing ever really waits."""

# An empty loop in Node 24: 1e6 iterations take about 5 ms, and 1e9 about 0.5 s once it is optimised.
COLD_ITERATIONS, COLD_COST, HOT_COST = 1_000_000, 5e-6, 5e-7
CHEAP_READS, CHEAP_READ_COST = 1_000, 0.001


class Clock:
    def __init__(self) -> None:
        self.now = 0.0
        self.busy = 0.0  # how much of `now` the puzzle's own loops have spent
        self._iterations = 0
        self._reads = 0
        self._spun = 0.0

    def advance(self, duration: float) -> None:
        self.now += duration

    def advance_to(self, moment: float) -> None:
        self.now = max(self.now, moment)

    def begin_task(self) -> None:
        self._reads, self._spun = 0, 0.0

    def read(self) -> float:
        """The puzzle looks at the time. A task that keeps looking is waiting for it, so the steps grow."""
        self._reads += 1
        if self._reads <= CHEAP_READS:
            step = CHEAP_READ_COST
        else:
            # Under a millisecond for the first ten seconds, so that a wait ends in the millisecond it asked for.
            step = max(min(0.02 + self._spun / 200, 0.9), self._spun / 11_000)
        self._spun += step
        self._work(step)
        return self.now

    def iterate(self, count: int) -> None:
        """A loop went round this often, whether it was run or skipped."""
        cold = max(0, min(count, COLD_ITERATIONS - self._iterations))
        self._iterations += count
        self._work(cold * COLD_COST + (count - cold) * HOT_COST)

    def _work(self, duration: float) -> None:
        self.now += duration
        self.busy += duration
