"""Which of two ticks or microtasks runs first."""

from __future__ import annotations

from whatlogs.analysis.causes import Execution
from whatlogs.events import JobKind, Queue
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule
from whatlogs.render.why.chains import hops
from whatlogs.render.why.contest import Contest, Finding, first_of

# What makes a chain longer than it looks.
HIDDEN_HOPS = (
    LanguageRule.AWAIT_IN_NODE10,
    LanguageRule.FINALLY_WAITS,
    LanguageRule.ADOPTING_A_PROMISE,
    LanguageRule.ADOPTING_A_THENABLE,
    LanguageRule.SKIPPED_LINK,
    LanguageRule.COMBINATOR_LISTENS,
    LanguageRule.ASYNC_ITERATION_AWAITS,
)


def within_a_drain(contest: Contest, winner: Execution, rival: Execution) -> Finding:
    if winner.started.queue is not rival.started.queue:
        return _across_queues(contest, winner, rival)
    if by_hops := _by_hops(contest):
        return by_hops
    rule = LanguageRule.ONE_MICROTASK_QUEUE if winner.started.queue is Queue.MICROTASK else None
    return Finding(contest.compare("queued-first", winner, rival), rule)


def _across_queues(contest: Contest, winner: Execution, rival: Execution) -> Finding:
    if winner.started.queue is Queue.TICK:
        return Finding(contest.compare("tick-first", winner, rival), NodeRule.TICKS_BEFORE_MICROTASKS)
    in_module = first_of([NodeRule.MODULE_IS_A_MICROTASK], winner, rival, *contest.ours)
    from_script = rival.cause is not None and rival.cause.job.kind is JobKind.SCRIPT
    rule = in_module if in_module and from_script else NodeRule.TICKS_WAIT_FOR_MICROTASKS
    return Finding(contest.compare("microtasks-finish", winner, rival), rule)


def _by_hops(contest: Contest) -> Finding | None:
    """Counting decides only where both chains are nothing but microtasks from where they part."""
    own, other = contest.ours[contest.shared :], contest.theirs[contest.shared :]
    if hops(own) != len(own) or hops(other) != len(other) or len(own) > len(other):
        return None
    if len(own) < len(other):
        rule = first_of(HIDDEN_HOPS, *other) or LanguageRule.ONE_MICROTASK_QUEUE
        return Finding(contest.say("fewer-hops", hops=len(own), other_hops=len(other)), rule)
    together = own[0].released_by is not None and own[0].released_by is other[0].released_by
    rule = LanguageRule.SETTLING_QUEUES_HANDLERS if together else LanguageRule.ONE_MICROTASK_QUEUE
    return Finding(contest.compare("equal-hops", own[0], other[0], count=len(own)), rule)
