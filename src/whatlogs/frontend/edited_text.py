"""The text that the parser is given, and the way back from it to the source."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from whatlogs.frontend.characters import LETTER, stand_ins
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span

TRIVIA = re.compile(rb"(?:\s+|//.*|/\*(?s:.*?)\*/)*+")
WORD = re.compile(rb"[\w$\\]*")
# Makes any operand a member expression, for places where the grammar takes nothing else. Lowering drops it.
FILLER_MEMBER = b"." + LETTER.encode() + b" "


class Edit(NamedTuple):
    offset: int
    data: bytes
    inserted: bool = False  # otherwise it overwrites as many bytes


def insert(offset: int, data: bytes = b";") -> Edit:
    return Edit(offset, data, inserted=True)


def blank(start: int, end: int) -> Edit:
    return Edit(start, b" " * (end - start))


def disguise(start: int, end: int) -> Edit:
    """Turns a stretch into plain letters, as far as the parser can tell."""
    return Edit(start, LETTER.encode() * (end - start))


class EditedText:
    """Source text with edits for the parser, which reads `data`. `text` has the real characters, less types."""

    def __init__(self, region: Span, given: Sequence[Edit] = ()) -> None:
        self.region = region
        self.text = region.text
        self.data = stand_ins(self.text)
        self.insertions: list[int] = []  # offsets of the inserted characters, ascending
        # What erasing TypeScript leaves for lowering to do, by the place of the name.
        self.enums: dict[Span, bool] = {}  # is it a const enum?
        self.parameter_properties: set[Span] = set()
        self.type_names: set[str] = set()
        if given:
            self.rewrite(given)

    def rewrite(self, edits: Sequence[Edit]) -> None:
        """Like `apply`, but the old characters are gone from `text` too."""
        text = list(self.text)
        for edit in edits:
            if not edit.inserted:
                text[edit.offset : edit.offset + len(edit.data)] = edit.data.decode()
        self.text = "".join(text)
        self.apply(edits)

    def apply(self, edits: Iterable[Edit]) -> None:
        data = bytearray(self.data)
        additions: dict[int, bytes] = {}
        for edit in edits:
            if edit.inserted:
                additions[edit.offset] = edit.data
            else:
                data[edit.offset : edit.offset + len(edit.data)] = edit.data
        self.data = bytes(data)
        if additions:
            self._insert(sorted(additions.items()))

    def _insert(self, additions: list[tuple[int, bytes]]) -> None:
        data: list[bytes] = []
        text: list[str] = []
        insertions: list[int] = []
        done = shift = 0
        for offset, addition in [*additions, (len(self.data), b"")]:
            data += self.data[done:offset], addition
            text += self.text[done:offset], addition.decode()
            earlier = self.insertions[bisect_left(self.insertions, done) : bisect_left(self.insertions, offset)]
            insertions += (place + shift for place in earlier)
            insertions += range(offset + shift, offset + shift + len(addition))
            done, shift = offset, shift + len(addition)
        self.data, self.text, self.insertions = b"".join(data), "".join(text), insertions

    def span(self, start: int, end: int) -> Span:
        """The place in the source. It is empty for inserted text."""
        source, base, _ = self.region
        if insertions := self.insertions:
            start -= bisect_left(insertions, start)
            end -= bisect_left(insertions, end)
        return tuple.__new__(Span, (source, base + start, base + end))  # twice as quick as `Span()`

    def near(self, offset: int) -> Span:
        """A few characters from there on, to quote."""
        return self.span(min(offset, len(self.data)), min(offset + 20, len(self.data)))

    def skip_trivia(self, offset: int) -> int:
        return match.end() if (match := TRIVIA.match(self.data, offset)) else offset

    def following(self, offset: int) -> tuple[int, bool]:
        """Where the next token starts, and whether a line break comes first."""
        start = self.skip_trivia(offset)
        return start, self.data.find(b"\n", offset, start) >= 0

    def word_at(self, offset: int) -> str:
        return self.text[offset : match.end()] if (match := WORD.match(self.data, offset)) else ""

    def is_inserted(self, offset: int) -> bool:
        return bisect_left(self.insertions, offset) != bisect_left(self.insertions, offset + 1)
