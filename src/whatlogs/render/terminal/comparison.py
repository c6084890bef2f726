"""`compare`: a column for each group of runtimes that agree, and under them why they differ."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from rich.text import Text

from whatlogs.analysis.certainty import are_examples
from whatlogs.analysis.comparison.counterparts import Counterparts
from whatlogs.analysis.comparison.differences import difference
from whatlogs.analysis.comparison.groups import Group, base_of, grouped
from whatlogs.model.results import Outcome, Solution
from whatlogs.render.answer import problem_message, uncaught_message
from whatlogs.render.differences import agreement_sentences, difference_sentence, group_title, trait_sentences
from whatlogs.render.terminal.layout import chopped, paragraph
from whatlogs.render.terminal.trace import PRINTED_STYLE
from whatlogs.render.walkthrough.model import Lesson
from whatlogs.render.wording import Wording

SEPARATOR = " │ "
FEWEST_COLUMNS, NARROWEST_COLUMN = 4, 20  # further columns go into another table
MOST_LINES, MOST_ORDERS, ROWS_PER_LINE = 60, 4, 4


def comparison_lines(
    solutions: list[Solution], counterparts: Counterparts, words: Wording, width: int
) -> Iterator[Text]:
    solutions = [*solutions, *counterparts.departing]
    groups = grouped(solutions)
    answered = [group for group in groups if group.solution.runs]
    columns = max(FEWEST_COLUMNS, width // NARROWEST_COLUMN)
    for first in range(0, len(answered), columns):
        yield from _table(answered[first : first + columns], answered[0].solution.runs[0].outcome, words, width)
        yield Text()
    for number, group in enumerate(answered[1:], 1):
        base = base_of(group, answered[:number])
        found = difference(base, group)
        sentence = difference_sentence(found, base, group, words)
        yield from paragraph(sentence, width, marker="≠ " if found.is_known else "? ")
        if found.rule:
            yield from paragraph(Lesson(found.rule, words.rule(found.rule)).cited, width, "cyan", "  ※ ")
    for sentence in dict.fromkeys(each for group in answered for each in trait_sentences(group, words)):
        yield from paragraph(sentence, width, "cyan", "※ ")
    for sentence in agreement_sentences(groups, counterparts, words):
        yield from paragraph(sentence, width)
    for group in groups[len(answered) :]:
        message = problem_message(group.solution, words)
        yield from paragraph(
            words("compare.no-answer", other=group_title(group, words), message=message), width, "red", "✗ "
        )
    assumptions = dict.fromkeys(words.notice(notice) for solution in solutions for notice in solution.assumptions)
    for text in assumptions:
        yield from paragraph(words("answer.assumption", text=text), width, "yellow", "! ")
    if not all(solution.complete for solution in solutions):
        yield from paragraph(words("answer.incomplete"), width, "yellow", "! ")


def _table(groups: list[Group], reference: Outcome, words: Wording, width: int) -> Iterator[Text]:
    room = (width - len(SEPARATOR) * (len(groups) - 1)) // len(groups)
    titles = [paragraph(group_title(group, words), room, "bold") for group in groups]
    bodies = [list(_column(group.solution, reference, words, room)) for group in groups]
    widths = [max(cell.cell_len for cell in (*title, *body)) for title, body in zip(titles, bodies, strict=True)]
    yield from _rows(titles, widths)
    yield Text("─┼─".join("─" * each for each in widths), "dim")
    yield from _rows(bodies, widths)


def _rows(columns: list[list[Text]], widths: list[int]) -> Iterator[Text]:
    for cells in zip_longest(*columns, fillvalue=Text()):
        padded = (cell + " " * (width - cell.cell_len) for cell, width in zip(cells, widths, strict=True))
        row = Text.assemble((SEPARATOR, "dim")).join(padded)
        row.rstrip()
        yield row


def _column(solution: Solution, reference: Outcome, words: Wording, width: int) -> Iterator[Text]:
    examples = are_examples(solution)
    for number, run in enumerate(solution.runs[:MOST_ORDERS]):
        if number:
            yield from paragraph(words("compare.or/example" if examples else "compare.or"), width, "bold")
        yield from _cells(run.outcome, None if examples else reference, words, width)
    if len(solution.runs) > MOST_ORDERS:
        key = "compare.more-examples" if examples else "compare.more"
        yield from paragraph(words(key, count=len(solution.runs) - MOST_ORDERS), width, "dim")


def _first_departure(outcome: Outcome, reference: Outcome) -> int | None:
    """The position of the first line that differs, up to where the reference was cut off."""
    lines = outcome.lines[: min(MOST_LINES, len(reference.lines)) if reference.endless else MOST_LINES]
    pairs = enumerate(zip_longest(lines, reference.lines[: len(lines)]))
    return next((position for position, (line, other) in pairs if line != other), None)


def _cells(outcome: Outcome, reference: Outcome | None, words: Wording, width: int) -> Iterator[Text]:
    marked = _first_departure(outcome, reference) if reference else None
    for position, line in enumerate(outcome.lines[:MOST_LINES]):
        for index, row in enumerate(chopped(line, width - 2, ROWS_PER_LINE)):
            marker = " ↪" if index else "≠ " if position == marked else "  "
            yield Text.assemble((marker, "bold yellow"), (row, PRINTED_STYLE))
    if outcome.endless:
        yield from paragraph(words("compare.cut-off"), width, "dim", "  ")
    elif len(outcome.lines) > MOST_LINES:
        yield Text("  ⋮", "dim")
    elif not outcome.lines and not outcome.uncaught:
        yield from paragraph(words("answer.nothing"), width, "dim")
    for error in outcome.uncaught[:1]:
        yield from paragraph(uncaught_message(error, words), width, "red", "✗ ")[:ROWS_PER_LINE]
