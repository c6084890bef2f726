"""Line numbers that know their file, for puzzles of several files."""

from __future__ import annotations

from whatlogs.model.source import Source, Span
from whatlogs.render.text import one_line, shortened

FILE_LENGTH = 24


class LineInFile(int):
    """A line of a file other than the one that was asked about. A sentence that is given one names the file."""

    file: str


def file_label(source: Source) -> str:
    return one_line(shortened(source.label, FILE_LENGTH))


def line_of(span: Span) -> int:
    if not span.source.label:
        return span.line
    line = LineInFile(span.line)
    line.file = file_label(span.source)
    return line


def gutter_text(line: int | None) -> str:
    """A line as a margin shows it: `3`, or `a.js:3`."""
    return f"{line.file}:{line}" if isinstance(line, LineInFile) else str(line or "")
