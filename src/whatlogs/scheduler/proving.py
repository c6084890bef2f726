"""Runs the start of a puzzle once more, to look for proof that it never ends."""

from whatlogs.engine.core.world import World
from whatlogs.engine.evaluator.repetition import Prover
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.records import replace
from whatlogs.scheduler import running


def fuel_until_it_repeats(puzzle: Puzzle, fuel: int) -> int | None:
    """What the likeliest run has spent once it provably repeats. With None, it may still never end."""
    if puzzle.cells:  # they need the supervisor's place
        return None
    world = World(Choices(), traced=False, fuel=fuel, budget=puzzle.budget)
    world.supervisor = prover = Prover(lambda: not (puzzle.needs_page or puzzle.prelude or puzzle.has_sought_files))
    running.run_in(world, replace(puzzle, watcher=prover, _compiled={}))
    return world.fuel_spent if prover.never_ends else None
