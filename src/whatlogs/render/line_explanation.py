"""Words why one printed line, or the uncaught error, has its value and comes when it does."""

from __future__ import annotations

from collections.abc import Iterable

from whatlogs.analysis import values
from whatlogs.analysis.causes import Causes, Execution
from whatlogs.analysis.stages import source_of, task_of
from whatlogs.analysis.why.order import reason_between
from whatlogs.events import JobKind, Uncaught
from whatlogs.model.provenance import ValueReason
from whatlogs.model.results import Run, Solution
from whatlogs.render.answer import count_variant, quoted_line, uncaught_message
from whatlogs.render.explanation import Explanation, ValueExplanation, chain_of, reason_sentences
from whatlogs.render.places import line_of
from whatlogs.render.summary import task_name
from whatlogs.render.text import shortened
from whatlogs.render.values import sentences
from whatlogs.render.walkthrough.model import Lesson
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording

ERROR_LENGTH = 200


def explain_line(
    solution: Solution, run: Run, position: int, words: Wording, causes: Causes | None = None
) -> Explanation:
    """Explains the line at `position` of `run`. Its timing is told against the line before it."""
    causes, lines = causes or Causes(run.events), run.outcome.lines
    names, line, quoted = Names(words, causes.state), causes.lines[position], quoted_line(lines, position, words)
    span, text = line.event.span, shortened(lines[position], ERROR_LENGTH)
    headline = words(
        "why.line" if span else "why.line/unplaced", text=text, number=position + 1, line=span and line_of(span)
    )
    found = _worded(values.reasons_for(run, position), words)
    explanation = Explanation(headline, [], [_when(line.by, names)], None, _doubts(solution, run, words), found)
    if line.by and line.by.job.kind is not JobKind.SCRIPT:
        explanation.chains.append(chain_of(causes, position, quoted, words))
    if position and (reason := reason_between(run, causes, position - 1, position)).rule:
        previous = quoted_line(lines, position - 1, words)
        explanation.reasons += [words("why.follows", previous=previous), *reason_sentences(reason, names, previous)]
        explanation.lesson = Lesson(reason.rule, words.rule(reason.rule))
    return explanation


def explain_error(solution: Solution, run: Run, words: Wording) -> Explanation:
    """Explains the first uncaught error of `run`."""
    headline = uncaught_message(shortened(run.outcome.uncaught[0], ERROR_LENGTH), words)
    found = _worded(values.reasons_for_error(run), words)
    explanation = Explanation(headline, [], [], None, _doubts(solution, run, words), found)
    if event := next((each for each in run.events if isinstance(each, Uncaught) and not each.warning), None):
        if event.in_promise:
            explanation.reasons.append(words("why.rejected"))
        elif event.span:
            explanation.reasons.append(words("why.thrown", line=line_of(event.span)))
        explanation.lesson = Lesson(event.rule, words.rule(event.rule)) if event.rule else None
    return explanation


def _worded(reasons: Iterable[ValueReason], words: Wording) -> list[ValueExplanation]:
    return [
        ValueExplanation(sentences(reason, words), Lesson(reason.rule, words.rule(reason.rule)), reason.span)
        for reason in reasons
    ]


def _when(printer: Execution | None, names: Names) -> str:
    task, source = task_of(printer), source_of(printer)
    if task is None or (task.job.kind is JobKind.SCRIPT and not task.agent):
        return names.words(f"why.when.{source}/script")
    if task.agent and source == "own":
        return names.words("why.when.thread", task=task_name(task, names))
    return names.words(f"why.when.{source}", task=task_name(task, names))


def _doubts(solution: Solution, run: Run, words: Wording) -> list[str]:
    if len(solution.runs) == 1:
        return [words("summary.by-timing")] if solution.stalled else []
    key = "why.one-of/examples" if count_variant(solution) == "/examples" else "why.one-of"
    return [words(key, number=next(number for number, each in enumerate(solution.runs, 1) if each is run))]
