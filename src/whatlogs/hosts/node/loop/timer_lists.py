"""The timers phase (Node's internal/timers.js): one list per delay, and the lists in order of expiry."""

from __future__ import annotations

import math
from bisect import bisect_left, insort
from itertools import count, takewhile

from whatlogs.engine.core import Job
from whatlogs.events import Queue, Wait
from whatlogs.hosts.node.loop.event_loop import EventLoop
from whatlogs.hosts.node.loop.handles import HandleCount, Timer, TimerList
from whatlogs.hosts.node.loop.timing import Instant
from whatlogs.model.rules import Rule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule

MAX_RIVALS = 8  # how many of the next lists can be near enough to change places with the first


class TimerLists(HandleCount):
    phase = Queue.TIMERS

    def __init__(self, loop: EventLoop) -> None:
        self.version = loop.version
        self.by_id: dict[str, Timer] = {}  # those that the puzzle has turned into a number
        self._loop = loop
        self._timing = loop.timing
        self._by_delay: dict[float, TimerList] = {}
        self._ranked: list[TimerList] = []
        self._numbers = count()
        self._now = Instant(0.0)  # what the latest phase compared expiries with
        self._not_before = Instant(0.0)
        self._fired_last: Timer | None = None
        loop.sources.append(self)

    def add(self, job: Job, delay: float, *, repeats: bool = False) -> Timer:
        timer = Timer(job, self, delay, repeats=repeats, truncates=self.version.truncates_delays)
        self.restart(timer)
        return timer

    def restart(self, timer: Timer) -> None:
        if not timer.cleared:
            first = self._by_delay.get(timer.delay)
            behind_one = timer.raised_to_one and first and first.timers and not first.head().raised_to_one
            rule = NodeRule.ZERO_DELAY_IS_ONE if behind_one or timer.overflowed else LanguageRule.TIMER_IS_A_TASK
            self._insert(timer, self._timing.read(), rule)

    def clear(self, timer: Timer) -> None:
        timer.cleared = True
        timer.set_active(False)
        self._withdraw(timer)
        if (emptied := self._by_delay.get(timer.delay)) and not emptied.timers:
            self._drop(emptied)

    def clear_all(self) -> None:
        """Clears every timer, also an interval whose callback is running."""
        for timer in [self._fired_last, *(timer for each in self._ranked for timer in each.timers)]:
            if timer and (timer.list or timer.repeats):
                self.clear(timer)

    def has_work(self) -> bool:
        return any(each.timers for each in self._ranked)

    def next_wake(self) -> Instant | None:
        if not self._ranked:
            return None
        wake = self._wake_of(self._ranked[0])
        return wake.plus(math.ceil(wake.ms) - wake.ms)

    def passed_over_a_zero_delay(self) -> bool:
        """Whether the latest phase would have run a timer, had its delay not been raised to 1 ms."""
        shortest = self._by_delay.get(1)
        if shortest is None:
            return False
        return shortest.head().raised_to_one and shortest.head().deadline.readings < self._now.readings

    def run_phase(self) -> None:
        if not self._ranked:
            return
        self._now = self._read_for_phase()
        if self._wake_of(self._ranked[0]).ms <= self._now.ms:
            self._show_due_timers()
            if self.version.lists_are_libuv_timers:
                self._run_lists_apart()
            else:
                self._run_lists_together()
        self._propose_missed_timers()

    def _read_for_phase(self) -> Instant:
        if self._loop.turns or not self._loop.has_work(besides=self):
            return self._timing.read()
        self._timing.allow_for_slow_output([self._wait_of(each) for each in self._ranked[:MAX_RIVALS] if each.timers])
        shortest = self._by_delay.get(1)
        return self._timing.read_for_phase(*self._wait_of(shortest)) if shortest else self._timing.read()

    def _wait_of(self, waiting: TimerList) -> tuple[Instant, int]:
        return waiting.expiry, self._timing.writes - waiting.head().writes_at_start

    def _run_lists_together(self) -> None:
        """Runs the due lists on one reading of the clock, since one libuv timer serves them all."""
        ran_one = False
        while due := self._first_due():
            if ran_one:
                self._loop.drain.run()
            ran_one = True
            self._run_list(due, self._now)
        self._not_before = self._timing.latest.plus(1)  # that libuv timer is never set to less than 1 ms
        self._loop.drain.run()

    def _run_lists_apart(self) -> None:
        while due := self._first_due():
            self._run_list(due, self._timing.read())
            self._loop.drain.run()
            self._now = self._timing.latest

    def _run_list(self, due: TimerList, now: Instant) -> None:
        ran_one = False
        while due.timers:
            timer = due.head()
            if timer.deadline.ms > now.ms:
                if self._could_be_overtaken(due, timer):
                    self._timing.contest(now, timer.deadline, tie_flips=True)
                self._postpone(due, timer.deadline)
                return
            if ran_one:
                self._loop.drain_within_batch()
            ran_one = True
            if not timer.cleared:
                self._propose_other_orders(due, timer, now)
                ran_one = self._fire(timer, self._rule(due, timer))
        if self._by_delay.get(due.delay) is due:
            self._drop(due)

    def _fire(self, timer: Timer, rule: Rule | None) -> bool:
        """Runs a timer's callback, and says whether it ended normally."""
        self._show_as_queued(timer)
        self._unlink(timer)
        self._timing.waited_for(timer.deadline)
        start = self._timing.read() if timer.repeats else None
        timer.has_run, self._fired_last = True, timer
        normal = self._loop.run_in_batch(timer.job, self.phase, rule)
        if start and not timer.cleared and (normal or self.version.intervals_survive_errors):
            if self.version.lists_are_libuv_timers:
                start = max(start, self._timing.read().plus(1 - timer.delay), key=lambda instant: instant.ms)
            timer.job.realm.world.site = timer.job.site
            self._insert(timer, start, LanguageRule.INTERVAL_REARMS)
        elif timer.list is None:
            timer.set_active(False)
        return normal

    def _insert(self, timer: Timer, start: Instant, rule: Rule) -> None:
        self._withdraw(timer)
        timer.deadline = start.plus(timer.delay)
        timer.writes_at_start = self._timing.writes
        timer.shown_as_queued = False
        timer.set_active(True)
        if timer.delay not in self._by_delay:
            self._by_delay[timer.delay] = TimerList(timer.delay, timer.deadline, next(self._numbers))
            insort(self._ranked, self._by_delay[timer.delay], key=TimerList.rank)
        timer.list = self._by_delay[timer.delay]
        timer.list.timers[timer] = None
        timer.job.trace_waiting(Wait.TIMER, due=timer.deadline.ms, rule=rule)

    def _withdraw(self, timer: Timer) -> None:
        if timer.list:
            self._unlink(timer)
            timer.job.trace_cancelled()

    def _unlink(self, timer: Timer) -> None:
        if timer.list:
            del timer.list.timers[timer]
            timer.list = None

    def _postpone(self, due: TimerList, deadline: Instant) -> None:
        """Gives a list a later expiry. It takes a new number, so it loses ties."""
        if self.version.lists_are_libuv_timers and (now := self._timing.read()).ms >= deadline.ms:
            deadline = now.plus(1)
        self._unrank(due)
        due.expiry, due.number = deadline, next(self._numbers)
        insort(self._ranked, due, key=TimerList.rank)

    def _drop(self, emptied: TimerList) -> None:
        del self._by_delay[emptied.delay]
        self._unrank(emptied)

    def _unrank(self, ranked: TimerList) -> None:
        del self._ranked[bisect_left(self._ranked, ranked.rank(), key=TimerList.rank)]

    def _first_due(self) -> TimerList | None:
        return self._ranked[0] if self._ranked and self._ranked[0].expiry.ms <= self._now.ms else None

    def _wake_of(self, waiting: TimerList) -> Instant:
        return self._not_before if self._not_before.ms > waiting.expiry.ms else waiting.expiry

    def _rivals(self, due: TimerList) -> list[TimerList]:
        return [other for other in self._ranked[: MAX_RIVALS + 1] if other is not due and other.timers]

    def _could_be_overtaken(self, due: TimerList, timer: Timer) -> bool:
        """Whether something else runs first if this timer misses its batch."""
        return (
            self._loop.has_work(besides=self)
            or (not self.version.drains_per_callback and (len(due.timers) > 1 or self._loop.drain.has_work()))
            or any(other.expiry.ms <= timer.deadline.ms for other in self._rivals(due))
        )

    def _propose_other_orders(self, due: TimerList, timer: Timer, now: Instant) -> None:
        if self._could_be_overtaken(due, timer):
            self._timing.contest(timer.deadline, now, tie_flips=False)
        for other in self._rivals(due):
            self._timing.contest(due.expiry, other.expiry, tie_flips=True)
            self._timing.contest(timer.deadline, other.head().deadline, tie_flips=True)

    def _propose_missed_timers(self) -> None:
        """Proposes timings in which a list that just missed this phase would have run in it."""
        overtaken = self._loop.has_work(besides=self)
        for waiting in self._ranked[:MAX_RIVALS]:
            if overtaken:
                self._timing.contest(self._now, self._wake_of(waiting), tie_flips=True)
            if waiting.expiry.ms <= self._timing.latest.ms and (overtaken or len(self._ranked) > 1):
                self._timing.contest(self._now, waiting.expiry, tie_flips=True)

    def _rule(self, due: TimerList, timer: Timer) -> Rule | None:
        if not timer.job.realm.tracer.enabled:
            return None
        overtaken = [other.head() for other in self._rivals(due)]
        if any(other.deadline.ms < timer.deadline.ms for other in overtaken):
            return NodeRule.TIMER_LIST_PER_DELAY
        if any(other.deadline.readings < timer.deadline.readings for other in overtaken):
            return LanguageRule.TIMERS_BY_DEADLINE
        return None

    def _show_due_timers(self) -> None:
        now = self._now.ms
        for due in takewhile(lambda each: each.expiry.ms <= now, self._ranked):
            for timer in takewhile(lambda each: each.deadline.ms <= now, due.timers):
                self._show_as_queued(timer)

    def _show_as_queued(self, timer: Timer) -> None:
        if not timer.shown_as_queued:
            timer.shown_as_queued = True
            timer.job.realm.world.site = timer.job.site
            timer.job.trace_queued(self.phase)
