"""A task queue whose places are given to a task only when they reach the front, as Firefox's are.

All the timers share one place (Gecko's TimeoutExecutor.cpp and TimeoutManager.cpp). Each task of `scheduler` adds one
place, which goes to the most urgent of those tasks (WebTaskScheduler.cpp).
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush

from whatlogs.events import Wait
from whatlogs.hosts.browser.loop.delayed import DelayedTasks, TimedTask, propose_swap
from whatlogs.hosts.browser.loop.event_loop import FIRST_SCRIPT_TIME, EventLoop
from whatlogs.hosts.browser.loop.lateness import MOST_LATENESS
from whatlogs.hosts.browser.loop.stalls import MOST_STALLS
from whatlogs.hosts.browser.loop.tasks import Priority, Task, TaskQueues
from whatlogs.model.choices import Variation
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.language import LanguageRule

LONGEST_TURN = 4  # ms, after which the timers that are left go to the back of the queue


class Place(Task):
    """A place in the queue, which has no job of its own. `choose` gives the task that gets it, if any."""

    def __init__(self, priority: Priority, choose: Callable[[], Task | None]) -> None:
        self.priority = priority
        self.choose = choose

    def trace_queued(self, rule: Rule | None) -> None:
        pass


class SharedPlaces(TaskQueues):
    def __init__(self, timers: TimerList) -> None:
        super().__init__()
        self._timers = timers
        self._posted = TaskQueues()  # the tasks of `scheduler`

    def __bool__(self) -> bool:
        return self._timers.is_in_turn() or super().__bool__()

    def next_order(self) -> int:
        return next(self._enqueue_orders)

    def holds_task_older_than(self, order: float) -> bool:
        """Whether the next place is that of an ordinary task, which was queued before `order`."""
        if self.highest_priority() is not Priority.NORMAL:
            return False
        first = self._immediate[Priority.NORMAL][0].task
        return first.enqueue_order < order and (not isinstance(first, Place) or self.has_urgent_posted_task())

    def has_urgent_posted_task(self) -> bool:
        priority = self._posted.highest_priority()
        return priority is not None and priority <= Priority.NORMAL

    def push(self, task: Task, rule: Rule | None, *, delayed: bool) -> None:
        # Another thread queues a timer the moment it is due, even while code runs.
        self._timers.queue_ready_tasks()
        if task.is_posted:
            self.post(task, task.priority)
            task.trace_queued(rule)
        else:
            super().push(task, rule, delayed=False)

    def post(self, task: Task, priority: Priority) -> None:
        """Adds a task of `scheduler`, and a place of that priority."""
        task.enqueue_order, task.queued = task.job.id, True
        self._posted.move(task, task.priority)
        if self._timers.is_in_worker:
            priority = Priority.NORMAL
        elif priority is not Priority.NORMAL:
            priority = Priority.USER_BLOCKING if priority < Priority.NORMAL else Priority.BACKGROUND
        self.push_place(Place(priority, self._posted.pop), self._timers.clock.now)

    def push_as_of(self, task: Task, moment: float) -> None:
        self._timers.queue_ready_tasks()
        super().push_as_of(task, moment)

    def push_place(self, place: Place, moment: float) -> None:
        place.posted_at = moment
        super().push(place, None, delayed=False)

    def move(self, task: Task, priority: Priority) -> None:
        (self._posted.move if task.is_posted else super().move)(task, priority)

    def pop(self) -> Task | None:
        if timer := self._timers.next_in_turn():
            return timer
        while isinstance(task := super().pop(), Place):
            if chosen := task.choose():
                return chosen
        return task


class TimerList(DelayedTasks):
    """Keeps the timers in the order of their deadlines. Those that are due when their place comes up run in one turn.

    It gives its loop the queues that go with it.
    """

    leeway = 0

    def __init__(self, loop: EventLoop) -> None:
        super().__init__(loop)
        self._queues = loop.queues = SharedPlaces(self)
        self._heap: list[TimedTask] = []
        self._due: deque[TimedTask] = deque()
        self._turn: deque[TimedTask] = deque()  # what is left of the running turn
        self._turn_began = 0.0
        self._stalls_left = MOST_STALLS
        self._place: Place | None = None
        self._place_came_from_thread = False

    @property
    def is_in_worker(self) -> bool:
        """A worker's places have no priorities. Instead, its timers give way to the tasks of `scheduler`."""
        return self._loop.realm.agent.id > 0

    def is_in_turn(self) -> bool:
        return any(task.pending for task in self._turn)

    def first_script_time(self) -> float:
        """Timers keep to their deadlines, so it matters whether a 1 ms timer is due when the script ends."""
        has_printed = self._loop.realm.output.units > 0
        decision = self._choices.decide(Variation.TIMER_LATENESS, FIRST_SCRIPT_TIME if has_printed else 0)
        if (top := self._top()) and top.batch.due <= self.clock.now + FIRST_SCRIPT_TIME:
            self._choices.propose(decision, 0, FIRST_SCRIPT_TIME)
        return decision.value

    def before_setting(self, delay: int) -> None:
        """Only a small margin may put the new timer ahead of an older one."""
        top = self._top()
        margin = top.key - int(self.clock.now) - delay if top else 0
        if top and margin == 1 and top.origin.order == self._origins_made == 1:
            # Setting a page's first timer wakes another thread, which takes a millisecond in about one run of five.
            slowness = self._choices.decide(Variation.TIMER_LATENESS, 0)
            self._choices.propose(slowness, margin)
            self.clock.advance(slowness.value)
        elif 0 < margin <= MOST_LATENESS and self._may_stall():
            self.clock.advance(margin)

    def schedule(self, task: TimedTask, rule: Rule | None) -> None:
        self.queue_ready_tasks()
        if task.due <= self.clock.now:
            self._make_due(task, rule, by_thread=False)
            self.notice_immediate_task()
        else:
            heappush(self._heap, task)
            self.waiting[task] = None
            task.job.trace_waiting(Wait.TIMER, due=task.due, rule=rule)

    def withdraw(self, task: TimedTask) -> None:
        """Clearing an overdue first timer gives up the place that it took. That of a zero timeout stays."""
        super().withdraw(task)
        is_first = bool(self._due) and self._due[0] is task
        if is_first and self._place and self._place_came_from_thread and not isinstance(self._loop.running, TimedTask):
            self._place.withdraw()
            self._place = None
            while self._due and not self._due[0].pending:
                self._due.popleft()
            if self._due:
                self._ask_for_place(by_thread=False)

    def next_in_turn(self) -> Task | None:
        """The next timer of the running turn. The rest wait if it has grown long, or `scheduler` has work to do."""
        queues, is_long = self._queues, self.clock.now - self._turn_began >= LONGEST_TURN
        if self._turn and (
            is_long or queues.has_urgent_posted_task() or (queues.holds_task_older_than(math.inf) and self._may_stall())
        ):
            self._end_turn()
        return self._take()

    def _may_stall(self) -> bool:
        """Model: a busy machine may stall here, long enough to end a turn. Says whether it does in this run."""
        if not self._stalls_left:
            return False
        self._stalls_left -= 1
        stall = self._choices.decide(Variation.STALL, 0)
        self._choices.propose(stall, LONGEST_TURN)
        return bool(stall.value)

    def _top(self) -> TimedTask | None:
        while self._heap and not self._heap[0].pending:
            heappop(self._heap)
        return self._heap[0] if self._heap else None

    def _join(self, task: TimedTask) -> None:
        heappop(self._heap)
        self.clock.advance_to(task.due)
        task.ready_at = task.batch.ready
        rule = None if next(iter(self.waiting)) is task else LanguageRule.TIMERS_BY_DEADLINE
        del self.waiting[task]
        self._just_joined[task.batch] = None
        self._make_due(task, rule, by_thread=True)
        if rival := self._top():
            propose_swap(task, rival)

    def _make_due(self, task: TimedTask, rule: Rule | None, *, by_thread: bool) -> None:
        if by_thread and self._place and not any(each.pending for each in self._due):
            self._place.withdraw()  # the place of a cleared timer serves only a zero timeout
            self._place = None
        self._due.append(task)
        task.enqueue_order = self._queues.next_order()
        task.trace_queued(rule)
        self._ask_for_place(by_thread=by_thread)

    def _ask_for_place(self, *, by_thread: bool) -> None:
        if self._place is None:
            self._place, self._place_came_from_thread = Place(Priority.NORMAL, self._begin_turn), by_thread
            self._queues.push_place(self._place, self._due[-1].due if by_thread else self.clock.now)

    def _begin_turn(self) -> Task | None:
        if self._due:
            self.begin(self._due[0])  # if it is late, more timers are due
        self._place, self._turn_began = None, self.clock.now
        self._turn, self._due = self._due, deque()
        if self._queues.highest_priority() is not None and self._turn and (missed := self._top()):
            self._turn[0].batch.propose_slip(missed.batch.ready - int(self.clock.now), missed.batch.cause)
        return self.next_in_turn() if self.is_in_worker else self._take()

    def _take(self) -> Task | None:
        while self._turn:
            task = self._turn.popleft()
            if task.pending and task.is_posted:  # its delay is over, and it joins the other tasks of `scheduler`
                self._queues.post(task, Priority.USER_BLOCKING)  # whatever its own priority
                if self._queues.has_urgent_posted_task() and not self._lets_next_timer_pass(task):
                    self._end_turn()
            elif task.pending:
                if self._queues.holds_task_older_than(task.enqueue_order):
                    task.rule = task.rule or BrowserRule.DUE_TIMERS_RUN_TOGETHER
                return task
        return None

    def _lets_next_timer_pass(self, posted: TimedTask) -> bool:
        """Model: real runs put a delayed task of `scheduler` on either side of a timer that is due just after it."""
        if not self._turn or self._turn[0].key - posted.key > MOST_LATENESS:
            return False
        passes = self._choices.decide(Variation.TIMER_LATENESS, 0)
        self._choices.propose(passes, 1)
        return bool(passes.value)

    def _end_turn(self) -> None:
        if self._turn:
            for task in self._turn:
                task.rule = task.rule or BrowserRule.TIMERS_TURN_ENDS
            self._due.extendleft(reversed(self._turn))
            self._turn.clear()
            self._ask_for_place(by_thread=False)
