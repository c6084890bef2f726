"""What every format shows of a puzzle."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import PurePath

from whatlogs.notices import Assumption
from whatlogs.puzzle_file import directives, is_page
from whatlogs.render.answer import uncaught_message
from whatlogs.render.races import race_sentence
from whatlogs.render.wording import Wording
from whatlogs.results import Outcome, Solution
from whatlogs.source import Source

OUTPUT_LABEL = r"Output(?: \([\w, -]+\))?:"
SCRIPT_ANSWER = re.compile(rf"// {OUTPUT_LABEL}\s*")
PAGE_ANSWER = re.compile(rf"<!--\s*{OUTPUT_LABEL}(?:(?!-->).)*+-->\s*\Z", re.DOTALL)


@dataclass
class Exhibit:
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
        return self.given_clicks or tuple(span.text for span in directives(self.solution.source, "click"))

    @property
    def code(self) -> str:
        """Without the `Output:` block at its end, so every offset stays."""
        source = self.solution.source
        if is_page(source):
            return PAGE_ANSWER.sub("", source.text).rstrip()
        end = len(source.lines)
        for index, line in reversed(list(enumerate(source.lines))):
            if line.strip() and not line.startswith("//"):
                break
            end = index if SCRIPT_ANSWER.fullmatch(line) else end
        return "\n".join(source.lines[:end]).rstrip()


def file_name(source: Source) -> str:
    """A file that is shared should not tell where its author keeps things."""
    return PurePath(source.path).name


def outcome_title(solution: Solution, index: int, words: Wording) -> str:
    total = len(solution.runs)
    examples = any(notice.code is Assumption.RANDOM for notice in solution.assumptions)
    key = "output" if total == 1 else "example" if examples else "alternative" if index else "likeliest"
    return words(f"answer.{key}", number=index + 1, total=total)


def error_lines(outcome: Outcome, words: Wording) -> list[str]:
    return [uncaught_message(error, words) for error in outcome.uncaught]


def outcome_notes(solution: Solution, index: int, words: Wording) -> list[str]:
    run = solution.runs[index]
    return [
        *([words("answer.endless")] if run.outcome.endless else []),
        *([race_sentence(solution.runs[0], run, words)] if index else []),
    ]
