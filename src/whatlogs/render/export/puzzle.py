"""What every format shows of a puzzle."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import PurePath

from whatlogs.frontend.puzzle_file import listed_clicks, without_answer
from whatlogs.model.results import Outcome, Solution
from whatlogs.model.source import Source
from whatlogs.render.answer import cut_off_sentence, uncaught_message
from whatlogs.render.races import race_sentences
from whatlogs.render.wording import Wording


@dataclass
class ExportedPuzzle:
    """A traced solution with an answer, and the options that it was given."""

    solution: Solution
    page: Source | None
    prelude: Source | None
    given_clicks: tuple[str, ...]

    @property
    def name(self) -> str:
        return file_name(self.solution.source)

    @property
    def clicks(self) -> tuple[str, ...]:
        return self.given_clicks or listed_clicks(self.solution.source)

    @property
    def code(self) -> str:
        return without_answer(self.solution.source)


def click_sentences(puzzle: ExportedPuzzle, words: Wording) -> list[str]:
    return [words("export.click", selector=selector) for selector in puzzle.clicks]


def file_name(source: Source) -> str:
    """The name without its folders, so that a shared file does not tell where its author keeps things."""
    return PurePath(source.path).name


def error_lines(outcome: Outcome, words: Wording) -> list[str]:
    return [uncaught_message(error, words) for error in outcome.uncaught]


def outcome_notes(solution: Solution, words: Wording) -> list[list[str]]:
    """The remarks under each outcome. Finding the jobs that race is slow, so ask once for a solution."""
    notes = [[cut_off_sentence(run, words)] if run.outcome.endless else [] for run in solution.runs]
    for remarks, race in zip(notes[1:], race_sentences(solution, words), strict=True):
        remarks.append(race)
    return notes
