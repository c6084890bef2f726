"""`whatlogs why`."""

from typing import Annotated

import typer

from whatlogs.cli import common, parameters
from whatlogs.render.wording import Wording
from whatlogs.results import Run, Solution

LINES_LISTED = 30


def why(
    file: parameters.FileArgument,
    first: Annotated[str, typer.Argument(metavar="A", help="A printed line: its text, or #3 for its position.")],
    second: Annotated[str, typer.Argument(metavar="B", help="Another one.")],
    runtime: parameters.RuntimeOption = common.AUTO,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    language: parameters.LanguageOption = None,
) -> None:
    """Explain why line A is printed before line B.

    Example: whatlogs why puzzle.js "script end" '#5'
    """
    from whatlogs.render.answer import caveats
    from whatlogs.render.terminal.screen import Screen
    from whatlogs.render.terminal.why import explanation_lines
    from whatlogs.render.why.explanation import explain

    words = common.wording(language)
    solution = common.traced_solution(file, common.options(runtime, page, prelude, clicks, words, trace=True), words)
    explanation = explain(solution, *_find(solution, first, second, words), words)
    explanation.caveats += caveats(solution, words, remarks=False)
    screen = Screen()
    screen.print(explanation_lines(explanation, screen.width))


def _find(solution: Solution, first: str, second: str, words: Wording) -> tuple[Run, int, int]:
    """The likeliest run that prints both. A text that is given twice means its first two lines."""
    from whatlogs.render.why.explanation import positions_of

    for run in solution.runs:
        lines = run.outcome.lines
        pairs = ((a, b) for a in positions_of(first, lines) for b in positions_of(second, lines) if a != b)
        if pair := next(pairs, None):
            return run, *pair
    lines = solution.runs[0].outcome.lines
    missing = next((text for text in (first, second) if next(positions_of(text, lines), None) is None), None)
    if missing is None:
        common.fail(words("why.same-line"), common.Status.BAD_USAGE)
    listed = [f"  #{number} {line}" for number, line in enumerate(lines[:LINES_LISTED], 1)] or [words("answer.nothing")]
    return common.fail("\n".join([words("why.not-printed", text=missing), *listed]), common.Status.BAD_USAGE)
