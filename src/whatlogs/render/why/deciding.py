"""What settles the order of two lines: where their chains part, which two jobs then compete, and by what rule."""

from __future__ import annotations

from typing import NamedTuple

from whatlogs.analysis.causes import Execution, PrintedLine
from whatlogs.events import Called, JobKind, Queue
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule
from whatlogs.render.why.contest import Contest, Finding, first_of
from whatlogs.render.why.drains import within_a_drain
from whatlogs.render.why.tasks import between_tasks

# What lets a task pass a tick or a microtask.
LATE_DRAINS = (NodeRule.NODE10_DRAINS_PER_BATCH, NodeRule.HANDLED_ERROR_SKIPS_QUEUES)


class Decision(NamedTuple):
    sentences: list[str]
    rule: Rule | None


def decide(contest: Contest) -> Decision:
    if not contest.ours or not contest.theirs:
        return Decision([], None)
    printer = contest.ours[-1]
    # The next job that the later line needs, at the moment that the earlier line is printed.
    rival = next((each for each in contest.theirs if each.started_at > contest.line.printed_at), None)
    if rival is None:
        sentence, rule = _already_running(contest, printer, contest.theirs[-1])
    elif rival.runs_inside(printer):
        sentence, rule = contest.compare("before-nested", printer, rival), _between_listeners(printer)
    elif printer in contest.theirs:
        rule = _suspending(rival) or _runs_at_once(contest.line, rival.calls) or LanguageRule.RUN_TO_COMPLETION
        sentence = contest.compare("still-running", printer, rival)
    else:
        sentence, rule = _between(contest, printer, rival)
        if contest.shared:
            return Decision([contest.say("part", job=contest.name(contest.ours[contest.shared - 1])), sentence], rule)
    return Decision([sentence], rule)


def _already_running(contest: Contest, printer: Execution, later_printer: Execution) -> Finding:
    """One job prints both lines, or the earlier line's job runs inside the other."""
    if printer is later_printer:
        rule = _runs_at_once(contest.line, contest.later_line.calls)
        return Finding(contest.compare("same-job", printer, printer), rule)
    return Finding(contest.compare("nested", printer, later_printer), _between_listeners(later_printer))


def _between_listeners(task: Execution | None) -> Rule | None:
    return BrowserRule.MICROTASKS_BETWEEN_LISTENERS if task and task.fires_events else None


def _between(contest: Contest, winner: Execution, rival: Execution) -> Finding:
    """`winner` ends before `rival` starts, and neither leads to the other."""
    if rival.is_drained and rival.queued_at > winner.started_at:
        rule = _between_listeners(winner.within) if winner.within is rival.within else None
        return Finding(contest.compare("not-queued", winner, rival), rule)
    if winner.is_drained and rival.is_drained:
        return within_a_drain(contest, winner, rival)
    if winner.is_drained:
        return _drained_before_task(contest, winner, rival)
    if rival.is_drained:
        return Finding(contest.compare("passes-drain", winner, rival), first_of(LATE_DRAINS, winner, rival))
    return between_tasks(contest, winner, rival)


def _drained_before_task(contest: Contest, winner: Execution, rival: Execution) -> Finding:
    """If `winner` follows a task that the later line does not need, it is that task which beat `rival`."""
    task = winner.follows
    if task is None or task in contest.theirs or rival.runs_inside(task):
        is_tick = winner.started.queue is Queue.TICK
        sentence = contest.compare(f"before-task.{winner.started.queue}", winner, rival)
        return Finding(sentence, NodeRule.TICKS_BEFORE_MICROTASKS if is_tick else LanguageRule.MICROTASKS_BEFORE_TASKS)
    sentence, rule = between_tasks(contest, task, rival)
    key = "drains-inside" if winner.runs_inside(task) else "then-drains"
    return Finding(sentence + contest.compare(key, winner, task), rule)


def _suspending(execution: Execution) -> Rule | None:
    """Why the rest of an async function was put off."""
    deferring = execution.waiting or execution.queued
    return deferring.rule if deferring and execution.job.kind is JobKind.CONTINUATION else None


def _runs_at_once(line: PrintedLine, later_calls: tuple[Called, ...]) -> Rule | None:
    """Why a function that prints the earlier line runs on the spot, unless the later line comes from that call too."""
    return next((call.rule for call in reversed(line.calls) if call.rule and call not in later_calls), None)
