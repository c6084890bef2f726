"""Runtimes, gathered by what they print."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum

from whatlogs.analysis.certainty import are_examples, is_cut_off
from whatlogs.model.notices import Assumption
from whatlogs.model.results import Solution
from whatlogs.runtimes import COUNTERPARTS

# With these, the model puts in a value of its own, and another value could print something else.
EXAMPLE_VALUES = (
    Assumption.RANDOM,
    Assumption.CLOCK,
    Assumption.VARIES,
    Assumption.MACHINE,
    Assumption.STACK_DEPTH,
    Assumption.STACK_TEXT,
    Assumption.WORK_TIME,
)


class Doubt(StrEnum):
    """Why runtimes that were found to agree might not."""

    CUT_OFF = "cut-off"
    EXAMPLES = "examples"
    INCOMPLETE = "incomplete"


@dataclass
class Group:
    """The solutions of runtimes that print the same."""

    solutions: list[Solution]

    @property
    def solution(self) -> Solution:
        return self.solutions[0]

    @property
    def rests_on_examples(self) -> bool:
        assumed = (notice.code for solution in self.solutions for notice in solution.assumptions)
        return any(map(are_examples, self.solutions)) or any(code in EXAMPLE_VALUES for code in assumed)

    @property
    def doubt(self) -> Doubt | None:
        if any(map(is_cut_off, self.solutions)):
            return Doubt.CUT_OFF
        if self.rests_on_examples:
            return Doubt.EXAMPLES
        return None if all(solution.complete for solution in self.solutions) else Doubt.INCOMPLETE


def grouped(solutions: list[Solution]) -> list[Group]:
    """Merges the runtimes that agree. Groups with an answer come first, and of them those whose run throws nothing."""
    groups: dict[Hashable, Group] = {}
    for solution in solutions:
        groups.setdefault(grouping_key(solution), Group([])).solutions.append(solution)
    return sorted(groups.values(), key=_sort_key)


def base_of(group: Group, earlier: list[Group]) -> Group:
    """The group that this one is best compared with: that of its counterpart, or else the first."""
    wanted = COUNTERPARTS.get(group.solution.runtime)
    return next((each for each in earlier if any(one.runtime == wanted for one in each.solutions)), earlier[0])


def _sort_key(group: Group) -> tuple[bool, bool]:
    runs = group.solution.runs
    return not runs, any(run.outcome.uncaught for run in runs)


def grouping_key(solution: Solution) -> Hashable:
    """Equal for solutions that print the same."""
    if not solution.runs and solution.problem:
        return solution.problem.identity
    # Only the first example uses the same values in every runtime, so only it can be compared.
    runs = solution.runs[:1] if are_examples(solution) else solution.runs
    return frozenset(run.outcome.identity for run in runs)
