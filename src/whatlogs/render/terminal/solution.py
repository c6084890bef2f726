"""A solution on the terminal. A puzzle's text only ever enters as `Text`, so it is never read as markup."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from rich.text import Text

from whatlogs.analysis.files import other_files
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Notice
from whatlogs.model.results import Run, Solution
from whatlogs.model.source import Highlighter
from whatlogs.render.answer import caveats, cut_off_sentence, nothing_printed, outcome_title, place, uncaught_message
from whatlogs.render.summary import short_answer
from whatlogs.render.terminal.layout import chopped, paragraph
from whatlogs.render.terminal.listing import excerpt, listing
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.terminal.trace import PRINTED_STYLE, TraceDrawing
from whatlogs.render.text import one_line, shortened
from whatlogs.render.walkthrough.builder import walk_through
from whatlogs.render.wording import Wording

if TYPE_CHECKING:
    from whatlogs.render import races
else:
    races = lazy_module("render.races")

LONGEST_OUTPUT, FIRST_LINES, LAST_LINES = 60, 10, 3
ROWS_PER_LINE = 12
MOST_ERRORS = 10
MESSAGE_LENGTH = 600
POINT_STYLES = {"doubt": ("yellow", "! "), "stage": ("", "  "), "ending": ("", "  "), "trap": ("bright_blue", "※ ")}


class Terminal:
    """Shows answers on standard output and problems on standard error.

    `named` puts each puzzle's path above it, and `brief` leaves out the source and the trace.
    """

    def __init__(self, words: Wording, tokens: Highlighter, *, named: bool = False, brief: bool = False) -> None:
        self.words = words
        self.named = named
        self.brief = brief
        self.out, self.err = Screen(), Screen(stderr=True)
        self.width = self.out.width
        self.tokens = tokens if self.out.is_terminal else lambda _: []  # a pipe gets no colour

    def show(self, solution: Solution) -> None:
        if solution.runs:
            self.out.print(self._answer(solution))
            return
        if solution.stopped and solution.stopped.outcome.lines:
            title = self.words("answer.output-so-far")
            self.out.print([*self._header(solution), *self._outcome(title, solution.stopped), Text()])
        if solution.problem:
            self.err.print([*self._problem(solution, solution.problem), *self._caveats(solution)])

    def _answer(self, solution: Solution) -> Iterator[Text]:
        yield from self._header(solution)
        differences = races.race_sentences(solution, self.words) if len(solution.runs) > 1 else []
        for index, run in enumerate(solution.runs):
            yield from self._outcome(outcome_title(solution, index, self.words), run)
            if run.last_value is not None:
                value = shortened(run.last_value, MESSAGE_LENGTH)
                yield Text(self.words("answer.last-value"), "bold")
                yield from self._printed(value.split("\n"))
            if index:
                yield from paragraph(differences[index - 1], self.width, "cyan", "※ ")
        points = short_answer(solution, self.words)
        said = {point.text for point in points} if self.brief else set()
        if caveat_lines := list(self._caveats(solution, said)):
            yield from (Text(), *caveat_lines)
        yield Text()
        if solution.problem:
            yield from self._problem(solution, solution.problem)
            yield Text()
        elif not self.brief:
            yield from (*self._explanation(solution, solution.runs[0]), Text())
        yield Text(self.words("summary.title"), "bold")
        for point in points:
            yield from paragraph(point.text, self.width, *POINT_STYLES[point.kind])
        if self.named:
            yield Text()

    def _header(self, solution: Solution) -> Iterator[Text]:
        if self.named:
            yield from paragraph(solution.source.path, self.width, "bold underline")
        runtime = self.words.runtime(solution.runtime)
        first, *rest = paragraph(f"{runtime} · {self.words.notice(solution.reason)}", self.width)
        first.stylize("bold", 0, len(runtime))
        yield from (first, *rest)

    def _outcome(self, title: str, run: Run) -> Iterator[Text]:
        outcome = run.outcome
        yield from (Text(), Text(title, "bold"))
        lines = outcome.lines
        if len(lines) <= LONGEST_OUTPUT:
            yield from self._printed(lines)
        else:
            last = [] if outcome.endless else lines[-LAST_LINES:]
            yield from self._printed(lines[:FIRST_LINES])
            yield Text(self.words("answer.more-lines", count=len(lines) - FIRST_LINES - len(last)), "dim")
            yield from self._printed(last)
        if not lines:
            yield Text(nothing_printed(outcome, self.words), "dim")
        for error in outcome.uncaught[:MOST_ERRORS]:
            sentence = uncaught_message(shortened(error, MESSAGE_LENGTH), self.words)
            yield from paragraph(sentence, self.width, "red", "✗ ")
        if len(outcome.uncaught) > MOST_ERRORS:
            yield Text(self.words("answer.more-errors", count=len(outcome.uncaught) - MOST_ERRORS), "dim")
        if outcome.endless:
            yield from paragraph(cut_off_sentence(run, self.words), self.width, "yellow", "! ")

    def _printed(self, lines: list[str]) -> Iterator[Text]:
        for line in lines:
            for index, row in enumerate(chopped(line, self.width - 2, ROWS_PER_LINE)):
                yield Text.assemble((" ↪" if index else "  ", "dim"), (row, PRINTED_STYLE))

    def _caveats(self, solution: Solution, said: Container[str] = ()) -> Iterator[Text]:
        for sentence in caveats(solution, self.words):
            if sentence not in said:
                yield from paragraph(sentence, self.width, "yellow", "! ")

    def _problem(self, solution: Solution, problem: Notice) -> Iterator[Text]:
        # The place is never broken, so that a terminal can link it.
        where = Text(one_line(place(solution, problem)) + ":", "bold")
        message = paragraph(shortened(self.words.notice(problem), MESSAGE_LENGTH), self.width, "red", "  ")
        if len(message) == 1 and where.cell_len + message[0].cell_len <= self.width:
            yield Text.assemble(where, message[0][1:])
        else:
            yield from (where, *message)
        if problem.span:
            yield from excerpt(problem.span, self.width)

    def _explanation(self, solution: Solution, run: Run) -> Iterator[Text]:
        walkthrough = walk_through(run.events, self.words, run)
        yield Text(self.words("answer.source"), "bold")
        yield from listing(
            solution.source, self.tokens(solution.source), walkthrough.lines_in(solution.source), self.width
        )
        for file in other_files(run.events):
            yield from (Text(), Text(one_line(file.label), "bold"))
            yield from listing(file, self.tokens(file), walkthrough.lines_in(file), self.width)
        if walkthrough.iterations:
            yield Text()
            if len(solution.runs) > 1:
                yield Text(self.words("answer.traced"), "bold")
            yield from TraceDrawing(walkthrough, run.outcome.lines, self.words, self.width).lines()
