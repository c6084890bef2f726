"""Which of two ticks or microtasks runs first."""

from __future__ import annotations

from whatlogs.analysis.causes import Execution, hops
from whatlogs.analysis.why.findings import Fact, LinePair, Reason, first_of
from whatlogs.events import JobKind, Queue
from whatlogs.model.rules.frameworks import FrameworkRule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule

# What makes a chain longer than it looks.
HIDDEN_HOPS = (
    FrameworkRule.NEXT_TICK_FOLLOWS_THE_FLUSH,
    LanguageRule.AWAIT_IN_NODE10,
    LanguageRule.FINALLY_WAITS,
    LanguageRule.ADOPTING_A_PROMISE,
    LanguageRule.ADOPTING_A_THENABLE,
    LanguageRule.SKIPPED_LINK,
    LanguageRule.COMBINATOR_LISTENS,
    LanguageRule.ASYNC_ITERATION_AWAITS,
)


def within_a_drain(pair: LinePair, winner: Execution, rival: Execution) -> Reason:
    if winner.started.queue is not rival.started.queue:
        return _across_queues(pair, winner, rival)
    if by_hops := _by_hops(pair):
        return by_hops
    rule = LanguageRule.ONE_MICROTASK_QUEUE if winner.started.queue is Queue.MICROTASK else None
    return Reason([Fact("queued-first", winner, rival)], rule)


def _across_queues(pair: LinePair, winner: Execution, rival: Execution) -> Reason:
    if winner.started.queue is Queue.TICK:
        return Reason([Fact("tick-first", winner, rival)], NodeRule.TICKS_BEFORE_MICROTASKS)
    in_module = first_of([NodeRule.MODULE_IS_A_MICROTASK], winner, rival, *pair.ours)
    from_script = rival.cause is not None and rival.cause.job.kind is JobKind.SCRIPT
    rule = in_module if in_module and from_script else NodeRule.TICKS_WAIT_FOR_MICROTASKS
    return Reason([Fact("microtasks-finish", winner, rival)], rule)


def _by_hops(pair: LinePair) -> Reason | None:
    """Orders two chains by their length, if both are nothing but microtasks from where they part."""
    own, other = pair.ours[pair.shared :], pair.theirs[pair.shared :]
    if hops(own) != len(own) or hops(other) != len(other) or len(own) > len(other):
        return None
    counts = len(own), len(other)
    if len(own) < len(other):
        rule = first_of(HIDDEN_HOPS, *other) or LanguageRule.ONE_MICROTASK_QUEUE
        if rule is LanguageRule.SKIPPED_LINK and sum(rule not in each.rules for each in other) > len(own):
            rule = LanguageRule.ONE_MICROTASK_QUEUE  # it would be the longer chain without those links too
        return Reason([Fact("fewer-hops", pair.ours[-1], pair.theirs[-1], hops=counts)], rule)
    together = own[0].released_by is not None and own[0].released_by is other[0].released_by
    rule = LanguageRule.SETTLING_QUEUES_HANDLERS if together else LanguageRule.ONE_MICROTASK_QUEUE
    return Reason([Fact("equal-hops", own[0], other[0], hops=counts)], rule)
