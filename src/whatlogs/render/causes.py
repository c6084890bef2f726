"""Who caused what: a run's events, regrouped by the job that they are about."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from whatlogs.events import Called, Ended, Event, JobInfo, Printed, Queued, Started, Waiting
from whatlogs.rules import Rule


@dataclass(eq=False)
class Execution:
    """One run of one job. An interval has many."""

    started: Started
    waiting: Waiting | None = None
    queued: Queued | None = None
    registered_by: Execution | None = None  # the job during which it began to wait, or was queued outright
    queued_by: Execution | None = None  # None if the loop queued it, as it does a timer that falls due
    within: Execution | None = None  # the task that it is nested in
    rules_inside: list[Rule] = field(default_factory=list)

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


class Causes:
    """`executions` are in the order that they ran, and `lines` are those of the outcome."""

    def __init__(self, events: list[Event]) -> None:
        self.executions: list[Execution] = []
        self.lines: list[PrintedLine] = []
        self._running: list[Execution] = []
        self._waiting: dict[int, tuple[Waiting, Execution | None]] = {}
        self._queued: dict[int, tuple[Queued, Execution | None]] = {}
        self._line_is_open = False
        for event in events:
            self._apply(event)

    def _apply(self, event: Event) -> None:
        current = self._running[-1] if self._running else None
        match event:
            case Waiting():
                self._waiting[event.job.id] = event, current
            case Queued():
                self._queued[event.job.id] = event, current
            case Started():
                waiting, registered_by = self._waiting.pop(event.job.id, (None, None))
                queued, queued_by = self._queued.pop(event.job.id, (None, None))
                execution = Execution(event, waiting, queued, registered_by or queued_by, queued_by, current)
                self.executions.append(execution)
                self._running.append(execution)
            case Ended():
                self._running.pop()
            case Printed():
                texts = event.text.split("\n")
                if self._line_is_open:
                    self.lines[-1] = self.lines[-1]._replace(text=self.lines[-1].text + texts.pop(0))
                self.lines += (PrintedLine(text, event, current) for text in texts)
                self._line_is_open = not event.ends_line
            case Called(rule=Rule() as rule) if current:
                current.rules_inside.append(rule)
