"""Tasks that are ready to run, and how Chromium picks the next one (its task_queue_selector.cc)."""

from __future__ import annotations

from bisect import insort
from collections import defaultdict
from collections.abc import Callable
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count

from whatlogs.engine.core import Job
from whatlogs.engine.core.jobs import JobQueue
from whatlogs.events import Queue
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule

MAX_DELAYED_STARVATION_TASKS = 3


class Priority(IntEnum):
    """Most urgent first."""

    INPUT = 0
    PROMOTED_FRAME = 1
    USER_BLOCKING_CONTINUATION = 2
    USER_BLOCKING = 3
    NORMAL_CONTINUATION = 4
    NORMAL = 5
    UNTIL_LOAD = 6
    BACKGROUND_CONTINUATION = 7
    BACKGROUND = 8
    IDLE = 9


class Task:
    """One turn of a job. An interval's job has a task for each tick."""

    nesting_level = 0  # of timers
    enqueue_order: float = 0
    posted_at = 0.0  # kept only once there are other threads
    ready_at: float | None = None  # when a delayed task could leave the heap
    rule: Rule | None = None  # why it starts out of turn
    queued = delayed = False
    is_posted = False  # by `scheduler`
    pending = True  # neither started nor cancelled

    def __init__(self, job: Job, priority: Priority = Priority.NORMAL, after: Callable[[], None] | None = None) -> None:
        self.job = job
        self.priority = priority
        self.after = after  # called once the task and its microtasks have ended

    def prepare(self) -> None:
        """The task has been picked, and is about to run."""

    def trace_queued(self, rule: Rule | None) -> None:
        self.job.trace_queued(Queue.TASK, rule)

    def withdraw(self) -> None:
        """Stops this task from running. Its job may still run in another."""
        self.pending = False

    def cancel(self) -> None:
        if self.pending:
            self.withdraw()
            self.job.trace_cancelled()


class Microtasks(JobQueue):
    on_pop: Callable[[Job], None] | None = None

    def pop(self) -> Job:
        job = self._jobs.popleft()
        if self.on_pop:
            self.on_pop(job)
        return job


class Entry(NamedTuple):
    enqueue_order: float
    task: Task


class TaskQueues:
    """The highest priority goes first, then the oldest task, whatever its source."""

    def __init__(self) -> None:
        self._immediate: defaultdict[Priority, list[Entry]] = defaultdict(list)
        self._delayed: defaultdict[Priority, list[Entry]] = defaultdict(list)
        self._priorities: list[Priority] = []  # those that have been used
        self._enqueue_orders = count()
        self._starvation = 0

    def __bool__(self) -> bool:
        return self.highest_priority() is not None

    def count_ready(self) -> int:
        """Idle callbacks are left out."""
        queues = (*self._immediate.values(), *self._delayed.values())
        return len({task for queue in queues for _, task in queue if task.pending and task.priority < Priority.IDLE})

    def push(self, task: Task, rule: Rule | None, *, delayed: bool) -> None:
        task.enqueue_order, task.queued, task.delayed = next(self._enqueue_orders), True, delayed
        self._insert(task)
        task.trace_queued(rule)

    def push_as_of(self, task: Task, moment: float) -> None:
        """Queues what another thread posted at `moment`, ahead of the tasks that this one has posted since."""
        order: float = next(self._enqueue_orders)
        since = [each.enqueue_order for each in self._immediate[task.priority] if each.task.posted_at > moment]
        if since:
            order = min(since) - 1 / (order + 1)  # the later it is pushed, the nearer it is to them
        task.enqueue_order, task.queued = order, True
        self._insert(task)
        task.trace_queued(None)

    def send_to_back(self, task: Task) -> None:
        """Makes a queued task of another priority the newest ordinary one."""
        task.enqueue_order = next(self._enqueue_orders)
        self.move(task, Priority.NORMAL)

    def move(self, task: Task, priority: Priority) -> None:
        """Gives a pending task another priority. It keeps its age."""
        task.priority = priority
        if task.queued:
            self._insert(task)  # its old entry is dropped when it reaches the front

    def pop(self) -> Task | None:
        priority = self.highest_priority()
        if priority is None:
            return None
        immediate, delayed = self._immediate[priority], self._delayed[priority]
        passes = bool(immediate and delayed) and delayed[0].enqueue_order < immediate[0].enqueue_order
        if passes and self._starvation < MAX_DELAYED_STARVATION_TASKS:
            self._starvation += 1
            return heappop(delayed).task
        if passes:
            immediate[0].task.rule = BrowserRule.TASK_CUTS_IN
        self._starvation = 0
        return heappop(immediate or delayed).task

    def _insert(self, task: Task) -> None:
        if task.priority not in self._priorities:
            insort(self._priorities, task.priority)
        heappush((self._delayed if task.delayed else self._immediate)[task.priority], Entry(task.enqueue_order, task))

    def highest_priority(self) -> Priority | None:
        for priority in self._priorities:
            immediate, delayed = self._immediate[priority], self._delayed[priority]
            for queue in (immediate, delayed):
                while queue and not (queue[0].task.pending and queue[0].task.priority is priority):
                    heappop(queue)
            if immediate or delayed:
                return priority
        return None
