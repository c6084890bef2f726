"""When frames come, and what runs in them.

https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import floor, inf

from whatlogs.engine.builtins.clock_readings import elapsed
from whatlogs.engine.core import Job, JSObject
from whatlogs.engine.core.functions import BoundFunction
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.events import JobKind, Painted, Queue, Wait
from whatlogs.hosts.browser.loop.arrivals import Arrival, Arrivals
from whatlogs.hosts.browser.loop.tasks import Priority, Task
from whatlogs.model.choices import Variation
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule

FRAME_INTERVAL, FRAME_WINDOW = 1000 / 60, 17  # ms
STARVED_AFTER = 100  # ms without a frame, after which one outranks other tasks
AFTER_READY_TASKS = 2  # ms: long enough for the parser too, as only the first script takes time


class Frames:
    """Schedules frames. One that runs the puzzle's code is a task; one that only paints slips in between tasks."""

    def __init__(self, arrivals: Arrivals) -> None:
        self.loading = False
        self.first_steps: list[Callable[[], object]] = []  # what each frame does before its animation callbacks
        self.steps: list[Callable[[], object]] = []  # what each frame does after its animation callbacks
        self._arrivals = arrivals
        self._loop = loop = arrivals.loop
        self._realm = loop.realm
        self._callbacks: dict[int, Job] = {}
        self._batch: dict[int, Job] = {}  # what is left for the running frame
        self._last_id = 0
        self._next: Task | None = None
        self._requested_at = self._timestamp = 0.0
        self._arrival: Arrival | None = None
        self._last_frame = self._last_frame_ended = self._last_paint = -inf
        self._paint_due: float | None = None
        self._input_task: int | None = None
        self._rendering = False
        self._outranks_tasks = loop.policy.frames_outrank_tasks
        self._promotion = BrowserRule.FRAME_GOES_FIRST if self._outranks_tasks else BrowserRule.FRAME_PROMOTED
        loop.rendering = self

    def request_callback(self, callback: JSObject) -> int:
        self._last_id += 1
        job = Job(self._realm, "requestAnimationFrame", lambda: callback.call(None, (self._timestamp,)), callback)
        self._callbacks[self._last_id] = job
        job.trace_waiting(Wait.FRAME, rule=BrowserRule.NEXT_FRAME if self._rendering else BrowserRule.FRAME_TIMING)
        self.request_frame()
        return self._last_id

    def cancel_callback(self, handle: int) -> None:
        if job := self._callbacks.pop(handle, None) or self._batch.pop(handle, None):
            job.trace_cancelled()

    def request_frame(self) -> None:
        """Asks for a frame that runs `steps`. Asked during a frame, it is the next one."""
        if self._next is None:
            self._next = Task(Job(self._realm, "frame", self._update_the_rendering, kind=JobKind.RENDERING))
            self._requested_at = self._realm.clock.now

    def request_paint(self) -> None:
        """Asks for a paint because the page has changed."""
        if self._paint_due is None:
            self._paint_due = self._default_moment(self._last_paint)

    def after_input(self) -> None:
        """The running task, or the one that has just ended, is a person's input: a frame that it wants goes next."""
        if not self._outranks_tasks:
            self._input_task = self._loop.tasks_started

    def _default_moment(self, last: float) -> float:
        now = self._realm.clock.now
        if self.loading:
            return now + AFTER_READY_TASKS
        return now if now - last >= STARVED_AFTER else now + FRAME_INTERVAL - (now - last) % FRAME_INTERVAL

    def _is_starved(self) -> bool:
        since = self._requested_at if self.loading else self._last_frame_ended
        return self._realm.clock.now - since >= STARVED_AFTER

    def schedule(self) -> None:
        loop, task = self._loop, self._next
        if task is None:
            return
        if self._arrival is None:
            self._arrival = self._new_arrival(task)
        elif task.queued and task.priority is Priority.NORMAL and self._is_starved():
            loop.queues.move(task, Priority.PROMOTED_FRAME)
            task.rule = BrowserRule.FRAME_PROMOTED

    def _new_arrival(self, task: Task) -> Arrival:
        loop, now = self._loop, self._realm.clock.now
        arrival = partial(Arrival, self._arrivals, Variation.FRAME, [task.job])
        if self._input_task == loop.tasks_started:
            return arrival(partial(self._queue, task, BrowserRule.FRAME_AFTER_INPUT), now, None)
        overdue = now - self._requested_at >= FRAME_WINDOW
        in_frame = loop.running is not None and loop.running.job.kind is JobKind.RENDERING
        after_long_task = now - loop.task_started_at >= STARVED_AFTER and not in_frame
        if overdue and after_long_task:
            return arrival(partial(self._queue, task, self._promotion), now, None)
        land = partial(self._land, task, in_frame)
        if overdue:  # it was queued during the task, so the timers that join only now are behind it
            return arrival(land, now, now + FRAME_WINDOW, loop.queues.count_ready())
        if after_long_task and not self._outranks_tasks:  # asked for at its very end
            moment = now + AFTER_READY_TASKS
        elif loop.running is not None and loop.running.priority is Priority.IDLE:  # it has often just missed one
            moment = max(now + AFTER_READY_TASKS, self._default_moment(self._last_frame))
        else:
            moment = self._default_moment(self._last_frame)
        return arrival(land, moment, now + FRAME_WINDOW)

    def _land(self, task: Task, requested_in_frame: bool) -> None:
        if self._outranks_tasks or self._is_starved():
            self._queue(task, self._promotion if self._loop.queues else BrowserRule.FRAME_TIMING)
        elif self._arrival and self._arrival.deviates and not requested_in_frame:
            self._queue(task, BrowserRule.FRAME_TIMING)
        else:
            self._loop.queues.push(task, BrowserRule.FRAME_TIMING, delayed=False)

    def _queue(self, task: Task, rule: Rule) -> None:
        task.priority = Priority.PROMOTED_FRAME
        self._loop.queues.push(task, rule, delayed=False)

    def _update_the_rendering(self) -> None:
        loop = self._loop
        self._next = self._arrival = None
        self._last_frame, self._rendering = self._realm.clock.now, True
        for step in self.first_steps:
            step()
        batch = self._batch = self._callbacks
        self._callbacks = {}
        if reader := next((job for job in batch.values() if _can_read_argument(job.callback, 0)), None):
            self._realm.world.site = reader.site
            # Two frames never share a timestamp, however close together they land.
            self._timestamp = floor(max(elapsed(self._realm), self._timestamp + 1) * 10) / 10
        for job in batch.values():
            job.trace_queued(Queue.FRAME, BrowserRule.FRAME_IS_ONE_TASK)
        for handle in list(batch):
            if callback := batch.pop(handle, None):
                callback.run(Queue.FRAME, loop.host.report_exception)
                loop.perform_a_microtask_checkpoint()
        for step in list(self.steps):
            step()
        self._last_frame_ended, self._rendering = self._realm.clock.now, False
        self._paint()

    def paint_before(self, moment: float) -> None:
        if self._paint_due is None or self._next is not None:
            return
        after_input = self._input_task == self._loop.tasks_started
        if after_input or self._paint_due <= moment:
            clock = self._realm.clock
            clock.advance_to(clock.now if after_input else self._paint_due)
            job = Job(self._realm, "frame", self._paint, kind=JobKind.RENDERING)
            job.trace_queued(Queue.TASK, BrowserRule.FRAME_AFTER_INPUT if after_input else BrowserRule.FRAME_TIMING)
            job.run(Queue.TASK, self._loop.host.report_exception)

    def _paint(self) -> None:
        changed, self._paint_due, self._last_paint = self._paint_due is not None, None, self._realm.clock.now
        self._realm.tracer.emit(Painted(rule=BrowserRule.PAINT_BETWEEN_TASKS if changed else None))


def _can_read_argument(callback: JSObject | None, index: int) -> bool:
    if isinstance(callback, BoundFunction):
        return _can_read_argument(callback.target, index + len(callback.bound_arguments))
    if not isinstance(callback, ScriptFunction):
        return True
    node = callback.code.node
    return len(node.parameters) > index or node.rest is not None or node.uses_arguments
