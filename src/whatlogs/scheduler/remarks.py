"""What is worth knowing beside a search's outcomes: how a busy machine or another runtime would differ."""

from __future__ import annotations

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.selection import NODE_GLOBALS, PAGE_GLOBALS
from whatlogs.model.choices import Choices
from whatlogs.model.notices import Assumption, Notice, Remark
from whatlogs.model.orders import first_swap
from whatlogs.model.profile import Runtime
from whatlogs.model.records import replace
from whatlogs.model.results import Outcome, Run
from whatlogs.runtimes import COMPARED
from whatlogs.scheduler import running
from whatlogs.scheduler.runner import GLIMPSE_FUEL, SHORT_RUN_FUEL
from whatlogs.scheduler.search import Search


def remarks_on(search: Search, *, other_runtimes: bool) -> list[Notice]:
    """The remarks to show beside the outputs of an explored search."""
    runs, stalled = search.runs.values(), list(search.stalled.values())
    remarks = [*map(_about_other_runtime, search.likeliest.remarks), *_not_promised(search.likeliest, stalled)]
    is_example = any(notice.code is Assumption.RANDOM for notice in search.likeliest.assumptions)
    if other_runtimes and not is_example and search.runner.is_short and not search.runner.puzzle.needs_page:
        remarks += _other_runtimes(search.runner.puzzle, [*runs, *stalled])
    return remarks


def _about_other_runtime(remark: Notice) -> Notice:
    """A missing `require` or `window` is no helper that the snippet assumes."""
    name = remark.details.get("name")
    if remark.code is Remark.UNDEFINED_NAME and name in NODE_GLOBALS | PAGE_GLOBALS:
        return Notice(Remark.NODE_ONLY if name in NODE_GLOBALS else Remark.BROWSER_ONLY, remark.span, **remark.details)
    return remark


def _swapped_lines(ours: Outcome, theirs: Outcome) -> dict[str, str] | None:
    """Two lines that `theirs` prints the other way round, in its order."""
    if (swap := first_swap(ours.lines, theirs.lines)) is None:
        return None
    earlier, later = swap
    return {"first": ours.lines[later], "second": ours.lines[earlier]}


def _not_promised(likeliest: Run, stalled: list[Run]) -> list[Notice]:
    swaps = (_swapped_lines(likeliest.outcome, run.outcome) for run in stalled)
    return [Notice(Remark.NOT_PROMISED, None, **lines) for lines in swaps if lines][:1]


def _other_runtimes(puzzle: Puzzle, ours: list[Run]) -> list[Notice]:
    """One remark, about the first other runtime whose likeliest order ours can never print."""
    tried = {_ordering(puzzle.runtime, puzzle, ours[0])}
    fuel = min(ours[0].fuel_to_identify + GLIMPSE_FUEL, SHORT_RUN_FUEL) if ours[0].outcome.endless else SHORT_RUN_FUEL
    for runtime in COMPARED:
        if (ordering := _ordering(runtime, puzzle, ours[0])) in tried:
            continue
        other = running.run(replace(puzzle, runtime=runtime), Choices(), traced=False, fuel=fuel)
        swaps = [_swapped_lines(run.outcome, other.outcome) for run in ours]
        if other.refusal is None and all(swaps) and swaps[0]:
            return [Notice(Remark.OTHER_RUNTIME, None, runtime=runtime, **swaps[0])]
        if other.refusal is None:
            tried.add(ordering)
    return []


def _ordering(runtime: Runtime, puzzle: Puzzle, ours: Run) -> object:
    """All about a runtime that can change this puzzle's order. Loading a host takes longer than a run does."""
    if "nextTick" in puzzle.source.text:
        return runtime
    if ours.tasks > 1 and not ours.runs_tasks_in_turn:
        return runtime.profile.name
    return runtime.profile.engine.await_wraps_promises and "async" in puzzle.source.text
