"""The jobs that led to a printed line."""

from __future__ import annotations

from typing import NamedTuple

from whatlogs.analysis.causes import Causes, Execution
from whatlogs.events import Event, JobKind, Queue, Wait
from whatlogs.render.state import LoopState
from whatlogs.render.walkthrough.names import Names, milliseconds, timer_times
from whatlogs.render.wording import Wording

FIRST_LINKS, LAST_LINKS = 3, 5


class Link(NamedTuple):
    text: str
    line: int | None  # where its job was scheduled


class Story:
    """One traced run, ready for questions."""

    def __init__(self, events: list[Event], words: Wording) -> None:
        state = LoopState()
        for event in events:
            state.apply(event)
        self.words = words
        self.names = Names(words, state)
        self.lines = Causes(events).lines

    def executions_behind(self, position: int) -> list[Execution]:
        """From the script to the job that prints that line."""
        printer = self.lines[position].by
        return list(printer.chain())[::-1] if printer else []

    def chain(self, position: int) -> list[Link]:
        executions = self.executions_behind(position)
        if (hidden := len(executions) - FIRST_LINKS - LAST_LINKS) < 2:
            return list(map(self._link, executions))
        gap = Link(self.words("why.more-links", count=hidden), None)
        return [*map(self._link, executions[:FIRST_LINKS]), gap, *map(self._link, executions[-LAST_LINKS:])]

    def name(self, execution: Execution) -> str:
        return self.names.job(execution.job)

    def _link(self, execution: Execution) -> Link:
        job, words, name = execution.job, self.words, self.name(execution)
        line = job.site.line if job.site and job.kind is not JobKind.SCRIPT else None
        waiting, settled = execution.waiting, execution.released_by
        if waiting and waiting.on is Wait.TIMER:
            if times := timer_times(waiting):
                return Link(words("why.link.timer/later", job=name, **times), line)
            return Link(words("why.link.timer", job=name, time=milliseconds(waiting.due or 0)), line)
        if settled and settled.by_call and settled.span:
            call = "reject" if settled.rejected else "resolve"
            return Link(words("why.link.called", job=name, call=call, line=settled.span.line), line)
        if settled:
            return Link(words("why.link.settled", job=name, promise=self.names.promise(settled.promise)), line)
        if waiting and waiting.on is not Wait.PROMISE:
            return Link(words(f"why.link.{waiting.on}", job=name), line)
        return Link(words("why.link.at-once", job=name) if execution.queued and execution.cause else name, line)


def hops(executions: list[Execution]) -> int:
    """The microtasks at the end of a chain, since its last task or tick."""
    count = 0
    for execution in reversed(executions):
        if execution.started.queue is not Queue.MICROTASK or execution.job.kind is JobKind.SCRIPT:
            break
        count += 1
    return count
