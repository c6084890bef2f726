"""What settles the order of two lines: where their chains part, which two jobs then compete, and by what rule."""

from __future__ import annotations

from typing import NamedTuple

from whatlogs.causes import Execution, PrintedLine
from whatlogs.events import Called, JobKind
from whatlogs.render.why.contest import Contest, Finding, first_of
from whatlogs.render.why.drains import within_a_drain
from whatlogs.render.why.tasks import between_tasks
from whatlogs.rules import Rule
from whatlogs.rules.browser import BrowserRule
from whatlogs.rules.language import LanguageRule
from whatlogs.rules.node import NodeRule

# What lets a task pass a tick or a microtask.
LATE_DRAINS = (NodeRule.NODE10_DRAINS_PER_BATCH, NodeRule.HANDLED_ERROR_SKIPS_QUEUES)


class Decision(NamedTuple):
    sentences: list[str]
    rule: Rule | None


def decide(contest: Contest) -> Decision:
    if not contest.ours or not contest.theirs:
        return Decision([], None)
    if finding := _without_a_rival(contest):
        return Decision([finding.sentence], finding.rule)
    winner = contest.ours[-1]
    rival = next((each for each in contest.theirs if each.started_at > winner.started_at), contest.theirs[-1])
    sentence, rule = _between(contest, winner, rival)
    parting = [contest.say("part", job=contest.name(contest.ours[contest.shared - 1]))] if contest.shared else []
    return Decision([*parting, sentence], rule)


def _without_a_rival(contest: Contest) -> Finding | None:
    """One job prints both lines, leads to the other's job, or runs inside it."""
    printer, later_printer = contest.ours[-1], contest.theirs[-1]
    if printer is later_printer:
        rule = _runs_at_once(contest.line, contest.later_line.calls)
        return Finding(contest.say("same-job", job=contest.name(printer)), rule)
    if contest.shared == len(contest.ours):
        scheduled = contest.theirs[contest.shared]
        rule = _suspending(scheduled) or _runs_at_once(contest.line, scheduled.calls) or LanguageRule.RUN_TO_COMPLETION
        return Finding(contest.compare("still-running", printer, scheduled), rule)
    if printer.within is later_printer:
        rule = BrowserRule.MICROTASKS_BETWEEN_LISTENERS if later_printer.fires_events else None
        return Finding(contest.compare("nested", printer, later_printer), rule)
    return None


def _between(contest: Contest, winner: Execution, rival: Execution) -> Finding:
    """`rival` is the next job that the later line needs, at the moment that `winner` runs."""
    if winner.is_drained and rival.is_drained:
        return within_a_drain(contest, winner, rival)
    if winner.is_drained:
        return _drained_before_task(contest, winner, rival)
    if rival.is_drained:
        return Finding(contest.compare("passes-drain", winner, rival), first_of(LATE_DRAINS, winner, rival))
    if winner in contest.theirs:
        return Finding(contest.compare("still-running", winner, rival), LanguageRule.RUN_TO_COMPLETION)
    return between_tasks(contest, winner, rival)


def _drained_before_task(contest: Contest, winner: Execution, rival: Execution) -> Finding:
    """If `winner` follows a task that the later line does not need, it is that task which beat `rival`."""
    task = winner.follows
    if task is None or task in contest.theirs:
        sentence = contest.compare(f"before-task.{winner.started.queue}", winner, rival)
        return Finding(sentence, LanguageRule.MICROTASKS_BEFORE_TASKS)
    sentence, rule = between_tasks(contest, task, rival)
    return Finding(sentence + contest.say("then-drains", job=contest.name(winner), task=contest.name(task)), rule)


def _suspending(execution: Execution) -> Rule | None:
    """Why the rest of an async function was put off."""
    deferring = execution.waiting or execution.queued
    return deferring.rule if deferring and execution.job.kind is JobKind.CONTINUATION else None


def _runs_at_once(line: PrintedLine, later_calls: tuple[Called, ...]) -> Rule | None:
    """Why a function that prints the earlier line runs on the spot, unless the later line comes from that call too."""
    return next((call.rule for call in reversed(line.calls) if call.rule and call not in later_calls), None)
