"""Source code: the numbered listing, and the line that an error points to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rich.cells import cell_len, chop_cells
from rich.text import Text

from whatlogs.frontend.puzzle_file import without_answer
from whatlogs.model.results import Solution
from whatlogs.model.source import Highlighter, Source, Span, Token
from whatlogs.render.terminal.layout import GUTTER, TAB_SIZE
from whatlogs.render.text import visible

STYLES = {"keyword": "magenta", "string": "green", "number": "cyan", "comment": "dim"}
LONGEST_LISTING = 150
ROWS_PER_LINE = 3
SPACE_LOOKBACK = 16  # how far back to look for a space to break a long line at


def listing(source: Source, tokens: Iterable[Token], mentioned: set[int], width: int) -> Iterator[Text]:
    """Draws the numbered source. A long one shows only the `mentioned` lines."""
    lines = without_answer(source).split("\n")
    filled = [number for number, line in enumerate(lines, 1) if line.strip()]
    numbers = list(range(filled[0], filled[-1] + 1)) if filled else []
    if len(numbers) > LONGEST_LISTING:
        numbers = [number for number in numbers if number in mentioned][:LONGEST_LISTING]
    gutter = max(GUTTER, len(str(len(source.lines))))
    by_line = _tokens_by_line(source, tokens, set(numbers))
    elision = Text(f"{'⋮':>{gutter}} │", "dim")
    previous = filled[0] - 1 if filled else 0
    for number in numbers:
        if number != previous + 1:
            yield elision
        previous = number
        for index, row in enumerate(_rows(lines[number - 1], by_line[number], width - gutter - 3)):
            yield Text.assemble((f"{'' if index else number:>{gutter}} │ ", "dim"), row)
    if filled and previous != filled[-1]:
        yield elision


def whole_puzzle(solution: Solution, tokens: Highlighter, width: int) -> Iterator[Text]:
    """Draws a puzzle and the files that came in the same text, in that text's order."""
    files = [solution.source, *solution.files]
    for index, file in enumerate(sorted(files, key=lambda file: len(file.text) - len(file.text.lstrip("\n")))):
        yield from [Text()] if index else []
        yield from listing(file, tokens(file), set(), width)


def _tokens_by_line(source: Source, tokens: Iterable[Token], numbers: set[int]) -> dict[int, list[Token]]:
    by_line: dict[int, list[Token]] = defaultdict(list)
    for start, end, kind in tokens:
        for number in numbers.intersection(range(source.line_at(start), source.line_at(end) + 1)):
            offset = source.line_starts[number - 1]
            by_line[number].append((start - offset, end - offset, kind))
    return by_line


def _rows(line: str, tokens: list[Token], width: int) -> list[Text]:
    line = line.rstrip()
    kept = line[: width * ROWS_PER_LINE + 1]
    text = coloured(kept, tokens)
    if text.cell_len <= width:
        return [text]
    rows = list(text.divide(line_breaks(text.plain, width - 1)))
    return rows if len(rows) <= ROWS_PER_LINE else [*rows[: ROWS_PER_LINE - 1], rows[ROWS_PER_LINE - 1].append("…")]


def coloured(code: str, tokens: Iterable[Token]) -> Text:
    """Highlights code. The offsets of `tokens` count from the start of `code`, and may lie outside it."""
    text = Text(shown_code(code))
    for start, end, kind in tokens:
        if start < len(code):
            text.stylize(STYLES[kind], len(shown_code(code[: max(0, start)])), len(shown_code(code[:end])))
    return text


def line_breaks(line: str, width: int) -> Iterator[int]:
    """Where to break a long line: where it is full, or just after a space that is near."""
    start = 0
    while cell_len(line[start:]) > width:
        full = start + len(chop_cells(line[start:], width)[0])
        start = line.rfind(" ", max(start, full - SPACE_LOOKBACK), full) + 1 or full
        yield start


def shown_code(code: str) -> str:
    return visible(code).replace("\t", " " * TAB_SIZE)


def excerpt(span: Span, width: int) -> list[Text]:
    """The span's first line, or a window on it, with carets under the span."""
    gutter = f"{span.line:>{GUTTER}} │ "
    room = width - len(gutter)
    line, column = span.source.lines[span.line - 1], span.column - 1
    before = shown_code(line[max(0, column - room) : column])
    after = shown_code(line[column : column + room + 1])
    if cell_len(before + after) > room:
        before = _fitted(before[::-1], max(room // 2, room - 1 - cell_len(after)))[::-1]
        after = _fitted(after, room - cell_len(before))
    marked = shown_code(line[column : column + min(room, span.end - span.start)])
    carets = max(1, min(cell_len(marked), cell_len(after)))
    return [
        Text.assemble((gutter, "dim"), before + after),
        Text.assemble((f"{'│ ':>{len(gutter)}}", "dim"), " " * cell_len(before), ("^" * carets, "bold red")),
    ]


def _fitted(code: str, width: int) -> str:
    return code if cell_len(code) <= width else chop_cells(code, width - 1)[0] + "…"
