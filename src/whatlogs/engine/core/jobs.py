"""Jobs and their queues. A job is any unit that a loop runs: a microtask, a tick or a task."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeAlias

from whatlogs.engine.core.costs import JOB_COST, TASK_COST
from whatlogs.engine.core.errors import Throw
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.values import Value
from whatlogs.events import Cancelled, Ended, JobInfo, JobKind, PromiseInfo, Queue, Queued, Started, Wait, Waiting
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm

# The store of each `AsyncLocalStorage`. A job runs with those that were current when it was made.
AsyncContext: TypeAlias = dict[JSObject, Value] | None


class Job:
    """`callback` is the puzzle's function that `steps` will call, if any: it gives the job its name."""

    name = ""
    code: Span | None = None

    def __init__(
        self,
        realm: Realm,
        api: str,
        steps: Callable[[], object],
        callback: JSObject | None = None,
        kind: JobKind = JobKind.CALLBACK,
    ) -> None:
        realm.world.jobs_made += 1
        self.id = realm.world.jobs_made
        self.realm = realm
        self.site = realm.world.site
        self.calls = realm.tracer.calls
        self.async_context = realm.async_context
        self.api = api
        self.steps = steps
        self.callback = callback
        self.kind = kind
        if realm.world.supervisor:
            realm.world.supervisor.job_made(self)

    def info(self) -> JobInfo:
        info = JobInfo(self.id, self.kind, self.api, self.site, self.name, "", self.code, self.calls)
        return self.callback.label(info) if self.callback else info

    def trace_waiting(self, on: Wait, *, due: float | None = None, rule: Rule | None = None) -> None:
        if self.realm.tracer.enabled:
            self.realm.tracer.emit(Waiting(self.info(), on, due=due, rule=rule))

    def trace_queued(self, queue: Queue, rule: Rule | None = None, promise: PromiseInfo | None = None) -> None:
        if self.realm.tracer.enabled:
            self.realm.tracer.emit(Queued(self.info(), queue, promise, rule=rule))

    def trace_cancelled(self) -> None:
        self.realm.world.tasks += 1
        if self.realm.tracer.enabled:
            self.realm.tracer.emit(Cancelled(self.info()))

    def run(self, queue: Queue | None, report: Callable[[Throw], object], rule: Rule | None = None) -> bool:
        """Runs the job, and says whether it ended normally. What it throws goes to `report` first."""
        realm = self.realm
        realm.world.site = self.site
        if queue is None or queue.holds_tasks:
            realm.clock.begin_task()
            realm.world.tasks += queue is not None
            realm.world.fuel -= TASK_COST
        elif realm.world.tasks:
            realm.world.has_late_microtasks = True
        outer_calls = realm.tracer.calls
        if realm.tracer.enabled:
            realm.tracer.calls = self.calls
            realm.tracer.emit(Started(self.info(), queue, realm.tracer.loop_pass, rule=rule))
        outer_context, realm.async_context = realm.async_context, self.async_context
        normal = True
        try:
            if realm.world.supervisor:
                realm.world.supervisor.run_job(self)
            else:
                realm.step(JOB_COST)
                self.steps()
        except Throw as thrown:
            normal = False
            realm.world.site = thrown.span or realm.world.site
            report(thrown)
        realm.async_context = outer_context
        if realm.tracer.enabled:
            realm.tracer.calls = outer_calls
            realm.tracer.emit(Ended(self.info()))
        return normal


class JobQueue:
    """First in, first out."""

    def __init__(self, name: Queue) -> None:
        self.name = name
        self._jobs: deque[Job] = deque()

    def __len__(self) -> int:
        return len(self._jobs)

    def __iter__(self) -> Iterator[Job]:
        return iter(self._jobs)

    def push(self, job: Job, rule: Rule | None = None, promise: PromiseInfo | None = None) -> None:
        self._jobs.append(job)
        job.trace_queued(self.name, rule, promise)

    def pop(self) -> Job:
        return self._jobs.popleft()
