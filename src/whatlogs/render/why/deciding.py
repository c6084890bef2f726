"""What settles the order of two lines: where their chains part, which two jobs then compete, and by what rule."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from whatlogs.causes import Execution
from whatlogs.events import JobKind, Queue, Wait
from whatlogs.render.walkthrough.names import milliseconds
from whatlogs.render.why.chains import Story, hops
from whatlogs.rules import Rule
from whatlogs.rules.browser import BrowserRule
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
TRUE_OF_ANY_TIMER = (LanguageRule.TIMER_IS_A_TASK, LanguageRule.TIMERS_BY_DEADLINE, LanguageRule.INTERVAL_REARMS)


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
        self._line = story.lines[earlier]
        self._ours, self._theirs = story.executions_behind(earlier), story.executions_behind(later)
        self._shared = sum(a is b for a, b in zip(self._ours, self._theirs, strict=False))

    def decide(self) -> Decision:
        ours, theirs, name = self._ours, self._theirs, self._story.name
        if not ours or not theirs:
            return Decision([], None)
        if ours[-1] is theirs[-1]:
            return Decision([self._say("same-job", job=name(ours[-1]))], self._line.rule)
        if self._shared == len(ours):
            scheduled = theirs[self._shared]
            deferring = scheduled.waiting or scheduled.queued
            rule = deferring.rule if deferring and scheduled.job.kind is JobKind.CONTINUATION else None
            sentence = self._say("still-running", job=name(ours[-1]), later=name(scheduled))
            return Decision([sentence], self._line.rule or rule or LanguageRule.RUN_TO_COMPLETION)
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
        frame = ours.within if ours.started.queue is Queue.FRAME else None
        events = (
            frame and frame.started,
            frame and frame.queued,
            ours.started,
            rival.started,
            rival.queued,
            rival.waiting,
            ours.queued,
            ours.waiting,
        )
        rules = (event.rule for event in events if event and event.rule and event.rule not in TRUE_OF_ANY_TIMER)
        if ours.queued_at < rival.queued_at and ours.started.queue is rival.started.queue:
            key = "queued-first"
        else:
            key = "overtakes" if rival.queued_at < ours.started_at else "not-ready"
        phases = {ours.started.queue, rival.started.queue}
        if Queue.CHECK in phases and len(phases) > 1:
            nested = _first_of([NodeRule.NESTED_IMMEDIATE_WAITS], rival)
            sentence = self._say("phases", **names, phase=ours.started.queue, other_phase=rival.started.queue)
            return sentence, nested or NodeRule.IMMEDIATE_IN_CHECK_PHASE
        return self._say(key, **names), next(rules, None)


def _due(execution: Execution) -> float | None:
    """A zero timeout in the browser never waits: it is due when it is set."""
    if execution.waiting:
        return execution.waiting.due if execution.waiting.on is Wait.TIMER else None
    is_timer = execution.job.api in ("setTimeout", "setInterval")
    return execution.queued.time if execution.queued and is_timer else None
