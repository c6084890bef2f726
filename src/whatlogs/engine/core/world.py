"""One run of a puzzle: the world, and the agents that take turns in it.

The world owns what all threads share: the clock, choices, fuel, output and trace. An agent is one thread, with a stack,
a microtask queue and an event loop. A realm (see `realm`) is an agent's globals and builtins.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Protocol, TypeAlias

from whatlogs.engine.core.clock import Clock
from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.fuel import PAYER
from whatlogs.engine.core.memory import LongStrings
from whatlogs.engine.core.output import Output
from whatlogs.engine.core.tracer import Tracer
from whatlogs.model import limits
from whatlogs.model.choices import Choices, Variation
from whatlogs.model.notices import Code, Notice, Refusal
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.core.jobs import Job, JobQueue
    from whatlogs.engine.core.threads import Threads
    from whatlogs.engine.core.values import Value

# An event loop pauses by yielding the moment of its next step: now, later, or infinity if it has nothing to wait for.
# It may be resumed sooner, when another agent has given it work, so it looks again before it moves the clock.
Loop: TypeAlias = Iterator[float]

# Milliseconds in Node 24 for one unit of fuel: in the puzzle's own code, and inside a builtin.
STEP_TIME, BUILTIN_STEP_TIME = 0.7e-6, 2.5e-6
# Work that is remembered, not run, is a hot function's. After the first ms of it, V8 has optimised that.
COLD_WORK, OPTIMISED_SHARE = 50.0, 0.25
MOST_REMEMBERED = 3_600_000 / OPTIMISED_SHARE  # an hour of it, under the usual budget


class Supervisor(Protocol):
    """Oversees a run in which cells are typed into a console."""

    def job_made(self, job: Job) -> None: ...

    def run_job(self, job: Job) -> None:
        """Pays for the job and runs its steps."""

    def noted(self, notice: Notice) -> None: ...

    def uncaught(self, error: Value) -> bool:
        """Says whether it has dealt with the error, which then is not printed and ends nothing."""


class Agent:
    """One thread: https://tc39.es/ecma262/#sec-agents"""

    def __init__(self, world: World, microtasks: JobQueue, loop: Loop) -> None:
        self.world = world
        self.id = len(world.agents)  # the main thread is 0
        self.microtasks = microtasks
        self.depth = 0  # of the JavaScript stack
        self.next_moment: float | None = world.clock.now  # None once its loop has ended
        self._loop = loop
        world.agents.append(self)

    def step(self) -> None:
        """Runs its loop up to the next pause."""
        self.next_moment = next(self._loop, None)

    def wake(self, moment: float) -> None:
        """Makes its loop look for work at that moment, if it meant to sleep longer."""
        if self.next_moment is not None:
            self.next_moment = min(self.next_moment, moment)


class World:
    """What the agents of one run share, and the driver that gives each its turn."""

    def __init__(self, choices: Choices, *, traced: bool, fuel: int | None = None, budget: int = limits.FUEL) -> None:
        """`budget` is the work that the user allows a run. This one may get less `fuel` than that."""
        self.choices = choices
        self.budget = budget
        self.machine = int(choices.setting(Variation.MACHINE))
        self.fuel = self.starting_fuel = budget if fuel is None else fuel
        self.spent_in_builtins = 0
        self.waived = 0  # the cost that has taken time but no fuel
        self._remembered = self._discount = 0.0
        self.clock = Clock(self._time_worked, choices.setting(Variation.WORK_COST) or 1)
        self.long_strings = LongStrings()
        self.site: Span | None = None  # the call or await that the run has reached
        self.jobs_made = 0
        self.promises_made = 0
        self.tasks = 0  # that have run or been cancelled
        self.first_delays: list[int] = []  # of the timeouts that a page's script set before any timer ran
        self.has_late_microtasks = False  # some ran after a task
        self.agents: list[Agent] = []
        self.threads: Threads | None = None
        self.running = 0  # the id of the agent whose turn it is
        self.tracer = Tracer(self, enabled=traced)
        self.output = Output(self.tracer, lambda: self.fuel_spent)
        self.notices: dict[tuple[Code, str], Notice] = {}
        self.supervisor: Supervisor | None = None

    def run(self) -> None:
        """Steps the main thread until its loop has ended. Once it has made another agent, `threads` does that."""
        payer, main = PAYER.set(self.pay), self.agents[0]
        try:
            while main.next_moment is not None:
                main.step()
                if self.threads:
                    self.threads.run()
        except (OutOfFuel, Refusal) as ending:
            if self.threads:
                self.threads.finish(ending)
            raise
        else:
            if self.threads:
                self.threads.finish(None)
        finally:
            PAYER.reset(payer)

    def pay(self, fuel: int) -> None:
        """Pays for what a real engine compiles into the puzzle's code."""
        self.fuel -= fuel
        if self.fuel < 0:
            raise OutOfFuel

    def waive(self, fuel: int) -> None:
        """Gives back fuel, but not the time that it took. A negative amount takes fuel and no time."""
        self.fuel += fuel
        self.waived += fuel

    @property
    def fuel_spent(self) -> int:
        return self.starting_fuel - self.fuel

    def refuel(self, fuel: int) -> None:
        """Sets how much is left, without changing how much was spent."""
        self.starting_fuel += fuel - self.fuel
        self.fuel = fuel

    def work_done(self) -> float:
        """The ms that all work so far takes before it is optimised. `repeat_work` takes a difference of these."""
        return self._time_worked() + self._discount

    def repeat_work(self, duration: float) -> None:
        """Takes the time of work that was done before, and so costs no fuel."""
        self._remembered += duration
        self._discount = max(self._remembered - COLD_WORK, 0) * (1 - OPTIMISED_SHARE)
        if self._remembered > MOST_REMEMBERED * self.budget / limits.FUEL:  # nobody would wait for `fib(100)`
            self.pay(self.fuel + 1)

    def _time_worked(self) -> float:
        steps = self.starting_fuel - self.fuel + self.waived - self.spent_in_builtins
        return steps * STEP_TIME + self.spent_in_builtins * BUILTIN_STEP_TIME + (self._remembered - self._discount)
