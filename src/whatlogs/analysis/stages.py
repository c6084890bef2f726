"""Divides a run's output as one would tell it: the script, its microtasks, and then each task."""

from __future__ import annotations

from itertools import groupby
from typing import Literal

from whatlogs.analysis.causes import Causes, Execution
from whatlogs.events import JobKind, Queue
from whatlogs.model.records import NamedTuple

Source = Literal["own", "ticks", "microtasks"]


class Stretch(NamedTuple):
    """Lines in a row that come from a task's own code, or from one of the queues drained after it."""

    source: Source
    positions: list[int]


class Stage(NamedTuple):
    """What one task prints, with what is drained after it. Like tasks in a row make one stage."""

    tasks: list[Execution]  # none for the opening script
    stretches: list[Stretch]

    @property
    def positions(self) -> list[int]:
        return [position for stretch in self.stretches for position in stretch.positions]


def stages_of(causes: Causes, count: int) -> list[Stage]:
    """The stages of the first `count` lines. An endless run's events hold more lines than its outcome keeps."""
    stages: list[Stage] = []
    printers = [line.by for line in causes.lines[:count]]
    for task, positions in groupby(range(len(printers)), lambda position: task_of(printers[position])):
        by_source = groupby(positions, lambda position: source_of(printers[position]))
        stretches = [Stretch(source, list(group)) for source, group in by_source]
        is_opening = task is None or (task.job.kind is JobKind.SCRIPT and not stages and _opens(task, causes))
        stage = Stage([task] if task and not is_opening else [], stretches)
        if stages and _repeats(stages[-1], stage):
            stages[-1].tasks.extend(stage.tasks)
            stages[-1].stretches[0].positions.extend(stage.positions)
        else:
            stages.append(stage)
    return stages


def task_of(job: Execution | None) -> Execution | None:
    """The job itself, or the task after which it is drained."""
    return job.follows if job and job.is_drained else job


def source_of(job: Execution | None) -> Source:
    if job is None or not job.is_drained:
        return "own"
    return "ticks" if job.started.queue is Queue.TICK else "microtasks"


def _opens(script: Execution, causes: Causes) -> bool:
    """Whether nothing but scripts ran before it."""
    return not script.agent and all(
        job.job.kind is JobKind.SCRIPT for job in causes.executions if job.started_at < script.started_at
    )


def _repeats(stage: Stage, following: Stage) -> bool:
    if not (stage.tasks and following.tasks and stage.tasks[0].signature == following.tasks[0].signature):
        return False
    first, second = stage.tasks[0], following.tasks[0]
    if (first.agent, first.job.role) != (second.agent, second.job.role):
        return False
    sources = [stretch.source for stretch in (*stage.stretches, *following.stretches)]
    return len(sources) == 2 and sources[0] == sources[1]
