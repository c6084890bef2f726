"""Sets Firefox beside Chromium, and Node 26 beside Node 24.

The reason for a difference is found by experiment: the puzzle is solved again with one trait of the profile put back.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, TypeAlias

from whatlogs.analysis.certainty import is_cut_off
from whatlogs.analysis.comparison.groups import grouping_key
from whatlogs.model import limits
from whatlogs.model.notices import Assumption
from whatlogs.model.profile import Runtime
from whatlogs.model.results import Solution
from whatlogs.runtimes import COUNTERPARTS

Solve: TypeAlias = Callable[[Runtime, bool], Solution]  # is told whether the solution will be shown

SLOW_RUN_FUEL = limits.FUEL // 10
# The fields of a profile that only change how something is written.
WORDING = """console node.major browser.user_agent browser.word browser.dom.error_events_say_uncaught engine.messages
    engine.checks_before_destructuring engine.explains_call_receivers engine.names_namespace_writes
    engine.stack_keeps_first_message engine.unusable_buffer engine.overflow_error"""
# Each has a sentence in the topic `compare`. Those that take in others come last.
TRAITS = {
    "module-start": "node.module_start",
    "whole-files": "node.whole_files_take_one_job",
    "loader": "node.import_rounds node.module_error_rounds",
    "handled-errors": "node.drains_before_check_phase",
    "removed-listeners": "node.reports_unwrapped_listeners",
    "due-timers": "browser.scheduling.shares_places",
    "clamp": "browser.scheduling.first_clamped_level",
    "intervals": "browser.scheduling.intervals_keep_their_grid",
    "ports": "browser.scheduling.ports_queue_in_bursts",
    "frames": "browser.scheduling.frames_outrank_tasks",
    "builtins": "names",
    "sort": "engine.sort engine.shortest_sort_with_a_run",
    "keys": "engine.converts_keys_once",
    "engine": "engine",
    "tasks": "browser.scheduling",
    "dom": "browser.dom",
}


@dataclass
class Counterparts:
    """How the runtimes that seldom differ from their counterparts did."""

    departing: list[Solution] = field(default_factory=list)  # each with its `traits`, as far as they were found
    alike: list[Solution] = field(default_factory=list)
    reworded: list[tuple[Solution, Solution]] = field(default_factory=list)  # each after its counterpart


def counterparts_of(solutions: Iterable[Solution], solve: Solve) -> Counterparts:
    """Solves the puzzle in each runtime that is missing from `solutions` and has its counterpart there."""
    by_runtime, found = {each.runtime: each for each in solutions}, Counterparts()
    for runtime, counterpart in COUNTERPARTS.items():
        if runtime in by_runtime or not (usual := by_runtime.get(counterpart)):
            continue
        own = solve(runtime, False)
        experiment = _Experiment(own, usual, solve)
        if grouping_key(own) == grouping_key(usual):
            if own.runs and any(notice.code is Assumption.ERROR_WORDING for notice in own.assumptions):
                found.reworded.append((usual, own))
            elif own.runs:
                found.alike.append(own)
        elif experiment.is_only_reworded():
            found.reworded.append((usual, own))
        else:
            shown = solve(runtime, True)
            shown.traits = experiment.deciding_traits()
            found.departing.append(shown)
    return found


class _Experiment:
    def __init__(self, own: Solution, usual: Solution, solve: Solve) -> None:
        self._own, self._usual, self._solve = own, usual, solve
        self._keys: dict[str, Hashable] = {}

    def is_only_reworded(self) -> bool:
        if not (self._own.runs and self._usual.runs):
            return False
        lengths = {len(each.runs[0].outcome.lines) for each in (self._own, self._usual)}
        return len(lengths) == 1 and self._without("") == grouping_key(self._usual)

    def deciding_traits(self) -> tuple[str, ...]:
        """The one trait without which the two agree, or else all that change the output."""
        both = self._own, self._usual
        if not all(each.runs and not is_cut_off(each) and each.runs[0].fuel_spent < SLOW_RUN_FUEL for each in both):
            return ()
        goal = grouping_key(self._usual)
        if self._without("") == goal:
            return ("wording",)
        traits = [trait for trait, paths in TRAITS.items() if any(map(self._differs, paths.split()))]
        if sole := next((trait for trait in traits if self._without(trait) == goal), None):
            return (sole,)
        changing = [trait for trait in traits if self._without(trait) != self._without("")]
        return tuple(each for each in changing if not any(_takes_in(each, other) for other in changing))

    def _differs(self, path: str) -> bool:
        return bool(_field(self._own.runtime.profile, path) != _field(self._usual.runtime.profile, path))

    def _without(self, trait: str) -> Hashable:
        """What is printed with the counterpart's wording, and with its form of the trait."""
        if trait not in self._keys:
            own, usual = self._own.runtime, self._usual.runtime
            profile = own.profile._replace(name=f"{own.profile.name} without {trait}")  # caches go by the name
            for path in f"{WORDING} {TRAITS.get(trait, '')}".split():
                profile = _replaced(profile, path, _field(usual.profile, path))
            self._keys[trait] = grouping_key(self._solve(Runtime(profile, own.is_module), False))
        return self._keys[trait]


def _takes_in(trait: str, other: str) -> bool:
    return TRAITS[other].startswith(f"{TRAITS[trait]}.")


def _field(record: object, path: str) -> Any:
    return reduce(getattr, path.split("."), record)


def _replaced(record: Any, path: str, value: object) -> Any:
    name, _, rest = path.partition(".")
    return record._replace(**{name: _replaced(getattr(record, name), rest, value) if rest else value})
