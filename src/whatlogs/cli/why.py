"""Runs `whatlogs why`, which explains one printed line, or the order of two."""

from typing import NoReturn

from whatlogs.analysis.why.order import find_lines, positions_of
from whatlogs.cli import common
from whatlogs.model.results import Solution
from whatlogs.render.answer import caveats
from whatlogs.render.explanation import Explanation, explain
from whatlogs.render.json_lines import explanation_json
from whatlogs.render.line_explanation import explain_error, explain_line
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.terminal.why import explanation_lines
from whatlogs.render.wording import Wording

LINES_LISTED = 30
THE_ERROR = "error"


def run(solution: Solution, lines: list[str], words: Wording, *, json: bool = False) -> None:
    """Explains one or two lines, each given by its text or position."""
    explanation = _one(solution, lines[0], words) if len(lines) == 1 else _two(solution, lines[0], lines[1], words)
    explanation.caveats += caveats(solution, words, remarks=False)
    if json:
        print(explanation_json(solution, explanation), flush=True)
    else:
        screen = Screen()
        screen.print(explanation_lines(explanation, screen.width))


def _one(solution: Solution, wanted: str, words: Wording) -> Explanation:
    failed = next((each for each in solution.runs if each.outcome.uncaught), None)
    if wanted == THE_ERROR and failed:
        return explain_error(solution, failed, words)
    for each in solution.runs:
        if positions := positions_of(wanted, each.outcome.lines):
            return explain_line(solution, each, positions[0], words)
    return _not_printed(solution, "why.no-error" if wanted == THE_ERROR else "why.not-printed", wanted, words)


def _two(solution: Solution, first: str, second: str, words: Wording) -> Explanation:
    if found := find_lines(solution, first, second):
        return explain(solution, *found, words)
    missing = next((text for text in (first, second) if not positions_of(text, solution.runs[0].outcome.lines)), None)
    if missing is None:
        common.fail(words("why.same-line"), common.Status.BAD_USAGE)
    return _not_printed(solution, "why.not-printed", missing, words)


def _not_printed(solution: Solution, key: str, text: str, words: Wording) -> NoReturn:
    """Ends the command, listing the lines that can be asked about."""
    lines = solution.runs[0].outcome.lines
    listed = [f"  #{number} {line}" for number, line in enumerate(lines[:LINES_LISTED], 1)] or [words("answer.nothing")]
    common.fail("\n".join([words(key, text=text), *listed]), common.Status.BAD_USAGE)
