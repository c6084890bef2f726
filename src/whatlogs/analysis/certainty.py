"""Whether a solution's runs are all that can happen, or only some of it."""

from whatlogs.model.choices import Variation
from whatlogs.model.notices import Assumption
from whatlogs.model.results import Solution

# A run that differs in one of these only samples another of many possible values, so it is not a race.
SAMPLED = (Variation.RANDOM, Variation.MACHINE, Variation.CLOCK_READING)


def are_examples(solution: Solution) -> bool:
    """Whether the output depends on unknown values, such as random numbers, so the runs are only examples."""
    is_sampled = any(deviation.variation in SAMPLED for run in solution.runs for deviation in run.deviations)
    return is_sampled or any(notice.code is Assumption.RANDOM for notice in solution.assumptions)


def is_cut_off(solution: Solution) -> bool:
    return any(run.outcome.endless for run in solution.runs)


def lists_every_order(solution: Solution) -> bool:
    return solution.complete and not is_cut_off(solution) and not are_examples(solution)
