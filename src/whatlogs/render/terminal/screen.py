"""Where lines go, and how wide they may be."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from rich.text import Text

if TYPE_CHECKING:
    from rich.console import Console

NARROWEST, PIPE_WIDTH, WIDEST = 50, 80, 100


class Screen:
    def __init__(self, *, stderr: bool = False) -> None:
        self._stderr = stderr
        self._stream = sys.stderr if stderr else sys.stdout
        self._is_terminal = self._stream.isatty() or bool(os.environ.get("FORCE_COLOR"))

    @cached_property
    def console(self) -> Console:
        from rich.console import Console

        return Console(stderr=self._stderr, color_system=None if os.environ.get("NO_COLOR") else "auto")

    @property
    def width(self) -> int:
        return max(NARROWEST, min(self.console.width, WIDEST)) if self._is_terminal else PIPE_WIDTH

    def print(self, lines: Iterable[Text]) -> None:
        """The lines already fit, so rich need not measure and wrap them again."""
        if self._is_terminal:
            from rich.segment import Segments

            self.console.print(Segments(s for line in lines for s in line.render(self.console, end="\n")), crop=False)
        else:
            print("\n".join(line.plain for line in lines), file=self._stream, flush=True)
