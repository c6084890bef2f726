"""Prints lines to standard output or error, and knows the width to wrap them at."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from rich.text import Text

from whatlogs.model.lazy import lazy_module

if TYPE_CHECKING:
    from whatlogs.render.terminal import rich_console
else:
    rich_console = lazy_module("render.terminal.rich_console")

NARROWEST, PIPE_WIDTH, WIDEST = 50, 80, 100


class Screen:
    def __init__(self, *, stderr: bool = False) -> None:
        self._stderr = stderr
        self._stream = sys.stderr if stderr else sys.stdout
        self.is_terminal = self._stream.isatty() or bool(os.environ.get("FORCE_COLOR"))

    @cached_property
    def console(self) -> rich_console.RichConsole:
        return rich_console.RichConsole(stderr=self._stderr)

    @property
    def width(self) -> int:
        return max(NARROWEST, min(self.console.width, WIDEST)) if self.is_terminal else PIPE_WIDTH

    def print(self, lines: Iterable[Text]) -> None:
        if self.is_terminal:
            self.console.print_lines(lines)
        else:
            print("\n".join(line.plain for line in lines), file=self._stream, flush=True)
