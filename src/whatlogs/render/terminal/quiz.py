"""A quiz on the terminal: the question, feedback on a guess, and the score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Protocol

from rich.text import Text

from whatlogs.analysis.causes import Causes
from whatlogs.model.profile import Runtime
from whatlogs.model.provenance import ValueReason
from whatlogs.model.results import Run, Solution
from whatlogs.model.source import Token
from whatlogs.render.answer import uncaught_message
from whatlogs.render.explanation import Explanation, chain_of, explain
from whatlogs.render.terminal.layout import paragraph
from whatlogs.render.terminal.listing import whole_puzzle
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.terminal.trace import PRINTED_STYLE
from whatlogs.render.terminal.why import explanation_lines
from whatlogs.render.text import one_line, shortened
from whatlogs.render.values import sentences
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
        code = whole_puzzle(solution, lambda file: tokens if file is solution.source else (), self._width)
        self._screen.print([Text(), title, *code, Text()])
        for selector in clicks:
            self.say("click", "yellow", "! ", selector=selector)
        self.say("ask", "bold")

    def miss(self, miss: Miss, right_in: Sequence[Runtime]) -> None:
        """Says where a guess goes wrong, and in which other runtimes it would be right."""
        lines = miss.run.outcome.lines
        details = {"number": miss.position + 1, "guessed": self._quoted(miss.guessed)}
        if miss.position == len(lines):
            self.say(f"{miss.grade}/at-end", "bold red", "✗ ", **details)
        else:
            self.say(miss.grade, "bold red", "✗ ", expected=self._quoted(lines[miss.position]), **details)
        if right_in:
            runtimes = self.words("quiz.comma").join(map(self.words.runtime, right_in))
            self.say("right-elsewhere", "yellow", "! ", runtimes=runtimes)

    def order(self, solution: Solution, miss: Miss) -> list[Lesson]:
        """Explains why the guessed line comes later, and gives the rule that was overlooked, if there is one."""
        assert miss.later is not None
        explanation = explain(solution, miss.run, miss.position, miss.later, self.words)
        self._explanation(explanation)
        return [explanation.lesson] if explanation.lesson else []

    def value(self, reasons: Sequence[ValueReason]) -> list[Lesson]:
        """Explains a value or an error, and gives the most telling rule."""
        lessons = {reason.rule: Lesson(reason.rule, self.words.rule(reason.rule)) for reason in reasons}
        lines = [Text()]
        for rule, lesson in lessons.items():
            for sentence in (
                each for reason in reasons if reason.rule is rule for each in sentences(reason, self.words)
            ):
                lines += paragraph(sentence, self._width)
            lines += paragraph(lesson.cited, self._width, "bright_blue", "※ ")
        self._screen.print([*lines, Text()])
        return [lessons[reasons[0].rule]]

    def cause(self, miss: Miss) -> None:
        """Shows the jobs that lead to the missed line, unless the script itself prints it."""
        lines = miss.run.outcome.lines
        if miss.position < len(lines):
            expected = self._quoted(lines[miss.position])
            chain = chain_of(Causes(miss.run.events), miss.position, expected, self.words)
            if len(chain.links) > 1:
                self._explanation(Explanation(self.words("quiz.how", expected=expected), [chain], [], None, []))

    def _explanation(self, explanation: Explanation) -> None:
        shown = list(explanation_lines(explanation, self._width))
        self._screen.print([Text(), *shown, *([Text()] if shown[-1] else [])])

    def answer(self, solution: Solution, run: Run) -> None:
        if order := " → ".join(shortened(line, QUOTED_LENGTH) for line in run.outcome.lines):
            self._screen.print(paragraph(order, self._width, PRINTED_STYLE, self.words("quiz.output")))
        self.error(run)
        self.race(solution)

    def error(self, run: Run) -> None:
        for error in run.outcome.uncaught[:1]:
            message = uncaught_message(shortened(error, 2 * self._width), self.words)
            self._screen.print(paragraph(message, self._width, "red"))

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
