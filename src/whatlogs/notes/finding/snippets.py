"""A note and its snippets, each with the text that belongs to it."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain

from whatlogs.frontend.bindings import Bindings, bindings_of
from whatlogs.frontend.named_files import Program
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span, Surroundings
from whatlogs.notes.finding.blocks import Block, lines_of, part_of, stripped
from whatlogs.notes.finding.dependencies import Dependencies
from whatlogs.notes.finding.programs import File, Programs
from whatlogs.notes.finding.running import program_of
from whatlogs.notes.finding.scanning import pieces

PUZZLE_EXTENSIONS = (".js", ".mjs", ".cjs", ".ts", ".jsx", ".tsx", ".vue", ".html", ".htm")
MARKDOWN_EXTENSIONS = (".md", ".mdx", ".markdown")
ASCIIDOC_EXTENSIONS = (".adoc", ".asciidoc", ".asc")
TEXT_EXTENSIONS = (".txt",)
COMMENT_OPENER = re.compile(r"\s*(?://+|/\*+|<!--|\*(?!\*\S))?")


class CommentLine(NamedTuple):
    """One line of a comment, without the comment's marks."""

    text: Span
    beside_code: bool
    code_line: int  # the last line of the program with code on it, up to here; 0 if there is none


class Note:
    """The snippets of one file, in order."""

    def __init__(self, prelude: str = "", place: Surroundings | None = None, fuel: float = 1) -> None:
        self.place = place or Surroundings()
        self.prelude = prelude  # code that runs before each snippet
        self.fuel = fuel  # multiplies each snippet's budget of work
        self.snippets: list[Snippet] = []
        self._indexes: dict[Snippet, int] = {}

    def add(self, snippet: Snippet) -> None:
        self._indexes[snippet] = len(self.snippets)
        self.snippets.append(snippet)

    def index(self, snippet: Snippet) -> int:
        return self._indexes[snippet]

    def neighbour(self, snippet: Snippet, step: int) -> Snippet | None:
        """The snippet that is `step` places further on, if it stands under the same heading."""
        index = self.index(snippet) + step
        other = self.snippets[index] if 0 <= index < len(self.snippets) else None
        return other if other and other.section == snippet.section else None

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.snippets)

    @cached_property
    def programs(self) -> Programs:
        return Programs(self.snippets)


@dataclass(eq=False)
class Snippet:
    """The code of one fence, of a stretch of plain text or of a whole puzzle file."""

    note: Note = field(repr=False)
    lines: list[Span]
    extension: str
    is_file: bool = False
    tail: list[Span] = field(default_factory=list)  # bare text inside the fence, after the code
    headings: list[str] = field(default_factory=list)
    section: int = 0  # the same for all snippets between two headings
    before: list[Block] = field(default_factory=list)  # since the last heading or snippet
    after: list[Block] = field(default_factory=list)  # up to the next one
    page: str | None = None
    directives: list[str] = field(default_factory=list)
    continues: bool | None = None  # whether it goes on from the snippet before, if a directive says
    may_be_glued: bool = False  # prose may follow the last word of an answer with no break
    info: str = ""  # the fence's language and options
    title: str | None = None  # the file name that the fence, or a label just above it, gives
    session: str | None = None  # if it is a session at a console, the same as code with comments
    is_module: bool = False  # a label says that it is an ES module; JavaScript then has the extension `.mjs`

    @property
    def previous(self) -> Snippet | None:
        """The snippet before it under the same heading."""
        return self.note.neighbour(self, -1)

    @property
    def following(self) -> Snippet | None:
        """The snippet after it under the same heading."""
        return self.note.neighbour(self, 1)

    @property
    def prelude(self) -> str:
        return self.note.prelude

    @cached_property
    def contexts(self) -> list[list[Snippet]]:
        """The lists of earlier snippets that it may continue, likeliest first. `[[]]` if it stands alone."""
        return [[]] if self.is_file else self.note.dependencies.contexts(self.note.index(self))

    @cached_property
    def files(self) -> list[File]:
        """The files of its program, with the entry first, if that has several. They must not run as one script."""
        return [] if self.is_file else self.note.programs.files(self.note.index(self))

    @cached_property
    def program(self) -> Program | None:
        """Its `files` as they run, if it is clear which one starts."""
        return program_of(self) if self.files else None

    @property
    def place(self) -> Surroundings:
        """Where the other files are when it runs."""
        program = self.program
        return self.note.place._replace(given=program.others, name=program.entry.path) if program else self.note.place

    @property
    def entry(self) -> File | None:
        """The one of its `files` that starts the program."""
        return self.files[0] if self.files else None

    @cached_property
    def code(self) -> str:
        return self.session or "\n".join(line.text for line in self.lines)

    @cached_property
    def bindings(self) -> Bindings:
        """What the parser finds in it. A page is not parsed."""
        return Bindings() if self.is_page else bindings_of(self.code, is_typescript=self.extension in (".ts", ".tsx"))

    @cached_property
    def _comment_ranges(self) -> list[tuple[int, int]]:
        """The start and end of each comment. After a syntax error the parser may miss some, so they are scanned."""
        if not any(mark in self.code for mark in ("//", "/*", "<!--")):
            return []
        if self.bindings.parses:
            return self.bindings.comments
        return [(piece.start, piece.end) for piece in pieces(self.code) if piece.kind == "comment"]

    @cached_property
    def _code_ranges(self) -> list[tuple[int, int]]:
        """What stands before each comment, and after the last."""
        edges = [0, *chain.from_iterable(self._comment_ranges), len(self.code)]
        return list(zip(edges[::2], edges[1::2], strict=True))

    @cached_property
    def bare_code(self) -> str:
        """The code without its comments."""
        return "".join(self.code[start:end] for start, end in self._code_ranges)

    @cached_property
    def squeezed_code(self) -> str:
        """The code without comments, spaces and semicolons, so that layout makes no difference."""
        return "".join(self.bare_code.replace(";", "").split())

    @property
    def is_page(self) -> bool:
        return self.extension in (".html", ".htm")

    @cached_property
    def is_declared_puzzle(self) -> bool:
        """Whether it is a file that names its runtime, and so is complete as it stands."""
        return self.is_file and "@runtime" in self.code

    @cached_property
    def surroundings(self) -> str:
        """All that the note says near it."""
        comments = (comment.text for comment in self.comments)
        lines = (*lines_of(self.before), *lines_of(self.after), *comments, *self.tail)
        return "\n".join((*self.headings, self.info, *(line.text for line in lines)))

    @cached_property
    def comments(self) -> list[CommentLine]:
        if self.session:
            return []
        starts = list(accumulate((line.end - line.start + 1 for line in self.lines), initial=0))
        found: list[CommentLine] = []
        code_line = 0
        for (code_start, _), (start, end) in zip(self._code_ranges, self._comment_ranges, strict=False):
            if code := self.code[code_start:start].rstrip():
                code_line = bisect_right(starts, code_start + len(code) - 1)
            is_block = not self.code.startswith("//", start)
            for number in range(bisect_right(starts, start), bisect_right(starts, end - 1) + 1):
                line, offset = self.lines[number - 1], starts[number - 1]
                text = part_of(line, max(start - offset, 0), min(end - offset, line.end - line.start))
                found.append(CommentLine(_without_marks(text, is_block), number == code_line, code_line))
        return found

    @cached_property
    def last_code_line(self) -> int:
        """The number of the last line that has code on it; in a page, that of its last script."""
        limit = len((self.code.rpartition("</script>")[0] if self.is_page else "") or self.code)
        for start, end in reversed(self._code_ranges):
            if code := self.code[start : min(end, limit)].rstrip():
                return self.code.count("\n", 0, start + len(code)) + 1
        return 0


def _without_marks(line: Span, is_block: bool) -> Span:
    if is_block:
        text = line.text.rstrip()
        text = text[:-1].rstrip("*") if text.endswith("*/") else text.removesuffix("-->")
        line = part_of(line, 0, len(text))
    opener = COMMENT_OPENER.match(line.text)
    return stripped(part_of(line, opener.end() if opener else 0))
