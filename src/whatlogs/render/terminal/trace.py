"""Draws a walk-through: source lines on the left, what happens in the middle, printed lines on the right."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text

from whatlogs.analysis.state import LETTERS
from whatlogs.events import CutOff, Exited, Uncaught
from whatlogs.render.places import gutter_text, line_of
from whatlogs.render.terminal.layout import GUTTER, chopped, paragraph, widest, wrapped
from whatlogs.render.walkthrough.model import Fold, Iteration, Row, Step, Walkthrough
from whatlogs.render.wording import Wording

LABEL = re.compile(rf"(?<![\w\"'])[{''.join(LETTERS.values())}]\d+\b", re.ASCII)
LABEL_STYLES = {"M": "bold cyan", "N": "bold magenta"}
TASK_LABEL_STYLE = "bold yellow"
PRINTED_STYLE = "bold green"
NARROWEST_COLUMN = 10
LINES_PER_PRINT = 4
ROWS_PER_LINE = 2
MOST_LANES = 5
LANE_STYLES = ("blue", "magenta", "cyan", "yellow", "green")


class TraceDrawing:
    def __init__(self, walkthrough: Walkthrough, printed: Sequence[str], words: Wording, width: int) -> None:
        self.walkthrough = walkthrough
        self.words = words
        self.width = width
        self.right = max(NARROWEST_COLUMN, min(widest(printed, width), width // 4))
        self.left = width - self.right - len(" │ ")
        self.gutter = max(GUTTER, *(cell_len(gutter_text(line_of(span))) for span in walkthrough.places), 0)
        self.lanes = walkthrough.agents[:MOST_LANES] if len(walkthrough.agents) > 1 else []
        self.margin = self.gutter + 1 + 2 * len(self.lanes)
        self.agent: int | None = None  # whose lane is being drawn

    def lines(self) -> Iterator[Text]:
        for index, iteration in enumerate(self.walkthrough.iterations):
            if index:
                yield self._join(Text(), None)
            self.agent = None if isinstance(iteration, Fold) else iteration.agent
            if isinstance(iteration, Fold):
                yield from self._fold(iteration, "")
            else:
                yield from self._iteration(iteration, first=index == 0)
        yield Text("─" * (self.left + 1) + "┴" + "─" * (self.right + 1), "dim")
        for sentence in self.walkthrough.ending:
            yield from map(with_labels, paragraph(sentence, self.width))

    def _iteration(self, iteration: Iteration, *, first: bool) -> Iterator[Text]:
        title = Text.assemble(("── ", "dim"), (iteration.title, "bold"), " ")
        title.truncate(self.left, overflow="ellipsis")
        column = f"┬ {self.words('trace.printed')} " if first else "┼"
        rule = "─" * (self.left + 1 - title.cell_len) + column + "─" * (self.right + 2 - cell_len(column))
        yield title.append(rule, "dim")
        for step in iteration.steps:
            yield from self._fold(step, "") if isinstance(step, Fold) else self._step(step)

    def _step(self, step: Step) -> Iterator[Text]:
        indent = "  " if step.heading else ""
        if step.heading:
            yield from self._row(step.heading, "▸ ", "bold")
        for row in step.rows:
            if isinstance(row, Fold):
                yield from self._fold(row, indent)
            elif isinstance(row.event, Uncaught | CutOff) or (isinstance(row.event, Exited) and row.event.code):
                yield from self._row(row, indent + "✗ ", "red")
            else:
                yield from self._row(row, indent, "")
        together = " · ".join(step.pending)
        fits = cell_len(together) <= self.left - self.margin - len("  └ ")
        for index, sentence in enumerate([together] if together and fits else step.pending):
            yield from self._entry(None, "    " if index else "  └ ", sentence, "dim")

    def _row(self, row: Row, marker: str, style: str) -> Iterator[Text]:
        if row.text:
            yield from self._entry(row.line, marker, row.text, style, row.printed)
        if row.note:
            yield from self._entry(None, "    ↳ ", row.note.text, "yellow")
            if row.note.lesson:
                yield from self._entry(None, "    ※ ", row.note.lesson.cited, "bright_blue")
        if row.lesson:
            yield from self._entry(None, "    ※ ", row.lesson.cited, "bright_blue")

    def _fold(self, fold: Fold, indent: str) -> Iterator[Text]:
        count = len(fold.printed)
        lefts = self._left_column(None, indent + "⋮ ", fold.text, "italic")
        if count <= LINES_PER_PRINT:
            return self._columns(lefts, self._printed(fold.printed))
        return self._columns(lefts, [*self._printed(fold.printed[:1]), *self._more(count - 1)])

    def _entry(
        self, line: int | None, marker: str, text: str, style: str, printed: Sequence[str] = ()
    ) -> Iterator[Text]:
        lefts = self._left_column(line, marker, text, style)
        if printed:
            lefts[0].append(" ").append("·" * (self.left - lefts[0].cell_len), "dim")
        return self._columns(lefts, self._printed(printed))

    def _left_column(self, line: int | None, marker: str, sentence: str, style: str) -> list[Text]:
        lines = paragraph(sentence, self.left - self.margin, style, marker)
        lanes = [
            ("┃ ", colour) if agent == self.agent else ("┊ ", "dim")
            for agent, colour in zip(self.lanes, LANE_STYLES, strict=False)
        ]
        return [
            Text.assemble(*lanes, in_gutter(None if index else line, self.gutter), with_labels(text))
            for index, text in enumerate(lines)
        ]

    def _printed(self, lines: Sequence[str]) -> list[Text]:
        shown = lines if len(lines) <= LINES_PER_PRINT else lines[: LINES_PER_PRINT - 1]
        rows = []
        for line in shown:
            whole = chopped(line, self.right, ROWS_PER_LINE)
            first, *rest = whole if len(whole) == 1 else chopped(line, self.right - 1, ROWS_PER_LINE)
            rows += [Text(first, PRINTED_STYLE), *(Text.assemble(("↪", "dim"), (row, PRINTED_STYLE)) for row in rest)]
        return rows + self._more(len(lines) - len(shown))

    def _more(self, count: int) -> list[Text]:
        return [Text(row, "dim") for row in wrapped(self.words("trace.more", count=count), self.right) if count]

    def _columns(self, lefts: list[Text], rights: list[Text]) -> Iterator[Text]:
        return (self._join(left or Text(), right) for left, right in zip_longest(lefts, rights))

    def _join(self, left: Text, right: Text | None) -> Text:
        left.append(" " * (self.left + 1 - left.cell_len)).append("│", "dim")
        return left.append(" ").append_text(right) if right else left


def in_gutter(line: int | None, width: int) -> tuple[str, str]:
    text = gutter_text(line)
    return f"{' ' * (width - cell_len(text))}{text} ", "dim"


def with_labels(text: Text) -> Text:
    for match in LABEL.finditer(text.plain):
        text.stylize(LABEL_STYLES.get(match[0][0], TASK_LABEL_STYLE), *match.span())
    return text
