"""Runs a puzzle once more under a recorder, to learn where its printed values came from."""

from __future__ import annotations

from whatlogs.engine.core import Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import ON_CONVERSION
from whatlogs.engine.core.world import World
from whatlogs.engine.provenance.recorder import Recorder
from whatlogs.hosts.console.lines import inspect
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.notices import Refusal
from whatlogs.model.provenance import LAST_VALUE, Provenance
from whatlogs.model.records import replace
from whatlogs.model.results import Run
from whatlogs.model.utf16 import to_text
from whatlogs.scheduler import running


def explain(run: Run, puzzle: Puzzle, fuel: int, allowance: int) -> int:
    """Gives the run its provenance and last value, as far as `allowance` evaluations go. Says how many it took."""
    world = World(Choices(run.deviations), traced=False, fuel=fuel, budget=puzzle.budget)
    last_values: list[str] = []

    def show_last_value(realm: Realm, value: Value) -> None:
        # Few puzzles that end by starting something mean to ask for its handle.
        if world.jobs_made == recorder.jobs_before_last and not (isinstance(value, Promise) and run.outcome.lines):
            last_values.extend(_shown(realm, value) if value is not None or not run.outcome.lines else ())

    world.output.listener = recorder = Recorder(allowance, show_last_value)
    listening = ON_CONVERSION.set(recorder.converted)
    try:
        watched = running.run_in(world, replace(puzzle, watcher=recorder, _compiled={})).outcome
    finally:
        ON_CONVERSION.reset(listening)
    # The recorder's own frames can make a deep recursion overflow sooner. That would be another run.
    shared = min(len(watched.lines), len(run.outcome.lines))
    if watched.lines[:shared] == run.outcome.lines[:shared]:
        lines, errors = recorder.provenance
        is_same = watched.uncaught == run.outcome.uncaught[: len(watched.uncaught)]
        run.last_value = last_values[0] if last_values and is_same else None
        if run.last_value is None:
            lines.pop(LAST_VALUE, None)
        run.provenance = Provenance(lines, errors if is_same else {})
    return recorder.history.time


def _shown(realm: Realm, value: Value) -> list[str]:
    """The value as the console shows it, if it can. Showing it takes no time and prints nothing."""
    world = realm.world
    before = world.fuel, world.spent_in_builtins, world.waived, world.output.is_muted
    world.output.is_muted = True
    try:
        return [to_text(inspect(realm, value))]
    except (Throw, Refusal):
        return []
    finally:
        world.fuel, world.spent_in_builtins, world.waived, world.output.is_muted = before
