"""Rebuilds a run from its events: which jobs ran, what caused each, and which job printed each line."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator

from whatlogs.analysis.state import LoopState
from whatlogs.events import (
    Called,
    Dispatched,
    Ended,
    Event,
    JobInfo,
    JobKind,
    Printed,
    Queue,
    Queued,
    Returned,
    Settled,
    Started,
    Waiting,
)
from whatlogs.model.records import NamedTuple, Record, field
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span

LINKS_FOLLOWED = 20


class Scheduling(Record):
    """When and by what a job was registered and queued."""

    waiting: Waiting | None = None
    queued: Queued | None = None
    registered_at: int = 0  # a position in the events, as are the other `_at`s
    queued_at: int = 0
    released_by: Settled | None = None
    registered_by: Execution | None = None  # the job during which it began to wait, or was queued outright
    queued_by: Execution | None = None  # None if the loop queued it, as it does a timer that falls due
    calls: tuple[Called, ...] = ()  # on the stack when it was registered


class Execution(Scheduling, kw_only=True):
    """One run of one job. An interval has many."""

    started: Started
    started_at: int
    within: Execution | None  # the task that it is nested in
    follows: Execution | None  # the latest task to have started
    fires_events: bool = False

    @property
    def job(self) -> JobInfo:
        return self.started.job

    @property
    def agent(self) -> int:
        return self.started.agent

    @property
    def is_drained(self) -> bool:
        """Whether it is a tick or a microtask."""
        return bool(self.started.queue and self.started.queue.is_drained and self.job.kind is not JobKind.SCRIPT)

    @property
    def cause(self) -> Execution | None:
        if self.registered_by and self.registered_by.agent != self.agent:
            return self.registered_by  # the sender of a message, whatever then let it through
        if self.queued_by and self.queued_by.job.kind is not JobKind.RENDERING:
            return self.queued_by
        return self.registered_by

    @property
    def signature(self) -> Hashable:
        """A key that identifies the same job in another run of the puzzle."""
        return self.job.kind, self.job.api, self.job.site, self.job.code

    @property
    def rules(self) -> list[Rule]:
        """The rules that decided when it ran."""
        return [event.rule for event in (self.started, self.queued, self.waiting) if event and event.rule]

    @property
    def span(self) -> Span | None:
        """Where it was scheduled."""
        return None if self.job.kind is JobKind.SCRIPT else self.job.site

    def runs_inside(self, other: Execution) -> bool:
        return self.within is not None and (self.within is other or self.within.runs_inside(other))

    def chain(self) -> Iterator[Execution]:
        """This job, its cause, and so on back to the script."""
        link: Execution | None = self
        while link:
            yield link
            link = link.cause


class PrintedLine(NamedTuple):
    text: str
    event: Printed
    by: Execution | None
    calls: tuple[Called, ...]
    printed_at: int

    def sites(self) -> Iterator[Span | None]:
        """The calls that led to it: the one that printed, those on the stack, and those that scheduled its jobs."""
        yield from (self.event.span, *(call.span for call in self.calls))
        link = self.by
        for _ in range(LINKS_FOLLOWED):
            if link:
                yield from (link.job.site, *(call.span for call in link.calls))
                link = link.registered_by


class _Thread(Record):
    """Where one agent has got to."""

    running: list[Execution] = field(default_factory=list)
    calls: tuple[Called, ...] = ()
    task: Execution | None = None


class Causes:
    """A whole run, rebuilt in one pass: its jobs in the order that they ran, its output, and the loop at the end."""

    def __init__(self, events: list[Event]) -> None:
        self.state = LoopState(events)
        self.executions: list[Execution] = []
        self.lines: list[PrintedLine] = []
        self._threads: defaultdict[int, _Thread] = defaultdict(_Thread)
        self._scheduled: dict[int, Scheduling] = {}
        self._latest: dict[int, Execution] = {}
        self._settled: Settled | None = None
        for position, event in enumerate(events):
            self.state.apply(event)
            self._thread = self._threads[event.agent]
            self._apply(position, event)

    @property
    def is_synchronous(self) -> bool:
        """Whether nothing runs but scripts, on the main thread."""
        return all(each.job.kind is JobKind.SCRIPT and not each.agent for each in self.executions)

    def chain_behind(self, position: int) -> list[Execution]:
        """The jobs from the script to the one that prints that line."""
        printer = self.lines[position].by
        return list(printer.chain())[::-1] if printer else []

    def _apply(self, position: int, event: Event) -> None:
        current = self._thread.running[-1] if self._thread.running else None
        match event:
            case Waiting():
                self._scheduling(event.job, current, position).waiting = event
            case Queued():
                scheduled = self._scheduling(event.job, current, position)
                scheduled.queued, scheduled.queued_at, scheduled.queued_by = event, position, current
                if scheduled.waiting and self._settled and self._settled.promise == event.promise:
                    scheduled.released_by = self._settled
            case Started():
                self._start(position, event, current)
            case Ended():
                self._thread.running.pop()
            case Printed():
                if self.lines:  # the event may have added to an unfinished line
                    self.lines[-1] = self.lines[-1]._replace(text=self.state.console[len(self.lines) - 1])
                added = self.state.console[len(self.lines) :]
                self.lines += (PrintedLine(text, event, current, self._thread.calls, position) for text in added)
            case Settled():
                self._settled = event
            case Called():
                self._thread.calls = (*self._thread.calls, event)
            case Returned():
                self._thread.calls = self._thread.calls[:-1]
            case Dispatched() if current:
                current.fires_events = True

    def _scheduling(self, job: JobInfo, current: Execution | None, position: int) -> Scheduling:
        if job.id not in self._scheduled:
            cause = current or self._latest.get(job.id)  # the loop re-arms an interval after its last run
            self._scheduled[job.id] = Scheduling(registered_at=position, registered_by=cause, calls=self._thread.calls)
        return self._scheduled[job.id]

    def _start(self, position: int, event: Started, current: Execution | None) -> None:
        scheduled = self._scheduled.pop(event.job.id, Scheduling())
        execution = Execution(
            **vars(scheduled), started=event, started_at=position, within=current, follows=self._thread.task
        )
        self._thread.task = self._thread.task if execution.is_drained else execution
        self._latest[event.job.id] = execution
        self.executions.append(execution)
        self._thread.running.append(execution)


def hops(executions: list[Execution]) -> int:
    """Counts the microtasks at the end of a chain, since its last task or tick."""
    count = 0
    for execution in reversed(executions):
        if execution.started.queue is not Queue.MICROTASK or execution.job.kind is JobKind.SCRIPT:
            break
        count += 1
    return count
