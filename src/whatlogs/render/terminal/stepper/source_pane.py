"""The source, scrolled to the current expression."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cache
from operator import itemgetter

from rich.text import Text

from whatlogs.model.source import Highlighter, Source, Span
from whatlogs.render.terminal.listing import ROWS_PER_LINE, coloured, line_breaks, shown_code

MARK_STYLE = "not dim bold underline reverse"


class SourcePane:
    """Draws the source. `code_lines` gives the numbers of the lines worth showing."""

    def __init__(self, tokens: Highlighter, code_lines: Callable[[Source], range]) -> None:
        self._tokens = cache(lambda source: list(tokens(source)))
        self._code_lines = cache(code_lines)

    def lines(self, focus: Span, *, marked: bool, width: int, height: int) -> list[Text]:
        code = self._code_lines(focus.source)
        centre = focus.line if marked else max(focus.line, code.start)
        first = max(min(code.start, centre), centre - height)
        last = min(max(code.stop - 1, centre), centre + height)
        rows: list[Text] = []
        at = 0
        for number in range(first, last + 1):
            own = self._rows(focus, number, marked, width)
            if number == centre:
                at = len(rows) + next((index for index, row in enumerate(own) if row.plain[0] == "▶"), 0)
            rows += own
        top = max(0, min(at - height // 2, len(rows) - height))
        return rows[top : top + height]

    def _rows(self, focus: Span, number: int, marked: bool, width: int) -> list[Text]:
        digits = len(str(len(focus.source.lines)))
        room = max(2, width - digits - 3)
        text, mark = self._line(focus, number, marked, room * ROWS_PER_LINE)
        breaks = list(line_breaks(text.plain, room))
        pointed = None if mark is None else bisect_right(breaks, mark)
        inside = marked and focus.line < number <= focus.end_line
        return [
            Text.assemble(
                ("▶" if index == pointed else "┃" if inside else " ", "bold yellow"),
                (f"{'↪' if index else number:>{digits}}  ", "dim"),
                row,
            )
            for index, row in enumerate(text.divide(breaks))
        ]

    def _line(self, focus: Span, number: int, marked: bool, length: int) -> tuple[Text, int | None]:
        """The line, or the part of a long one that holds the focus, and where the mark begins in it."""
        source = focus.source
        line_start = source.line_starts[number - 1]
        line_end = line_start + len(source.lines[number - 1].rstrip())
        is_far = number == focus.line and line_end - line_start > length and focus.column > length // 2
        start = focus.start - length // 2 if is_far else line_start
        end = min(line_end, start + length)
        code = source.text[start:end]

        tokens = self._tokens(source)
        within = slice(bisect_right(tokens, start, key=itemgetter(1)), bisect_left(tokens, end, key=itemgetter(0)))
        text = coloured(code, ((first - start, last - start, kind) for first, last, kind in tokens[within]))
        before, after = "…" if is_far else "", "…" if end < line_end else ""
        text = Text.assemble(before, text, after)
        if not marked or number != focus.line:
            return text, None
        mark, mark_end = (len(before + shown_code(code[: offset - start])) for offset in (focus.start, focus.end))
        text.stylize(MARK_STYLE, mark, mark_end)
        return text, mark
