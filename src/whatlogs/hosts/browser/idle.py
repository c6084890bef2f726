"""https://w3c.github.io/requestidlecallback/"""

from __future__ import annotations

from typing import NamedTuple

from whatlogs.choices import Variation
from whatlogs.events import Wait
from whatlogs.hosts.browser.arrivals import Arrival
from whatlogs.hosts.browser.host import BrowserHost
from whatlogs.hosts.browser.tasks import Priority, Task
from whatlogs.hosts.web.idl import attribute, interface, receiver
from whatlogs.notices import Assumption
from whatlogs.rules.browser import BrowserRule
from whatlogs.runtime.jobs import Job
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value

LONGEST_PERIOD = IDLE_WINDOW = 50  # ms


class IdleDeadline(JSObject):
    def __init__(self, realm: Realm, end: float, *, did_timeout: bool) -> None:
        super().__init__(realm.intrinsic(IDLE_DEADLINE.prototype))
        self.end = end
        self.did_timeout: bool = did_timeout


class Request(NamedTuple):
    task: Task
    timeout: Task | None


class IdleCallbacks:
    def __init__(self, host: BrowserHost) -> None:
        self._host = host
        self._realm = host.realm
        self._requests: dict[int, Request] = {}
        self._next_period: dict[Job, Task] = {}
        self._last_id = 0
        self._period_end = 0.0
        host.loop.between_tasks.append(self._schedule)
        self._arrival: Arrival | None = None

    def request(self, callback: JSObject, timeout: int) -> int:
        handle = self._last_id = self._last_id + 1

        def new_job(*, did_timeout: bool) -> Job:
            return Job(self._realm, "requestIdleCallback", lambda: self._run(handle, callback, did_timeout), callback)

        task = Task(new_job(did_timeout=False), Priority.IDLE)
        task.job.trace_waiting(Wait.IDLE, rule=BrowserRule.IDLE_WAITS)
        timer = self._host.delayed.start(new_job(did_timeout=True), timeout) if timeout else None
        if timer:
            timer.rule = BrowserRule.IDLE_TIMEOUT
        self._requests[handle] = Request(task, timer)
        self._next_period[task.job] = task
        return handle

    def cancel(self, handle: int) -> None:
        for task in self._requests.pop(handle, ()):
            if task:
                task.cancel()

    def _schedule(self) -> None:
        """What is requested during an idle period waits for the next one."""
        if self._next_period and self._arrival is None:
            loop, now = self._host.loop, self._realm.clock.now
            in_period = loop.running is not None and loop.running.priority is Priority.IDLE
            moment = max(now, self._period_end) if in_period else now
            arrivals, jobs = self._host.arrivals, self._next_period
            self._arrival = Arrival(arrivals, Variation.IDLE, jobs, self._start_period, moment, now + IDLE_WINDOW)

    def _start_period(self) -> None:
        tasks, self._next_period, self._arrival = self._next_period.values(), {}, None
        for task in tasks:
            if task.pending:
                self._host.loop.queues.push(task, BrowserRule.IDLE_WAITS, delayed=False)

    def _run(self, handle: int, callback: JSObject, did_timeout: bool) -> None:
        self.cancel(handle)
        now = self._realm.clock.now
        if not did_timeout and now >= self._period_end:
            upcoming = self._host.loop.next_moment()
            self._period_end = now + (
                LONGEST_PERIOD if upcoming is None else min(max(upcoming - now, 1), LONGEST_PERIOD)
            )
        end = now if did_timeout else self._period_end
        callback.call(None, (IdleDeadline(self._realm, end, did_timeout=did_timeout),))


IDLE_DEADLINE = interface("IdleDeadline")
attribute(IDLE_DEADLINE, IdleDeadline, "didTimeout", lambda deadline: deadline.did_timeout)


@IDLE_DEADLINE.prototype.method("timeRemaining")
def time_remaining(realm: Realm, this: Value) -> Value:
    deadline = receiver(this, IdleDeadline)
    if deadline.did_timeout:
        return 0.0
    realm.note(Assumption.VARIES, what="deadline.timeRemaining()")
    return round(max(deadline.end - realm.clock.read(), 0.0), 1)
