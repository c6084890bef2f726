"""The check phase (processImmediate in Node's internal/timers.js)."""

from __future__ import annotations

from whatlogs.engine.core import Job
from whatlogs.events import Queue
from whatlogs.hosts.node.loop.event_loop import EventLoop
from whatlogs.hosts.node.loop.handles import Handle, HandleCount
from whatlogs.hosts.node.loop.timer_lists import TimerLists
from whatlogs.hosts.node.loop.timing import Instant
from whatlogs.model.rules.node import NodeRule


class Immediates(HandleCount):
    phase = Queue.CHECK

    def __init__(self, loop: EventLoop, timers: TimerLists) -> None:
        self._loop = loop
        self._timers = timers
        self._queue: list[Handle] = []
        self._active = 0
        self._in_check_phase = False
        loop.sources.append(self)

    def add(self, job: Job) -> Handle:
        immediate = Handle(job, self)
        immediate.set_active(True)
        self._active += 1
        self._queue.append(immediate)
        rule = NodeRule.NESTED_IMMEDIATE_WAITS if self._in_check_phase else NodeRule.IMMEDIATE_IN_CHECK_PHASE
        job.trace_queued(self.phase, rule)
        return immediate

    def clear(self, immediate: Handle) -> None:
        if immediate.active:
            self._deactivate(immediate)
            immediate.job.trace_cancelled()

    def neighbours(self, immediate: Handle) -> tuple[bool, bool]:
        """Whether others are queued before it, and after it."""
        queued = [each for each in self._queue if each.active]
        return (immediate is not queued[0], immediate is not queued[-1]) if immediate in queued else (False, False)

    def has_work(self) -> bool:
        return self._active > 0

    def next_wake(self) -> Instant | None:
        return self._loop.timing.latest if self.keeps_alive() else None

    def run_phase(self) -> None:
        if self._loop.version.drains_before_check_phase:
            self._loop.drain_within_batch()  # what a handled error has left behind
        if not self._queue:
            return
        self._in_check_phase = True
        while not self._run_batch():
            pass  # when the last one throws, Node goes straight on to the immediates that were set meanwhile
        self._loop.drain.run()
        self._in_check_phase = False

    def _run_batch(self) -> bool:
        batch, self._queue = self._queue, []
        normal = True
        for immediate in batch:
            if immediate.active:
                self._deactivate(immediate)
                rule = NodeRule.ZERO_DELAY_IS_ONE if self._timers.passed_over_a_zero_delay() else None
                normal = self._loop.run_in_batch(immediate.job, self.phase, rule)
                if normal and immediate is not batch[-1]:
                    self._loop.drain_within_batch()
        return normal

    def _deactivate(self, immediate: Handle) -> None:
        immediate.set_active(False)
        self._active -= 1
