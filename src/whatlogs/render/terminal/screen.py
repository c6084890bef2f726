"""Where lines go, and how wide they may be."""

from __future__ import annotations

import os
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

NARROWEST, PIPE_WIDTH, WIDEST = 50, 80, 100


class Screen:
    def __init__(self, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, color_system=None if os.environ.get("NO_COLOR") else "auto")
        self.width = max(NARROWEST, min(self.console.width, WIDEST)) if self.console.is_terminal else PIPE_WIDTH

    def print(self, lines: Iterable[Text]) -> None:
        self.console.print(Text("\n").join(lines), soft_wrap=True)
