"""Finds what two threads did in an order that nothing fixes, and proposes the timings that would swap it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from operator import attrgetter
from typing import TypeAlias

from whatlogs.model.choices import Choices, Decision
from whatlogs.model.records import NamedTuple

LONGEST_PAUSE, PAUSE_STEP = 2.0, 0.5  # ms that a thread may lose at any point, on a machine that is not busy
START_STEP = 2.0  # ms
STALLED_START = 200.0  # ms more, on a busy machine
MARKS_COMPARED = 40  # beyond these, the proposals are already more than a search tries

# A vector clock: for each agent, how many of its marks are known to have come before.
Knowledge: TypeAlias = dict[int, int]


class StartUp(NamedTuple):
    """The milliseconds that a kind of thread takes to start."""

    fastest: float
    usual: float
    slowest: float


class Start(NamedTuple):
    start_up: StartUp
    asked_at: float
    took: Decision
    stall: Decision


class Mark(NamedTuple):
    """Something whose order can show: a printed line, or a message to an agent, or a task of that agent."""

    time: float
    agent: int
    channel: object  # the messages of one channel keep their order
    knows: Knowledge
    cause: Knowledge  # of its task: a later start of any agent in it may make this later
    pause: Decision  # the latest one before it
    job: int = 0  # the id of the one that is sent or begun


def propose_swaps(choices: Choices, marks: list[Mark], starts: Mapping[int, Start]) -> None:
    """`marks` are those of one place: the console, or an agent."""
    marks = sorted(marks, key=attrgetter("time"))
    for index, first in enumerate(marks):
        for second in marks[index + 1 : index + MARKS_COMPARED]:
            if _could_swap(first, second):
                _propose_swap(choices, first, second, starts)


def _could_swap(first: Mark, second: Mark) -> bool:
    if first.agent == second.agent or (first.channel is not None and first.channel is second.channel):
        return False
    return second.knows.get(first.agent, 0) < first.knows[first.agent]


def _propose_swap(choices: Choices, first: Mark, second: Mark, starts: Mapping[int, Start]) -> None:
    gap = second.time - first.time
    if gap <= LONGEST_PAUSE:
        choices.propose(first.pause, _beyond(gap, PAUSE_STEP))
    shift = _beyond(gap, START_STEP)
    for agent, (start_up, _, took, stall) in starts.items():
        if agent in first.cause and agent not in second.cause:
            if took.value + gap < start_up.slowest:
                choices.propose(took, took.value + shift, start_up.slowest)
            elif gap < STALLED_START:
                choices.propose(stall, STALLED_START)
        elif agent in second.cause and agent not in first.cause and took.value - gap > start_up.fastest:
            choices.propose(took, max(took.value - shift, start_up.fastest), start_up.fastest)


def _beyond(gap: float, step: float) -> float:
    """A whole number of steps that is clearly more than `gap`. Rounding keeps the proposals few."""
    return math.ceil(gap / step + 0.5) * step
