"""Runtimes, gathered by what they print."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass

from whatlogs.render.wording import Wording
from whatlogs.results import Solution


@dataclass
class Group:
    """Runtimes that agree."""

    solutions: list[Solution]

    @property
    def solution(self) -> Solution:
        return self.solutions[0]

    def title(self, words: Wording) -> str:
        return words("trace.item-separator").join(solution.runtime for solution in self.solutions)


def grouped(solutions: list[Solution]) -> list[Group]:
    """Those with an answer come first, and of them those whose run throws nothing."""
    groups: dict[Hashable, Group] = {}
    for solution in solutions:
        groups.setdefault(_result(solution), Group([])).solutions.append(solution)
    return sorted(groups.values(), key=_trouble)


def _trouble(group: Group) -> tuple[bool, bool]:
    runs = group.solution.runs
    return not runs, any(run.outcome.uncaught for run in runs)


def _result(solution: Solution) -> Hashable:
    if not solution.runs and solution.problem:
        return solution.problem.identity
    return frozenset(run.outcome.identity for run in solution.runs)
