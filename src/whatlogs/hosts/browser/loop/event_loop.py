"""The browser's event loop. `EventLoop.run` has its steps in order, and "Model:" marks where we leave the standard.

https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Generator
from typing import Protocol

from whatlogs.engine.core import Job, Throw
from whatlogs.engine.core.world import Loop
from whatlogs.events import Queue
from whatlogs.hosts.base import Host
from whatlogs.hosts.browser.loop.stalls import Stalls
from whatlogs.hosts.browser.loop.tasks import Task, TaskQueues
from whatlogs.model.notices import Assumption
from whatlogs.model.rules import Rule

FIRST_SCRIPT_TIME = 1.0  # ms
IDLE_PAUSE = 200.0  # ms with nothing pending, before a person does the next thing
LONGEST_USER_WAIT = 15_000.0  # ms that a person waits for a page that stays busy
# Tasks take no time, until so many have run without a pause that they would keep a timer waiting for ever.
FREE_TASKS, TASK_TIME = 100, 1 / 64


class TimedSource(Protocol):
    """Work that becomes a task at some moment, such as a delayed timer. It lands only between tasks."""

    def has_work(self) -> bool:
        """Whether anything is waiting. Only the trace asks, so this must make no decision."""

    def next_moment(self) -> float | None:
        """When it next has something to queue, if ever."""

    def queue_ready_tasks(self) -> None: ...

    def notice_immediate_task(self) -> None:
        """The running task has queued another, so it matters what had landed before and what had not."""
        return


class Rendering(Protocol):
    def schedule(self) -> None: ...

    def paint_before(self, moment: float) -> None: ...


class EventLoop:
    def __init__(self, host: Host, notify_about_rejected_promises: Callable[[], None]) -> None:
        self.host = host
        self.realm = host.realm
        self.policy = self.realm.runtime.profile.browser.scheduling
        self.queues = TaskQueues()
        self.sources: list[TimedSource] = []
        self.user_actions: deque[Callable[[], object]] = deque()  # the next one is taken when the page goes idle
        # Steps that are skipped until a puzzle uses their feature.
        self.rendering: Rendering | None = None
        self.fix_up_focus: Callable[[], None] | None = None
        self.schedule_idle_period: Callable[[], None] | None = None
        self.propose_later_arrivals: Callable[[Task], None] | None = None
        self.reset_scheduling_state: Callable[[Task], None] | None = None
        self._notify_about_rejected_promises = notify_about_rejected_promises
        self.until_load: list[Task] | None = None  # while the page loads: the tasks that wait for it
        self.running: Task | None = None  # it stays so during the task's microtasks
        self.tasks_started = 0
        self.task_started_at = 0.0
        self._jobs_before_task: list[int] = []
        self._next_action_by = LONGEST_USER_WAIT
        self._stalls = Stalls(self.realm)
        self._in_task = self._in_checkpoint = False

    def has_pending_tasks(self) -> bool:
        return bool(self.queues) or any(source.has_work() for source in self.sources)

    def queue_task(self, task: Task, rule: Rule | None = None) -> None:
        """Queues a task at once, with no delay."""
        if self.realm.world.threads:
            task.posted_at = self.realm.clock.now
        self.queues.push(task, rule, delayed=False)
        for source in self.sources:
            source.notice_immediate_task()

    def maker_of(self, job: Job) -> int:
        """The number of the task in which `job` was made. The first task is 1."""
        return bisect_left(self._jobs_before_task, job.id)

    def run_script(self, script: Job, rule: Rule | None = None) -> None:
        """Runs it now: as part of the running task, or else as a task that was in no queue."""
        if self._in_task:
            script.run(None, self.host.report_exception, rule)
            if self.realm.agent.depth == 0:
                self.perform_a_microtask_checkpoint()
        else:
            task = Task(script)
            task.rule = rule
            self._run_task(task, None)

    def run(self) -> Loop:
        clock = self.realm.clock
        since_pause = 0
        while True:
            # Model: a person waits only so long for a busy page.
            if self.user_actions and clock.now >= self._next_action_by:
                self.realm.note(Assumption.VARIES, what="event.timeStamp")
                self._take_user_action()
            # Model: what the standard does in parallel, such as waiting for timers and frames, happens between tasks.
            self.schedule_frame_and_idle_period()
            self._pass_time_until(clock.now)
            self.queue_ready_tasks()
            # Model: the standard allows any queue that has a task; we pick as the real browser does.
            if task := self.queues.pop():
                self._run_task(task, Queue.TASK)
                since_pause += 1
                if since_pause > FREE_TASKS:
                    clock.advance(TASK_TIME)
                yield clock.now
            elif (moment := self.next_moment()) is not None:
                # Model: nothing really waits; the clock jumps.
                moment = min(moment, self._next_action_by) if self.user_actions else moment
                if (yield from self._sleep_until(moment)):
                    self._pass_time_until(moment)
                since_pause = 0
            elif (yield from self._sleep_until(math.inf)):
                # Model: with nothing pending, the person does their next thing, or else the run ends.
                self._pass_time_until(clock.now + IDLE_PAUSE)
                if not self.user_actions:
                    return
                self._take_user_action()

    def _run_task(self, task: Task, queue: Queue | None) -> None:
        task.pending = False
        # Model: a busy machine may stall here, and whatever falls due meanwhile is queued.
        if self._stalls.stall_before(task, self.maker_of(task.job)):
            self.queue_ready_tasks()
        task.prepare()
        self.running, self._in_task, self.task_started_at = task, True, self.realm.clock.now
        self.tasks_started += 1
        self._jobs_before_task.append(self.realm.world.jobs_made)
        if self.propose_later_arrivals:  # Model: the search also tries this task ahead of what has just arrived.
            self.propose_later_arrivals(task)
        if self.reset_scheduling_state:
            self.reset_scheduling_state(task)
        if threads := self.realm.world.threads:
            threads.task_starts(task.job)
        task.job.run(queue, self.host.report_exception, task.rule)
        self.perform_a_microtask_checkpoint()
        self._in_task = False
        if task.after:
            task.after()

    def schedule_frame_and_idle_period(self) -> None:
        if self.fix_up_focus:  # it may ask for a frame
            self.fix_up_focus()
        if self.rendering:
            self.rendering.schedule()
        if self.schedule_idle_period:
            self.schedule_idle_period()

    def _sleep_until(self, moment: float) -> Generator[float, None, bool]:
        """Lets other agents run. Gives False if one of them woke this loop early or queued a task for it."""
        yield moment
        return self.realm.agent.next_moment == moment and not self.queues

    def _pass_time_until(self, moment: float) -> None:
        if self.rendering:  # Model: a frame that only paints is no task, so it changes no order.
            self.rendering.paint_before(moment)
        self.realm.clock.advance_to(moment)

    def _take_user_action(self) -> None:
        self._next_action_by = self.realm.clock.now + LONGEST_USER_WAIT
        self.user_actions.popleft()()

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
        self._notify_about_rejected_promises()
        self._in_checkpoint = False

    def next_moment(self) -> float | None:
        moments = (source.next_moment() for source in self.sources)
        return min((moment for moment in moments if moment is not None), default=None)
