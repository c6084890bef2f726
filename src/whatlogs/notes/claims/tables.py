"""Answers in a Markdown table: one in a cell, or one down a column."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runs import footing_after, is_blank
from whatlogs.notes.finding.blocks import Block, Prose, part_of, stripped
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.source import Span

CELL = re.compile(r"(?<=\|)[^|]*(?=\|)")


def _cells(block: Block) -> list[Span]:
    if not isinstance(block, Prose) or not block.line.text.lstrip().startswith("|"):
        return []
    return [stripped(part_of(block.line, *match.span())) for match in CELL.finditer(block.line.text)]


def tables(snippet: Snippet) -> Iterator[Claim]:
    for is_table, group in groupby(map(_cells, snippet.after), key=bool):
        header, *rows = group
        rows = [row for row in rows[1:] if len(row) == len(header)]
        for column, title in enumerate(header if is_table else ()):
            filled = [row for row in rows if not is_blank(row[column])]
            if len(filled) > 1:
                yield Claim([row[column] for row in filled], Footing.POSSIBLE, title.text, closed=True)
            for row in filled if column else ():
                # In a table of steps, a cell holds only that step's output.
                footing = min(footing_after(title.text, Footing.POSSIBLE), Footing.PLACED)
                yield Claim([row[column]], footing, f"{row[0].text} {title.text}", is_sentence=True)
