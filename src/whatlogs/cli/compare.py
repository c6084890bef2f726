"""`whatlogs compare`."""

import typer

from whatlogs.cli import common, parameters


def compare(
    file: parameters.FileArgument = common.STANDARD_INPUT,
    page: parameters.PageOption = None,
    prelude: parameters.PreludeOption = None,
    clicks: parameters.ClickOption = None,
    language: parameters.LanguageOption = None,
) -> None:
    from whatlogs.render.terminal.comparison import comparison_lines
    from whatlogs.render.terminal.screen import Screen
    from whatlogs.solver import solve_everywhere

    words = common.wording(language)
    options = common.options(common.AUTO, page, prelude, clicks, words, trace=True)
    solutions = solve_everywhere(common.required_source(file, words), options)
    screen = Screen()
    screen.print(comparison_lines(solutions, words, screen.width))
    raise typer.Exit(min(map(common.status_of, solutions)))
