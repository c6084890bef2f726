"""`whatlogs why`."""

from itertools import product
from typing import Annotated

import typer

from whatlogs.cli import common, parameters
from whatlogs.model.results import Run, Solution
from whatlogs.render.wording import Wording

LINES_LISTED = 30


def why(
    file: parameters.FileArgument,
    first: Annotated[str, typer.Argument(metavar="A")],
    second: Annotated[str, typer.Argument(metavar="B")],
    runtime: parameters.RuntimeOption = common.AUTO,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    language: parameters.LanguageOption = None,
) -> None:
    from whatlogs.render.answer import caveats
    from whatlogs.render.explanation import explain
    from whatlogs.render.terminal.screen import Screen
    from whatlogs.render.terminal.why import explanation_lines

    words = common.wording(language)
    solution = common.traced_solution(file, common.options(runtime, page, prelude, clicks, words, trace=True), words)
    explanation = explain(solution, *_find(solution, first, second, words), words)
    explanation.caveats += caveats(solution, words, remarks=False)
    screen = Screen()
    screen.print(explanation_lines(explanation, screen.width))


def _find(solution: Solution, first: str, second: str, words: Wording) -> tuple[Run, int, int]:
    """The likeliest run that prints both. A text that is given twice means its first two lines."""
    from whatlogs.analysis.why.order import positions_of

    for run in solution.runs:
        for a, b in product(positions_of(first, run.outcome.lines), positions_of(second, run.outcome.lines)):
            if a != b:
                return run, a, b
    lines = solution.runs[0].outcome.lines
    missing = next((text for text in (first, second) if not positions_of(text, lines)), None)
    if missing is None:
        common.fail(words("why.same-line"), common.Status.BAD_USAGE)
    listed = [f"  #{number} {line}" for number, line in enumerate(lines[:LINES_LISTED], 1)] or [words("answer.nothing")]
    return common.fail("\n".join([words("why.not-printed", text=missing), *listed]), common.Status.BAD_USAGE)
