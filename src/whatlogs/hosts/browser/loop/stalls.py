"""A busy machine can stall before any task. That is no race, but it shows which orders rest on a small margin."""

from __future__ import annotations

from collections import deque

from whatlogs.engine.core import Realm
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.model.choices import Decision, Variation
from whatlogs.model.records import NamedTuple

STALL = 15  # ms
TASKS_COMPARED = 4
MOST_STALLS = 24  # one that changes the output is enough, and each costs a run


class Start(NamedTuple):
    time: float
    maker: int


class Stalls:
    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._decisions: list[Decision] = []  # one for each task
        self._recent: deque[Start] = deque(maxlen=TASKS_COMPARED)
        self._proposed: set[int] = set()

    def stall_before(self, task: Task, maker: int) -> bool:
        """Moves the clock if this run stalls here, and says whether it did. Task number `maker` made `task`."""
        if len(self._proposed) < MOST_STALLS:
            self._propose_stalls(task, maker)
        decision = self._realm.choices.decide(Variation.STALL, 0)
        self._decisions.append(decision)
        if decision.value:
            self._realm.clock.advance(decision.value)
        return bool(decision.value)

    def _propose_stalls(self, task: Task, maker: int) -> None:
        """A timer could have passed a task that ran just before it, if that one was asked for after it was set."""
        realm = self._realm
        if task.ready_at is not None:
            for start in self._recent:
                if start.maker > maker and 0 <= task.ready_at - start.time < STALL:
                    self._proposed.add(start.maker)
                    realm.choices.propose(self._decisions[start.maker - 1], STALL)
        self._recent.append(Start(realm.clock.now, maker))
