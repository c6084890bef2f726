"""Frames, idle periods and responses: each has a default moment and a window, and lands only between tasks.

The search can move one within its window by choosing how many tasks start before it lands. So one alternative is
proposed for each task that starts inside the window.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from math import inf

from whatlogs.engine.core import Job
from whatlogs.events import Wait
from whatlogs.hosts.browser.loop.event_loop import EventLoop, TimedSource
from whatlogs.hosts.browser.loop.stalls import STALL
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.model.choices import Variation
from whatlogs.model.rules.browser import BrowserRule

LATENCY, LONGEST_LATENCY = 10, 60_000  # ms, of the network
LOCAL_READ, LONGEST_LOCAL_READ = 0.5, 10  # ms
AT_ITS_DEFAULT = -1
MOST_PROPOSALS = 2_000  # far more than a search tries


class Arrival:
    """One frame, idle period or response that is on its way.

    `land` queues the tasks of `jobs`. With no window, `latest` is None. At most `last_place` tasks pass it.
    """

    def __init__(
        self,
        arrivals: Arrivals,
        variation: Variation,
        jobs: Collection[Job],
        land: Callable[[], None],
        moment: float,
        latest: float | None,
        last_place: float = inf,
    ) -> None:
        loop = self._loop = arrivals.loop
        self._arrivals = arrivals
        self._choices = loop.realm.choices
        self._jobs = jobs
        self._land = land
        self._last_place = last_place
        self._asked_in = loop.tasks_started
        self._passed = 0  # tasks that have started since, other than those that it caused
        self._own_tasks: set[int] = set()
        self._place = self._choices.decide(variation, AT_ITS_DEFAULT)
        self._stall = self._choices.decide(Variation.STALL, 0)
        self.latest = moment if latest is None else latest
        self.has_window = latest is not None
        self.deviates = self.has_window and self._place.value != AT_ITS_DEFAULT
        self.moment = self.latest + self._stall.value if self.deviates or self._stall.value else moment
        arrivals.pending[self] = None

    def cancel(self) -> None:
        self._arrivals.pending.pop(self, None)

    def is_due(self) -> bool:
        has_its_place = self.deviates and self._loop.tasks_started - self._asked_in >= self._place.value
        return has_its_place or self._loop.realm.clock.now >= self.moment

    def land(self) -> None:
        loop, choices = self._loop, self._choices
        self.cancel()
        if self.has_window and not self.deviates and len(choices.proposals) < MOST_PROPOSALS:
            self._passed = loop.tasks_started - self._asked_in
            choices.propose(self._place, *reversed(range(self._passed)))
            # Its own tasks may cancel the next rival, which would then never be seen to start.
            rival = loop.realm.clock.now if loop.queues else loop.next_moment()
            if rival is not None:
                self._propose_behind(rival, self._passed + 1)
            self._arrivals.landed.append(self)
        self._land()

    def notice_task(self, task: Task) -> None:
        if task.job in self._jobs or self._loop.maker_of(task.job) in self._own_tasks:
            self._own_tasks.add(self._loop.tasks_started)
        else:
            self._passed += 1
            self._propose_behind(self._loop.realm.clock.now, self._passed)

    def _propose_behind(self, rival: float, place: int) -> None:
        if rival <= self.latest and place <= self._last_place:
            self._choices.propose(self._place, place)
        elif rival < self.latest + STALL:
            self._choices.propose(self._stall, STALL)


class Arrivals(TimedSource):
    """Holds every arrival until it lands."""

    def __init__(self, loop: EventLoop) -> None:
        self.loop = loop
        self.pending: dict[Arrival, None] = {}  # oldest first
        self.landed: list[Arrival] = []  # those that a task could still have passed
        loop.sources.append(self)
        loop.propose_later_arrivals = self._notice_task

    def has_work(self) -> bool:
        return bool(self.pending)

    def next_moment(self) -> float | None:
        self.loop.realm.spend(len(self.pending))
        return min((arrival.moment for arrival in self.pending), default=None)

    def queue_ready_tasks(self) -> None:
        if self.pending:
            self.loop.realm.spend(len(self.pending))
            for arrival in [arrival for arrival in self.pending if arrival.is_due()]:
                arrival.land()

    def _notice_task(self, task: Task) -> None:
        if self.landed:
            realm = self.loop.realm
            has_room = len(realm.choices.proposals) < MOST_PROPOSALS
            self.landed = [each for each in self.landed if has_room and realm.clock.now < each.latest + STALL]
            for arrival in self.landed:
                arrival.notice_task(task)


def await_network(arrivals: Arrivals, job: Job, *, is_body: bool) -> Callable[[], None]:
    """Queues `job` when a response or its body arrives. By default a body has come with its response."""
    loop, task = arrivals.loop, Task(job)
    now = loop.realm.clock.now
    rule = BrowserRule.BODY_IS_ANOTHER_TASK if is_body else BrowserRule.RESPONSE_IS_A_TASK

    def cancel() -> None:
        arrival.cancel()
        task.cancel()

    land = partial(loop.queues.push, task, rule, delayed=False)
    moment = now + (LATENCY if not is_body else 0 if loop.policy.bodies_are_prompt else LOCAL_READ)
    arrival = Arrival(arrivals, Variation.NETWORK, [job], land, moment, now + LONGEST_LATENCY)
    if arrival.moment <= now:
        arrival.land()
    else:
        job.trace_waiting(Wait.NETWORK, rule=rule)
    return cancel


def await_local_body(arrivals: Arrivals, job: Job) -> None:
    """Queues `job` when another thread has read the body of a response that the puzzle made."""
    now, rule = arrivals.loop.realm.clock.now, BrowserRule.BODY_IS_ANOTHER_TASK
    job.trace_waiting(Wait.NETWORK, rule=rule)
    land = partial(arrivals.loop.queues.push, Task(job), rule, delayed=False)
    Arrival(arrivals, Variation.NETWORK, [job], land, now + LOCAL_READ, now + LONGEST_LOCAL_READ)
