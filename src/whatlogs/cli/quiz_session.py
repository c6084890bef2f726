"""Runs one quiz: it asks, reads the answers and keeps the score."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from whatlogs.frontend.highlight import tokens
from whatlogs.quiz.feedback import is_about_order, missed_reasons, right_elsewhere
from whatlogs.quiz.guesses import Grade, Mark, Marker, is_typable
from whatlogs.quiz.levels import Level
from whatlogs.quiz.questions import Question
from whatlogs.render.terminal.quiz import QuizTerminal
from whatlogs.render.text import one_line
from whatlogs.render.walkthrough.model import Lesson
from whatlogs.render.wording import Wording

PROMPT = "> "


class Quit(Exception):
    """Raised when the learner ends the quiz early."""


class QuizSession:
    def __init__(self, words: Wording) -> None:
        self._words = words
        self._terminal = QuizTerminal(words)
        self._is_interactive = sys.stdin.isatty()
        self._right = self._answered = self._skipped = 0
        self._lessons: list[Lesson] = []
        self._has_more_to_read = False
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding=None if self._is_interactive else "utf-8-sig", errors="replace")

    def run(self, questions: Iterator[Question], count: int, seed: int) -> None:
        with suppress(Quit, EOFError, KeyboardInterrupt):
            self._terminal.say("welcome")
            for number, question in zip(range(1, count + 1), questions, strict=False):
                self._ask(number, question)
                self._pause()
            if self._answered + self._skipped < count:
                self._terminal.say("no-more")
        self._terminal.score(self._right, self._answered, self._skipped, seed, self._lessons)

    def _pause(self) -> None:
        """Waits for Enter, so that the next puzzle does not push an explanation off the screen."""
        if (
            self._is_interactive
            and self._has_more_to_read
            and self._is_command("quit", input(self._words("quiz.next")))
        ):
            raise Quit

    def _ask(self, number: int, question: Question) -> None:
        terminal, solution = self._terminal, question.solution
        level = question.level if question.level in list(Level) else None
        terminal.question(number, solution, tokens(solution.source), level, question.clicks)
        marker = Marker(solution)
        guess = self._guess(marker)
        mark = None if guess is None else marker.mark(guess)
        self._has_more_to_read = mark is None or mark.grade is not Grade.RIGHT
        if mark is None:
            self._skipped += 1
        else:
            self._answered += 1
            if mark.is_right:
                self._right += 1
                terminal.say(mark.grade, "bold green", "✓ ")
            else:
                self._explain(question, guess or "", mark)
        if mark and not self._has_more_to_read:
            terminal.error(mark.run)
            terminal.race(solution)
            return
        terminal.answer(solution, mark.run if mark else solution.runs[0])
        if question.place:
            terminal.file(question.place)

    def _explain(self, question: Question, guess: str, mark: Mark) -> None:
        terminal = self._terminal
        terminal.miss(mark, right_elsewhere(question, guess))
        if is_about_order(mark):
            self._lessons += terminal.order(question.solution, mark)
        elif reasons := missed_reasons(mark):
            self._lessons += terminal.value(reasons)
        else:
            terminal.cause(mark)

    def _guess(self, marker: Marker) -> str | None:
        """Reads a guess, or gives None to skip. In a pipe a line is a whole answer, and an empty one skips."""
        lines: list[str] = []
        while True:
            line = self._read()
            if self._is_command("quit", line) and not marker.is_a_line(line):
                raise Quit
            if self._is_command("skip", line) and not marker.is_a_line(line):
                return None
            if not self._is_interactive:
                return line if is_typable(line) else None
            if lines and not line.strip():
                return "\n".join(lines)
            if not is_typable(line):
                continue
            if not lines:
                if marker.is_whole(line):
                    return line
                self._terminal.say("go-on")
            lines.append(line)

    def _read(self) -> str:
        line = input(PROMPT)
        if not self._is_interactive:
            print(one_line(line))
        return line

    def _is_command(self, command: str, line: str) -> bool:
        return line.strip().lower() in (command, self._words(f"quiz.{command}"))
