"""Which blocks are programs, and which text belongs to each."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from pathlib import PurePath
from typing import NamedTuple

from whatlogs.notes import phrases
from whatlogs.notes.finding.blocks import Block, Fence, Heading, Prose, line_spans, part_of, stripped
from whatlogs.notes.finding.markdown import markdown_blocks
from whatlogs.notes.finding.scanning import STATEMENT, looks_like_code, pieces
from whatlogs.notes.finding.unfenced import unfenced_blocks
from whatlogs.source import Source, Span

PUZZLE_EXTENSIONS = (".js", ".mjs", ".cjs", ".ts", ".html", ".htm")
MARKDOWN_EXTENSIONS = (".md", ".mdx", ".markdown")
TEXT_EXTENSIONS = (".txt",)
EXTENSION_OF_LANGUAGE = {"ts": ".ts", "typescript": ".ts", "mjs": ".mjs", "cjs": ".cjs", "html": ".html"}
# People tag JavaScript with whatever colours it nicely.
CODE_LANGUAGES = frozenset(
    {"", "js", "javascript", "jsx", "tsx", "node", "nodejs", "es6", "ecmascript", "js-nolint", "java", "react"}
    | {"text", "txt", "plain", "plaintext", "ts", "typescript", "mjs", "cjs", "arduino", "scss", "livescript"}
)
DIRECTIVE = re.compile(r"(?:<!--|\{/\*)\s*whatlogs:\s*(.*?)\s*(?:-->|\*/\})")
COMMENT_OPENER = re.compile(r"\s*(?://+|/\*+|<!--|\*(?!\*\S))?")
COMMENT_CLOSER = re.compile(r"(?:\*+/|-->)?\s*$")
DEBRIS = re.compile(r"\s*(?:复制代码|Copy|Copy code|代码解读|运行)\s*")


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
        ends = [piece.end for piece in pieces(self.code) if piece.kind not in ("comment", "newline")]
        return self.code.count("\n", 0, ends[-1]) + 1 if ends else 0


def _without_marks(line: Span, is_block: bool) -> Span:
    if is_block and (closer := COMMENT_CLOSER.search(line.text)):
        line = part_of(line, 0, closer.start())
    opener = COMMENT_OPENER.match(line.text)
    return stripped(part_of(line, opener.end() if opener else 0))


def find_snippets(source: Source) -> list[Snippet]:
    extension = PurePath(source.path).suffix.lower()
    if extension in PUZZLE_EXTENSIONS:
        lines = _trimmed(line_spans(source))
        return [Snippet(lines, extension, is_file=True)] if lines else []
    is_markdown = extension in MARKDOWN_EXTENSIONS or re.search(r"^```", source.text, re.MULTILINE)
    blocks = markdown_blocks(source) if is_markdown else unfenced_blocks(line_spans(source))
    return _Collector(may_be_glued=not is_markdown).collect(blocks)


class _Collector:
    def __init__(self, *, may_be_glued: bool) -> None:
        self._may_be_glued = may_be_glued
        self._snippets: list[Snippet] = []
        self._headings: dict[int, str] = {}
        self._directives: list[str] = []
        self._current: Snippet | None = None
        self._since: list[Block] = []

    def collect(self, blocks: Iterable[Block]) -> list[Snippet]:
        for block in blocks:
            if isinstance(block, Heading) and not self._introduces_the_answer(block):
                level = len(block.line.text.strip().partition(" ")[0])
                self._headings = {n: text for n, text in self._headings.items() if n < level} | {level: block.line.text}
                self._current, self._since = None, []
            elif isinstance(block, Fence) and (snippet := _snippet_in(block)):
                self._add(snippet)
            elif isinstance(block, Prose) and (directive := DIRECTIVE.fullmatch(block.line.text.strip())):
                self._directives += directive[1].split()
                if "ignore-file" in self._directives:
                    return []
            else:
                self._since.append(Prose(block.line) if isinstance(block, Heading) else block)
        return [snippet for snippet in self._snippets if "ignore" not in snippet.directives]

    def _introduces_the_answer(self, heading: Heading) -> bool:
        return self._current is not None and phrases.ANSWER_HEADING.search(heading.line.text) is not None

    def _add(self, snippet: Snippet) -> None:
        snippet.headings, snippet.before = list(self._headings.values()), self._since
        snippet.earlier, snippet.position = self._snippets, len(self._snippets)
        snippet.directives, snippet.may_be_glued = self._directives, self._may_be_glued
        fence = next((block for block in reversed(self._since) if isinstance(block, Fence)), None)
        if fence and snippet.extension != ".html" and fence.language in ("html", "xml") and "<" in fence.text:
            snippet.page = fence.text
        if self._current:
            snippet.previous, self._current.following = self._current, snippet
        self._snippets.append(snippet)
        self._current, self._since, self._directives = snippet, snippet.after, []


def _snippet_in(fence: Fence) -> Snippet | None:
    text, language = fence.text, fence.language
    if re.match(r"\s*<[!a-zA-Z]", text) and re.search(r"<script\b[^>]*>\s*[^<\s]", text) and language != "vue":
        return Snippet(_trimmed(fence.lines), ".html", info=fence.info)
    if language not in CODE_LANGUAGES or not looks_like_code(text):
        return None
    split = _start_of_tail(fence)
    lines, tail = (
        _trimmed(fence.lines[:split]),
        [line for line in fence.lines[split:] if not DEBRIS.fullmatch(line.text)],
    )
    extension = EXTENSION_OF_LANGUAGE.get(language, ".js")
    return Snippet(lines, extension, tail=tail, info=fence.info) if lines else None


def _start_of_tail(fence: Fence) -> int:
    """The first line, outside all brackets, that is an answer's label or other plain text."""
    text, number, seen_code = fence.text, 0, False
    at_top_level = True
    for piece in pieces(text):
        if at_top_level and piece.kind not in ("newline", "comment"):
            line = fence.lines[number].text
            is_text = piece.kind == "foreign" or phrases.BARE_LABEL.match(line) or DEBRIS.fullmatch(line)
            if seen_code and is_text and not STATEMENT.match(line) and not re.match(r"\s*\w+\s*[(=.]", line):
                return number
            seen_code = True
        at_top_level = piece.kind == "newline" and piece.depth == 0
        number += text.count("\n", piece.start, piece.end)
    return len(fence.lines)


def _trimmed(lines: list[Span]) -> list[Span]:
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []
