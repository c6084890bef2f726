"""Where `util.inspect` breaks lines."""

import math

from whatlogs.hosts.console.node.options import Options
from whatlogs.hosts.console.node.strings import display_width
from whatlogs.model.records import NamedTuple

SEPARATOR = len(", ")
MOST_UNGROUPED = 6
MOST_COLUMNS = 15
CHARACTER_ASPECT = 2.5  # a character is this much taller than wide, and the grid aims to look square
MARGIN = 10


class Heading(NamedTuple):
    """The text around an object's entries. Without entries, a `base` such as `[Function: f]` is printed alone."""

    base: str = ""
    opening: str = "{"
    closing: str = "}"


def on_one_line(heading: Heading, entries: list[str], indent: int, options: Options) -> str | None:
    """The entries on one line, or None if they do not fit."""
    joined = ", ".join(entries)
    width = len(joined) + SEPARATOR + indent + len(heading.opening) + len(heading.base) + MARGIN
    if width > options.break_length or "\n" in joined or "\n" in heading.base:
        return None
    return f"{_start(heading)} {joined} {heading.closing}"


def on_many_lines(heading: Heading, entries: list[str], indent: int) -> str:
    margin = "\n" + " " * indent
    body = f",{margin}  ".join(entries)
    return f"{_start(heading)}{margin}  {body}{margin}{heading.closing}"


def hanging(heading: Heading, entries: list[str], indent: int, options: Options) -> str:
    """Lays entries out with the braces on their first and last lines, as Node 10 and `compact: true` do."""
    base, opening, closing = heading
    start = f"{opening} {base}" if base else opening
    fits = max(sum(map(len, entries)), len(entries)) + len(entries) <= options.break_length
    if fits and (not options.style.counts_compact_levels or "\n" not in base):
        return f"{start} {', '.join(entries)} {closing}"
    margin = "\n" + " " * (indent + 2)
    body = f",{margin}".join(entries)
    return f"{start}{' ' if len(start) == 1 else margin}{body} {closing}"


def in_columns(entries: list[str], indent: int, options: Options, *, numeric: bool) -> list[str]:
    """The rows of a grid, for an array of many short entries; otherwise `entries` as they are."""
    has_trailer = len(entries) > options.max_array_length
    cells = entries[:-1] if has_trailer else entries
    widths = [display_width(cell) for cell in cells]
    columns = _column_count(widths, len(entries), options.break_length - indent, options) if cells else 1
    if columns <= 1:
        return entries
    column_widths = [max(widths[column::columns], default=0) for column in range(columns)]
    rows = []
    for start in range(0, len(cells), columns):
        row = cells[start : start + columns]
        gaps = [" " * (column_widths[column] - widths[start + column]) for column in range(len(row))]
        if numeric:
            rows.append(", ".join(gap + cell for cell, gap in zip(row, gaps, strict=True)))
        else:
            rows.append("".join(f"{cell}, {gap}" for cell, gap in zip(row[:-1], gaps, strict=False)) + row[-1])
    return rows + entries[len(cells) :]


def _column_count(widths: list[int], entry_count: int, room: float, options: Options) -> int:
    widest = max(widths) + SEPARATOR
    total = sum(widths) + SEPARATOR * len(widths)
    if widest * 3 >= room or (total / widest <= 5 and max(widths) > 6):
        return 1
    typical = max(widest - 3 - math.sqrt(widest - total / entry_count), 1)
    square = math.floor(math.sqrt(CHARACTER_ASPECT * typical * len(widths)) / typical + 0.5)
    return int(min(square, room / widest, options.compact * 4, MOST_COLUMNS))


def _start(heading: Heading) -> str:
    return f"{heading.base} {heading.opening}" if heading.base else heading.opening
