"""A busy machine can stall before any task. That is no race, but it shows which orders rest on a small margin."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING, NamedTuple

from whatlogs.hosts.browser.tasks import Task
from whatlogs.model.choices import Decision, Variation

if TYPE_CHECKING:
    from whatlogs.hosts.browser.loop import EventLoop

STALL = 15  # ms
TASKS_COMPARED = 4
MOST_STALLS = 24  # one that changes the output is enough, and each costs a run


class Start(NamedTuple):
    time: float
    maker: int


class Stalls:
    def __init__(self, loop: EventLoop) -> None:
        self._loop = loop
        self._decisions: list[Decision] = []  # one for each task
        self._recent: deque[Start] = deque(maxlen=TASKS_COMPARED)
        self._proposed: set[int] = set()

    def precede(self, task: Task) -> None:
        """`task` has been picked. Whatever falls due during the stall is queued before it runs."""
        loop = self._loop
        clock, choices = loop.realm.clock, loop.realm.choices
        if len(self._proposed) < MOST_STALLS:
            self._compare(task)
        decision = choices.decide(Variation.STALL, 0)
        self._decisions.append(decision)
        if decision.value:
            clock.advance(decision.value)
            loop.queue_ready_tasks()

    def _compare(self, task: Task) -> None:
        """A timer could have passed a task that ran just before it, if that one was asked for after it was set."""
        realm, maker = self._loop.realm, self._loop.maker_of(task.job)
        if task.ready_at is not None:
            for start in self._recent:
                if start.maker > maker and 0 <= task.ready_at - start.time < STALL:
                    self._proposed.add(start.maker)
                    realm.choices.propose(self._decisions[start.maker - 1], STALL)
        self._recent.append(Start(realm.clock.now, maker))
