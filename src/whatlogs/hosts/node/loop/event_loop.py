"""The event loop (libuv's uv_run): it takes turns through the phases for as long as something keeps it alive."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Protocol

from whatlogs.engine.core import Job
from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.tracer import Tracer
from whatlogs.engine.core.world import Loop
from whatlogs.events import Queue
from whatlogs.hosts.node.loop.drain import Drain
from whatlogs.hosts.node.loop.timing import Instant, Timing
from whatlogs.model.profile.node import Version
from whatlogs.model.rules import Rule
from whatlogs.model.rules.node import NodeRule


class WorkSource(Protocol):
    """Something that has callbacks for one phase."""

    phase: Queue

    def has_work(self) -> bool: ...

    def keeps_alive(self) -> bool: ...

    def next_wake(self) -> Instant | None:
        """The moment at which this source needs the poll phase to stop sleeping, if any."""

    def run_phase(self) -> None: ...


class EventLoop:
    def __init__(self, version: Version, timing: Timing, drain: Drain, tracer: Tracer) -> None:
        self._tracer = tracer
        tracer.loop_pass = 0
        self.version = version
        self.timing = timing
        self.drain = drain
        self.sources: list[WorkSource] = []
        self.poll_other_threads: Callable[[], Loop] | None = None
        self._is_under_way = False
        self.turns = 0
        self.tasks_run = 0
        self.latest_task_start = Instant(0.0)

    def run(self) -> Loop:
        """Runs until nothing keeps the loop alive: https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop"""
        alive = self.is_alive()
        is_under_way, self._is_under_way = self._is_under_way, False
        if alive and not is_under_way:
            # libuv does not ask again after these, so what they leave unreferenced still gets one turn.
            for phase in self.version.opening_phases:
                self._run_phase(phase)
        while alive:
            # Model: the pending, idle and prepare phases are left out, since no modelled API uses them.
            for phase in self.version.phases:
                if phase is Queue.POLL:
                    yield from self._block_for_io()
                self._run_phase(phase)
                if phase is Queue.POLL and self.poll_other_threads:
                    yield from self.poll_other_threads()
            alive = self.is_alive()

    def finish_turn(self, after: Queue) -> None:
        """Runs the rest of a turn in which the main file ran."""
        self._tracer.loop_pass = 1
        for phase in self.version.phases[self.version.phases.index(after) + 1 :]:
            self._run_phase(phase)
        self._is_under_way = True

    def is_alive(self) -> bool:
        return any(source.keeps_alive() for source in self.sources)

    def has_work(self, besides: WorkSource | None = None) -> bool:
        return any(source.has_work() for source in self.sources if source is not besides)

    def next_wake(self) -> Instant | None:
        return min((wake for source in self.sources if (wake := source.next_wake())), default=None)

    def drain_within_batch(self) -> None:
        """Runs ticks and microtasks between two timers of a list, or before an immediate, if this version does."""
        if self.version.drains_per_callback:
            self.drain.run()

    def run_in_batch(self, job: Job, phase: Queue, rule: Rule | None) -> bool:
        """Runs a callback without draining after it, and says whether it ended normally."""
        self.tasks_run += 1
        self.latest_task_start = self.timing.present()
        if threads := job.realm.world.threads:
            threads.task_starts(job)
        if self.drain.has_work():
            after_error = self.version.drains_per_callback or self.tasks_run == 1
            rule = NodeRule.HANDLED_ERROR_SKIPS_QUEUES if after_error else NodeRule.NODE10_DRAINS_PER_BATCH
        return self.drain.run_job(job, phase, rule)

    def run_callback(self, job: Job, phase: Queue, rule: Rule | None = None) -> None:
        """Runs a callback that is in no batch, so that every version drains after it."""
        if self.run_in_batch(job, phase, rule):
            self.drain.run()

    def _run_phase(self, phase: Queue) -> None:
        if phase is Queue.TIMERS:  # Node's documentation counts from here, wherever libuv's own loop begins
            self._tracer.loop_pass = (self._tracer.loop_pass or 0) + 1
        for source in tuple(self.sources):
            if source.phase is phase:
                source.run_phase()

    def _block_for_io(self) -> Loop:
        self.turns += 1
        self.timing.charge_turn()
        if not self.is_alive():
            return
        # Model: nothing really blocks. Other agents take their turns, and then the clock jumps.
        yield wake.ms if (wake := self.next_wake()) else math.inf
        wake = self.next_wake()  # another agent may have sent something
        if wake is None:
            raise OutOfFuel  # Model: Node would wait for ever, for a message that nothing is left to send.
        self.timing.sleep_until(wake)
