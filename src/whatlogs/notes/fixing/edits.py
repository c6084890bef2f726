"""Edits, and how they go into a text so that every other byte stays."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source, Span

LINE_END = re.compile(r"\r\n|\r|\n")


class Edit(NamedTuple):
    span: Span
    text: str


def applied(text: str, edits: Iterable[Edit]) -> str:
    """`text` is the file as it was saved. The edits point into its `Source`, which has other line ends and no BOM."""
    line_ends = list(LINE_END.finditer(text))
    starts = [int(text.startswith("\ufeff")), *(match.end() for match in line_ends)]

    def offset(source: Source, position: int) -> int:
        line = source.line_at(position) - 1
        return starts[line] + position - source.line_starts[line]

    pieces, done = [], 0
    for span, replacement in sorted(edits, key=lambda edit: edit.span[1:]):
        line_end = line_ends[min(span.line, len(line_ends)) - 1][0] if line_ends else "\n"
        pieces += [text[done : offset(span.source, span.start)], replacement.replace("\n", line_end)]
        done = offset(span.source, span.end)
    return "".join(pieces) + text[done:]


def changed_lines(edits: list[Edit]) -> list[str]:
    """The lines that the edits touch, as they would be."""
    edits = sorted(edits, key=lambda edit: edit.span[1:])
    source = edits[0].span.source
    pieces, done = [], source.line_starts[edits[0].span.line - 1]
    for span, replacement in edits:
        pieces += [source.text[done : span.start], replacement]
        done = span.end
    return "".join([*pieces, source.text[done:].partition("\n")[0]]).split("\n")


def shifted(lines: list[int], edits: list[Edit]) -> list[int]:
    """Where those lines are after the edits."""
    changes = sorted((span.line, text.count("\n") - span.text.count("\n")) for span, text in edits)
    totals = list(accumulate((added for _, added in changes), initial=0))
    return sorted({line + totals[bisect_left(changes, line, key=lambda change: change[0])] for line in lines})
