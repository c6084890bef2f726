"""Finds how a group of runtimes departs from another."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from whatlogs.analysis.causes import Causes
from whatlogs.analysis.comparison.dividing import dividing_rule
from whatlogs.analysis.comparison.groups import Doubt, Group
from whatlogs.analysis.why.deciding import reason_for_order
from whatlogs.analysis.why.findings import Reason
from whatlogs.events import Exited
from whatlogs.model.orders import first_swap
from whatlogs.model.results import Run
from whatlogs.model.rules import Rule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule

ENDING_RULES = (NodeRule.UNCAUGHT_ERROR_EXITS, NodeRule.UNHANDLED_REJECTION_EXITS)
# These make runtimes differ whatever the delays and the clock's readings are.
TIMING_INDEPENDENT_RULES = (LanguageRule.AWAIT_IN_NODE10, NodeRule.MODULE_IS_A_MICROTASK, *ENDING_RULES)


OtherOutput = Literal["swapped", "throws", "other-text", "goes-on", "stops-sooner", "other-ending"]


@dataclass
class Difference:
    kind: OtherOutput | Literal["fewer-orders", "more-orders"] | Doubt
    rule: Rule | None = None
    texts: tuple[str, ...] = ()  # two lines that swap, in the base's order; the base's line and the other's; an error
    position: int = 0  # of a line whose text differs
    explained: tuple[Causes, Reason] | None = None  # the other run and what orders it, if no rule divides the two
    likeliest_only: bool = False  # the search did not find every order

    @property
    def is_known(self) -> bool:
        """Whether the runtimes differ, and not just these runs."""
        return not isinstance(self.kind, Doubt)


def difference(base: Group, other: Group) -> Difference:
    """The first way in which `other` departs from `base`. Both have an answer, with events."""
    found = _difference(base, other)
    # A rule from the traces could be a mere consequence, while the traits were shown to be the cause.
    return replace(found, rule=None, explained=None) if other.solution.traits else found


def _difference(base: Group, other: Group) -> Difference:
    if not (base.rests_on_examples or other.rests_on_examples):
        return _between_orders(base, other)
    ours, theirs = base.solution.runs[0], other.solution.runs[0]
    if ours.outcome.identity != theirs.outcome.identity:
        found = _between_runs(ours, theirs)
        if found.rule in TIMING_INDEPENDENT_RULES or _missing_names(ours) != _missing_names(theirs):
            return found
    return Difference(Doubt.EXAMPLES)


def _missing_names(run: Run) -> list[str]:
    return [error for error in run.outcome.errors if error.startswith("ReferenceError")]


def _between_orders(base: Group, other: Group) -> Difference:
    ours, theirs = base.solution.runs, other.solution.runs
    known = {run.outcome.identity for run in ours}
    unseen = next((run for run in theirs if run.outcome.identity not in known), None)
    if unseen is theirs[0]:
        found = _between_runs(ours[0], theirs[0])
        found.likeliest_only = found.is_known and not (base.solution.complete and other.solution.complete)
        return found
    lacking = other if unseen is None else base
    if lacking.doubt:
        return Difference(lacking.doubt)
    return Difference("fewer-orders" if unseen is None else "more-orders")


def _between_runs(ours: Run, theirs: Run) -> Difference:
    swap = first_swap(ours.outcome.lines, theirs.outcome.lines)
    if swap is None:
        return _other_output(ours, theirs)
    swapped = tuple(ours.outcome.lines[position] for position in swap)
    causes = Causes(theirs.events)
    if rule := dividing_rule(Causes(ours.events), causes, set(swapped)):
        return Difference("swapped", rule, swapped)
    reason = reason_for_order(causes, *sorted(map(theirs.outcome.lines.index, swapped)))
    return Difference("swapped", reason.rule, swapped, explained=(causes, reason))


def _other_output(ours: Run, theirs: Run) -> Difference:
    if theirs.outcome.uncaught and theirs.outcome.errors != ours.outcome.errors:
        return Difference("throws", texts=(theirs.outcome.errors[0],))
    lines, other_lines = ours.outcome.lines, theirs.outcome.lines
    for position, (line, other_line) in enumerate(zip(lines, other_lines, strict=False)):
        if line != other_line:
            return Difference("other-text", texts=(line, other_line), position=position)
    if any(
        run.outcome.endless and len(run.outcome.lines) <= min(len(lines), len(other_lines)) for run in (ours, theirs)
    ):
        return Difference(Doubt.CUT_OFF)
    if len(other_lines) > len(lines):
        return Difference("goes-on", _ending_rule(ours))
    return Difference("stops-sooner" if len(other_lines) < len(lines) else "other-ending", _ending_rule(theirs))


def _ending_rule(run: Run) -> Rule | None:
    return next((event.rule for event in run.events if isinstance(event, Exited) and event.rule in ENDING_RULES), None)
