"""Runs `whatlogs step`, which opens the full-screen stepper."""

from whatlogs.cli import common
from whatlogs.frontend.highlight import tokens
from whatlogs.model.results import Solution
from whatlogs.quiz.spoilers import code_lines
from whatlogs.render.terminal.stepper.application import run_stepper
from whatlogs.render.terminal.stepper.cursor import Cursor
from whatlogs.render.terminal.stepper.frame import Frame
from whatlogs.render.terminal.stepper.source_pane import SourcePane
from whatlogs.render.wording import Wording


def run(solution: Solution, words: Wording) -> None:
    if not all(run.events for run in solution.runs):
        common.fail(words("step.nothing-runs", path=solution.source.path))
    run_stepper(Frame(Cursor(solution, words), SourcePane(tokens, code_lines), words))
