"""https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from whatlogs.engine.core.errors import Throw
from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.world import Loop
from whatlogs.events import Queue
from whatlogs.hosts.browser.stalls import Stalls
from whatlogs.hosts.browser.tasks import Task, TaskQueues
from whatlogs.model.notices import Assumption
from whatlogs.model.rules import Rule

if TYPE_CHECKING:
    from whatlogs.hosts.base import Host

FIRST_SCRIPT_COST = 1.0  # ms
IDLE_PAUSE = 200.0  # ms with nothing pending, before a person does the next thing
PATIENCE = 15_000.0  # ms that a person waits for a page that stays busy
# Tasks take no time, until so many have run without a pause that they would keep a timer waiting for ever.
FREE_TASKS, TASK_COST = 100, 1 / 64


class TimedSource(Protocol):
    """Work that becomes a task at some moment, such as a delayed timer. It lands only between tasks."""

    def has_work(self) -> bool:
        """Only the trace asks, so this must make no decision."""

    def next_moment(self) -> float | None:
        """When it next has something to queue, if ever."""

    def queue_ready_tasks(self) -> None: ...

    def notice_immediate_task(self) -> None:
        """The running task has queued another, so it matters what had landed before and what had not."""


class EventLoop:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.realm = host.realm
        self.queues = TaskQueues()
        self.sources: list[TimedSource] = []
        self.after_checkpoint: list[Callable[[], None]] = []
        self.before_task: list[Callable[[Task], None]] = []
        self.between_tasks: list[Callable[[], None]] = []  # before the sources are asked
        self.before_moment: list[Callable[[float], None]] = []  # no task will start before it
        self.when_idle: deque[Callable[[], object]] = deque()  # one is called each time that the page goes idle
        self.running: Task | None = None  # it stays so during the task's microtasks
        self.tasks_started = 0
        self.task_started_at = 0.0
        self._jobs_before_task: list[int] = []
        self._patience_ends = PATIENCE
        self._stalls = Stalls(self)
        self._in_task = self._in_checkpoint = False

    def has_pending_tasks(self) -> bool:
        return bool(self.queues) or any(source.has_work() for source in self.sources)

    def queue_task(self, task: Task, rule: Rule | None = None) -> None:
        """An immediate task: it joins its queue at the call."""
        self.queues.push(task, rule, delayed=False)
        for source in self.sources:
            source.notice_immediate_task()

    def maker_of(self, job: Job) -> int:
        """The number of the task in which `job` was made. The first task is 1."""
        return bisect_left(self._jobs_before_task, job.id)

    def run_script(self, script: Job) -> None:
        """Runs it now: as part of the running task, or else as a task that was in no queue."""
        if self._in_task:
            script.run(None, self.host.report_exception)
            if self.realm.agent.depth == 0:
                self.perform_a_microtask_checkpoint()
        else:
            self._run_task(Task(script), None)

    def run(self) -> Loop:
        clock = self.realm.clock
        since_pause = 0
        while True:
            if self.when_idle and clock.now >= self._patience_ends:
                self.realm.note(Assumption.VARIES, what="event.timeStamp")
                self._stop_waiting()
            for step in self.between_tasks:
                step()
            self._pass_time_until(clock.now)
            self.queue_ready_tasks()
            if task := self.queues.pop():
                self._run_task(task, Queue.TASK)
                since_pause += 1
                if since_pause > FREE_TASKS:
                    clock.advance(TASK_COST)
                yield clock.now
            elif (moment := self.next_moment()) is not None:
                yield (moment := min(moment, self._patience_ends) if self.when_idle else moment)
                if not self.queues:
                    self._pass_time_until(moment)
                since_pause = 0
            else:
                yield math.inf
                if self.queues:
                    continue
                self._pass_time_until(clock.now + IDLE_PAUSE)
                if not self.when_idle:
                    return
                self._stop_waiting()

    def _stop_waiting(self) -> None:
        self._patience_ends = self.realm.clock.now + PATIENCE
        self.when_idle.popleft()()

    def queue_ready_tasks(self) -> None:
        for source in self.sources:
            source.queue_ready_tasks()

    def run_callback(self, steps: Callable[[], object]) -> None:
        """Calls the puzzle's code, reports what it throws, and then cleans up.

        https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
        """
        realm = self.realm
        try:
            steps()
        except Throw as thrown:
            realm.world.site = thrown.span or realm.world.site
            self.host.report_exception(thrown)
        if realm.agent.depth == 0:
            self.perform_a_microtask_checkpoint()

    def perform_a_microtask_checkpoint(self) -> None:
        if self._in_checkpoint:
            return
        self._in_checkpoint = True
        self.host.drain_microtasks()
        for step in self.after_checkpoint:
            step()
        self._in_checkpoint = False

    def next_moment(self) -> float | None:
        moments = (source.next_moment() for source in self.sources)
        return min((moment for moment in moments if moment is not None), default=None)

    def _run_task(self, task: Task, queue: Queue | None) -> None:
        task.pending = False
        self._stalls.precede(task)
        task.prepare()
        self.running, self._in_task, self.task_started_at = task, True, self.realm.clock.now
        self.tasks_started += 1
        self._jobs_before_task.append(self.realm.world.jobs_made)
        for step in self.before_task:
            step(task)
        task.job.run(queue, self.host.report_exception, task.rule)
        self.perform_a_microtask_checkpoint()
        self._in_task = False
        task.finish()

    def _pass_time_until(self, moment: float) -> None:
        for step in self.before_moment:
            step(moment)
        self.realm.clock.advance_to(moment)
