"""Finds what decides the order of two lines: where their chains part, which jobs then compete, and by what rule."""

from __future__ import annotations

from itertools import pairwise

from whatlogs.analysis.causes import Causes, Execution, PrintedLine
from whatlogs.analysis.why.drains import within_a_drain
from whatlogs.analysis.why.findings import Fact, LinePair, Reason, first_of
from whatlogs.analysis.why.tasks import between_tasks
from whatlogs.events import Called, JobKind, Queue
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.rules.frameworks import FrameworkRule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.rules.node import NodeRule

# What lets a task pass a tick or a microtask.
LATE_DRAINS = (NodeRule.NODE10_DRAINS_PER_BATCH, NodeRule.HANDLED_ERROR_SKIPS_QUEUES)
# These order only the listeners of one dispatch, or the effects of one render.
ONLY_AMONG_THEMSELVES = (DomRule.CAPTURE_THEN_BUBBLE, FrameworkRule.EFFECTS_FOLLOW_THE_RENDER)


def reason_for_order(run: Causes, earlier: int, later: int) -> Reason:
    """Why the line at position `earlier` is printed before the one at `later`."""
    pair = LinePair(run, earlier, later)
    if not pair.ours or not pair.theirs:
        return Reason([], None)
    printer = pair.ours[-1]
    # The next job that the later line needs, at the moment that the earlier line is printed.
    rival = next((each for each in pair.theirs if each.started_at > pair.line.printed_at), None)
    if pair.theirs[-1].agent != printer.agent:
        return _across_threads(pair, printer, pair.theirs[-1])
    if rival and rival.agent != printer.agent:
        return _across_threads(pair, printer, rival)
    if rival is None:
        return _already_running(pair, printer, pair.theirs[-1])
    if rival.runs_inside(printer):
        return Reason(
            [Fact("before-nested", printer, rival)], _put_off_by_framework(pair, rival) or _between_listeners(printer)
        )
    if printer in pair.theirs:
        rule = _put_off_by_framework(pair, rival) or _put_off_as_a_file(pair, rival) or _suspension_rule(rival)
        rule = rule or _runs_at_once(pair.line, rival.calls) or LanguageRule.RUN_TO_COMPLETION
        return Reason([Fact("still-running", printer, rival)], rule)
    return _between(pair, printer, rival)._replace(fork=pair.ours[pair.shared - 1] if pair.shared else None)


def _across_threads(pair: LinePair, printer: Execution, rival: Execution) -> Reason:
    """Orders a line before a job of another thread. No queue holds both: only a message, or time, can order them."""
    for sender, receiver in pairwise(pair.theirs):
        if sender.agent == printer.agent != receiver.agent and receiver.registered_at > pair.line.printed_at:
            return Reason([Fact("sent-after", sender, receiver)], None)
    return Reason(
        [Fact("side-by-side" if pair.theirs[-1].agent != printer.agent else "elsewhere", printer, rival)], None
    )


def _already_running(pair: LinePair, printer: Execution, later_printer: Execution) -> Reason:
    """Orders two lines that one job prints, or of which the earlier one's job runs inside the other's."""
    if printer is later_printer:
        rule = _between_effects(pair) or _runs_at_once(pair.line, pair.later_line.calls)
        return Reason([Fact("same-job", printer, printer)], rule)
    return Reason([Fact("nested", printer, later_printer)], _between_listeners(later_printer))


def _between_listeners(task: Execution | None) -> Rule | None:
    return BrowserRule.MICROTASKS_BETWEEN_LISTENERS if task and task.fires_events else None


def _between(pair: LinePair, winner: Execution, rival: Execution) -> Reason:
    """Orders two jobs of which neither leads to the other. `winner` ends before `rival` starts."""
    if rival.is_drained and rival.queued_at > winner.started_at:
        rule = _between_listeners(winner.within) if winner.within is rival.within else None
        rule = rule or first_of([FrameworkRule.NEXT_TICK_FOLLOWS_THE_FLUSH], rival)
        return Reason([Fact("not-queued", winner, rival)], rule)
    if winner.is_drained and rival.is_drained:
        return within_a_drain(pair, winner, rival)
    if winner.is_drained:
        return _drained_before_task(pair, winner, rival)
    if rival.is_drained:
        return Reason([Fact("passes-drain", winner, rival)], first_of(LATE_DRAINS, winner, rival))
    return between_tasks(winner, rival)


def _drained_before_task(pair: LinePair, winner: Execution, rival: Execution) -> Reason:
    """Orders a tick or microtask before a task. If it runs after an unrelated task, the two tasks are compared."""
    task = winner.follows
    if task is None or task in pair.theirs or rival.runs_inside(task):
        is_tick = winner.started.queue is Queue.TICK
        rule = NodeRule.TICKS_BEFORE_MICROTASKS if is_tick else LanguageRule.MICROTASKS_BEFORE_TASKS
        return Reason([Fact("before-task", winner, rival)], rule)
    reason = between_tasks(task, rival)
    reason.facts.append(Fact("drains-inside" if winner.runs_inside(task) else "then-drains", winner, task))
    return reason


def _suspension_rule(execution: Execution) -> Rule | None:
    """Why the rest of an async function was put off."""
    deferring = execution.waiting or execution.queued
    rule = deferring.rule if deferring and execution.job.kind is JobKind.CONTINUATION else None
    return LanguageRule.AWAIT_SUSPENDS if rule is LanguageRule.AWAIT_THROWS else rule  # throwing is not what delays it


def _runs_at_once(line: PrintedLine, later_calls: tuple[Called, ...]) -> Rule | None:
    """Why a function that prints the earlier line runs on the spot, unless the later line comes from that call too."""
    rules = (call.rule for call in reversed(line.calls) if call not in later_calls)
    return next((rule for rule in rules if rule and rule not in ONLY_AMONG_THEMSELVES), None)


def _between_effects(pair: LinePair) -> Rule | None:
    """Orders two of React's effects, if nothing is printed between them that could belong to another render."""
    rule = FrameworkRule.EFFECTS_FOLLOW_THE_RENDER
    ours, theirs = ([call for call in line.calls if call.rule is rule] for line in (pair.line, pair.later_line))
    return rule if pair.are_neighbours and ours and theirs and ours != theirs else None


def _put_off_as_a_file(pair: LinePair, rival: Execution) -> Rule | None:
    """Why the module that prints the later line has not run yet."""
    if rival.job.api == "import()":
        return ModuleRule.DYNAMIC_IMPORT_COMES_LATER
    rule = ModuleRule.AWAIT_HOLDS_IMPORTERS
    is_held = rival is pair.theirs[-1] and any(call.rule is rule for call in pair.later_line.calls)
    return rule if is_held else None


def _put_off_by_framework(pair: LinePair, rival: Execution) -> Rule | None:
    """The rule of the job that prints the later line, if that job is the rival or waits for it."""
    return first_of(FrameworkRule, pair.theirs[-1]) if rival in pair.theirs[-2:] else None
