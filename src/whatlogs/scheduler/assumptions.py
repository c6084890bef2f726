"""Tests what a run assumed, by running it again with other values.

An assumption is noted where its value is read. It is dropped if the other values print what is already listed.
"""

from __future__ import annotations

from collections.abc import Sequence

from whatlogs.model.choices import (
    EVEN_SEQUENCES,
    EXTREME_SEQUENCES,
    FAST_CLOCKS,
    OTHER_MACHINES,
    SLOW_CLOCK,
    Variation,
    setting,
)
from whatlogs.model.notices import Assumption, Notice
from whatlogs.model.results import Run
from whatlogs.scheduler.search import Search

OTHER_VALUES: dict[Variation, tuple[set[Assumption], Sequence[int]]] = {
    Variation.CLOCK_READING: ({Assumption.CLOCK}, (*FAST_CLOCKS, SLOW_CLOCK)),
    Variation.MACHINE: (
        {Assumption.MACHINE, Assumption.STACK_DEPTH, Assumption.STACK_TEXT, Assumption.LAST_DIGIT},
        OTHER_MACHINES,
    ),
}
WORK_FACTORS = (0.2, 5.0)
NOTICEABLE_WORK = 1.0  # ms


def tested_assumptions(search: Search) -> list[Notice]:
    """The assumptions that the outputs of an explored search rest on. Testing them can add outputs to it."""
    search.runner.renew()
    timed = list(search.runs.values())
    doubts = [] if _work_time_is_harmless(search) else [Notice(Assumption.WORK_TIME)]
    dropped: set[Assumption] = set()
    for variation, (codes, values) in OTHER_VALUES.items():
        runs = [run for run in search.runs.values() if _assumes(run, codes)]
        if all(_prints_what_is_listed(search, run, variation, value) for run in runs for value in values):
            dropped |= codes
    if _chance_is_harmless(search, [run for run in timed if _assumes(run, {Assumption.RANDOM})]):
        dropped.add(Assumption.RANDOM)
    found = {notice.identity: notice for run in reversed(search.runs.values()) for notice in run.assumptions}
    return [*(notice for notice in found.values() if notice.code not in dropped), *doubts]


def _assumes(run: Run, codes: set[Assumption]) -> bool:
    return any(notice.code in codes for notice in run.assumptions)


def _prints_what_is_listed(search: Search, run: Run, variation: Variation, value: float) -> bool:
    other = search.runner.attempt_with_room((*run.deviations, setting(variation, value)))
    return other is not None and other.run.refusal is None and other.run.outcome.identity in search.runs


def _work_time_is_harmless(search: Search) -> bool:
    """Whether a much faster and a much slower machine print what is listed. If not, their outputs are added."""
    if search.likeliest.busy < NOTICEABLE_WORK or search.likeliest.tasks < 2:
        return True
    listed = len(search.runs)
    for factor in WORK_FACTORS:
        other = search.runner.attempt((setting(Variation.WORK_COST, factor),))
        if other is None or other.run.refusal or not search.add(other.run):
            return False
    return len(search.runs) == listed


def _chance_is_harmless(search: Search, runs: list[Run]) -> bool:
    """Whether other random numbers print what is listed. If not, a few of their outputs are added as examples."""
    if not runs:
        return True
    extremes = [_same_with_sequence(search, runs[0], sequence) for sequence in EXTREME_SEQUENCES]
    return all(extremes) and all(_same_with_sequence(search, run, each) for run in runs for each in EVEN_SEQUENCES)


def _same_with_sequence(search: Search, run: Run, sequence: int) -> bool:
    other = search.runner.attempt((*run.deviations, setting(Variation.RANDOM, sequence)))
    # A fixed sequence can make a retry loop endless; drop such a run.
    if other is None or other.run.refusal or other.run.outcome.endless != run.outcome.endless:
        return False
    output = other.run.outcome.identity
    if output not in search.runs:
        search.add(other.run)
        return False
    # A random delay can bring two callbacks close, which is a race that the search has not seen.
    return all(each.variation is Variation.STALL or (output, each) in search.proposed for each in other.proposals)
