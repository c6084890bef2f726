"""Who caused what: a run's events, regrouped by the job that they are about."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from whatlogs.events import (
    Called,
    Dispatched,
    Ended,
    Event,
    JobInfo,
    JobKind,
    Printed,
    Queued,
    Returned,
    Settled,
    Started,
    Waiting,
)
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span

LINKS_FOLLOWED = 20


@dataclass(eq=False)
class Arrangement:
    """How a job came to be due to run."""

    waiting: Waiting | None = None
    queued: Queued | None = None
    registered_at: int = 0  # a position in the events, as are the other `_at`s
    queued_at: int = 0
    released_by: Settled | None = None
    registered_by: Execution | None = None  # the job during which it began to wait, or was queued outright
    queued_by: Execution | None = None  # None if the loop queued it, as it does a timer that falls due
    calls: tuple[Called, ...] = ()  # on the stack when it was registered


@dataclass(eq=False, kw_only=True)
class Execution(Arrangement):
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
    def is_drained(self) -> bool:
        """A tick or a microtask."""
        return bool(self.started.queue and self.started.queue.is_drained and self.job.kind is not JobKind.SCRIPT)

    @property
    def cause(self) -> Execution | None:
        return (
            self.queued_by
            if self.queued_by and self.queued_by.job.kind is not JobKind.RENDERING
            else self.registered_by
        )

    @property
    def signature(self) -> Hashable:
        """The same for the same job in another run of the puzzle."""
        return self.job.kind, self.job.api, self.job.site, self.job.code

    @property
    def rules(self) -> list[Rule]:
        """Those that decided when it ran."""
        return [event.rule for event in (self.started, self.queued, self.waiting) if event and event.rule]

    def runs_inside(self, other: Execution) -> bool:
        return self.within is not None and (self.within is other or self.within.runs_inside(other))

    def chain(self) -> Iterator[Execution]:
        """This one, its cause, and so on back to the script."""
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


class Causes:
    """`executions` are in the order that they ran, and `lines` are those of the outcome."""

    def __init__(self, events: list[Event]) -> None:
        self.executions: list[Execution] = []
        self.lines: list[PrintedLine] = []
        self._running: list[Execution] = []
        self._arranged: dict[int, Arrangement] = {}
        self._latest: dict[int, Execution] = {}
        self._calls: tuple[Called, ...] = ()
        self._settled: Settled | None = None
        self._task: Execution | None = None
        self._line_is_open = False
        for position, event in enumerate(events):
            self._apply(position, event)

    def _apply(self, position: int, event: Event) -> None:
        current = self._running[-1] if self._running else None
        match event:
            case Waiting():
                self._arrangement(event.job, current, position).waiting = event
            case Queued():
                arranged = self._arrangement(event.job, current, position)
                arranged.queued, arranged.queued_at, arranged.queued_by = event, position, current
                if arranged.waiting and self._settled and self._settled.promise == event.promise:
                    arranged.released_by = self._settled
            case Started():
                self._start(position, event, current)
            case Ended():
                self._running.pop()
            case Printed():
                texts = event.text.split("\n")
                if self._line_is_open:
                    self.lines[-1] = self.lines[-1]._replace(text=self.lines[-1].text + texts.pop(0))
                self.lines += (PrintedLine(text, event, current, self._calls, position) for text in texts)
                self._line_is_open = not event.ends_line
            case Settled():
                self._settled = event
            case Called():
                self._calls = (*self._calls, event)
            case Returned():
                self._calls = self._calls[:-1]
            case Dispatched() if current:
                current.fires_events = True

    def _arrangement(self, job: JobInfo, current: Execution | None, position: int) -> Arrangement:
        if job.id not in self._arranged:
            cause = current or self._latest.get(job.id)  # the loop re-arms an interval after its last run
            self._arranged[job.id] = Arrangement(registered_at=position, registered_by=cause, calls=self._calls)
        return self._arranged[job.id]

    def _start(self, position: int, event: Started, current: Execution | None) -> None:
        arranged = self._arranged.pop(event.job.id, Arrangement())
        execution = Execution(**vars(arranged), started=event, started_at=position, within=current, follows=self._task)
        self._task = self._task if execution.is_drained else execution
        self._latest[event.job.id] = execution
        self.executions.append(execution)
        self._running.append(execution)
