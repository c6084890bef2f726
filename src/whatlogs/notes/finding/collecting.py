"""Which blocks are programs, and which text belongs to each."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterable
from pathlib import PurePath

from whatlogs.model.source import Source, Span
from whatlogs.notes import phrases
from whatlogs.notes.finding.blocks import Block, Fence, Heading, Prose, line_spans
from whatlogs.notes.finding.markdown import markdown_blocks
from whatlogs.notes.finding.scanning import STATEMENT, looks_like_code, pieces, without_comments
from whatlogs.notes.finding.snippets import MARKDOWN_EXTENSIONS, PUZZLE_EXTENSIONS, Snippet
from whatlogs.notes.finding.unfenced import unfenced_blocks

EXTENSION_OF_LANGUAGE = {"ts": ".ts", "typescript": ".ts", "mjs": ".mjs", "cjs": ".cjs", "html": ".html"}
# People tag JavaScript with whatever colours it nicely.
CODE_LANGUAGES = frozenset(
    {"", "js", "javascript", "jsx", "tsx", "node", "nodejs", "es6", "ecmascript", "js-nolint", "java", "react"}
    | {"text", "txt", "plain", "plaintext", "ts", "typescript", "mjs", "cjs", "arduino", "scss", "livescript"}
)
DIRECTIVE = re.compile(r"(?:<!--|\{/\*)\s*whatlogs:(.*)(?:-->|\*/\})")
FENCE_MARK = re.compile(r"^```", re.MULTILINE)
OPENS_WITH_TAG = re.compile(r"\s*<[!a-zA-Z]")
INLINE_SCRIPT = re.compile(r"<script\b[^<>]*>\s*[^<\s]")
CODE_MARK = re.compile(r"[;=]|\w[.(]\S|[({]\s*$|^\s*[)}]|/\*|\*/", re.MULTILINE)
LABEL_COMMENT = re.compile(r"\s*//+(.*)")
USE_OF_A_NAME = re.compile(r"\s*\w+\s*[(=.]")


def find_snippets(text: str, path: str) -> list[Snippet]:
    source = Source(text.replace("\xa0", " "), path)
    extension = PurePath(path).suffix.lower()
    if extension in PUZZLE_EXTENSIONS:
        lines = _trimmed(line_spans(source))
        return [Snippet(lines, extension, is_file=True)] if lines else []
    is_markdown = extension in MARKDOWN_EXTENSIONS or FENCE_MARK.search(source.text)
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
        text = heading.line.text
        return bool(self._current and (phrases.ANSWER_HEADING.search(text) or phrases.RUNTIME_TITLE.fullmatch(text)))

    def _add(self, snippet: Snippet) -> None:
        snippet.headings, snippet.before = list(self._headings.values()), self._since
        snippet.earlier, snippet.position = self._snippets, len(self._snippets)
        snippet.directives, snippet.may_be_glued = self._directives, self._may_be_glued
        fence = next((block for block in reversed(self._since) if isinstance(block, Fence)), None)
        if fence and not snippet.is_page and fence.language in ("html", "xml") and "<" in fence.text:
            snippet.page = fence.text
        if self._current:
            snippet.previous, self._current.following = self._current, snippet
        self._snippets.append(snippet)
        self._current, self._since, self._directives = snippet, snippet.after, []


def _snippet_in(fence: Fence) -> Snippet | None:
    text, language = fence.text, fence.language
    if OPENS_WITH_TAG.match(text) and INLINE_SCRIPT.search(text) and language != "vue":
        return Snippet(_trimmed(fence.lines), ".html", info=fence.info)
    if language not in CODE_LANGUAGES or not looks_like_code(text):
        return None
    split = _start_of_tail(fence)
    lines = _trimmed(fence.lines[:split])
    tail = [line for line in fence.lines[split:] if not phrases.COPY_BUTTON.fullmatch(line.text)]
    extension = EXTENSION_OF_LANGUAGE.get(language, ".js")
    return Snippet(lines, extension, tail=tail, info=fence.info) if lines else None


def _start_of_tail(fence: Fence) -> int:
    """The first line, outside all brackets, that is an answer's label or other plain text."""
    text, number, seen_code = fence.text, 0, False
    at_top_level = True
    labels: list[int] = []
    plain_text = len(fence.lines)
    for piece in pieces(text):
        if at_top_level and piece.kind not in ("newline", "comment"):
            if seen_code and _is_plain_text(fence.lines[number].text, opens_with_foreign=piece.kind == "foreign"):
                plain_text = number
                break
            seen_code = True
        elif at_top_level and seen_code and _is_label_comment(fence.lines, number):
            labels.append(number)
        at_top_level = piece.kind == "newline" and piece.depth == 0
        number += text.count("\n", piece.start, piece.end)
    # Reading the rest of the fence once for each label would be quadratic.
    first = bisect_left(labels, True, key=lambda label: _has_no_code(fence.lines[label + 1 :]))
    return labels[first] if first < len(labels) else plain_text


def _is_label_comment(lines: list[Span], number: int) -> bool:
    """A comment such as `// Output:`, after which the author did not trouble to write more comments."""
    label = LABEL_COMMENT.fullmatch(lines[number].text)
    if not label or not phrases.BARE_LABEL.fullmatch(label[1]):
        return False
    following = (lines[later].text.strip() for later in range(number + 1, len(lines)))
    first = next(filter(None, following), None)
    return first is not None and not first.startswith("//")


def _has_no_code(lines: list[Span]) -> bool:
    return not CODE_MARK.search(without_comments("\n".join(line.text for line in lines if line.text.strip())))


def _is_plain_text(line: str, *, opens_with_foreign: bool) -> bool:
    is_text = opens_with_foreign or phrases.BARE_LABEL.match(line) or phrases.COPY_BUTTON.fullmatch(line)
    return bool(is_text) and not STATEMENT.match(line) and not USE_OF_A_NAME.match(line)


def _trimmed(lines: list[Span]) -> list[Span]:
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []
