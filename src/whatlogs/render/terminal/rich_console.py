"""Writes styled lines with rich's console, which is slow to load and not needed for a pipe."""

import os
from collections.abc import Iterable

from rich.console import Console
from rich.segment import Segments
from rich.text import Text


class RichConsole(Console):
    def __init__(self, *, stderr: bool) -> None:
        super().__init__(stderr=stderr, color_system=None if os.environ.get("NO_COLOR") else "auto")

    def print_lines(self, lines: Iterable[Text]) -> None:
        """Prints lines that already fit, without measuring and wrapping them again."""
        self.print(Segments(segment for line in lines for segment in line.render(self, end="\n")), crop=False)
