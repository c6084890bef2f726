"""The search. Each outcome is a real run of the model, so it can be replayed and explained."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from dataclasses import replace

from whatlogs import hosts, limits
from whatlogs.choices import FAST_CLOCKS, SLOW_CLOCK, Choices, Decision, Variation, setting
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.notices import Assumption, Notice
from whatlogs.results import Run
from whatlogs.scheduler.relocation import relocated

MOST_DEVIATIONS = 2
MOST_STALLS = 24
SHORT_RUN_FUEL = limits.FUEL // 20  # enough for nearly every puzzle, and to see how an endless one begins
IMPATIENT_FUEL = limits.FUEL // 4
ENDLESS_LINES_KEPT = 1_000
OTHER_CLOCKS = (*FAST_CLOCKS, SLOW_CLOCK)
RANDOM_PATTERNS = (1, 2, 3, 4)  # see Math.random


class Search:
    """Starts with the likeliest run. `explore` adds the others, breadth first, so the fewest deviations come first."""

    def __init__(self, puzzle: Puzzle, *, patient: bool = True) -> None:
        self.puzzle = puzzle
        self._fuel = SHORT_RUN_FUEL
        self._budget = limits.FUEL
        self._runs_left = limits.SEARCH_RUNS
        self.complete = True
        self.likeliest, self._proposals = self._first_run(patient)
        self.runs = {self.likeliest.outcome.identity: self.likeliest}
        self.stalled: dict[Hashable, Run] = {}  # what only a busy machine prints

    @property
    def is_short(self) -> bool:
        return self._fuel == SHORT_RUN_FUEL

    def explore(self) -> None:
        pending: deque[tuple[Decision, ...]] = deque(
            (each,) for each in self._proposals if each.variation is not Variation.STALL
        )
        tried = set(map(frozenset, pending))
        while pending and self.complete:
            deviations = pending.popleft()
            for proposal in self._try(deviations):
                further = (*deviations, proposal)
                fresh = proposal.variation is not Variation.STALL and frozenset(further) not in tried
                if fresh and len(further) <= MOST_DEVIATIONS:
                    tried.add(frozenset(further))
                    pending.append(further)
        self._try_stalls()
        if self._assumes(Assumption.RANDOM):
            self._try_random_patterns()

    def assumptions(self) -> list[Notice]:
        """Those of every listed run. Reading the clock counts only if other readings would print something else."""
        found = {notice.identity: notice for run in reversed(self.runs.values()) for notice in run.assumptions}
        if self._assumes(Assumption.CLOCK) and self.is_short:
            others = (self._run((setting(Variation.CLOCK_READING, clock),))[0] for clock in OTHER_CLOCKS)
            if all(other.refusal is None and other.outcome.identity in self.runs for other in others):
                return [notice for notice in found.values() if notice.code is not Assumption.CLOCK]
        return list(found.values())

    def replay(self, run: Run) -> Run:
        """The same run with its events."""
        traced, _ = self._run(run.deviations, traced=True)
        return replace(run, events=relocated(traced.events, self.puzzle.source))

    def _first_run(self, patient: bool) -> tuple[Run, list[Decision]]:
        """A run that outlasts the short fuel gets more, which the search keeps if the outcome changes."""
        short, short_proposals = self._run(())
        if not short.outcome.endless:
            return short, short_proposals
        if patient or len(short.outcome.lines) < ENDLESS_LINES_KEPT:
            self._fuel = self._budget = limits.FUEL if patient else IMPATIENT_FUEL
            full, proposals = self._run(())
            if full.outcome != short.outcome or full.refusal:
                return full, proposals
        self._fuel, self._budget = SHORT_RUN_FUEL, IMPATIENT_FUEL
        return short, short_proposals

    def _run(self, deviations: tuple[Decision, ...], *, traced: bool = False) -> tuple[Run, list[Decision]]:
        choices = Choices(deviations)
        run = hosts.run(self.puzzle, choices, traced=traced, fuel=self._fuel)
        self._budget -= run.fuel_spent
        self._runs_left -= 1
        if run.outcome.endless:
            del run.outcome.lines[ENDLESS_LINES_KEPT:], run.outcome.uncaught[ENDLESS_LINES_KEPT:]
        return run, list(choices.proposals)

    def _can_afford_a_run(self) -> bool:
        return self._budget >= self.likeliest.fuel_spent and self._runs_left > 0

    def _try(self, deviations: tuple[Decision, ...]) -> list[Decision]:
        if not self._can_afford_a_run() or len(self.runs) >= limits.OUTCOMES:
            self.complete = False
            return []
        run, proposals = self._run(deviations)
        if run.refusal:
            self.complete = False
        else:
            self.runs.setdefault(run.outcome.identity, run)
        return proposals

    def _try_stalls(self) -> None:
        for stall in [each for each in self._proposals if each.variation is Variation.STALL][:MOST_STALLS]:
            if self._can_afford_a_run():
                run, _ = self._run((stall,))
                if run.refusal is None and run.outcome.identity not in self.runs:
                    self.stalled.setdefault(run.outcome.identity, run)

    def _try_random_patterns(self) -> None:
        for pattern in RANDOM_PATTERNS:
            if self._can_afford_a_run():
                run, _ = self._run((setting(Variation.RANDOM, pattern),))
                # A loop that draws until it is lucky never is, with these.
                if run.refusal is None and run.outcome.endless == self.likeliest.outcome.endless:
                    self.runs.setdefault(run.outcome.identity, run)

    def _assumes(self, assumption: Assumption) -> bool:
        return any(notice.code is assumption for notice in self.likeliest.assumptions)
