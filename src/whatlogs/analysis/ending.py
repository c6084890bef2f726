"""Why a run ended as it did, and what never ran."""

from typing import Literal

from whatlogs.analysis.iterations import Outline, begins_iteration
from whatlogs.analysis.state import QUEUE_ORDER, LoopState
from whatlogs.events import CutOff, Exited, JobInfo, Queue, Started
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span

# With fewer jobs from one place, it is more likely an ordinary program that then enters an endless loop.
STARVING_JOBS = 50
RECURRING_TASKS = 10


class Runaway(NamedTuple):
    """What kept a run going until it was cut off."""

    kind: Literal["kept-alive", "ticks", "microtasks", "interval", "tasks", "loop", "unfinished"]
    span: Span | None = None
    jobs: int = 0
    api: str = ""


class Ending(NamedTuple):
    left_over: list[JobInfo]
    fate: Literal["had-not-run", "dropped", "never-ran"]  # of the jobs that are left over
    runaway: Runaway | None = None


def ending_of(outline: Outline, state: LoopState) -> Ending:
    """How the run ends. `state` must have seen every event."""
    left_over = [job for queue in QUEUE_ORDER for job in state.queues[queue].values()]
    left_over += (waiting.job for waiting in state.waiting.values())
    last_iteration = outline.events[outline.iterations[-1] :]
    if cut := next((event for event in last_iteration if isinstance(event, CutOff)), None):
        runaway = _runaway(outline, cut) if state.stack or left_over else Runaway("kept-alive")
        return Ending(left_over, "had-not-run", runaway)
    return Ending(left_over, "dropped" if any(isinstance(event, Exited) for event in last_iteration) else "never-ran")


def _runaway(outline: Outline, cut: CutOff) -> Runaway:
    jobs = [event for event in outline.events[outline.iterations[-1] :] if type(event) is Started]
    if sum(each.job.site == jobs[-1].job.site for each in jobs) > STARVING_JOBS:
        count = sum(job.queue is jobs[-1].queue for job in jobs)
        return Runaway("ticks" if jobs[-1].queue is Queue.TICK else "microtasks", jobs[-1].job.site, count)
    if jobs and begins_iteration(jobs[0]) and (site := jobs[0].job.site):
        api = jobs[0].job.api
        count = sum(type(event) is Started and event.job.site == site for event in outline.events)
        if count > RECURRING_TASKS:
            return Runaway("interval" if api == "setInterval" else "tasks", site, count, api)
    return Runaway("loop" if cut.span else "unfinished", cut.span)
