"""Which of two tasks runs first."""

from __future__ import annotations

from whatlogs.analysis.causes import Execution
from whatlogs.analysis.why.findings import Fact, Queueing, Reason, first_of
from whatlogs.events import Queue, Wait
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule

# What gives a timer another deadline than its delay suggests.
MOVED_DEADLINES = (BrowserRule.NESTING_CLAMP, BrowserRule.CLAMP_FROM_FIFTH_TIMER, NodeRule.ZERO_DELAY_IS_ONE)
# What moves a task ahead of older ones.
PROMOTING = (
    BrowserRule.YIELD_RESUMES_FIRST,
    BrowserRule.TASK_PRIORITY,
    BrowserRule.FRAME_AFTER_INPUT,
    BrowserRule.FRAME_PROMOTED,
    BrowserRule.FRAME_GOES_FIRST,
    BrowserRule.DUE_TIMERS_RUN_TOGETHER,
    BrowserRule.TASK_CUTS_IN,
    BrowserRule.IDLE_TIMEOUT,
    NodeRule.TIMER_LIST_PER_DELAY,
)
# What orders two jobs, whichever of them it is attached to.
ORDERING = (
    DomRule.LOAD_EVENTS_IN_ORDER,
    DomRule.RESIZE_AFTER_FRAME_CALLBACKS,
    BrowserRule.TIMER_LEEWAY,
    BrowserRule.FRAME_TIMING,
    NodeRule.TIMER_LIST_PER_DELAY,
)
TRUE_OF_ANY_TASK = (
    LanguageRule.TIMER_IS_A_TASK,
    LanguageRule.TIMERS_BY_DEADLINE,
    LanguageRule.INTERVAL_REARMS,
    BrowserRule.ZERO_TIMEOUT_QUEUES_AT_ONCE,
    BrowserRule.FRAME_IS_ONE_TASK,
)
CLOSE_CALL = 1  # ms; a timer that is due this soon lost for some other reason than its deadline


def between_tasks(winner: Execution, rival: Execution) -> Reason:
    reason = _by_deadline(winner, rival) or _by_phase(winner, rival) or _by_queue(winner, rival)
    return reason._replace(rule=reason.rule or first_of(ORDERING, winner, rival))


def _by_deadline(winner: Execution, rival: Execution) -> Reason | None:
    due, other_due = _due(winner), _due(rival)
    if other_due is None:
        return None
    deadlines = due or 0, other_due
    is_set_first = winner.registered_at < rival.registered_at
    is_tie = round(due or 0, 1) == round(other_due, 1)  # as far as a reader can see
    if due is not None and (is_set_first if is_tie else due < other_due):
        moved = first_of(MOVED_DEADLINES, rival) if due == other_due or not is_set_first else None
        fact = Fact("set-first" if is_tie else "due-first", winner, rival, deadlines)
        return Reason([fact], moved or LanguageRule.TIMERS_BY_DEADLINE)
    if other_due > winner.started.time + CLOSE_CALL and not _holding_back(winner, rival):
        return Reason([Fact("not-due", winner, rival, deadlines)], LanguageRule.TIMER_IS_A_TASK)
    return None


def _by_phase(winner: Execution, rival: Execution) -> Reason | None:
    """Orders an immediate and a callback of another of Node's phases."""
    phase, other_phase = winner.started.queue, rival.started.queue
    if phase is None or other_phase is None or phase is other_phase or Queue.CHECK not in (phase, other_phase):
        return None
    is_unfinished_io = rival.waiting and rival.waiting.on is Wait.IO and rival.queued_at > winner.started_at
    if is_unfinished_io:
        return None
    rule = first_of([NodeRule.NESTED_IMMEDIATE_WAITS], rival) or NodeRule.IMMEDIATE_IN_CHECK_PHASE
    return Reason([Fact("phases", winner, rival)], rule)


def _by_queue(winner: Execution, rival: Execution) -> Reason:
    held_back = _holding_back(winner, rival)
    task, other_task = winner.within or winner, rival.within or rival
    if winner.within and winner.within is rival.within:
        task, other_task, held_back = winner, rival, None
    kind: Queueing
    if other_task.queued is None or other_task.queued_at > task.started_at:
        kind, rule = "not-ready", held_back or first_of(PROMOTING, task)
    elif task.queued is None or other_task.queued_at < task.queued_at:
        kind, rule = "overtakes", first_of(PROMOTING, task, other_task) or held_back
    else:
        kind, rule = "queued-first", held_back or first_of([BrowserRule.MESSAGES_IN_CALL_ORDER], winner, rival)
    # A frame callback competes as a part of its frame.
    parts = [
        Fact("part-of", job, job.within) for job in (winner, rival) if job.within and job.within in (task, other_task)
    ]
    return Reason([*parts, Fact(kind, task, other_task)], rule)


def _holding_back(winner: Execution, rival: Execution) -> Rule | None:
    """A rule that delays the rival. One that holds for both jobs decides nothing between them."""
    irrelevant = {*winner.rules, *PROMOTING, *TRUE_OF_ANY_TASK}
    return next((rule for rule in reversed(rival.rules) if rule not in irrelevant), None)


def _due(execution: Execution) -> float | None:
    """A timer's deadline. A zero timeout in the browser never waits: it is due when it is set."""
    if execution.waiting:
        return execution.waiting.due if execution.waiting.on is Wait.TIMER else None
    is_timer = execution.job.api in ("setTimeout", "setInterval")
    return execution.queued.time if execution.queued and is_timer else None
