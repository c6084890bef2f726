"""Why a run ended as it did, and what never ran."""

from __future__ import annotations

from itertools import chain

from whatlogs.events import CutOff, Exited, Queue, Started
from whatlogs.render.walkthrough.names import QUEUE_ORDER, Names
from whatlogs.render.walkthrough.outline import Outline, begins_iteration

# With fewer jobs from one place, it is more likely an ordinary program that then enters an endless loop.
STARVING_JOBS = 50
RECURRING_TASKS = 10


def ending_of(outline: Outline, names: Names) -> list[str]:
    """`names` must have seen every event."""
    last_iteration = outline.events[outline.iterations[-1] :]
    if cut := next((event for event in last_iteration if isinstance(event, CutOff)), None):
        return [_what_kept_it_going(outline, cut, names), *_left_over("trace.end.had-not-run", names)]
    if any(isinstance(event, Exited) for event in last_iteration):
        return _left_over("trace.end.dropped", names)
    return _left_over("trace.end.never-ran", names)


def _left_over(key: str, names: Names) -> list[str]:
    state = names.state
    queued = (state.queues[queue].values() for queue in QUEUE_ORDER)
    jobs = [*chain.from_iterable(queued), *(waiting.job for waiting in state.waiting.values())]
    separator = names.words("trace.item-separator")
    return [names.words(key, jobs=names.listed(map(names.job, jobs), len(jobs), separator))] if jobs else []


def _what_kept_it_going(outline: Outline, cut: CutOff, names: Names) -> str:
    words = names.words
    jobs = [event for event in outline.events[outline.iterations[-1] :] if type(event) is Started]
    if not names.state.stack and not any(names.state.queues.values()) and not names.state.waiting:
        return words("trace.end.kept-alive")
    if sum(each.job.site == jobs[-1].job.site for each in jobs) > STARVING_JOBS:
        key = "trace.end.ticks" if jobs[-1].queue is Queue.TICK else "trace.end.microtasks"
        return words(key, count=sum(job.queue is jobs[-1].queue for job in jobs))
    if jobs and begins_iteration(jobs[0]) and (site := jobs[0].job.site):
        api = jobs[0].job.api
        count = sum(type(event) is Started and event.job.site == site for event in outline.events)
        if count > RECURRING_TASKS:
            key = "trace.end.interval" if api == "setInterval" else "trace.end.tasks"
            return words(key, api=api, line=site.line, count=count)
    return words("trace.end.loop", line=cut.span.line) if cut.span else words("trace.end.unfinished")
