"""A run as a series of moments to step through, each with the whole state of the loop and why it comes now."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from whatlogs.events import Called, Ended, Event, JobInfo, JobKind, Queue, Returned, Started, Waiting
from whatlogs.render.walkthrough.names import QUEUE_ORDER
from whatlogs.render.walkthrough.narrator import Narrator
from whatlogs.render.walkthrough.outline import begins_iteration
from whatlogs.render.wording import Wording
from whatlogs.source import Span

LISTED = 12  # of each queue, of what is waiting, and of the stack


class Listed(NamedTuple):
    """The first few of what may be thousands."""

    names: tuple[str, ...]
    total: int


class Moment(NamedTuple):
    """The state just after one event. Its texts hold the puzzle's own characters: each medium must escape them."""

    event: Event
    iteration: int  # from 1
    span: Span | None
    what: str
    why: str
    stack: Listed  # innermost first
    queues: tuple[Listed, ...]  # one for each of `Moments.queues`
    waiting: Listed
    printed: int  # lines so far


class Moments:
    def __init__(self, events: list[Event], words: Wording) -> None:
        used = {getattr(event, "queue", None) for event in events}
        self.queues: list[Queue] = [queue for queue in QUEUE_ORDER if queue in used]
        self.all: list[Moment] = []
        self._words = words
        self._narrator = Narrator(words)
        self._names: dict[JobInfo, str] = {}
        self._iteration = 0
        for event in events:
            self._add(event)

    def _add(self, event: Event) -> None:
        state = self._narrator.state
        if isinstance(event, Started) and begins_iteration(event) and not state.stack:
            self._iteration += 1
        leaving = state.stack[-1] if state.stack else None
        what = self._narrator.tell(event) or self._silent(event, leaving)
        if not what:
            return
        self.all.append(
            Moment(
                event,
                max(self._iteration, 1),
                self._place(event),
                what,
                self._why(event),
                _listed(map(self._frame, reversed(state.stack)), len(state.stack)),
                tuple(_listed(map(self._job, state.queues[q].values()), len(state.queues[q])) for q in self.queues),
                _listed(map(self._waiting, state.waiting.values()), len(state.waiting)),
                len(state.console),
            )
        )

    def _silent(self, event: Event, leaving: Started | Called | None) -> str:
        """The trace has no row for these, but the stack shrinks."""
        if isinstance(event, Ended):
            return self._words("moments.ended", job=self._job(event.job))
        if isinstance(event, Returned) and leaving:
            return self._words("moments.returned", function=self._frame(leaving))
        return ""

    def _place(self, event: Event) -> Span | None:
        if isinstance(event, Started):
            return None if event.job.kind is JobKind.SCRIPT else event.job.code or event.job.site
        return event.span if self._narrator.state.stack else None

    def _why(self, event: Event) -> str:
        state = self._narrator.state
        if event.rule:
            return f"{self._words.rule(event.rule)} [{event.rule}]"
        if isinstance(event, Started):
            first = event.job.kind is JobKind.SCRIPT or event.queue is None
            key = "script" if first else "drained" if event.queue and event.queue.is_drained else "task"
        elif isinstance(event, Ended):
            waiting = [queue for queue in self.queues if state.queues[queue]]
            key = "drains-next" if any(queue.is_drained for queue in waiting) else "loop-goes-on"
            key = key if waiting or state.waiting or state.stack else "nothing-left"
        else:
            key = "running" if state.stack else "between-jobs"
        return self._words(f"moments.why.{key}")

    def _job(self, job: JobInfo) -> str:
        if job not in self._names:
            self._names[job] = self._narrator.names.job(job)
        return self._names[job]

    def _waiting(self, waiting: Waiting) -> str:
        return self._job(waiting.job)

    def _frame(self, frame: Started | Called) -> str:
        return self._job(frame.job) if isinstance(frame, Started) else frame.name or self._words("trace.anonymous")


def _listed(names: Iterable[str], total: int) -> Listed:
    return Listed(tuple(islice(names, LISTED)), total)
