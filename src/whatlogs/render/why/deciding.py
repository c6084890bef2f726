"""What settles the order of two lines: where their chains part, which two jobs then compete, and by what rule."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from whatlogs.causes import Execution, PrintedLine
from whatlogs.events import Called, JobKind, Queue, Wait
from whatlogs.render.walkthrough.names import milliseconds
from whatlogs.render.why.chains import Story, hops
from whatlogs.rules import Rule
from whatlogs.rules.browser import BrowserRule
from whatlogs.rules.dom import DomRule
from whatlogs.rules.language import LanguageRule
from whatlogs.rules.node import NodeRule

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
# What lets a task pass a tick or a microtask.
LATE_DRAINS = (NodeRule.NODE10_DRAINS_PER_BATCH, NodeRule.HANDLED_ERROR_SKIPS_QUEUES)
# What gives a timer another deadline than its delay suggests.
MOVED_DEADLINES = (BrowserRule.NESTING_CLAMP, NodeRule.ZERO_DELAY_IS_ONE)
# What moves a task ahead of older ones.
PROMOTING = (
    BrowserRule.YIELD_RESUMES_FIRST,
    BrowserRule.TASK_PRIORITY,
    BrowserRule.FRAME_AFTER_INPUT,
    BrowserRule.FRAME_PROMOTED,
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


class Decision(NamedTuple):
    sentences: list[str]
    rule: Rule | None


def _first_of(wanted: Iterable[Rule], *executions: Execution) -> Rule | None:
    present = {rule for execution in executions for rule in execution.rules}
    return next((rule for rule in wanted if rule in present), None)


class Contest:
    """The line at `earlier` is printed before the one at `later`."""

    def __init__(self, story: Story, earlier: int, later: int, first: str, second: str) -> None:
        self._story = story
        self._quoted = {"first": first, "second": second}
        self._line, self._later_line = story.lines[earlier], story.lines[later]
        self._ours, self._theirs = story.executions_behind(earlier), story.executions_behind(later)
        self._shared = sum(a is b for a, b in zip(self._ours, self._theirs, strict=False))

    def decide(self) -> Decision:
        ours, theirs, name = self._ours, self._theirs, self._story.name
        if not ours or not theirs:
            return Decision([], None)
        if ours[-1] is theirs[-1]:
            return Decision(
                [self._say("same-job", job=name(ours[-1]))], _runs_at_once(self._line, self._later_line.calls)
            )
        if self._shared == len(ours):
            scheduled = theirs[self._shared]
            deferring = scheduled.waiting or scheduled.queued
            rule = deferring.rule if deferring and scheduled.job.kind is JobKind.CONTINUATION else None
            sentence = self._say("still-running", job=name(ours[-1]), later=name(scheduled))
            return Decision(
                [sentence], rule or _runs_at_once(self._line, scheduled.calls) or LanguageRule.RUN_TO_COMPLETION
            )
        if ours[-1].within is theirs[-1]:
            sentence = self._say("nested", job=name(ours[-1]), later=name(theirs[-1]))
            return Decision([sentence], BrowserRule.MICROTASKS_BETWEEN_LISTENERS if theirs[-1].fires_events else None)
        parting = [self._say("part", job=name(ours[self._shared - 1]))] if self._shared else []
        sentence, rule = self._between(
            ours[-1], next(each for each in theirs if each.started_at > ours[-1].started_at or each is theirs[-1])
        )
        return Decision([*parting, sentence], rule)

    def _say(self, key: str, **details: object) -> str:
        return self._story.words(f"why.{key}", **self._quoted, **details)

    def _between(self, ours: Execution, rival: Execution) -> tuple[str, Rule | None]:
        """`rival` is the next job that the later line needs, at the moment that `ours` runs."""
        names = {"job": self._story.name(ours), "later": self._story.name(rival)}
        if ours.is_drained and rival.is_drained:
            return self._within_a_drain(ours, rival, names)
        if rival.is_drained:
            return self._say("passes-drain", **names), _first_of(LATE_DRAINS, ours, rival)
        task = ours if not ours.is_drained else ours.follows
        if task is None or task in self._theirs:
            if not ours.is_drained:
                return self._say("still-running", **names), LanguageRule.RUN_TO_COMPLETION
            return self._say(f"before-task.{ours.started.queue}", **names), LanguageRule.MICROTASKS_BEFORE_TASKS
        sentence, rule = self._between_tasks(task, rival)
        rule = rule or _first_of(ORDERING, task, rival)
        if task is not ours:
            sentence += self._say("then-drains", job=names["job"], task=self._story.name(task))
        return sentence, rule

    def _within_a_drain(self, ours: Execution, rival: Execution, names: dict[str, str]) -> tuple[str, Rule | None]:
        if ours.started.queue is not rival.started.queue:
            if ours.started.queue is Queue.TICK:
                return self._say("tick-first", **names), NodeRule.TICKS_BEFORE_MICROTASKS
            in_module = _first_of([NodeRule.MODULE_IS_A_MICROTASK], ours, rival, *self._ours)
            from_script = rival.cause is not None and rival.cause.job.kind is JobKind.SCRIPT
            rule = in_module if in_module and from_script else NodeRule.TICKS_WAIT_FOR_MICROTASKS
            return self._say("microtasks-finish", **names), rule
        own, other = self._ours[self._shared :], self._theirs[self._shared :]
        if hops(own) == len(own) < len(other) == hops(other):
            rule = _first_of(HIDDEN_HOPS, *other) or LanguageRule.ONE_MICROTASK_QUEUE
            return self._say("fewer-hops", hops=len(own), other_hops=len(other)), rule
        if hops(own) == len(own) == len(other) == hops(other):
            together = own[0].released_by is not None and own[0].released_by is other[0].released_by
            rule = LanguageRule.SETTLING_QUEUES_HANDLERS if together else LanguageRule.ONE_MICROTASK_QUEUE
            leaders = {"job": self._story.name(own[0]), "later": self._story.name(other[0])}
            return self._say("equal-hops", count=len(own), **leaders), rule
        return self._say("queued-first", **names), LanguageRule.ONE_MICROTASK_QUEUE if hops([ours]) else None

    def _between_tasks(self, ours: Execution, rival: Execution) -> tuple[str, Rule | None]:
        names = {"job": self._story.name(ours), "later": self._story.name(rival)}
        due, other_due = _due(ours), _due(rival)
        if due is not None and other_due is not None and (due, ours.job.id) < (other_due, rival.job.id):
            times = {"time": milliseconds(due), "other_time": milliseconds(other_due)}
            moved = _first_of(MOVED_DEADLINES, rival) if due == other_due or rival.job.id < ours.job.id else None
            key = "due-first" if times["time"] != times["other_time"] else "set-first"
            return self._say(key, **names, **times), moved or LanguageRule.TIMERS_BY_DEADLINE
        phase, other_phase = ours.started.queue, rival.started.queue
        if other_due is not None and other_due > ours.started.time + 1 and not _holding_back(ours, rival):
            return self._say("not-due", **names, time=milliseconds(other_due)), LanguageRule.TIMER_IS_A_TASK
        is_unfinished_io = rival.waiting and rival.waiting.on is Wait.IO and rival.queued_at > ours.started_at
        if {phase, other_phase} > {Queue.CHECK} and None not in (phase, other_phase) and not is_unfinished_io:
            rule = _first_of([NodeRule.NESTED_IMMEDIATE_WAITS], rival) or NodeRule.IMMEDIATE_IN_CHECK_PHASE
            return self._say("phases", **names, phase=phase, other_phase=other_phase), rule
        if ours.within and ours.within is rival.within:
            return self._say("queued-first", **names), None
        task, other_task = ours.within or ours, rival.within or rival
        if other_task.queued is None or other_task.queued_at > task.started_at:
            return self._say("not-ready", **names), _holding_back(ours, rival) or _first_of(PROMOTING, task)
        if other_task.queued_at < task.queued_at:
            return self._say("overtakes", **names), _first_of(PROMOTING, task, other_task) or _holding_back(ours, rival)
        in_order = _first_of([BrowserRule.MESSAGES_IN_CALL_ORDER], ours, rival)
        return self._say("queued-first", **names), _holding_back(ours, rival) or in_order


def _holding_back(ours: Execution, rival: Execution) -> Rule | None:
    """A rule that delays the rival. One that holds for both jobs decides nothing between them."""
    undecisive = {*ours.rules, *PROMOTING, *TRUE_OF_ANY_TASK}
    return next((rule for rule in reversed(rival.rules) if rule not in undecisive), None)


def _runs_at_once(line: PrintedLine, later_calls: tuple[Called, ...]) -> Rule | None:
    """Why a function that prints the earlier line runs on the spot, unless the later line comes from that call too."""
    return next((call.rule for call in reversed(line.calls) if call.rule and call not in later_calls), None)


def _due(execution: Execution) -> float | None:
    """A zero timeout in the browser never waits: it is due when it is set."""
    if execution.waiting:
        return execution.waiting.due if execution.waiting.on is Wait.TIMER else None
    is_timer = execution.job.api in ("setTimeout", "setInterval")
    return execution.queued.time if execution.queued and is_timer else None
