"""Answers in a Markdown table: one in a cell, or one down a column."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, pairwise

from whatlogs.model.source import Span
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.labels import confidence_after, is_blank, is_runtime_title
from whatlogs.notes.claims.starts import MOST_LINES, is_readable
from whatlogs.notes.finding.blocks import Block, Prose, part_of, stripped
from whatlogs.notes.finding.snippets import Snippet

MOST_COLUMNS = 12


def _cells(block: Block) -> list[Span]:
    if not isinstance(block, Prose) or not is_readable(block.line) or not block.line.text.lstrip().startswith("|"):
        return []
    bars = [at for at, character in enumerate(block.line.text) if character == "|"]
    return [stripped(part_of(block.line, left + 1, right)) for left, right in pairwise(bars)]


def tables(snippet: Snippet) -> Iterator[Claim]:
    for is_table, group in groupby(map(_cells, snippet.after), key=bool):
        if is_table:
            header, *rest = group
            rows = [row for row in rest[1:MOST_LINES] if len(row) == len(header)]  # past the rule below the header
            for column in range(min(len(header), MOST_COLUMNS)):
                yield from _in_column(header, [row for row in rows if not is_blank(row[column])], column)


def _in_column(header: list[Span], rows: list[list[Span]], column: int) -> Iterator[Claim]:
    title = header[column].text
    if len(rows) > 1:
        # Beside a column of code or of steps, the rows may be in source order.
        others = (n for n, cell in enumerate(header) if not is_runtime_title(cell.text))
        lists_output = is_runtime_title(title) and all(row[n].text.isdigit() for n in others for row in rows)
        confidence = Confidence.PLACED if lists_output else Confidence.POSSIBLE
        yield Claim(
            [row[column] for row in rows], confidence, title, closed=True, is_pieced=True, is_aside=not lists_output
        )
    # In a table of steps, a cell holds only that step's output, so no title makes it certain.
    confidence = min(confidence_after(title, is_placed=False), Confidence.PLACED)
    if is_runtime_title(title):
        yield from (Claim([row[column]], confidence, title, is_sentence=True) for row in rows if len(rows) == 1)
    if column:
        confidence = Confidence.POSSIBLE if is_runtime_title(title) else confidence
        yield from (Claim([row[column]], confidence, f"{row[0].text} {title}", is_sentence=True) for row in rows)
