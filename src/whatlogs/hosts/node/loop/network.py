"""When the responses to `fetch` arrive. Nothing is sent, and each could take any time."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import Job
from whatlogs.engine.core.costs import PENDING_RESPONSE_COST
from whatlogs.events import Queue, Wait
from whatlogs.hosts.node.loop.event_loop import EventLoop
from whatlogs.hosts.node.loop.timing import Instant
from whatlogs.model.choices import Decision, Variation
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules.node import NodeRule

SHORTEST, USUAL, LONGEST = 2.0, 30.0, 60_000.0  # ms
TURNS = 2  # at least: one to connect, one to read
MARGIN = 2  # ms by which a late response follows the callback that it lets go first


class Arrival(NamedTuple):
    moment: Instant
    start: float
    latency: Decision
    turn: int  # the first in which it can be seen


class Network:
    phase = Queue.POLL

    def __init__(self, loop: EventLoop) -> None:
        self._loop = loop
        self._arrivals: dict[Job, Arrival] = {}
        loop.sources.append(self)

    def expect(self, job: Job, *, is_body: bool) -> Callable[[], None]:
        """Waits for a response or its body, and returns what cancels that. A small body comes with its response."""
        present = self._loop.timing.present()
        job.realm.spend(PENDING_RESPONSE_COST * len(self._arrivals))
        latency = job.realm.choices.decide(Variation.NETWORK, 0 if is_body else USUAL)
        turn = self._loop.turns + (0 if is_body else TURNS)
        self._arrivals[job] = Arrival(present.plus(latency.value), present.ms, latency, turn)
        job.trace_waiting(Wait.NETWORK, rule=NodeRule.RESPONSE_IN_POLL_PHASE)

        def cancel() -> None:
            if arrival := self._arrivals.pop(job, None):
                self._propose_sooner(job, arrival)
                job.trace_cancelled()

        return cancel

    def has_work(self) -> bool:
        return bool(self._arrivals)

    keeps_alive = has_work

    def next_wake(self) -> Instant | None:
        return min((arrival.moment for arrival in self._arrivals.values()), default=None)

    def run_phase(self) -> None:
        while job := self._first_due():
            arrival = self._arrivals.pop(job)
            self._propose_sooner(job, arrival)
            if rival := self._loop.next_wake():
                just_after = max(rival.ms, job.realm.clock.now) - arrival.start + MARGIN
                job.realm.choices.propose(arrival.latency, min(just_after, LONGEST), LONGEST)
            job.realm.world.site = job.site
            job.trace_queued(self.phase)
            self._loop.run_callback(job, self.phase)

    def _first_due(self) -> Job | None:
        now, turn = self._loop.timing.present().ms, self._loop.turns
        due = [job for job, arrival in self._arrivals.items() if arrival.moment.ms <= now and arrival.turn <= turn]
        return min(due, key=lambda job: self._arrivals[job].moment.ms, default=None)

    def _propose_sooner(self, job: Job, arrival: Arrival) -> None:
        if arrival.latency.value and self._loop.latest_task_start.ms > arrival.start + SHORTEST:
            job.realm.choices.propose(arrival.latency, SHORTEST)
