"""Runs a puzzle once, in a new world."""

import gc
import weakref
from collections.abc import Callable
from functools import partial

from whatlogs.engine.core.errors import OutOfFuel
from whatlogs.engine.core.world import World
from whatlogs.events import CutOff
from whatlogs.frontend.errors import message_of
from whatlogs.hosts.base import Host
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model import limits
from whatlogs.model.choices import Choices
from whatlogs.model.lazy import load
from whatlogs.model.notices import EARLY_ERRORS, Assumption, Notice, Refusal
from whatlogs.model.profile import Family
from whatlogs.model.results import Run

HOSTS = {Family.BROWSER: "hosts.browser.host.BrowserHost", Family.NODE: "hosts.node.host.NodeHost"}
HEAVY_RUN = limits.FUEL // 10
HEAVY_STRINGS = 1 << 20  # bytes


def start(puzzle: Puzzle, world: World) -> Host:
    """Adds an agent that will run the puzzle."""
    host_class: Callable[[Puzzle, World], Host] = load(HOSTS[puzzle.runtime.profile.family])
    return host_class(puzzle, world)


def run(puzzle: Puzzle, choices: Choices, *, traced: bool, fuel: int | None = None) -> Run:
    world = World(choices, traced=traced, fuel=fuel, budget=puzzle.budget)
    if world.fuel > HEAVY_RUN:
        puzzle.progress.long_runs += 1
        puzzle.progress.share_spent = partial(_share_spent, weakref.ref(world), world.fuel)
    result = run_in(world, puzzle)
    if result.fuel_spent > HEAVY_RUN or world.long_strings.bytes_made > HEAVY_STRINGS:
        del world
        gc.collect()  # a realm is full of cycles, and this one may hold much memory
    return result


def _share_spent(reference: weakref.ref[World], fuel: int) -> float:
    world = reference()
    return min(max(1 - world.fuel / fuel, 0), 1) if world else 1


def run_in(world: World, puzzle: Puzzle) -> Run:
    endless, shortfall = False, 0
    refusal: Notice | None = None
    if puzzle.cells:
        load("hosts.session.cells.Session")(world, puzzle.cells)
    start(puzzle, world)
    try:
        world.run()
    except OutOfFuel as cut:
        endless, shortfall = True, cut.shortfall
        world.tracer.emit(CutOff())
    except Refusal as refused:
        refusal = refused.notice
        refusal.span = refusal.span or world.site
        if refusal.code in EARLY_ERRORS:
            if (message := puzzle.runtime.profile.engine.word(message_of(refusal))) is None:
                doubt = Notice(Assumption.ERROR_WORDING, refusal.span)
                world.notices[doubt.identity] = doubt
            details = refusal.details | {"message": message or str(message_of(refusal))}
            refusal = Notice(refusal.code, refusal.span, **details)
    notices = world.notices.values()
    has_one_delay = len(world.first_delays) == world.tasks and len(set(world.first_delays)) == 1
    return Run(
        world.output.outcome(endless=endless),
        world.choices.deviations,
        world.tracer.events,
        [notice for notice in notices if isinstance(notice.code, Assumption)],
        [notice for notice in notices if not isinstance(notice.code, Assumption)],
        refusal,
        world.fuel_spent,
        world.clock.busy,
        world.tasks,
        runs_tasks_in_turn=has_one_delay and not world.has_late_microtasks,
        is_out_of_fuel=endless and world.fuel < 0,
        # What builtins make in bulk must stay within one budget, which is what bounds its memory.
        shortfall=shortfall if world.spent_in_builtins * limits.COUNTED_LOOP_BUDGETS <= world.fuel_spent else 0,
        # The output of threads is put in order at the end, so any of it may come first.
        fuel_to_identify=world.fuel_spent if world.threads else world.output.fuel_to_identify,
    )
