"""What the viewer compares a guess with. As in the quiz, quotes, spaces and separators do not count."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from whatlogs.analysis.certainty import lists_every_order
from whatlogs.analysis.comparison.groups import Group
from whatlogs.model.results import Outcome, Run, Solution, bare_error
from whatlogs.render.export.console import Entry
from whatlogs.render.export.tables import Record

LONGEST_OUTPUT = 4_000
# Both patterns mean the same in Python and JavaScript. What is ignored includes DevTools' length before an array.
IGNORED = r"""[-=—]{0,3}>|[,、;|。→⇒➡⟶\s'"`“”‘’「」『』:!\ufe0f]|\.(?![0-9])|\([0-9]+\)(?= \[)"""
WORD = r"[0-9A-Za-z_\u00c0-\u052f]+|\S"


class Guessing:
    def __init__(self, solutions: Iterable[Solution]) -> None:
        outcomes = (outcome for solution in solutions for outcome in _outcomes(solution))
        spellings = {tuple(_words(line)) for outcome in outcomes for line in outcome.lines}
        self._is_case_sensitive = len({tuple(map(str.lower, each)) for each in spellings}) < len(spellings)

    @property
    def syntax(self) -> Record:
        return {"ignored": IGNORED, "word": WORD, "caseSensitive": self._is_case_sensitive}

    def expected(self, solution: Solution, run: Run, entries: list[Entry], room: int) -> Record | None:
        """None if the output cannot be guessed, or if the console has no `room` for all of it."""
        if len(entries) > room or not _is_typable(run.outcome):
            return None
        lines = ((index, self._key(entry.text)) for index, entry in enumerate(entries) if entry.kind == "line")
        errors = (index for index, entry in enumerate(entries) if entry.kind == "error")
        error = next(zip(errors, run.outcome.uncaught, strict=False), None)
        others = [outcome for outcome in _outcomes(solution) if outcome is not run.outcome]
        return {
            "lines": [{"line": index, "words": words} for index, words in lines if words],
            "error": error and {"line": error[0], "words": self._key(bare_error(error[1]).partition(": ")[0])},
            "alsoRight": [self._key("\n".join(outcome.lines)) for outcome in others],
            "certain": lists_every_order(solution) and not Group([solution]).rests_on_examples,
        }

    def _key(self, text: str) -> list[str]:
        return _words(text if self._is_case_sensitive else unicodedata.normalize("NFKC", text).lower())


def _outcomes(solution: Solution) -> list[Outcome]:
    return list(filter(_is_typable, [*(run.outcome for run in solution.runs), *solution.stalled]))


def _is_typable(outcome: Outcome) -> bool:
    return not outcome.endless and sum(len(line) + 1 for line in outcome.lines) <= LONGEST_OUTPUT


def _words(text: str) -> list[str]:
    return re.findall(WORD, re.sub(IGNORED, " ", unicodedata.normalize("NFKC", text)))
