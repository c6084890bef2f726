"""Fitting lines into a box of fixed size."""

from __future__ import annotations

from rich.text import Text


def fitted(text: Text, width: int) -> Text:
    """Cuts or pads a line to exactly `width` cells."""
    text = text.copy()
    text.truncate(width, overflow="ellipsis")
    return Text.assemble(text, " " * (width - text.cell_len))


def boxed(lines: list[Text], height: int) -> list[Text]:
    """Cuts or pads to exactly `height` lines."""
    if len(lines) > height > 0:
        return [*lines[: height - 1], lines[height - 1] + "…"]
    return lines[:height] + [Text() for _ in range(height - len(lines))]


def rule(title: str, width: int) -> Text:
    line = Text.assemble(("─ ", "dim"), (title, "bold"), " ") if title else Text()
    return fitted(line.append("─" * (width - line.cell_len), "dim"), width)
