"""Shows a claim in place: its source lines, with carets under it."""

from __future__ import annotations

from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from whatlogs.model.verdicts import SourceLine
from whatlogs.render.text import one_line

MOST_LINES = 6


def excerpt_lines(excerpt: list[SourceLine], width: int) -> Iterator[Text]:
    """A claim of several lines gets a bar beside them, which is easier to read than carets under each."""
    if not excerpt:
        return
    digits = len(str(excerpt[-1].number))
    room = max(width - digits - 7, 10)

    def row(label: object, *parts: str | tuple[str, str]) -> Text:
        text = Text.assemble((f"  {label:>{digits}} | ", "blue"), *parts)
        text.truncate(room + digits + 7, overflow="ellipsis")
        return text

    if len(excerpt) == 1:
        before, claim, after = _parts(excerpt[0], room)
        carets = "^" * max(min(cell_len(claim), room - cell_len(before)), 1)
        yield row(excerpt[0].number, before + claim + after)
        yield row("", " " * cell_len(before), (carets, "bold red"))
        return
    for line in excerpt[:MOST_LINES]:
        yield row(line.number, ("> ", "bold red"), _shown(line.text))
    if len(excerpt) > MOST_LINES:
        yield row("", ("⋮", "bold red"))


def _parts(line: SourceLine, room: int) -> tuple[str, str, str]:
    """The text before, in and after the claim. A long line loses its start, so that the claim stays in view."""
    before, claim, after = map(
        _shown, (line.text[: line.start], line.text[line.start : line.end], line.text[line.end :])
    )
    allowed = max(room - cell_len(claim), room // 3)
    if cell_len(before) > allowed:
        before = before[-allowed:]
        while cell_len(before) >= allowed:
            before = before[1:]
        before = "…" + before
    return before, claim, after


def _shown(text: str) -> str:
    return one_line(text.replace("\t", "    "))
