"""Words the short answer: what a good candidate would say, in about five lines."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Literal

from whatlogs.analysis.causes import Execution
from whatlogs.analysis.certainty import are_examples
from whatlogs.analysis.stages import Stage, Stretch
from whatlogs.analysis.summary import EventTrap, OrderTrap, Summary, Trap, WaitingTrap, summary_of
from whatlogs.events import JobKind
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Assumption
from whatlogs.model.provenance import LAST_VALUE
from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Run, Solution, WithFiles, bare_error
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span
from whatlogs.render.answer import count_variant, quoted_line
from whatlogs.render.places import line_of
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording

if TYPE_CHECKING:
    from whatlogs.render import races, values
else:
    races, values = lazy_module("render.races"), lazy_module("render.values")

MOST_ITEMS, FIRST_ITEMS = 8, 5
MOST_TASKS, MOST_STRETCHES, MOST_ASSUMPTIONS = 4, 4, 2
ITEM_LENGTH, ERROR_LENGTH = 48, 100
LONGEST_REPEAT = 3  # more equal lines than this are counted


class Point(NamedTuple):
    """One line of the short answer. Its text holds the puzzle's own characters: each medium must escape them."""

    kind: Literal["doubt", "stage", "ending", "trap"]
    text: str
    rule: Rule | None = None
    span: Span | None = None


def short_answer(solution: Solution, words: Wording) -> list[Point]:
    """Tells the likeliest run, which is traced. Whatever puts it in doubt comes first."""
    if not solution.runs:
        return []
    if solution.problem:
        return [Point("ending", words("summary.syntax-error"), span=solution.problem.span)]
    run = solution.runs[0]
    summary = summary_of(solution)
    return [
        *(Point("doubt", text) for text in _doubts(solution, words)),
        *_stages(summary, run, words),
        *(Point("ending", text) for text in _ending(run, words)),
        *(_trap(trap, run, words) for trap in summary.traps),
    ]


def _doubts(solution: Solution, words: Wording) -> Iterator[str]:
    if len(solution.runs) > 1:
        cause = "" if are_examples(solution) else races.cause_of(solution, words)
        yield words(f"summary.race{count_variant(solution)}", count=len(solution.runs), cause=cause)
    elif not solution.complete:
        yield words("answer.incomplete")
    elif solution.stalled:
        yield words("summary.by-timing")
    for notice in solution.assumptions[:MOST_ASSUMPTIONS]:
        yield words("answer.assumption", text=words.notice(notice))
    if len(solution.assumptions) > MOST_ASSUMPTIONS:
        yield words("summary.more-assumptions", count=len(solution.assumptions) - MOST_ASSUMPTIONS)
    if solution.with_files:
        missing = sum(notice.code is Assumption.NO_SUCH_FILE for notice in solution.assumptions)
        yield _with_files(solution.with_files, missing, words)


def _with_files(found: WithFiles, count: int, words: Wording) -> str:
    condition = words("summary.if-files/holding" if found.text else "summary.if-files", count=count, text=found.text)
    lines, errors = found.outcome.lines, found.outcome.errors
    items = [_listed(lines, words) if lines else words("summary.nothing")]
    items += (words("answer.uncaught", error=shortened(error, ERROR_LENGTH)) for error in errors[:1])
    key = "summary.would-print" if found.is_only_order else "summary.would-print/likeliest"
    return words(key, condition=condition, lines=words("summary.then").join(items))


def _stages(summary: Summary, run: Run, words: Wording) -> Iterator[Point]:
    lines, stages = run.outcome.lines, summary.stages
    names = Names(words, summary.causes.state)
    if not lines and run.last_value is not None:
        yield Point("stage", words("summary.only-value", value=shortened(run.last_value, ERROR_LENGTH)))
    elif not lines:
        yield Point("stage", words("summary.no-output"))
    elif summary.causes.is_synchronous:
        yield Point("stage", words("summary.all-synchronous", lines=_listed(lines, words)))
        return
    tasks = [stage for stage in stages if stage.tasks]
    for opening in (stage for stage in stages if not stage.tasks):
        for source, text in _stretches(opening.stretches, lines, words):
            yield Point("stage", words(f"summary.opening.{source}", lines=text))
    told = tasks if len(tasks) <= MOST_TASKS else tasks[: MOST_TASKS - 1]
    yield from (_task(stage, lines, names) for stage in told)
    if rest := tasks[len(told) :]:
        texts = [lines[position] for stage in rest for position in stage.positions]
        yield Point("stage", words("summary.later-tasks", lines=_listed(texts, words)))


def _stretches(stretches: list[Stretch], lines: list[str], words: Wording) -> Iterator[tuple[str, str]]:
    """Each stretch's source and lines. The last of too many are told as one."""
    told = stretches if len(stretches) <= MOST_STRETCHES else stretches[: MOST_STRETCHES - 1]
    for stretch in told:
        yield stretch.source, _listed([lines[position] for position in stretch.positions], words)
    if rest := [lines[position] for stretch in stretches[len(told) :] for position in stretch.positions]:
        yield "rest", _listed(rest, words)


def _task(stage: Stage, lines: list[str], names: Names) -> Point:
    words = names.words
    parts = [
        words(f"summary.{'following' if index else 'first'}.{source}", lines=text)
        for index, (source, text) in enumerate(_stretches(stage.stretches, lines, words))
    ]
    name = task_name(stage.tasks[0], names)
    text = words("summary.task", count=len(stage.tasks), task=name, lines=words("summary.then").join(parts))
    return Point("stage", text, span=stage.tasks[0].span)


def task_name(task: Execution, names: Names) -> str:
    """A task as one would say it: by the call that scheduled it."""
    job = task.job
    if job.kind is JobKind.CALLBACK and job.site and not job.package:
        return names.on_thread(names.words("summary.callback", api=job.api, line=line_of(job.site)), job)
    return names.placed_job(job)


def _listed(texts: Sequence[str], words: Wording) -> str:
    items: list[tuple[str, int]] = []  # each with the number of lines that it stands for
    for text, group in groupby(texts):
        item, count = shortened(text, ITEM_LENGTH) if text.strip() else f'"{text}"', len(list(group))
        items += [(f"{item} ×{count:,}", count)] if count > LONGEST_REPEAT else [(item, 1)] * count
    if len(items) > MOST_ITEMS:
        items[FIRST_ITEMS:-1] = [(words("summary.more", count=sum(count for _, count in items[FIRST_ITEMS:-1])), 0)]
    return " → ".join(item for item, _ in items)


def _ending(run: Run, words: Wording) -> Iterator[str]:
    if errors := run.outcome.uncaught:
        yield words("summary.uncaught", count=len(errors), error=shortened(bare_error(errors[0]), ERROR_LENGTH))
    if run.outcome.endless:
        yield words("summary.never-ends" if run.never_ends else "summary.cut-off")


def _trap(trap: Trap, run: Run, words: Wording) -> Point:
    lines = run.outcome.lines
    span: Span | None = None
    if isinstance(trap, WaitingTrap):
        text = words(f"summary.{trap.kind}", line=line_of(trap.span))
        return Point("trap", f"{text} [{trap.rule}]" if trap.rule else text, trap.rule, trap.span)
    if isinstance(trap, OrderTrap):
        first, second = (quoted_line(lines, position, words) for position in (trap.earlier, trap.later))
        rule, fact = trap.rule, words("summary.order", first=first, second=second)
    elif isinstance(trap, EventTrap):
        key = f"summary.{trap.api}.{trap.kind}" if trap.api else f"summary.{trap.kind}"
        rule, span, fact = trap.rule, trap.span, words(key, line=trap.span and line_of(trap.span))
    else:
        rule, span = trap.reason.rule, trap.reason.span
        told = words("summary.space").join(values.sentences(trap.reason, words))
        if trap.position is None or trap.position == LAST_VALUE:
            subject = words("summary.the-error" if trap.position is None else "summary.the-last-value")
        else:
            subject = quoted_line(lines, trap.position, words)
        key = "summary.value-reason" if trap.is_plain else "summary.value-trap"
        return Point("trap", words(key, subject=subject, fact=told, name=rule), rule, span)
    return Point("trap", words("summary.trap", fact=fact, rule=words.rule(rule), name=rule), rule, span)
