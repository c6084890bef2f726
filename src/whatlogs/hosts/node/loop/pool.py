"""libuv's thread pool. An operation is a series of jobs, and the loop must poll between one job and the next."""

from __future__ import annotations

from bisect import bisect_right, insort
from collections.abc import Callable, Generator
from itertools import chain
from typing import TypeAlias

from whatlogs.engine.core import NULL, Job, JSObject, Realm, Throw, Value
from whatlogs.engine.core.costs import POOL_JOB_COST
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.stacks import STACK_FRAMES
from whatlogs.events import JobKind, Queue, Wait
from whatlogs.hosts.node.loop.event_loop import EventLoop
from whatlogs.hosts.node.loop.timing import STALL, Instant
from whatlogs.model.choices import Decision, Variation
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules.node import NodeRule

# Does one job's work between two yields, and returns the result.
Work: TypeAlias = Generator[None, None, Value]

THREADS, MOST_THREADS = 4, 1024
MAX_RIVALS = 8
MAX_SHIFT = 2.5  # ms: how far two deviations, or a millisecond boundary, can move the end of a file operation


class JobTime(NamedTuple):
    """How many ms one job takes."""

    usual: float
    others: tuple[float, ...]


FILE_JOB_TIME = JobTime(0.4, (0, 1))


def one_job(work: Callable[[], Value]) -> Work:
    yield from ()
    return work()


def frameless(realm: Realm, thrown: Throw) -> Value:
    """The error without stack frames, as the pool makes it. That is why it prints in brackets."""
    error = thrown.value(realm)
    if isinstance(error, JSObject) and isinstance(stack := error.get("stack"), str):
        error.slots["stack"] = DataProperty(stack.partition(STACK_FRAMES)[0])
    return error


def call_back(realm: Realm, callback: JSObject, result: Value | Throw) -> None:
    """Calls an error-first callback."""
    if isinstance(result, Throw):
        callback.call(None, (frameless(realm, result),))
    else:
        callback.call(None, (NULL,) if result is None else (NULL, result))


class Operation:
    finish: Instant  # of its current job
    stall: Decision

    def __init__(self, job: Job, work: Work, time: JobTime, tasks_run_before: int, *, writes: bool) -> None:
        self.job = job
        self.work = work
        self.time = time
        self.tasks_run_before = tasks_run_before
        self.writes = writes
        self.durations: list[Decision] = []
        self.has_worked = False  # its current job has had its effect
        self.is_over = False
        self.result: Value | Throw = None
        self.overlaps_before = 0
        self.rivals: list[Operation] = []  # similar operations that were still running when it ended
        self.overtaken_by = 0  # how many of them call back before it
        self.is_delivered = False

    def runs_beside(self, other: Operation) -> bool:
        """Whether the other does the same work, and is so near its end that either could end first."""
        is_alike = other.job.api == self.job.api and abs(len(other.durations) - len(self.durations)) <= 1
        return is_alike and other.finish.ms - self.finish.ms < max(self.time.usual / 2, FILE_JOB_TIME.usual * 2)

    def may_deliver(self) -> bool:
        return sum(rival.is_delivered for rival in self.rivals) >= self.overtaken_by


def _finish_time(operation: Operation) -> float:
    return operation.finish.ms


class ThreadPool:
    phase = Queue.POLL

    def __init__(self, realm: Realm, loop: EventLoop, environment: JSObject) -> None:
        size = environment.slots.get("UV_THREADPOOL_SIZE")
        threads = min(max(float(size), 1), MOST_THREADS) if isinstance(size, str) and size.isdecimal() else THREADS
        self._realm = realm
        self._loop = loop
        self._timing = loop.timing
        self._free_at = [0.0] * int(threads)
        self._operations: list[Operation] = []  # in the order that their jobs finish
        self._held: list[Operation] = []  # over, but waiting for rivals to pass
        self._latest: Operation | None = None  # the last to call back
        self._tasks_run_then = 0
        self._writers = 0
        self._overlaps = 0  # how often an operation began beside another, with a writer among them
        loop.sources.insert(0, self)  # libuv asks it before any port

    def submit(
        self,
        api: str,
        work: Work,
        then: Callable[[Value | Throw], object],
        callback: JSObject | None = None,
        time: JobTime = FILE_JOB_TIME,
        *,
        writes: bool = False,
    ) -> None:
        """Starts `work`, whose result `then` gets in the poll phase. `callback` is the puzzle's function, if any."""
        kind = JobKind.CALLBACK if callback else JobKind.INTERNAL
        job = Job(self._realm, api, lambda: then(operation.result), callback, kind)
        operation = Operation(job, work, time, self._loop.tasks_run, writes=writes)
        operation.overlaps_before = self._overlaps
        self._overlaps += bool(self._operations) and (writes or self._writers > 0)
        self._writers += writes
        must_wait = min(self._free_at) > self._realm.clock.now
        self._start_job(operation)
        job.trace_waiting(Wait.IO, rule=NodeRule.POOL_THREADS_ARE_FEW if must_wait else NodeRule.IO_IN_POLL_PHASE)

    def catch_up(self) -> None:
        """Applies the jobs that have finished to the disk, before the main thread looks at it."""
        self._finished()
        for operation in self._operations[:MAX_RIVALS]:
            if operation.writes:
                self._realm.choices.propose(operation.durations[-1], *operation.time.others)

    def has_work(self) -> bool:
        return bool(self._operations)

    keeps_alive = has_work

    def next_wake(self) -> Instant | None:
        return self._operations[0].finish if self._operations else None

    def run_phase(self) -> None:
        finished = self._finished()
        callbacks = {operation: self._release(operation) for operation in finished if operation.is_over}
        for operation in chain.from_iterable(callbacks.values()):
            self._realm.world.site = operation.job.site
            operation.job.trace_queued(self.phase)
        for operation in finished:
            self._operations.remove(operation)
            if operation.is_over:
                for each in callbacks[operation]:
                    self._deliver(each)
            else:
                self._start_job(operation)

    def _release(self, operation: Operation) -> list[Operation]:
        """The operations that call back now that this one is over.

        Model: similar operations that run side by side end in any order. Each chooses how many later ones pass it,
        which gives every order exactly once.
        """
        later = self._operations[self._operations.index(operation) + 1 :][:MAX_RIVALS]
        operation.rivals = [other for other in later if operation.runs_beside(other)]
        if operation.rivals:
            place = self._realm.choices.decide(Variation.POOL_JOB, 0)
            self._realm.choices.propose(place, *range(1, len(operation.rivals) + 1))
            operation.overtaken_by = min(int(place.value), len(operation.rivals))
        self._held.append(operation)
        released = []
        while ready := next((held for held in self._held if held.may_deliver()), None):
            self._held.remove(ready)
            ready.is_delivered = True
            released.append(ready)
        return released

    def _start_job(self, operation: Operation) -> None:
        realm, present = self._realm, self._timing.present()
        realm.spend(POOL_JOB_COST)
        operation.durations.append(realm.choices.decide(Variation.POOL_JOB, operation.time.usual))
        operation.stall = realm.choices.decide(Variation.STALL, 0.0)
        thread = self._free_at.index(min(self._free_at))
        queued_for = max(0.0, self._free_at[thread] - present.ms)
        operation.finish = present.plus(queued_for + operation.durations[-1].value + operation.stall.value)
        operation.has_worked = False
        self._free_at[thread] = operation.finish.ms
        insort(self._operations, operation, key=_finish_time)

    def _finished(self) -> list[Operation]:
        finished = self._operations[: bisect_right(self._operations, self._realm.clock.now, key=_finish_time)]
        self._realm.spend(len(finished))
        for operation in finished:
            if not operation.has_worked:
                operation.has_worked = True
                self._realm.world.site = operation.job.site
                try:
                    next(operation.work)
                except StopIteration as end:
                    operation.is_over, operation.result = True, end.value
                except Throw as thrown:
                    operation.is_over, operation.result = True, thrown
        return finished

    def _deliver(self, operation: Operation) -> None:
        self._writers -= operation.writes
        self._propose_other_orders(operation)
        was_overtaken = len(operation.durations) > 1 and self._loop.tasks_run > operation.tasks_run_before
        self._loop.run_callback(operation.job, self.phase, NodeRule.FILE_TAKES_SEVERAL_TURNS if was_overtaken else None)
        self._latest, self._tasks_run_then = operation, self._loop.tasks_run

    def _propose_other_orders(self, operation: Operation) -> None:
        """Proposes other durations if another callback ran just before this one, or is to run just after it."""
        loop, choices, finish = self._loop, self._realm.choices, operation.finish
        reach = max(MAX_SHIFT, operation.time.usual)
        before, after = loop.latest_task_start, loop.next_wake()
        # The order among rivals is a choice of its own, which other durations would only repeat.
        latest = self._latest if self._tasks_run_then == loop.tasks_run else None
        follows_rival = latest is not None and (operation in latest.rivals or latest in operation.rivals)
        if after and any(other.finish is after and other in operation.rivals for other in self._operations[:1]):
            after = None
        was_close = loop.tasks_run > operation.tasks_run_before and before.ms > finish.ms - reach and not follows_rival
        lead = after.ms - self._realm.clock.now if after else STALL
        if was_close:
            self._timing.contest(before, finish, tie_flips=True)
        if after:
            self._timing.contest(finish, after, tie_flips=True)
        if lead < STALL:
            choices.propose(operation.stall, STALL)
        shares_the_disk = self._overlaps > operation.overlaps_before
        if was_close or (after and lead < reach) or shares_the_disk:
            usual = [each for each in operation.durations if each.value == operation.time.usual]
            for duration in usual if shares_the_disk else usual[-1:]:
                choices.propose(duration, *operation.time.others)
