"""`scheduler.postTask` and `scheduler.yield`: https://wicg.github.io/scheduling-apis/#sec-scheduler"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from whatlogs.engine.core import Job, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_number
from whatlogs.engine.core.promises import State
from whatlogs.engine.core.values import Arguments
from whatlogs.events import JobKind
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.api.task_signals import DEFAULT_PRIORITY, PRIORITIES, TaskSignal, to_priority
from whatlogs.hosts.browser.loop.tasks import Priority, Task
from whatlogs.hosts.web.abort import LONGEST_TIMEOUT, AbortSignal, to_signal
from whatlogs.hosts.web.idl import callback_argument, dictionary, interface, optional, receiver
from whatlogs.model.notices import not_modelled
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules.browser import BrowserRule

CONTINUATIONS = {
    Priority.USER_BLOCKING: Priority.USER_BLOCKING_CONTINUATION,
    Priority.NORMAL: Priority.NORMAL_CONTINUATION,
    Priority.BACKGROUND: Priority.BACKGROUND_CONTINUATION,
}


class PostedTask(Task):
    is_posted = True


class SchedulingState(NamedTuple):
    """The priority and signal that `scheduler.yield()` inherits."""

    fixed_priority: str | None = None
    signal: AbortSignal | None = None

    def priority(self) -> Priority:
        following = self.signal.priority if isinstance(self.signal, TaskSignal) else DEFAULT_PRIORITY
        return PRIORITIES[self.fixed_priority or following]


class Scheduler(JSObject):
    """The `scheduler` object. A microtask has the state of the code that made it, so the state follows `await`."""

    def __init__(self, realm: Realm) -> None:
        super().__init__(realm.intrinsic(SCHEDULER.prototype))
        self._realm = realm
        self._host = host = browser_of(realm)
        self._states = [SchedulingState()]
        self._jobs_before_state = [0]
        host.loop.reset_scheduling_state = self._begin_task
        host.microtasks.on_pop = self._begin_microtask
        if host.loop.running:
            self._begin_task(host.loop.running)

    def post_task(self, promise: Promise, callback: JSObject, state: SchedulingState, delay: int) -> None:
        done = False

        def run() -> None:
            nonlocal done
            self._enter(state)
            try:
                settle = partial(promise.resolve, callback.call(None, ()))
            except Throw as thrown:
                self._realm.world.site = thrown.span or self._realm.world.site
                settle = partial(promise.reject, thrown.value(self._realm))
            # The callback's microtasks run as it returns, and can still abort it.
            self._host.loop.perform_a_microtask_checkpoint()
            self._enter(state)
            done = True
            if promise.state is State.PENDING:
                settle()

        job = Job(self._realm, "scheduler.postTask", run, callback)
        if delay:
            task: Task = self._host.delayed.start(job, delay)
            task.priority, task.is_posted = state.priority(), True
        else:
            task = PostedTask(job, state.priority())
            usual = task.priority is Priority.NORMAL
            self._host.loop.queue_task(task, None if usual else BrowserRule.TASK_PRIORITY)
        self._follow(state, task, promise, state.priority, lambda: done)

    def yield_(self, promise: Promise) -> None:
        state = self._states[-1]
        if state.signal and state.signal.aborted:
            promise.reject(state.signal.reason)
            return
        job = Job(self._realm, "scheduler.yield", lambda: promise.resolve(None), kind=JobKind.INTERNAL)
        task = PostedTask(job, CONTINUATIONS[state.priority()])
        self._host.loop.queue_task(task, BrowserRule.YIELD_RESUMES_FIRST)
        self._follow(state, task, promise, lambda: CONTINUATIONS[state.priority()], lambda: not task.pending)

    def _follow(
        self,
        state: SchedulingState,
        task: Task,
        promise: Promise,
        priority: Callable[[], Priority],
        is_done: Callable[[], bool],
    ) -> None:
        signal = state.signal
        if signal is None:
            return

        def abort() -> None:
            if not is_done():
                task.cancel()
                promise.reject(signal.reason)

        def move() -> None:
            if task.pending:
                self._host.loop.queues.move(task, priority())

        signal.algorithms.append(abort)
        if isinstance(signal, TaskSignal):
            signal.priority_change_algorithms.append(move)

    def _begin_task(self, task: Task) -> None:
        self._enter(SchedulingState("background" if task.priority is Priority.IDLE else None))

    def _begin_microtask(self, job: Job) -> None:
        self._enter(self._states[bisect_left(self._jobs_before_state, job.id) - 1])

    def _enter(self, state: SchedulingState) -> None:
        if state != self._states[-1]:
            self._states.append(state)
            self._jobs_before_state.append(self._realm.world.jobs_made)


SCHEDULER = interface("Scheduler")


@SCHEDULER.prototype.method("postTask", length=1)
def post_task(realm: Realm, this: Value, *arguments: Value) -> Value:
    promise = Promise(realm, "scheduler.postTask")
    try:
        scheduler, callback = receiver(this, Scheduler), callback_argument(arguments, "Scheduler", "postTask")
        state, delay = _read_options(arguments)
        if state.signal and state.signal.aborted:
            raise Throw(state.signal.reason)
    except Throw as thrown:
        promise.reject(thrown.value(realm))
    else:
        scheduler.post_task(promise, callback, state, delay)
    return promise


def _read_options(arguments: Arguments) -> tuple[SchedulingState, int]:
    kind, caller = "SchedulerPostTaskOptions", ("Scheduler", "postTask")
    options = dictionary(optional(arguments, 1), kind, *caller)
    delay = 0.0 if (given := options.get("delay")) is None else to_number(given)
    if not 0 <= delay <= LONGEST_TIMEOUT:
        raise not_modelled("scheduler.postTask(task, { delay })")
    priority = None if (given := options.get("priority")) is None else to_priority(given, *caller, kind)
    return SchedulingState(priority, to_signal(options.get("signal"), kind, *caller)), int(delay)


@SCHEDULER.prototype.method("yield")
def yield_(realm: Realm, this: Value) -> Value:
    promise = Promise(realm, "scheduler.yield")
    receiver(this, Scheduler).yield_(promise)
    return promise
