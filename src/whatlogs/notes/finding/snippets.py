"""A program in a note, with the text that belongs to it."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from whatlogs.model.source import Span
from whatlogs.notes.finding.blocks import Block, lines_of, part_of, stripped
from whatlogs.notes.finding.scanning import pieces, without_comments

PUZZLE_EXTENSIONS = (".js", ".mjs", ".cjs", ".ts", ".html", ".htm")
MARKDOWN_EXTENSIONS = (".md", ".mdx", ".markdown")
TEXT_EXTENSIONS = (".txt",)
COMMENT_OPENER = re.compile(r"\s*(?://+|/\*+|<!--|\*(?!\*\S))?")
LAYOUT = re.compile(r"[\s;]")


class CommentLine(NamedTuple):
    """One line of a comment, without the comment's marks."""

    text: Span
    beside_code: bool
    code_line: int  # the last line of the program with code on it, up to here; 0 if there is none


@dataclass(eq=False)
class Snippet:
    lines: list[Span]
    extension: str
    is_file: bool = False
    tail: list[Span] = field(default_factory=list)  # bare text inside the fence, after the code
    headings: list[str] = field(default_factory=list)
    before: list[Block] = field(default_factory=list)  # since the last heading or snippet
    after: list[Block] = field(default_factory=list)  # up to the next one
    earlier: list[Snippet] = field(default_factory=list)  # all those of the note; shared, so see `position`
    position: int = 0
    previous: Snippet | None = None  # under the same heading
    following: Snippet | None = None
    page: str | None = None
    directives: list[str] = field(default_factory=list)
    may_be_glued: bool = False  # prose may follow the last word of an answer with no break
    info: str = ""

    @cached_property
    def code(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @cached_property
    def bare_code(self) -> str:
        return without_comments(self.code)

    @cached_property
    def squeezed_code(self) -> str:
        """The same however it is laid out."""
        return LAYOUT.sub("", self.bare_code)

    @property
    def is_page(self) -> bool:
        return self.extension in (".html", ".htm")

    @cached_property
    def is_declared_puzzle(self) -> bool:
        """A file that names its runtime is whole, and is meant as it stands."""
        return self.is_file and "@runtime" in self.code

    @cached_property
    def surroundings(self) -> str:
        """All that the note says near it."""
        comments = (comment.text for comment in self.comments)
        lines = (*lines_of(self.before), *lines_of(self.after), *comments, *self.tail)
        return "\n".join((*self.headings, self.info, *(line.text for line in lines)))

    @cached_property
    def comments(self) -> list[CommentLine]:
        starts = list(accumulate((line.end - line.start + 1 for line in self.lines), initial=0))
        found: list[CommentLine] = []
        code_line = 0
        for piece in pieces(self.code):
            if piece.kind not in ("comment", "newline"):
                code_line = bisect_right(starts, piece.end - 1)
            if piece.kind != "comment":
                continue
            first, last = bisect_right(starts, piece.start), bisect_right(starts, piece.end - 1)
            for number in range(first, last + 1):
                line, offset = self.lines[number - 1], starts[number - 1]
                text = part_of(line, max(piece.start - offset, 0), min(piece.end - offset, line.end - line.start))
                is_block = not self.code.startswith("//", piece.start)
                found.append(CommentLine(_without_marks(text, is_block), number == code_line, code_line))
        return found

    @cached_property
    def last_code_line(self) -> int:
        """In a page, that of its last script."""
        code = self.code.rpartition("</script>")[0] if self.is_page else self.code
        ends = [piece.end for piece in pieces(code or self.code) if piece.kind not in ("comment", "newline")]
        return self.code.count("\n", 0, ends[-1]) + 1 if ends else 0


def _without_marks(line: Span, is_block: bool) -> Span:
    if is_block:
        text = line.text.rstrip()
        text = text[:-1].rstrip("*") if text.endswith("*/") else text.removesuffix("-->")
        line = part_of(line, 0, len(text))
    opener = COMMENT_OPENER.match(line.text)
    return stripped(part_of(line, opener.end() if opener else 0))
