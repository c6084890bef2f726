"""The question that `why` asks about two printed lines, and the types of its answer."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from whatlogs.analysis.causes import Causes, Execution
from whatlogs.events import Listening
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules import Rule

Nesting = Literal["same-job", "still-running", "nested", "before-nested", "part-of", "drains-inside", "listeners"]
Queueing = Literal["queued-first", "not-queued", "not-ready", "overtakes", "phases", "fewer-hops", "equal-hops"]
Draining = Literal["tick-first", "microtasks-finish", "before-task", "passes-drain", "then-drains"]
Timing = Literal["due-first", "set-first", "not-due"]
Threads = Literal["sent-after", "side-by-side", "elsewhere"]


class Fact(NamedTuple):
    """One true statement about two jobs. Each job has its `span`, and each pair of numbers is in their order."""

    kind: Nesting | Queueing | Draining | Timing | Threads
    job: Execution
    rival: Execution
    deadlines: tuple[float, float] = (0, 0)
    hops: tuple[int, int] = (0, 0)
    listeners: tuple[Listening, ...] = ()


class Reason(NamedTuple):
    """Why one line is printed before another."""

    facts: list[Fact]
    rule: Rule | None
    fork: Execution | None = None  # the last job that both lines need, if their chains then compete


class LinePair:
    """Two lines of one run, by position, and the chains of jobs behind them.

    `ours` leads from the script to the earlier line and `theirs` to the later. The first `shared` jobs are the same.
    """

    def __init__(self, run: Causes, earlier: int, later: int) -> None:
        self.line, self.later_line = run.lines[earlier], run.lines[later]
        self.ours, self.theirs = run.chain_behind(earlier), run.chain_behind(later)
        self.are_neighbours = later == earlier + 1
        self.shared = sum(a is b for a, b in zip(self.ours, self.theirs, strict=False))


def first_of(wanted: Iterable[Rule], *executions: Execution) -> Rule | None:
    present = {rule for execution in executions for rule in execution.rules}
    return next((rule for rule in wanted if rule in present), None)
