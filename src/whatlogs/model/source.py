"""Source text and places in it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple


class Source:
    """One text with LF line ends and no BOM. Offsets count code points."""

    def __init__(self, text: str, path: str = "<stdin>") -> None:
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.path = path

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.lines[:-1]), initial=0))

    def line_at(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def whole(self) -> Span:
        return Span(self, 0, len(self.text))


class Span(NamedTuple):
    """A stretch of a source. Lines and columns count from 1."""

    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.line_at(self.start)

    @property
    def end_line(self) -> int:
        return self.source.line_at(max(self.start, self.end - 1))

    @property
    def column(self) -> int:
        return self.start - self.source.line_starts[self.line - 1] + 1


Token = tuple[int, int, str]  # a stretch to colour: its start, its end and its kind
Highlighter = Callable[[Source], Iterable[Token]]
