"""Where a run's iterations and steps begin."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from whatlogs.events import Called, Ended, Event, JobKind, Queue, Queued, Returned, Started

TASK_KINDS = (JobKind.CALLBACK, JobKind.SOURCE_TEXT, JobKind.EVENT, JobKind.RENDERING)


class Section(NamedTuple):
    """An iteration of the loop, or in Node one phase of it. There an iteration is a pass through the phases."""

    start: int
    iteration: int  # from 1, counting only those that run something; 0 is Node's main script, before its loop
    phase: Queue | None


class Outline(NamedTuple):
    """Where tasks, steps and sections begin, as ascending positions in `events`. Each task begins with a step."""

    events: list[Event]
    iterations: list[int]  # one for each task
    steps: list[int]
    sections: list[Section]


def outline_of(run_events: list[Event]) -> Outline:
    """Splits a run into iterations and steps. It leaves out plain calls and returns, which say nothing about order."""
    events = [event for event in run_events if event.rule or type(event) not in (Called, Returned)]
    iterations, steps = [0], [0]
    depth = 0
    first_queued: int | None = None  # callbacks that the loop queues between jobs open the next iteration
    tasks: list[Started] = []
    for position, event in enumerate(events):
        if type(event) is Started:
            if depth == 0 and begins_iteration(event):
                if tasks:
                    iterations.append(position if first_queued is None else first_queued)
                tasks.append(event)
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
    return Outline(events, iterations if events else [], steps, _sections(iterations, tasks))


def _sections(starts: list[int], tasks: list[Started]) -> list[Section]:
    sections = [Section(0, 0 if tasks and tasks[0].loop_pass == 0 else 1, None)]
    for start, (before, task) in zip(starts[1:], pairwise(tasks), strict=True):
        phase = task.queue if task.queue and task.queue.is_phase else None
        is_new = task.loop_pass is None or task.loop_pass != before.loop_pass
        if is_new or phase is not sections[-1].phase:
            sections.append(Section(start, sections[-1].iteration + is_new, phase))
    return sections


def _queues_a_task(event: Queued) -> bool:
    return event.queue.holds_tasks and event.job.kind in TASK_KINDS


def begins_iteration(event: Started) -> bool:
    return event.job.kind is JobKind.SCRIPT or (event.queue is not None and event.queue.holds_tasks)
