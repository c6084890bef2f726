"""Two printed lines, and the chains of jobs behind them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from whatlogs.analysis.causes import Execution
from whatlogs.model.rules import Rule
from whatlogs.render.why.chains import Story


class Finding(NamedTuple):
    sentence: str
    rule: Rule | None


class Contest:
    """The line at `earlier` is printed before the one at `later`. `first` and `second` quote them.

    `ours` leads from the script to the earlier line and `theirs` to the later. The first `shared` jobs are the same.
    """

    def __init__(self, story: Story, earlier: int, later: int, first: str, second: str) -> None:
        self.name = story.name
        self.line, self.later_line = story.lines[earlier], story.lines[later]
        self.ours, self.theirs = story.executions_behind(earlier), story.executions_behind(later)
        self.shared = sum(a is b for a, b in zip(self.ours, self.theirs, strict=False))
        self._words = story.words
        self._quoted = {"first": first, "second": second}

    def say(self, key: str, **details: object) -> str:
        return self._words(f"why.{key}", **self._quoted, **details)

    def compare(self, key: str, winner: Execution, rival: Execution, **details: object) -> str:
        return self.say(key, job=self.name(winner), later=self.name(rival), **details)


def first_of(wanted: Iterable[Rule], *executions: Execution) -> Rule | None:
    present = {rule for execution in executions for rule in execution.rules}
    return next((rule for rule in wanted if rule in present), None)
