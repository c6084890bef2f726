"""Runs one puzzle again and again, within the budget of a search."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.engine.provenance.literals import prints_only_literals
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model import limits
from whatlogs.model.choices import Choices, Decision
from whatlogs.model.lazy import lazy_module
from whatlogs.model.records import NamedTuple, replace
from whatlogs.model.results import ENDLESS_LINES_COMPARED, Run
from whatlogs.scheduler import running
from whatlogs.scheduler.relocation import relocated

if TYPE_CHECKING:
    from whatlogs.scheduler import explaining, proving
else:
    explaining = lazy_module("scheduler.explaining")
    proving = lazy_module("scheduler.proving")

EVALUATIONS_FOLLOWED = 100_000  # to explain values; each outcome may use a share of what is left
SHORT_RUN_FUEL = limits.FUEL // 20  # enough for nearly every puzzle, and to see how an endless one begins
GLIMPSE_FUEL = SHORT_RUN_FUEL // 8  # to see an endless one go on, after the lines that identify it
ENDLESS_BUDGET = limits.FUEL // 4  # the full run of an endless puzzle has already taken its time
ROOM = 3  # times the likeliest run's fuel; Firefox's deepest stack is nearly that much deeper than its usual one
ENDLESS_LINES_KEPT = 1_000
# A framework that keeps rendering runs long functions, whose fuel takes this many times as long as usual.
RENDERING_SLOWNESS, RENDERING_TASKS = 4, 20


class Attempt(NamedTuple):
    """A run, and the other timings that it proposed."""

    run: Run
    proposals: list[Decision]


def _beginning(run: Run) -> tuple[list[str], list[str]]:
    return run.outcome.lines[:ENDLESS_LINES_COMPARED], run.outcome.uncaught[:ENDLESS_LINES_COMPARED]


class Runner:
    """Makes the likeliest run at once, and others for as long as the budget lasts.

    No run gets more than `most_fuel`, if that is given.
    """

    def __init__(self, puzzle: Puzzle, most_fuel: int | None = None) -> None:
        self.puzzle = puzzle
        self._most_fuel = min(most_fuel or puzzle.budget, puzzle.budget)
        self._fuel = min(SHORT_RUN_FUEL, self._most_fuel)
        self._budget = puzzle.budget
        self._runs_left = limits.SEARCH_RUNS
        self._evaluations_left = EVALUATIONS_FOLLOWED
        self.likeliest = self._first_run()

    @property
    def is_short(self) -> bool:
        return self._fuel <= SHORT_RUN_FUEL

    def attempt(self, deviations: tuple[Decision, ...]) -> Attempt | None:
        """Another run, or None if the budget does not allow it."""
        if self._budget < min(self.likeliest.run.fuel_spent, self._fuel) or self._runs_left <= 0:
            return None
        return self._run(deviations)

    def attempt_with_room(self, deviations: tuple[Decision, ...]) -> Attempt | None:
        """Like `attempt`, for a run that is not replayed and may need more fuel, as with a deeper stack."""
        fuel = self._fuel
        if not self.likeliest.run.outcome.endless:
            self._fuel = min(max(fuel, ROOM * self.likeliest.run.fuel_spent), self._most_fuel)
        try:
            return self.attempt(deviations)
        finally:
            self._fuel = fuel

    def renew(self) -> None:
        """Allows another round of runs. The fuel that is left stays as it is."""
        self._runs_left = limits.SEARCH_RUNS

    def replay(self, run: Run) -> Run:
        """The same run with its events, and the reasons for its values. An endless one may be cut off sooner."""
        fuel = min(self._fuel, run.fuel_to_identify + GLIMPSE_FUEL) if run.never_ends else self._fuel
        traced = self._run(run.deviations, traced_with=fuel).run
        if traced.outcome.identity != run.outcome.identity:
            raise AssertionError("a replay printed something other than its run")
        run = replace(run, outcome=traced.outcome, events=relocated(traced.events, self.puzzle.source))
        if not prints_only_literals(self.puzzle.compiled_bodies, run.outcome):
            allowance = self._evaluations_left // (8 if run.outcome.endless else 2)
            self._evaluations_left -= explaining.explain(run, self.puzzle, fuel, allowance)
        return run

    def _first_run(self) -> Attempt:
        """A run that outlasts the short fuel gets all of it, unless it provably repeats.

        If that is not enough either, later runs get only as much as it takes to see how it begins.
        """
        short_fuel, short = self._fuel, self._run(())
        if not short.run.outcome.endless:
            return short
        has_library = self.puzzle.has_sought_files and self.puzzle.files.libraries
        first, slowness = short, RENDERING_SLOWNESS if has_library and short.run.tasks > RENDERING_TASKS else 1
        if short.run.is_out_of_fuel and (proved_at := proving.fuel_until_it_repeats(self.puzzle, short_fuel)):
            short.run.never_ends = True
            short.run.fuel_to_identify = max(short.run.fuel_to_identify, proved_at)
        elif short.run.is_out_of_fuel and short_fuel < self._most_fuel:
            self._make_room_for_a_counted_loop(short.run)
            self._fuel = self._budget = max(self._most_fuel // slowness, short_fuel)
            full = self._run(())
            if not full.run.outcome.endless or full.run.refusal:
                return full
            if _beginning(full.run) != _beginning(short.run):
                self._fuel = min(full.run.fuel_to_identify + short_fuel, self._fuel)
                return full
            short.run.is_out_of_fuel = full.run.is_out_of_fuel
            first = short if full.run.outcome == short.run.outcome else short._replace(run=full.run)
        self._fuel, self._budget = short_fuel, ENDLESS_BUDGET // slowness
        return first

    def _make_room_for_a_counted_loop(self, short: Run) -> None:
        """A loop whose end is in sight may go beyond the budget, which is there to stop what has no end."""
        budget, needed = self.puzzle.budget, short.fuel_spent + short.shortfall
        if short.shortfall and self._most_fuel == budget and needed <= limits.COUNTED_LOOP_BUDGETS * budget:
            self._most_fuel = max(budget, needed + budget // 4)

    def _run(self, deviations: tuple[Decision, ...], *, traced_with: int | None = None) -> Attempt:
        """`traced_with` is the fuel for a traced run."""
        choices = Choices(deviations)
        run = running.run(self.puzzle, choices, traced=traced_with is not None, fuel=traced_with or self._fuel)
        self._budget -= run.fuel_spent
        self._runs_left -= 1
        if run.outcome.endless:
            del run.outcome.lines[ENDLESS_LINES_KEPT:], run.outcome.uncaught[ENDLESS_LINES_KEPT:]
        return Attempt(run, list(choices.proposals))
