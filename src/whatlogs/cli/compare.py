"""Runs `whatlogs compare`, which sets the runtimes side by side."""

import typer

from whatlogs.cli import common
from whatlogs.render.terminal.comparison import comparison_lines
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.wording import Wording
from whatlogs.solver import Options, solve_everywhere


def run(file: str, options: Options, words: Wording) -> None:
    solutions = solve_everywhere(common.required_source(file, words), options)
    screen = Screen()
    screen.print(comparison_lines(solutions, words, screen.width))
    raise typer.Exit(min(map(common.status_of, solutions)))
