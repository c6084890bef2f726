"""The search for every output that timing allows. Each is a real run of the model, so it can be replayed.

A run proposes other timings where it made a close comparison. Every proposal is tried alone and in every pair.
From then on it is tried once from each distinct output, since most timings differ in nothing that the puzzle prints.
The search is complete only if nothing is left untried.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable

from whatlogs.model import limits
from whatlogs.model.choices import Decision, Variation
from whatlogs.model.results import Run
from whatlogs.scheduler.runner import Attempt, Runner

EVERY_COMBINATION_OF = 2  # two small shifts can close a gap that neither closes alone


class Search:
    """Starts with the likeliest run. `explore` adds the others, breadth first."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.likeliest = runner.likeliest.run
        self.complete = True
        self.runs = {self.likeliest.outcome.identity: self.likeliest}
        self.stalled: dict[Hashable, Run] = {}  # what only a busy machine prints
        self.proposed: set[tuple[Hashable, Decision]] = set()  # each with the output of the run that proposed it
        self._queued: set[frozenset[Decision]] = set()
        self._races: deque[tuple[Decision, ...]] = deque()
        self._stalls: list[tuple[Decision, ...]] = []

    @property
    def is_hopeless(self) -> bool:
        """Whether the likeliest run alone proposes more than the rounds for races and for stalls can try."""
        return len(self.runner.likeliest.proposals) > 2 * limits.SEARCH_RUNS

    def explore(self) -> None:
        self._queue_proposals(self.runner.likeliest)
        while self._races and (attempt := self._attempt(self._races.popleft())):
            if attempt.run.refusal is None:
                if not self.add(attempt.run):
                    break
                self._queue_proposals(attempt)
        self.runner.renew()
        for deviations in self._stalls:
            if not (attempt := self._attempt(deviations)):
                break
            if attempt.run.refusal is None and attempt.run.outcome.identity not in self.runs:
                self.stalled.setdefault(attempt.run.outcome.identity, attempt.run)

    def add(self, run: Run) -> bool:
        """Lists the run's output if it is new. False if there is no room for it."""
        output = run.outcome.identity
        if output not in self.runs and len(self.runs) >= limits.OUTCOMES:
            self.complete = False
            return False
        self.runs.setdefault(output, run)
        return True

    def _attempt(self, deviations: tuple[Decision, ...]) -> Attempt | None:
        attempt = self.runner.attempt(deviations)
        if attempt is None or attempt.run.refusal:
            self.complete = False
        return attempt

    def _queue_proposals(self, attempt: Attempt) -> None:
        output = attempt.run.outcome.identity
        for proposal in attempt.proposals:
            further = (*attempt.run.deviations, proposal)
            is_stall = proposal.variation is Variation.STALL
            is_new = (output, proposal) not in self.proposed
            self.proposed.add((output, proposal))
            is_wanted = is_new or (len(further) <= EVERY_COMBINATION_OF and not is_stall)
            if is_wanted and frozenset(further) not in self._queued:
                self._queued.add(frozenset(further))
                (self._stalls if is_stall else self._races).append(further)
