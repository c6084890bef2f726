"""`whatlogs step`."""

import sys

from whatlogs.cli import common, parameters


def step(
    file: parameters.FileArgument = common.STANDARD_INPUT,
    runtime: parameters.RuntimeOption = common.AUTO,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    language: parameters.LanguageOption = None,
) -> None:
    from whatlogs.frontend.highlight import tokens
    from whatlogs.quiz.spoilers import code_lines
    from whatlogs.render.terminal.stepper.application import run_stepper
    from whatlogs.render.terminal.stepper.cursor import Cursor
    from whatlogs.render.terminal.stepper.frame import Frame
    from whatlogs.render.terminal.stepper.source_pane import SourcePane

    words = common.wording(language)
    if not sys.stdout.isatty():
        common.fail(words("step.no-terminal"), common.Status.BAD_USAGE)
    options = common.options(runtime, page, prelude, clicks, words, trace=True)
    solution = common.traced_solution(file, options, words)
    if not all(run.events for run in solution.runs):
        common.fail(words("step.nothing-runs", path=solution.source.path))
    run_stepper(Frame(Cursor(solution, words), SourcePane(tokens, code_lines), words))
