"""Reading a typed order, and marking it against every possible one."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from itertools import chain, takewhile

from whatlogs.model.records import NamedTuple
from whatlogs.model.results import Outcome, Run, Solution

Key = tuple[str, ...]

LONGEST_GUESS = 10_000
CJK = "\u2e80-\u9fff"
# What is ignored includes the length that DevTools puts before an array.
TOKEN = re.compile(
    rf"""(?P<separator> [,、;|\n。→⇒➡⟶] | [-=—]{{0,3}}> )
       | (?P<ignored> [\s'"`“”‘’「」『』:!\ufe0f] | \.(?!\d) | \(\d+\)(?=\ \[) )
       | [{CJK}] | (?:(?![{CJK}])\w)+ | .""",
    re.VERBOSE,
)
# An error at the end of a guess: `报错`, `throws a TypeError`, `Uncaught (in promise) Error: lost`.
THROWS = r"(?:uncaught|\(in\ promise\)|throws?(?:\ an?\b)?|报错|抛出(?:异常|错误)?|抛错)"
NAMED_ERROR = re.compile(
    rf"""(?<![a-z0-9_]) (?: (?:{THROWS}[\s:]*)* (?P<name>[a-z]*error) (?:\ *:(?P<message>[^\n→;|]*))? | {THROWS}+ )
         [\s.。!'"`”]*\Z""",
    re.VERBOSE | re.IGNORECASE,
)


class Grade(StrEnum):
    RIGHT = "right"
    RIGHT_IF_STALLED = "right-if-stalled"
    TOO_EARLY = "too-early"
    LEFT_OUT = "left-out"
    STOPS_SHORT = "stops-short"
    NEVER_PRINTED = "never-printed"
    ONE_TOO_MANY = "one-too-many"
    WRONG_ERROR = "wrong-error"


class Mark(NamedTuple):
    grade: Grade
    run: Run  # the one that the guess follows furthest
    position: int = 0  # of the first of its lines that differs, which may be just past the last
    guessed: str = ""  # what the guess has there
    later: int | None = None  # where that is really printed
    is_reordering: bool = False  # the guess has only lines that are printed, and none too often
    names_error: bool = False  # the guess ends with the uncaught error

    @property
    def is_right(self) -> bool:
        return self.grade in (Grade.RIGHT, Grade.RIGHT_IF_STALLED)


class Token(NamedTuple):
    text: str
    start: int
    end: int
    separated: bool  # from the one before, by more than a space


def _tokens(text: str) -> Iterator[Token]:
    separated = False
    for match in TOKEN.finditer(text):
        if match.lastgroup is None:
            yield Token(match[0], *match.span(), separated)
        separated = match.lastgroup == "separator" or (separated and match.lastgroup == "ignored")


def _words(line: str) -> Key:
    return tuple(token.text for token in _tokens(unicodedata.normalize("NFKC", line)))


def _is_open(text: str) -> bool:
    """Whether an array or object has begun and not ended, so that a comma does not end the line."""
    return sum(map(text.count, "[{")) > sum(map(text.count, "]}"))


def is_typable(line: str) -> bool:
    """Whether a line can be part of a guess. A blank one, or one of mere separators, cannot."""
    return bool(_words(line))


class Marker:
    """Marks guesses at one solution."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        outcomes = [*(run.outcome for run in solution.runs), *solution.stalled]
        lines = list(dict.fromkeys(line for outcome in outcomes for line in outcome.lines if is_typable(line)))
        spellings = set(map(_words, lines))
        self._is_case_sensitive = len({tuple(map(str.casefold, words)) for words in spellings}) < len(spellings)
        self._lines = {self._key(line): line for line in lines}

    def is_a_line(self, text: str) -> bool:
        return self._key(text) in self._lines

    def is_whole(self, guess: str) -> bool:
        """Whether one typed line is a whole answer, rather than the first line of one."""
        if len(self.items(guess)) > 1 or self.mark(guess).is_right:
            return True
        is_long_enough = len(self._key(guess)) >= len(self._whole(self._solution.runs[0].outcome))
        return is_long_enough and not self.is_a_line(guess)

    def mark(self, guess: str) -> Mark:
        """Marks a guess, which may end by naming the uncaught error."""
        guess = unicodedata.normalize("NFKC", guess[:LONGEST_GUESS])
        mark = self._mark_lines(guess)
        if mark.is_right or not (named := NAMED_ERROR.search(guess)):
            return mark
        key = self._key(self._spaced(guess[: named.start()].rstrip(", ")))
        runs = [run for run in self._solution.runs if run.outcome.uncaught and self._whole(run.outcome) == key]
        for run in runs:
            if any(self._names(named, error) for error in run.outcome.errors):
                return Mark(Grade.RIGHT, run, names_error=True)
        return Mark(Grade.WRONG_ERROR, runs[0], len(runs[0].outcome.lines), named[0].strip()) if runs else mark

    def _names(self, named: re.Match[str], error: str) -> bool:
        """Whether a guess names this error. Its message counts only if the puzzle chose it, as engines differ."""
        name, _, message = error.partition(": ")
        guessed = (named["name"] or "error").casefold()
        if not named["message"]:
            return guessed in ("error", name.casefold())
        files = (self._solution.source, *self._solution.files)
        is_the_engines = not message or not any(message in file.text for file in files)
        return guessed == name.casefold() and (is_the_engines or self._key(named["message"]) == self._key(message))

    def _mark_lines(self, guess: str) -> Mark:
        guess = self._spaced(guess)
        key, runs = self._key(guess), self._solution.runs
        if run := next((run for run in runs if self._whole(run.outcome) == key), None):
            return Mark(Grade.RIGHT, run)
        if any(self._whole(outcome) == key for outcome in self._solution.stalled):
            return Mark(Grade.RIGHT_IF_STALLED, runs[0])
        items = self.items(guess)
        return max((self._first_difference(items, run) for run in runs), key=lambda mark: mark.position)

    def items(self, guess: str) -> list[str]:
        """Splits a guess into the puzzle's lines, and stretches that are none of them."""
        guess = self._spaced(guess)
        tokens = list(_tokens(guess))
        items: list[str] = []
        stray_start = None
        for start, line in self._pieces(tokens):
            token = tokens[start]
            if line is not None:
                stray_start = None
            elif stray_start is None or (token.separated and not _is_open(guess[stray_start : token.start])):
                stray_start = token.start
            else:
                items.pop()
            items.append(guess[stray_start : token.end] if line is None else line)
        return items

    def _pieces(self, tokens: list[Token]) -> Iterator[tuple[int, str | None]]:
        """Splits tokens into lines, preferring fewer stray tokens, then fewer separators in lines, then fewer lines."""
        key = self._folded(tuple(token.text for token in tokens))
        costs = [(0, 0, 0)] * (len(key) + 1)
        lengths = [0] * len(key)  # of the line that starts there, or 0
        for start in reversed(range(len(key))):
            strays, joins, lines = costs[start + 1]
            costs[start] = (strays + 1, joins, lines)
            for line in self._lines:
                if key[start : (end := start + len(line))] == line:
                    strays, joins, lines = costs[end]
                    cost = (strays, joins + sum(token.separated for token in tokens[start + 1 : end]), lines + 1)
                    if cost < costs[start]:
                        costs[start], lengths[start] = cost, len(line)
        start = 0
        while start < len(key):
            yield start, self._lines.get(key[start : start + lengths[start]])
            start += lengths[start] or 1

    def _first_difference(self, items: list[str], run: Run) -> Mark:
        lines = run.outcome.lines
        typable = [(position, key) for position, line in enumerate(lines) if (key := self._key(line))]
        matches = (key == self._key(item) for (_, key), item in zip(typable, items, strict=False))
        agreed = sum(takewhile(bool, matches))
        position = typable[agreed][0] if agreed < len(typable) else len(lines)
        if agreed == len(items):
            return Mark(Grade.STOPS_SHORT, run, position)
        guessed = items[agreed]
        places = [place for place, key in typable if key == self._key(guessed)]
        if (later := next((place for place in places if place > position), None)) is None:
            return Mark(Grade.ONE_TOO_MANY if places else Grade.NEVER_PRINTED, run, position, guessed)
        left_out = typable[agreed][1] not in map(self._key, items[agreed:])
        is_reordering = Counter(map(self._key, items)) <= Counter(key for _, key in typable)
        # With as many lines as are printed, one that is missing was mistaken for another, not left out.
        grade = Grade.LEFT_OUT if left_out and len(items) < len(typable) else Grade.TOO_EARLY
        return Mark(grade, run, position, guessed, later, is_reordering)

    def _spaced(self, guess: str) -> str:
        """Puts spaces into a guess such as `ACB`, if every printed line is one character."""
        guess = unicodedata.normalize("NFKC", guess[:LONGEST_GUESS])
        is_run_together = guess.strip().isalnum() and all(len(line) == 1 for line in self._lines.values())
        return ",".join(guess.strip()) if is_run_together else guess

    def _whole(self, outcome: Outcome) -> Key:
        return tuple(chain.from_iterable(map(self._key, outcome.lines)))

    def _key(self, text: str) -> Key:
        return self._folded(_words(text))

    def _folded(self, words: Key) -> Key:
        return words if self._is_case_sensitive else tuple(map(str.casefold, words))
