"""Where a run's iterations and steps begin."""

from __future__ import annotations

from typing import NamedTuple

from whatlogs.events import Called, Ended, Event, JobKind, Queued, Returned, Started

TASK_KINDS = (JobKind.CALLBACK, JobKind.SOURCE_TEXT, JobKind.EVENT, JobKind.RENDERING)


class Outline(NamedTuple):
    """Where iterations and steps begin, as ascending positions in `events`. Each iteration begins with a step."""

    events: list[Event]
    iterations: list[int]
    steps: list[int]


def outline_of(run_events: list[Event]) -> Outline:
    """Splits a run into iterations and steps. It leaves out plain calls and returns, which say nothing about order."""
    events = [event for event in run_events if event.rule or type(event) not in (Called, Returned)]
    iterations, steps = [0], [0]
    depth = 0
    first_queued: int | None = None  # callbacks that the loop queues between jobs open the next iteration
    has_task = False
    for position, event in enumerate(events):
        if type(event) is Started:
            if depth == 0 and begins_iteration(event):
                if has_task:
                    iterations.append(position if first_queued is None else first_queued)
                has_task = True
            depth += 1
            first_queued = None
            steps.append(position)
        elif type(event) is Ended:
            depth -= 1
            steps.append(position + 1)
        elif depth == 0 and first_queued is None and type(event) is Queued and _queues_a_task(event):
            first_queued = position
            steps.append(position)
    steps = [start for start in dict.fromkeys(steps) if start < len(events)]
    return Outline(events, iterations if events else [], steps)


def _queues_a_task(event: Queued) -> bool:
    return event.queue.holds_tasks and event.job.kind in TASK_KINDS


def begins_iteration(event: Started) -> bool:
    return event.job.kind is JobKind.SCRIPT or (event.queue is not None and event.queue.holds_tasks)
