"""Where a run's iterations and steps begin."""

from __future__ import annotations

from collections import defaultdict

from whatlogs.events import Called, Ended, Event, JobKind, Queue, Queued, Returned, Started
from whatlogs.model.records import NamedTuple

TASK_KINDS = (JobKind.CALLBACK, JobKind.SOURCE_TEXT, JobKind.EVENT, JobKind.RENDERING)


class Section(NamedTuple):
    """An iteration of the loop, or in Node one phase of it. There an iteration is a pass through the phases."""

    start: int
    iteration: int  # from 1, counting only those that run something; 0 is Node's main script, before its loop
    phase: Queue | None
    agent: int = 0  # each counts its own iterations, and a change of agent opens a section


class Outline(NamedTuple):
    """Where tasks, steps and sections begin, as ascending positions in `events`. Each task begins with a step."""

    events: list[Event]
    iterations: list[int]  # one for each task
    steps: list[int]
    sections: list[Section]


def outline_of(run_events: list[Event]) -> Outline:
    """Splits a run into iterations and steps. It leaves out plain calls and returns, which say nothing about order."""
    events = [event for event in run_events if event.rule or not _is_plain_call(event)]
    has_phases = next((event.loop_pass == 0 for event in events if type(event) is Started), False)
    loops: defaultdict[int, _Loop] = defaultdict(lambda: _Loop(0 if has_phases else 1))
    iterations, steps = [0], [0]
    sections = {0: Section(0, 1, None)}
    agent = 0
    for position, event in enumerate(events):
        loop = loops[event.agent]
        if event.agent != agent:
            agent, loop.opening = event.agent, position if loop.depth == 0 else None
            sections[position] = Section(position, loop.iteration, loop.phase, agent)
            steps.append(position)
        if type(event) is Started:
            if loop.depth == 0 and begins_iteration(event):
                start = position if loop.opening is None else loop.opening
                start = start if loop.task or agent else 0
                iterations.append(start)
                if loop.begin(event):
                    sections[start] = Section(start, loop.iteration, loop.phase, agent)
            loop.depth += 1
            loop.opening = None
            steps.append(position)
        elif type(event) is Ended:
            loop.depth -= 1
            steps.append(position + 1)
        elif loop.depth == 0 and loop.opening is None and type(event) is Queued and _queues_a_task(event):
            loop.opening = position
            steps.append(position)
    steps = [start for start in dict.fromkeys(steps) if start < len(events)]
    return Outline(events, [*dict.fromkeys(iterations)] if events else [], steps, [*sections.values()])


class _Loop:
    """How far one agent's loop has come."""

    def __init__(self, iteration: int) -> None:
        self.depth = 0
        self.opening: int | None = None  # callbacks that the loop queues between jobs open the next iteration
        self.task: Started | None = None
        self.iteration = iteration
        self.phase: Queue | None = None

    def begin(self, task: Started) -> bool:
        """Moves on to a task, and says whether it opens a section."""
        before, self.task = self.task, task
        if before is None:
            self.iteration = 0 if task.loop_pass == 0 else 1
            return True
        phase, self.phase = self.phase, task.queue if task.queue and task.queue.is_phase else None
        is_new = task.loop_pass is None or task.loop_pass != before.loop_pass
        self.iteration += is_new
        return is_new or phase is not self.phase


def _is_plain_call(event: Event) -> bool:
    return type(event) is Returned or (type(event) is Called and not event.is_file)


def _queues_a_task(event: Queued) -> bool:
    return event.queue.holds_tasks and event.job.kind in TASK_KINDS


def begins_iteration(event: Started) -> bool:
    return event.job.kind is JobKind.SCRIPT or (event.queue is not None and event.queue.holds_tasks)
