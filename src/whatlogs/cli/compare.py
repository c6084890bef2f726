"""Runs `whatlogs compare`, which sets the runtimes side by side."""

from whatlogs.analysis.comparison.counterparts import counterparts_of
from whatlogs.cli import common
from whatlogs.model.source import Source
from whatlogs.render.terminal.comparison import comparison_lines
from whatlogs.render.terminal.screen import Screen
from whatlogs.render.wording import Wording
from whatlogs.solver import Options, further_solver, solve_everywhere


def run(source: Source, options: Options, words: Wording) -> common.Status:
    solutions = solve_everywhere(source, options)
    counterparts = counterparts_of(solutions, further_solver(source, options, solutions))
    screen = Screen()
    screen.print(comparison_lines(solutions, counterparts, words, screen.width))
    return min(map(common.status_of, solutions))
