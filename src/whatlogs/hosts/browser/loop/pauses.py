"""A task that is held back for a while."""

from __future__ import annotations

from math import inf

from whatlogs.hosts.browser.loop.event_loop import EventLoop, TimedSource
from whatlogs.hosts.browser.loop.tasks import Priority, Task
from whatlogs.model.rules import Rule


class Pause(TimedSource):
    """Queues `task` after `duration` ms, or puts it first once `tasks` others have started."""

    def __init__(self, loop: EventLoop, task: Task, rule: Rule, duration: float, tasks: float = inf) -> None:
        self._loop = loop
        self._task: Task | None = task
        self._rule = rule
        self._end = loop.realm.clock.now + duration
        self._last_task = loop.tasks_started + tasks
        loop.sources.append(self)

    def has_work(self) -> bool:
        return self._task is not None

    def next_moment(self) -> float | None:
        return self._end if self._task else None

    def queue_ready_tasks(self) -> None:
        loop = self._loop
        has_let_enough_pass = loop.tasks_started >= self._last_task
        if self._task and (has_let_enough_pass or loop.realm.clock.now >= self._end):
            if has_let_enough_pass:
                self._task.priority = Priority.INPUT
            loop.queues.push(self._task, self._rule, delayed=False)
            self._task = None
