"""The parts of a page that need no script: the code, an outcome, the short answer and the walk-through."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.model.results import Outcome, Solution
from whatlogs.render.answer import nothing_printed
from whatlogs.render.export.listing import COMMENT_KINDS, CodeFile
from whatlogs.render.export.markup import Markup, element, joined
from whatlogs.render.export.puzzle import error_lines
from whatlogs.render.export.tables import LINE_LENGTH, both_ends
from whatlogs.render.summary import short_answer
from whatlogs.render.text import shortened
from whatlogs.render.walkthrough.model import Fold, Lesson, Row, Step, ValueNote, Walkthrough
from whatlogs.render.wording import Wording

MOST_LINES, MOST_ERRORS, LINES_PER_ROW = 100, 10, 3


def code_html(files: list[CodeFile], *, named: bool = True) -> Markup:
    """The code without its comments. The puzzle's own file may go unnamed, since a name can be a hint."""
    parts = []
    for index, file in enumerate(files):
        if index or named or len(files) > 1:
            parts.append(element("p.file", file["title"], " · ", file["name"]))
        lines = (
            element("li", element("code", *_code(line["tokens"])), value=number)
            for number, line in enumerate(file["lines"], 1)
            if "hidden" not in line
        )
        parts.append(element("ol.listing", *lines))
    return joined(*parts)


def _code(tokens: list[tuple[str, str]]) -> Iterator[str]:
    for text, kind in tokens:
        if kind in COMMENT_KINDS:
            yield " "
        else:
            yield element(f"span.{kind}", text) if kind else text


def summary_html(solution: Solution, words: Wording) -> Markup:
    return element("ul.summary", *(element("li", point.text) for point in short_answer(solution, words)))


def outcome_html(outcome: Outcome, words: Wording) -> Markup:
    head, tail = both_ends(len(outcome.lines), MOST_LINES)
    items = [element("li", _sample(outcome.lines[index]), value=index + 1) for index in (*head, *tail)]
    if tail:
        items.insert(head.stop, element("li.aside", words("export.lines-left-out", count=tail.start - head.stop)))
    if not outcome.lines:
        items.append(element("li.aside", nothing_printed(outcome, words)))
    errors = error_lines(outcome, words)
    items += (element("li.error", _sample(error)) for error in errors[:MOST_ERRORS])
    if len(errors) > MOST_ERRORS:
        items.append(element("li.aside", words("answer.more-errors", count=len(errors) - MOST_ERRORS)))
    return element("ol.output", *items)


def walkthrough_html(walkthrough: Walkthrough, words: Wording) -> Markup:
    parts, number = [], 1
    for iteration in walkthrough.iterations:
        if isinstance(iteration, Fold):
            parts.append(element("p", _folded(iteration, words)))
            continue
        steps = (_folded(step, words) if isinstance(step, Fold) else _step(step, words) for step in iteration.steps)
        parts += [element("h3", iteration.title), element("ol", *(element("li", step) for step in steps), start=number)]
        number += len(iteration.steps)
    return joined(*parts, *(element("p", sentence) for sentence in walkthrough.ending))


def _sample(line: str) -> Markup:
    return element("samp", shortened(line, LINE_LENGTH))


def _step(step: Step, words: Wording) -> Markup:
    heading = _row(step.heading, words) if step.heading else words("export.between-jobs")
    return joined(element("strong", heading), element("ul", *_rows(step, words)))


def _rows(step: Step, words: Wording) -> Iterator[Markup]:
    for item in step.items():
        if isinstance(item, Lesson):
            yield element("li.lesson", item.text, " ", element("code", item.rule))
        elif isinstance(item, ValueNote):
            yield element("li.lesson", item.text)
        else:
            yield element("li", _folded(item, words) if isinstance(item, Fold) else _row(item, words))
    if step.pending:
        yield element("li.aside", " · ".join(step.pending))


def _row(row: Row, words: Wording) -> Markup:
    place = element("small", " ", words("trace.lines", count=1, first=row.line)) if row.line else ""
    return joined(row.text, _printed(row.printed, words), place)


def _folded(fold: Fold, words: Wording) -> Markup:
    printing = f" · {words('trace.prints')}" if fold.printed else ""
    return joined(element("em", f"⋮ {fold.text}"), printing, _printed(fold.printed, words))


def _printed(lines: list[str], words: Wording) -> Markup:
    more = f" {words('trace.more', count=len(lines) - LINES_PER_ROW)}" if len(lines) > LINES_PER_ROW else ""
    return joined(*(joined(" ", _sample(line)) for line in lines[:LINES_PER_ROW]), more)
