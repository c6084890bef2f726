"""Tasks that wait for a delay, and when they join the task queue."""

from __future__ import annotations

from collections import OrderedDict
from heapq import heappop, heappush
from typing import ClassVar

from whatlogs.engine.core import Job
from whatlogs.events import Wait
from whatlogs.hosts.browser.loop.event_loop import FIRST_SCRIPT_TIME, EventLoop, TimedSource
from whatlogs.hosts.browser.loop.lateness import MOST_LATENESS, Batch
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.model.choices import Variation
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.language import LanguageRule

LEEWAY, SHORTEST_DELAY_WITH_LEEWAY = 8, 32  # ms


class Origin(NamedTuple):
    """When a timer was set. Every tick of an interval keeps it, so ticks do not drift."""

    order: int
    task: int
    time: int
    cause: Batch | None
    printed: int  # how much the run had printed


class TimedTask(Task):
    """A timer's task: it has a due time, and may start later than that."""

    def __init__(self, heap: DelayedTasks, job: Job, origin: Origin, due: float, delay: int) -> None:
        super().__init__(job)
        self.heap = heap
        self.origin = origin
        self.due = due
        self.delay = delay
        self.batch = heap.find_batch(origin, int(due))
        self.key = int(due) + (heap.leeway if delay >= SHORTEST_DELAY_WITH_LEEWAY else 0)

    def __lt__(self, other: TimedTask) -> bool:
        return (self.key, self.origin.order) < (other.key, other.origin.order)

    def prepare(self) -> None:
        self.heap.begin(self)

    def withdraw(self) -> None:
        super().withdraw()
        self.heap.withdraw(self)


class DelayedTasks(TimedSource):
    """Holds the timers, and proposes other timings where two things came within a timer's lateness of each other."""

    leeway: ClassVar[int]  # ms

    def __init__(self, loop: EventLoop) -> None:
        self.waiting: OrderedDict[TimedTask, None] = OrderedDict()  # oldest first
        self.clock = loop.realm.clock
        self._loop = loop
        self._choices = loop.realm.choices
        self._batches: dict[tuple[int, int, int], Batch] = {}
        self._origins_made = 0
        self._latest: Batch | None = None  # the last to start: its lateness has moved the present
        self._looked_at = 0  # the last time between tasks
        self._just_joined: dict[Batch, None] = {}
        self._just_missed: Batch | None = None
        loop.sources.append(self)

    def schedule(self, task: TimedTask, rule: Rule | None) -> None:
        """Lets `task` wait, or queues it at once if it has no delay."""
        raise NotImplementedError

    def _top(self) -> TimedTask | None:
        """The waiting timer that is queued next."""
        raise NotImplementedError

    def _join(self, task: TimedTask) -> None:
        """Queues that timer."""
        raise NotImplementedError

    def first_script_time(self) -> float:
        return FIRST_SCRIPT_TIME

    def before_setting(self, delay: int) -> None:
        """A timer is about to be set."""

    def withdraw(self, task: TimedTask) -> None:
        self.waiting.pop(task, None)

    def new_origin(self) -> Origin:
        self._origins_made += 1
        task, printed = self._loop.tasks_started, self._loop.realm.output.units
        return Origin(self._origins_made, task, int(self.clock.now), self._latest, printed)

    def find_batch(self, origin: Origin, due: int) -> Batch:
        # Printing takes long enough that timers on either side of it need not be ready together.
        key = origin.task, due, origin.printed
        if key not in self._batches:
            self._batches[key] = Batch(self._choices, due, origin.cause)
        return self._batches[key]

    def start(self, job: Job, delay: int) -> TimedTask:
        """Runs `job` after `delay` ms. Unlike `setTimeout`, this has no nesting level."""
        task = TimedTask(self, job, self.new_origin(), self.clock.now + delay, delay)
        self.schedule(task, None)
        return task

    def begin(self, task: TimedTask) -> None:
        batch = task.batch
        if not batch.started:
            batch.started, self._latest = True, batch
            self._batches.pop((task.origin.task, batch.due, task.origin.printed), None)
            if batch.lateness and not task.delay:
                self.clock.advance(batch.lateness)
                self._loop.queue_ready_tasks()

    def next_moment(self) -> float | None:
        top = self._top()
        return top.batch.ready if top else None

    def has_work(self) -> bool:
        return bool(self.waiting)

    def queue_ready_tasks(self) -> None:
        now = self._looked_at = int(self.clock.now)
        while (top := self._top()) and top.batch.ready <= now:
            self._join(top)
        self._just_missed = top.batch if top else None
        if self._just_joined:
            self._just_joined = {batch: None for batch in self._just_joined if now < batch.due + MOST_LATENESS}

    def notice_immediate_task(self) -> None:
        for batch in self._just_joined:
            if not batch.started:
                batch.propose_lateness(self._looked_at - batch.due + 1)
        if self._just_missed and self._latest:
            self._latest.propose_slip(self._just_missed.ready - self._looked_at, self._just_missed.cause)


class TimerHeap(DelayedTasks):
    """Timers wait in a heap, and join the queue only between tasks (Chromium's task_queue_impl.cc)."""

    leeway = LEEWAY

    def __init__(self, loop: EventLoop) -> None:
        super().__init__(loop)
        # Chromium's one heap, in two halves, so that we can see what the leeway holds back.
        self._precise: list[TimedTask] = []
        self._flexible: list[TimedTask] = []
        self._leeway_holds: dict[tuple[Batch, Batch], bool] = {}

    def schedule(self, task: TimedTask, rule: Rule | None) -> None:
        if task.delay:
            heappush(self._flexible if task.delay >= SHORTEST_DELAY_WITH_LEEWAY else self._precise, task)
            self.waiting[task] = None
            task.job.trace_waiting(Wait.TIMER, due=task.due, rule=rule)
        else:
            overtakes = any(top.due <= self.clock.now + FIRST_SCRIPT_TIME for top in self._tops())
            self._loop.queue_task(task, BrowserRule.ZERO_TIMEOUT_QUEUES_AT_ONCE if overtakes else rule)

    def _join(self, task: TimedTask) -> None:
        heappop(self._flexible if task.delay >= SHORTEST_DELAY_WITH_LEEWAY else self._precise)
        self.clock.advance_to(task.due)
        task.ready_at = task.batch.ready
        self._loop.queues.push(task, self._rule_of_joining(task), delayed=True)
        del self.waiting[task]
        self._just_joined[task.batch] = None
        for rival in self._tops():
            propose_swap(task, rival)

    def _rule_of_joining(self, task: TimedTask) -> Rule | None:
        if self.clock.now - task.due > MOST_LATENESS and self._loop.queues:
            return BrowserRule.TIMERS_JOIN_BETWEEN_TASKS
        if task.delay < SHORTEST_DELAY_WITH_LEEWAY and any(top.due <= task.due for top in self._flexible[:1]):
            return BrowserRule.TIMER_LEEWAY
        return None if next(iter(self.waiting)) is task else LanguageRule.TIMERS_BY_DEADLINE

    def _tops(self) -> list[TimedTask]:
        for heap in (self._precise, self._flexible):
            while heap and not heap[0].pending:
                heappop(heap)
        return self._precise[:1] + self._flexible[:1]

    def _top(self) -> TimedTask | None:
        tops = self._tops()
        if len(tops) == 2 and self._leeway_gives_way(*tops):
            return tops[1]
        return min(tops, default=None)

    def _leeway_gives_way(self, precise: TimedTask, flexible: TimedTask) -> bool:
        """Where only the leeway puts a timer behind one that is due later, either can go first.

        If one task set both, that takes a stall between the two calls.
        """
        due_first = (flexible.batch.due, flexible.origin.order) < (precise.batch.due, precise.origin.order)
        if not (due_first and precise < flexible):
            return False
        pair = precise.batch, flexible.batch
        if pair not in self._leeway_holds:
            of_one_task = precise.origin.task == flexible.origin.task
            leeway = self._choices.decide(Variation.STALL if of_one_task else Variation.TIMER_LATENESS, LEEWAY)
            self._choices.propose(leeway, 0)
            self._leeway_holds[pair] = leeway.value > 0
        return not self._leeway_holds[pair]


def propose_swap(first: TimedTask, second: TimedTask) -> None:
    """`first` would have left the heap second if the task that set it had been late enough."""
    one, other = first.origin, second.origin
    older = one.order < other.order
    # If the older timer is also the shorter, whatever delays its setting delays the other's enough too.
    if one.cause and first < second and not (older and first.key - one.time <= second.key - other.time):
        one.cause.propose_slip(second.key - first.key + older, other.cause)
