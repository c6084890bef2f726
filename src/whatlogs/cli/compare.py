"""`whatlogs compare`."""

import typer

from whatlogs.cli import common


def compare(
    file: common.FileArgument = common.STANDARD_INPUT,
    page: common.PageOption = None,
    prelude: common.PreludeOption = None,
    clicks: common.ClickOption = None,
    language: common.LanguageOption = None,
) -> None:
    """Show a puzzle's output in all four runtimes, and the rule behind each difference.

    Example: whatlogs compare puzzle.js
    """
    from whatlogs.render.terminal.comparison import comparison_lines
    from whatlogs.render.terminal.screen import Screen
    from whatlogs.solver import solve_everywhere

    words = common.wording(language)
    options = common.options(common.AUTO, page, prelude, clicks, words, trace=True)
    solutions = solve_everywhere(common.required_source(file, words), options)
    screen = Screen()
    screen.print(comparison_lines(solutions, words, screen.width))
    raise typer.Exit(min(map(common.status_of, solutions)))
