"""`requestIdleCallback` and its idle periods: https://w3c.github.io/requestidlecallback/"""

from __future__ import annotations

from whatlogs.engine.core import Job, JSObject, Realm, Value
from whatlogs.events import Wait
from whatlogs.hosts.browser.loop.arrivals import Arrival, Arrivals
from whatlogs.hosts.browser.loop.delayed import DelayedTasks
from whatlogs.hosts.browser.loop.stalls import STALL
from whatlogs.hosts.browser.loop.tasks import Priority, Task
from whatlogs.hosts.web.idl import attribute, interface, receiver
from whatlogs.model.choices import OTHER_MACHINES, Decision, Variation
from whatlogs.model.notices import Assumption
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule

LONGEST_PERIOD = IDLE_WINDOW = 50  # ms
OTHER_PERIODS = dict(zip(OTHER_MACHINES, (LONGEST_PERIOD, 15.9, 4.6, 0.4), strict=True))  # ms


class IdleDeadline(JSObject):
    def __init__(self, realm: Realm, start: float, end: float, *, did_timeout: bool) -> None:
        super().__init__(realm.intrinsic(IDLE_DEADLINE.prototype))
        self.start, self.end = start, end
        self.did_timeout: bool = did_timeout


class IdleTask(Task):
    """An idle callback's task. Any other can still pass it, so the trace shows it as waiting until it runs."""

    rule = BrowserRule.IDLE_WAITS

    def trace_queued(self, rule: Rule | None) -> None:
        pass

    def prepare(self) -> None:
        super().trace_queued(None)


class Request(NamedTuple):
    task: Task
    timeout: Task | None


class IdleCallbacks:
    def __init__(self, arrivals: Arrivals, delayed: DelayedTasks) -> None:
        self._arrivals, self._delayed = arrivals, delayed
        self._loop, self._realm = arrivals.loop, arrivals.loop.realm
        self._requests: dict[int, Request] = {}
        self._next_period: dict[Job, Task] = {}
        self._last_id = 0
        self._period_start = self._period_end = 0.0
        self._loop.schedule_idle_period = self._schedule
        self._arrival: Arrival | None = None
        self._stall: Decision | None = None

    def request(self, callback: JSObject, timeout: int) -> int:
        handle = self._last_id = self._last_id + 1
        job = Job(self._realm, "requestIdleCallback", lambda: self._run(handle, callback), callback)
        task = IdleTask(job, Priority.IDLE)
        job.trace_waiting(Wait.IDLE, rule=BrowserRule.IDLE_WAITS)
        timer = self._delayed.start(job, timeout) if timeout else None
        if timer:
            timer.rule = BrowserRule.IDLE_TIMEOUT
        self._requests[handle] = Request(task, timer)
        self._next_period[job] = task
        return handle

    def cancel(self, handle: int) -> None:
        if request := self._requests.pop(handle, None):
            request.task.cancel()
            if request.timeout:
                request.timeout.withdraw()

    def _schedule(self) -> None:
        """Plans an idle period. What is requested during one waits for the next."""
        if self._next_period and self._arrival is None and not self._is_withheld():
            loop, now = self._loop, self._realm.clock.now
            in_period = loop.running is not None and loop.running.priority is Priority.IDLE
            moment = max(now, self._period_end) if in_period else now
            arrivals, jobs = self._arrivals, self._next_period
            self._arrival = Arrival(arrivals, Variation.IDLE, jobs, self._start_period, moment, now + IDLE_WINDOW)

    def _is_withheld(self) -> bool:
        """After a person's input, Chromium may hold idle time back for long. Model: a stall lets all else go first."""
        running, choices = self._loop.running, self._realm.choices
        if running is not None and running.priority is Priority.INPUT and self._stall is None:
            self._stall = choices.decide(Variation.STALL, 0)
            choices.propose(self._stall, STALL)
        return self._stall is not None and self._stall.value > 0 and self._loop.has_pending_tasks()

    def _start_period(self) -> None:
        tasks, self._next_period, self._arrival = self._next_period.values(), {}, None
        for task in tasks:
            if task.pending:
                self._loop.queues.push(task, None, delayed=False)

    def _run(self, handle: int, callback: JSObject) -> None:
        request = self._requests[handle]
        did_timeout = self._loop.running is request.timeout
        request.task.withdraw()
        self.cancel(handle)
        now = self._realm.clock.now
        if not did_timeout and now >= self._period_end:
            self._period_start, upcoming = now, self._loop.next_moment()
            self._period_end = now + (
                LONGEST_PERIOD if upcoming is None else min(max(upcoming - now, 1), LONGEST_PERIOD)
            )
        end = now if did_timeout else self._period_end
        callback.call(None, (IdleDeadline(self._realm, self._period_start, end, did_timeout=did_timeout),))


IDLE_DEADLINE = interface("IdleDeadline")
attribute(IDLE_DEADLINE, IdleDeadline, "didTimeout", lambda deadline: deadline.did_timeout)


@IDLE_DEADLINE.prototype.method("timeRemaining")
def time_remaining(realm: Realm, this: Value) -> Value:
    deadline = receiver(this, IdleDeadline)
    if deadline.did_timeout:
        return 0.0
    realm.note(Assumption.MACHINE, what="deadline.timeRemaining()")
    machine = int(realm.choices.setting(Variation.MACHINE))
    end = deadline.start + OTHER_PERIODS[machine] if machine else deadline.end
    return round(max(end - realm.clock.read(), 0.0), 1)
