"""Runs `whatlogs why`, which explains the order of two printed lines."""

from whatlogs.analysis.why.order import find_lines, positions_of
from whatlogs.cli import common
from whatlogs.model.results import Run, Solution
from whatlogs.render.answer import caveats
from whatlogs.render.explanation import explain
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.terminal.why import explanation_lines
from whatlogs.render.wording import Wording

LINES_LISTED = 30


def run(solution: Solution, first: str, second: str, words: Wording) -> None:
    explanation = explain(solution, *_find(solution, first, second, words), words)
    explanation.caveats += caveats(solution, words, remarks=False)
    screen = Screen()
    screen.print(explanation_lines(explanation, screen.width))


def _find(solution: Solution, first: str, second: str, words: Wording) -> tuple[Run, int, int]:
    """Finds the two lines, or ends the command saying which is not printed."""
    if found := find_lines(solution, first, second):
        return found
    lines = solution.runs[0].outcome.lines
    missing = next((text for text in (first, second) if not positions_of(text, lines)), None)
    if missing is None:
        common.fail(words("why.same-line"), common.Status.BAD_USAGE)
    listed = [f"  #{number} {line}" for number, line in enumerate(lines[:LINES_LISTED], 1)] or [words("answer.nothing")]
    return common.fail("\n".join([words("why.not-printed", text=missing), *listed]), common.Status.BAD_USAGE)
