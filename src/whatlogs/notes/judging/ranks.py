"""Judges numbers in the margin that give each call's position in the output."""

from __future__ import annotations

from dataclasses import replace

from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes.claims.ranks import Rank, ranks_of
from whatlogs.notes.claims.runtimes import Runtimes
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.judging.attribution import Attribution
from whatlogs.notes.judging.findings import Finding, WrongRank, right, unchecked
from whatlogs.notes.judging.trials import Trials


def judge_ranks(trials: Trials, runtimes: Runtimes, values: list[Finding]) -> Finding | None:
    """One finding for all the numbers, or None if they do not seem to be positions."""
    ranks = ranks_of(trials.snippet)
    if len(ranks) < 2 or (_rise(ranks) and not any(rank.is_ordinal for rank in ranks)) or trials.snippet.files:
        return None  # bare numbers that rise may just count the lines, or be values
    holding = [each.place for each in values if each.holds and each.place]
    if all(any(overlap(rank.number, place) for place in holding) for rank in ranks):
        return None  # they are values
    finding, runs = None, []
    for runtime in trials.in_order(runtimes):
        if finding is None and not trials.of(runtime).is_costly_doubt:
            runs.append(Attribution(trials.of(runtime, traced=True)))
            finding = right_ranks(ranks, runs[-1])
    finding = finding or wrong_ranks(ranks, runs)
    if finding is None and all(rank.is_ordinal for rank in ranks):
        finding = unchecked(ranks[0].number, trials.likeliest(runtimes).doubt or Ground.UNREADABLE)
    return finding and replace(finding, extent=[rank.number for rank in ranks])


def without_blanks(values: list[Finding]) -> list[Finding]:
    """A question may call its lines "output 1", "output 2" and so on, whatever they print. Those are no values."""
    counts = all(each.claimed == [str(number)] and not each.holds for number, each in enumerate(values, 1))
    is_named = all(each.place and each.place.source.text[each.place.start - 1].isalpha() for each in values)
    return [] if len(values) > 1 and counts and is_named else values


def right_ranks(ranks: list[Rank], run: Attribution) -> Finding | None:
    """Only their order counts, since some lines may have no number."""
    ranks = [rank for rank in ranks if run.printed_at(rank.line)]
    positions = _positions(ranks, run)
    if not positions or not _agree(ranks, positions):
        return None
    if _rise(ranks) and not any(rank.is_ordinal for rank in ranks):
        return None  # they may just count the lines, or be values
    if run.trial.solution.assumptions:
        return None
    return right(ranks[0].number, run.trial, run.texts, races=len(run.trial.outcomes) > 1)


def wrong_ranks(ranks: list[Rank], runs: list[Attribution]) -> Finding | None:
    able = [run for run in runs if not run.trial.cannot_run]
    if not able or any(run.trial.doubt or len(run.trial.expected) > 1 for run in able):
        return None
    run = able[0]
    positions = _positions(ranks, run)
    if not positions or _agree(ranks, positions) or not _are_meant_as_positions(ranks, len(run.lines)):
        return None
    claimed = [run.printed_at(rank.line)[0].text for rank in sorted(ranks, key=lambda rank: rank.value)]
    finding = Finding(Status.WRONG, ranks[0].number, run.trial.runtime, claimed, run.texts, Ground.ORDER)
    finding.mistakes = [WrongRank(rank.number, position) for rank, position in zip(ranks, positions, strict=True)]
    return finding


def _positions(ranks: list[Rank], run: Attribution) -> list[int] | None:
    """Where each numbered line's output comes, if there are several and each prints just once."""
    printed = [run.printed_at(rank.line) for rank in ranks]
    if len(ranks) < 2 or any(len(lines) != 1 for lines in printed):
        return None
    return [run.position_of(lines[0]) for lines in printed]


def _agree(ranks: list[Rank], positions: list[int]) -> bool:
    values = [value for _, value in sorted(zip(positions, (rank.value for rank in ranks), strict=True))]
    return values == sorted(set(values))


def _rise(ranks: list[Rank]) -> bool:
    values = [rank.value for rank in ranks]
    return values == sorted(values)


def _are_meant_as_positions(ranks: list[Rank], line_count: int) -> bool:
    """Numbers that rise may count the source's lines, and a few bare ones may be anything."""
    values = {rank.value for rank in ranks}
    if len(values) < len(ranks) or not values <= set(range(1, line_count + 1)):
        return False
    are_ordinals, are_shuffled = all(rank.is_ordinal for rank in ranks), not _rise(ranks)
    if len(values) == line_count:
        return are_ordinals or are_shuffled
    return are_ordinals and (are_shuffled or max(values) > len(values))
