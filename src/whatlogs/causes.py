"""Who caused what: a run's events, regrouped by the job that they are about."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from whatlogs.events import Called, Ended, Event, JobInfo, Printed, Queued, Returned, Started, Waiting
from whatlogs.rules import Rule
from whatlogs.source import Span

LINKS_FOLLOWED = 20


@dataclass(eq=False)
class Execution:
    """One run of one job. An interval has many."""

    started: Started
    waiting: Waiting | None = None
    queued: Queued | None = None
    registered_by: Execution | None = None  # the job during which it began to wait, or was queued outright
    queued_by: Execution | None = None  # None if the loop queued it, as it does a timer that falls due
    within: Execution | None = None  # the task that it is nested in
    callers: tuple[Span | None, ...] = ()  # the calls on the stack when it was registered

    @property
    def job(self) -> JobInfo:
        return self.started.job

    @property
    def cause(self) -> Execution | None:
        return self.queued_by or self.registered_by

    @property
    def signature(self) -> Hashable:
        """The same for the same job in another run of the puzzle."""
        return self.job.kind, self.job.api, self.job.site, self.job.code

    @property
    def rules(self) -> list[Rule]:
        """Those that decided when it ran."""
        return [event.rule for event in (self.started, self.queued, self.waiting) if event and event.rule]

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
    callers: tuple[Span | None, ...]

    def sites(self) -> Iterator[Span | None]:
        """The calls that led to it: the one that printed, those on the stack, and those that scheduled its jobs."""
        yield from (self.event.span, *self.callers)
        link = self.by
        for _ in range(LINKS_FOLLOWED):
            if link:
                yield from (link.job.site, *link.callers)
                link = link.registered_by


class Causes:
    """`executions` are in the order that they ran, and `lines` are those of the outcome."""

    def __init__(self, events: list[Event]) -> None:
        self.executions: list[Execution] = []
        self.lines: list[PrintedLine] = []
        self._running: list[Execution] = []
        self._waiting: dict[int, tuple[Waiting, Execution | None]] = {}
        self._queued: dict[int, tuple[Queued, Execution | None]] = {}
        self._stack: tuple[Span | None, ...] = ()
        self._callers: dict[int, tuple[Span | None, ...]] = {}
        self._line_is_open = False
        for event in events:
            self._apply(event)

    def _apply(self, event: Event) -> None:
        current = self._running[-1] if self._running else None
        match event:
            case Waiting():
                self._waiting[event.job.id] = event, current
                self._callers.setdefault(event.job.id, self._stack)
            case Queued():
                self._queued[event.job.id] = event, current
                self._callers.setdefault(event.job.id, self._stack)
            case Started():
                waiting, registered_by = self._waiting.pop(event.job.id, (None, None))
                queued, queued_by = self._queued.pop(event.job.id, (None, None))
                execution = Execution(event, waiting, queued, registered_by or queued_by, queued_by, current)
                execution.callers = self._callers.get(event.job.id, ())
                self.executions.append(execution)
                self._running.append(execution)
            case Ended():
                self._running.pop()
            case Printed():
                texts = event.text.split("\n")
                if self._line_is_open:
                    self.lines[-1] = self.lines[-1]._replace(text=self.lines[-1].text + texts.pop(0))
                self.lines += (PrintedLine(text, event, current, self._stack) for text in texts)
                self._line_is_open = not event.ends_line
            case Called():
                self._stack = (*self._stack, event.span)
            case Returned():
                self._stack = self._stack[:-1]
