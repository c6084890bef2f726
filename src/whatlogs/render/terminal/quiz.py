"""A quiz on the terminal: the question, feedback on a guess, and the score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol

from rich.text import Text

from whatlogs.analysis.causes import Causes
from whatlogs.model.results import Run, Solution
from whatlogs.model.source import Token
from whatlogs.render.answer import uncaught_message
from whatlogs.render.explanation import Explanation, chain_of, explain
from whatlogs.render.terminal.layout import paragraph
from whatlogs.render.terminal.listing import listing
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.terminal.trace import PRINTED_STYLE
from whatlogs.render.terminal.why import explanation_lines
from whatlogs.render.text import one_line, shortened
from whatlogs.render.walkthrough.model import Lesson
from whatlogs.render.wording import Wording

QUOTED_LENGTH = 60


class Miss(Protocol):
    """Where a guess first differs from a run."""

    @property
    def grade(self) -> str: ...
    @property
    def run(self) -> Run: ...
    @property
    def position(self) -> int: ...
    @property
    def guessed(self) -> str: ...
    @property
    def later(self) -> int | None: ...


class QuizTerminal:
    def __init__(self, words: Wording) -> None:
        self.words = words
        self._screen = Screen()

    @property
    def _width(self) -> int:
        """The screen's width, measured afresh since the window may be resized during a quiz."""
        return Screen().width

    def say(self, key: str, style: str = "dim", marker: str = "", **details: object) -> None:
        self._screen.print(paragraph(self.words(f"quiz.{key}", **details), self._width, style, marker))

    def question(
        self, number: int, solution: Solution, tokens: Iterable[Token], level: str | None, clicks: Sequence[str]
    ) -> None:
        words = self.words
        parts = [words("quiz.title", number=number), words.runtime(solution.runtime)]
        parts += [words(f"quiz.level.{level}")] if level else []
        title = Text.assemble(("── ", "dim"), (" · ".join(parts), "bold"), " ")
        title.append("─" * (self._width - title.cell_len), "dim")
        self._screen.print([Text(), title, *listing(solution.source, tokens, set(), self._width), Text()])
        for selector in clicks:
            self.say("click", "yellow", "! ", selector=selector)
        self.say("ask", "bold")

    def miss(self, solution: Solution, miss: Miss) -> Lesson | None:
        """Explains a wrong guess, and gives the rule that it overlooked, if there is one."""
        lines = miss.run.outcome.lines
        details = {"number": miss.position + 1, "guessed": self._quoted(miss.guessed)}
        if miss.position == len(lines):
            self.say(f"{miss.grade}/at-end", "bold red", "✗ ", **details)
            return None
        expected = self._quoted(lines[miss.position])
        self.say(miss.grade, "bold red", "✗ ", expected=expected, **details)
        if miss.later is None:
            chain = chain_of(Causes(miss.run.events), miss.position, expected, self.words)
            explanation = Explanation(self.words("quiz.how", expected=expected), [chain], [], None, [])
        else:
            explanation = explain(solution, miss.run, miss.position, miss.later, self.words)
        shown = list(explanation_lines(explanation, self._width))
        self._screen.print([Text(), *shown, *([Text()] if shown[-1] else [])])
        return explanation.lesson

    def answer(self, solution: Solution, run: Run) -> None:
        order = " → ".join(shortened(line, QUOTED_LENGTH) for line in run.outcome.lines)
        lines = paragraph(order, self._width, PRINTED_STYLE, self.words("quiz.output"))
        for error in run.outcome.uncaught[:1]:
            lines += paragraph(uncaught_message(shortened(error, self._width), self.words), self._width, "red")
        self._screen.print(lines)
        self.race(solution)

    def race(self, solution: Solution) -> None:
        if len(solution.runs) > 1:
            self.say("race", count=len(solution.runs))

    def file(self, path: str) -> None:
        """Prints the puzzle's path on one line, so that it can be copied."""
        self._screen.print([Text(self.words("quiz.file", path=one_line(path)), "dim")])

    def score(self, right: int, answered: int, skipped: int, seed: int, lessons: Sequence[Lesson]) -> None:
        self._screen.print([Text(), Text("─" * self._width, "dim")])
        self.say("score/skipped" if skipped else "score", "bold", right=right, answered=answered, skipped=skipped)
        self.say("seed", "", seed=seed)
        if lessons:
            self._screen.print([Text(), Text(self.words("quiz.revisit"), "bold")])
        for lesson, _ in Counter(lessons).most_common():
            self._screen.print(paragraph(lesson.cited, self._width, "bright_blue", "※ "))

    def _quoted(self, text: str) -> str:
        return self.words("quiz.quoted", text=shortened(text, QUOTED_LENGTH))
