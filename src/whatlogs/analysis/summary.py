"""Picks what a short answer says: the stages of a run, and the traps most worth naming."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, pairwise, takewhile
from typing import Literal

from whatlogs.analysis import values
from whatlogs.analysis.causes import Causes
from whatlogs.analysis.stages import Stage, stages_of
from whatlogs.analysis.waiting import Mistake, awaits_in_loops, long_waits, missed_rejections, unawaited_callbacks
from whatlogs.analysis.why.order import reason_between, swaps
from whatlogs.events import Blocked, CutOff, Ended, Exited, JobKind, Settled, SettlementIgnored, Started, Wait
from whatlogs.model.provenance import LAST_VALUE, ValueReason
from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Run, Solution
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.frameworks import FrameworkRule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule
from whatlogs.model.rules.values import ValueRule
from whatlogs.model.source import Span

LINES_EXAMINED = 40
MOST_VALUE_TRAPS, MOST_PLAIN_REASONS = 3, 2
ALWAYS_TOLD = 5  # the surprise with which a second value is told beside a trap of order
# The rules that most puzzles involve, most telling first. Any other rule, and any value's, is more telling than these.
EVERYDAY = (
    NodeRule.TICKS_BEFORE_MICROTASKS,
    LanguageRule.AWAIT_SUSPENDS,
    NodeRule.IMMEDIATE_IN_CHECK_PHASE,
    LanguageRule.EXECUTOR_IS_SYNCHRONOUS,
    LanguageRule.ASYNC_STARTS_SYNCHRONOUSLY,
    LanguageRule.MICROTASKS_BEFORE_TASKS,
    LanguageRule.ONE_MICROTASK_QUEUE,
    LanguageRule.SETTLING_QUEUES_HANDLERS,
    LanguageRule.TIMERS_BY_DEADLINE,
    BrowserRule.TIMERS_JOIN_BETWEEN_TASKS,
    LanguageRule.TIMER_IS_A_TASK,
    LanguageRule.RUN_TO_COMPLETION,
)
GO_WITHOUT_SAYING = (LanguageRule.TIMER_IS_A_TASK, LanguageRule.RUN_TO_COMPLETION)  # as a second trap


class OrderTrap(NamedTuple):
    """Two lines, by position, and the rule that puts them in that order."""

    rule: Rule
    earlier: int
    later: int


class EventTrap(NamedTuple):
    """Something that happened, or never did, at one place."""

    rule: Rule
    kind: Literal[
        "ignored",
        "never-settles",
        "blocked",
        "exited",
        "skipped",
        "await-rejected",
        "recovered",
        "taken",
        "fulfilled",
        "rejected",
    ]
    span: Span | None
    api: str = ""  # the combinator that was fulfilled or rejected


class ValueTrap(NamedTuple):
    reason: ValueReason
    position: int | None  # a line's, LAST_VALUE, or None for the uncaught error
    is_plain: bool = False  # it is no trap, only the best that there is to say


class WaitingTrap(NamedTuple):
    """Code that does not wait or catch as it seems to. Its sentence is the whole explanation."""

    rule: Rule | None
    kind: Mistake
    span: Span


Trap = OrderTrap | EventTrap | ValueTrap | WaitingTrap


class Summary(NamedTuple):
    causes: Causes
    stages: list[Stage]
    traps: list[Trap]  # one of order and one of values, or for synchronous code a few


def summary_of(solution: Solution) -> Summary:
    """Summarises the likeliest run, which is traced. An order that another run reverses is no trap."""
    run, *others = solution.runs
    causes = Causes(run.events)
    stages, of_values = stages_of(causes, len(run.outcome.lines)), _value_traps(run)
    of_order = [
        trap
        for trap in sorted(_order_traps(run, causes), key=lambda trap: _ordinariness(trap, causes))
        if not any(swaps(other.outcome, run.outcome.lines, trap.earlier, trap.later) for other in others)
    ]
    unusual = [trap for trap in of_order if trap.rule not in EVERYDAY]
    traps: list[Trap] = [*_waiting_traps(run, causes), *_event_traps(run, causes), *unusual, *_rejected_awaits(causes)]
    traps += (WaitingTrap(LanguageRule.AWAIT_SUSPENDS, "await-in-loop", span) for span in awaits_in_loops(causes))
    traps += of_values
    telling = takewhile(lambda trap: trap.rule not in GO_WITHOUT_SAYING, of_order)
    traps += [*_combinators(run), *telling, *_recoveries(run, causes), *of_order, *_skipped_links(run, causes)]
    is_synchronous = causes.is_synchronous
    if is_synchronous and of_values and not unusual:
        return Summary(
            causes,
            stages,
            [*sorted(of_values, key=lambda trap: (trap.position in (None, LAST_VALUE), trap.position or 0))],
        )
    told = _one_of_each_sort(traps)
    if all(isinstance(trap, OrderTrap) and trap.rule in EVERYDAY for trap in told):
        told += _sequels(told, of_order, causes)
    return Summary(causes, stages, told or [*_plain_reasons(run)])


def _sequels(told: list[Trap], of_order: list[OrderTrap], causes: Causes) -> list[Trap]:
    """What to add to an everyday trap. One about the script leaves open how the callbacks are then ordered."""

    def is_in_script(trap: Trap) -> bool:
        printer = causes.lines[trap.earlier].by if isinstance(trap, OrderTrap) else None
        return printer is not None and printer.job.kind is JobKind.SCRIPT

    said = (*map(_rule_of, told), *GO_WITHOUT_SAYING)
    waits = (
        WaitingTrap(LanguageRule.AWAIT_SUSPENDS if kind == "awaited" else LanguageRule.ADOPTING_A_PROMISE, kind, span)
        for kind, span in long_waits(causes)
    )
    later = (trap for trap in of_order if all(map(is_in_script, told)) and not is_in_script(trap))
    return [trap for traps in (later, waits) for trap in islice((each for each in traps if each.rule not in said), 1)]


def _one_of_each_sort(traps: list[Trap]) -> list[Trap]:
    """The first trap, and the first of the other sort: a value's must not hide one of order, nor the reverse."""
    if not traps:
        return []
    first = traps[0]
    said = (_rule_of(first), *GO_WITHOUT_SAYING)
    others = (trap for trap in traps if isinstance(trap, ValueTrap) != isinstance(first, ValueTrap))
    told = [first, *[trap for trap in others if _rule_of(trap) not in said][:1]]
    rules = set(map(_rule_of, told))
    more = (trap for trap in traps if isinstance(trap, ValueTrap) and trap.reason.surprise >= ALWAYS_TOLD)
    return [*told, *[trap for trap in more if trap.reason.rule not in rules][:1]]


def _plain_reasons(run: Run) -> list[ValueTrap]:
    """What there is to say of a puzzle that sets no trap."""
    last = [] if run.last_value is None else [LAST_VALUE]
    found: dict[tuple[Rule, str], ValueTrap] = {}
    for position in (*range(min(len(run.outcome.lines), LINES_EXAMINED)), *last):
        for reason in values.plain_reasons(run, position):
            found.setdefault((reason.rule, reason.case), ValueTrap(reason, position, is_plain=True))
    best = max((trap.reason.surprise for trap in found.values()), default=0)
    return [trap for trap in found.values() if trap.reason.surprise == best][:MOST_PLAIN_REASONS]


def _rule_of(trap: Trap) -> Rule | None:
    return trap.reason.rule if isinstance(trap, ValueTrap) else trap.rule


def _waiting_traps(run: Run, causes: Causes) -> Iterator[WaitingTrap]:
    for kind, span in missed_rejections(run.events):
        yield WaitingTrap(LanguageRule.AWAIT_THROWS if kind == "return-in-try" else None, kind, span)
    for span in unawaited_callbacks(causes):
        yield WaitingTrap(LanguageRule.AWAIT_SUSPENDS, "for-each", span)


def _value_traps(run: Run) -> list[ValueTrap]:
    """The most surprising line that each rule decides, in that order. The uncaught error is always among them.

    If there is room, a rule gets a second line that comes out differently, as puzzles often set up a contrast. Then
    a line gets its second reason, which is often the cause of the first.
    """
    traps: dict[Rule, ValueTrap] = {}
    contrasts: dict[Rule, ValueTrap] = {}
    seconds: dict[Rule, ValueTrap] = {}
    texts: dict[int | None, str] = dict(enumerate(run.outcome.lines[:LINES_EXAMINED]))
    last = [] if run.last_value is None else [LAST_VALUE]
    firsts: list[ValueTrap] = []
    for position in (*range(min(len(run.outcome.lines), LINES_EXAMINED)), *last):
        reasons = values.reasons_for(run, position)
        firsts += (ValueTrap(reason, position) for reason in reasons[:1])
        for reason in reasons[1:2]:
            if reason.case not in ("steps", "undeclared"):  # a conversion or a typeof is an effect, not a cause
                seconds.setdefault(reason.rule, ValueTrap(reason, position))
    for trap in sorted(firsts, key=lambda trap: -trap.reason.surprise):
        first = traps.setdefault(trap.reason.rule, trap)
        is_elsewhere = (first.reason.span, first.reason.case) != (trap.reason.span, trap.reason.case)
        if is_elsewhere and texts.get(first.position) != texts.get(trap.position):
            contrasts.setdefault(trap.reason.rule, trap)
    of_error = [ValueTrap(reason, None) for reason in values.reasons_for_error(run)[:1]]
    ranked = [*traps.values(), *contrasts.values()][: MOST_VALUE_TRAPS - len(of_error)]
    told = sorted([*ranked, *of_error], key=lambda trap: -trap.reason.surprise)
    rules = {trap.reason.rule for trap in told}
    return [*told, *[trap for rule, trap in seconds.items() if rule not in rules][:1]][:MOST_VALUE_TRAPS]


def _order_traps(run: Run, causes: Causes) -> Iterator[OrderTrap]:
    """The rules between neighbours: first those that the source has the other way round, then those in the output."""
    lines = causes.lines[:LINES_EXAMINED]
    spans = [(index, line.event.span) for index, line in enumerate(lines)]
    firsts = {(span.source.path, span.start): index for index, span in reversed(spans) if span}
    inverted = [
        (below, above) for (a, above), (b, below) in pairwise(sorted(firsts.items())) if below < above and a[0] == b[0]
    ]
    for earlier, later in dict.fromkeys([*inverted, *pairwise(range(len(lines)))]):
        reason, printer = reason_between(run, causes, earlier, later), lines[earlier].by
        is_nested = any(fact.kind == "before-nested" for fact in reason.facts)
        rule = None if is_nested and not isinstance(reason.rule, FrameworkRule) else reason.rule
        kinds = {fact.kind for fact in reason.facts}
        if rule is LanguageRule.TIMERS_BY_DEADLINE and kinds >= {"set-first", "then-drains"}:
            rule = LanguageRule.MICROTASKS_BEFORE_TASKS  # the point is that it comes between two like timers
        # Nobody is surprised that a callback follows the one that it waits for, or that like timers keep their order.
        is_sequel = printer and printer.is_drained and printer in causes.chain_behind(later)[:-1]
        is_as_written = rule is LanguageRule.TIMERS_BY_DEADLINE and not (
            (earlier, later) in inverted or ("then-drains" not in kinds and _overtakes(causes, earlier, later))
        )
        if rule is LanguageRule.RUN_TO_COMPLETION and printer and printer.job.kind is not JobKind.SCRIPT:
            is_as_written = (earlier, later) not in inverted
        if rule and not (is_sequel and rule in EVERYDAY) and not is_as_written:
            # What an await puts off is best told against the last line that gets ahead of it.
            yield OrderTrap(
                rule, _last_of_job(causes, earlier) if rule is LanguageRule.AWAIT_SUSPENDS else earlier, later
            )


def _last_of_job(causes: Causes, position: int) -> int:
    while position + 1 < len(causes.lines) and causes.lines[position + 1].by is causes.lines[position].by:
        position += 1
    return position


def _overtakes(causes: Causes, earlier: int, later: int) -> bool:
    """Whether, after the script's own microtasks, a job gets ahead of a task that was scheduled before it."""
    first, second = causes.lines[earlier].by, causes.lines[later].by
    if not first or not second or second.is_drained:
        return False
    task = first.follows if first.is_drained else first
    return bool(task and task.job.kind is not JobKind.SCRIPT and first.registered_at > second.registered_at)


def _ordinariness(trap: OrderTrap, causes: Causes) -> tuple[int, int]:
    """Rare rules go first. A rule shows best between close lines: far ones might be in that order without it."""
    rank = EVERYDAY.index(trap.rule) if trap.rule in EVERYDAY else -2 if isinstance(trap.rule, FrameworkRule) else -1
    if _overtakes(causes, trap.earlier, trap.later):  # that says more than what happens in the script
        rank = min(rank, EVERYDAY.index(LanguageRule.EXECUTOR_IS_SYNCHRONOUS) - 1)
    return rank, trap.later - trap.earlier


def _rejected_awaits(causes: Causes) -> Iterator[EventTrap]:
    for each in causes.executions:
        if LanguageRule.AWAIT_THROWS in each.rules and each.span:
            yield EventTrap(LanguageRule.AWAIT_THROWS, "await-rejected", each.span)


def _combinators(run: Run) -> Iterator[EventTrap]:
    """Each `Promise.all` or its like that one of its inputs settles."""
    settled: list[Settled] = []
    for event in run.events:
        if isinstance(event, Settled):
            settled.append(event)
        elif isinstance(event, Started):
            settled = []
        # Each such job ends by settling the promise of its own `then`. One before that is the combinator's.
        elif isinstance(event, Ended) and event.job.kind is JobKind.COMBINATOR and len(settled) > 1:
            promise, is_rejected = settled[0].promise, settled[0].rejected
            if promise.api == event.job.api and promise.site:
                rule = LanguageRule.COMBINATOR_LISTENS
                yield EventTrap(rule, "rejected" if is_rejected else "fulfilled", promise.site, promise.api)


def _recoveries(run: Run, causes: Causes) -> Iterator[EventTrap]:
    """Each `catch` that handles a rejection before a later link prints, and each second handler that prints."""
    settled = [event for event in run.events if isinstance(event, Settled)]
    rejected = {event.promise.id for event in settled if event.rejected}
    failed_at = {event.promise.site for event in settled if event.rejected}
    for position in range(min(len(causes.lines), LINES_EXAMINED)) if rejected else ():
        chain = causes.chain_behind(position)
        for link in chain:
            job, source = link.job, link.queued and link.queued.promise
            if job.kind is not JobKind.CALLBACK or not source or source.id not in rejected or job.site in failed_at:
                continue
            if job.api == "then" or (job.api == "catch" and link is not chain[-1]):
                kind: Literal["recovered", "taken"] = "recovered" if job.api == "catch" else "taken"
                yield EventTrap(ValueRule.ERRORS_BECOME_REJECTIONS, kind, job.site)


def _skipped_links(run: Run, causes: Causes) -> Iterator[EventTrap]:
    """Links passed over on the way to a line or an error. An idle `catch` at the end of a chain is no trap."""
    examined = range(min(len(causes.lines), LINES_EXAMINED))
    leading = {link for position in examined for link in causes.chain_behind(position)}
    for each in causes.executions:
        is_telling = each in leading or (run.outcome.uncaught and each.job.api == "then")
        if each.job.kind is JobKind.SKIPPED_LINK and each.span and is_telling:
            yield EventTrap(LanguageRule.SKIPPED_LINK, "skipped", each.span)


def _event_traps(run: Run, causes: Causes) -> Iterator[EventTrap]:
    state = causes.state
    is_work_left = any(state.queues.values()) or any(each.on is not Wait.PROMISE for each in state.waiting.values())
    for event in run.events:
        if isinstance(event, SettlementIgnored) and event.span and event.promise.api == "new Promise":
            yield EventTrap(LanguageRule.FIRST_SETTLEMENT_WINS, "ignored", event.span)
        elif isinstance(event, Blocked) and event.span and event.rule and len(causes.executions) > 1:
            yield EventTrap(event.rule, "blocked", event.span)
        elif isinstance(event, Exited) and event.rule and is_work_left:
            yield EventTrap(event.rule, "exited", event.span)
    if not is_work_left and not any(isinstance(event, CutOff | Exited) for event in run.events):
        for waiting in state.waiting.values():
            if waiting.promise and waiting.promise.api == "new Promise" and waiting.promise.site:
                yield EventTrap(LanguageRule.THEN_ON_PENDING, "never-settles", waiting.promise.site)
