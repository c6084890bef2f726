"""`whatlogs step`."""

import sys
from contextlib import AbstractContextManager, nullcontext
from typing import TextIO

from whatlogs.cli import common
from whatlogs.render.wording import Wording


def step(
    file: common.FileArgument = common.STANDARD_INPUT,
    runtime: common.RuntimeOption = common.AUTO,
    page: common.PageOption = None,
    prelude: common.PreludeOption = None,
    clicks: common.ClickOption = None,
    language: common.LanguageOption = None,
) -> None:
    """Step through a puzzle on a full screen, forwards and back.

    Example: whatlogs step puzzle.js
    """
    from prompt_toolkit.input import create_input

    from whatlogs.frontend.highlight import tokens
    from whatlogs.quiz.spoilers import code_lines
    from whatlogs.render.terminal.stepper.application import run_stepper
    from whatlogs.render.terminal.stepper.cursor import Cursor
    from whatlogs.render.terminal.stepper.frame import Frame
    from whatlogs.render.terminal.stepper.source_pane import SourcePane

    words = common.wording(language)
    with _keyboard(words) as keyboard:
        options = common.options(runtime, page, prelude, clicks, words, trace=True)
        cursor = Cursor(common.traced_solution(file, options, words), words)
        run_stepper(Frame(cursor, SourcePane(tokens, code_lines), words), create_input(keyboard))


def _keyboard(words: Wording) -> AbstractContextManager[TextIO]:
    """The terminal's input, reopened if the puzzle comes through a pipe."""
    if not sys.stdout.isatty():
        common.fail(words("step.no-terminal"), common.Status.BAD_USAGE)
    if sys.stdin.isatty():
        return nullcontext(sys.stdin)
    try:
        return open("CONIN$" if sys.platform == "win32" else "/dev/tty", encoding="utf-8")
    except OSError:
        common.fail(words("step.no-terminal"), common.Status.BAD_USAGE)
