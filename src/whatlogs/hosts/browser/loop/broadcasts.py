"""When a BroadcastChannel's messages arrive.

Chromium sends each message through another process, so it races with short timers. Messages keep their order.
"""

from __future__ import annotations

from collections import deque

from whatlogs.engine.core import Job
from whatlogs.events import Wait
from whatlogs.hosts.browser.loop.arrivals import Arrival, Arrivals
from whatlogs.hosts.browser.loop.stalls import STALL
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.choices import Variation
from whatlogs.model.rules.browser import BrowserRule

ROUND_TRIP, LONGEST_ROUND_TRIP = 0.5, 10  # ms


class Broadcasts:
    def __init__(self, arrivals: Arrivals) -> None:
        self.open: dict[EventTarget, str] = {}  # channels and their names, oldest first
        self._arrivals = arrivals
        self._in_flight: deque[Job] = deque()
        self._jobs: set[Job] = set()

    def send(self, job: Job) -> None:
        choices, now = self._arrivals.loop.realm.choices, self._arrivals.loop.realm.clock.now
        job.trace_waiting(Wait.BROADCAST, rule=BrowserRule.BROADCAST_TAKES_A_MOMENT)
        self._in_flight.append(job)
        self._jobs.add(job)
        stall = choices.decide(Variation.STALL, 0)
        choices.propose(stall, STALL)
        if stall.value:  # the sender is held up, and the message is back before its task goes on
            self._land()
            return
        Arrival(self._arrivals, Variation.BROADCAST, self._jobs, self._land, now + ROUND_TRIP, now + LONGEST_ROUND_TRIP)

    def _land(self) -> None:
        self._arrivals.loop.queues.push(Task(self._in_flight.popleft()), None, delayed=False)
