"""Source text and places in it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import accumulate

from whatlogs.model.records import NamedTuple


class Library(NamedTuple):
    """An installed package."""

    name: str
    version: str


class Source:
    """One text with LF line ends and no BOM. Offsets count code points."""

    library: Library | None = None  # the package that this is a file of

    def __init__(self, text: str, path: str = "<stdin>") -> None:
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.path = path
        self.label = ""  # what explanations call it, if it is one of the puzzle's other files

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


def is_library(source: Source) -> bool:
    return source.library is not None


class Surroundings(NamedTuple):
    """Where a puzzle's other files are. By default it has none, and packages are sought from the working folder."""

    folder: str | None = None  # the puzzle's own
    root: str | None = None  # source files under this folder may be read
    given: tuple[Source, ...] = ()  # files that came with it; each `path` is from the puzzle's folder
    name: str | None = None  # what those call the puzzle, if that is not the last part of its path
    is_checked: bool = False  # it may be a stranger's text in CI, so no JSON is read from `root`: keys are kept in it
    is_excerpt: bool = False  # it is in a note, whose author may have files that `root` lacks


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

    def contains(self, inner: Span) -> bool:
        return self.source is inner.source and self.start <= inner.start and inner.end <= self.end


Token = tuple[int, int, str]  # a stretch to colour: its start, its end and its kind
Highlighter = Callable[[Source], Iterable[Token]]
