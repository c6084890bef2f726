"""Splits Markdown and MDX into blocks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from markdown_it import MarkdownIt

from whatlogs.frontend.bindings import bindings_of
from whatlogs.model.source import Source, Span
from whatlogs.notes.finding.blocks import JAVASCRIPT_LANGUAGES, Block, Fence, Heading, line_spans, part_of, trimmed
from whatlogs.notes.finding.unfenced import unfenced_blocks

HEADING = re.compile(r" {0,3}(#{1,6})\s|\s*<h([1-6])[ >]")
QUOTE_MARKS = re.compile(r"(?:\s*>(?=\s|$|\*|[^\x00-\x7f]))*")
INNER_FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})\w", re.MULTILINE)
# CommonMark allows no backtick in a fence's options, but sites do: ```warn header="`this` is lost".
QUOTED_OPTIONS = re.compile(r'^([ \t]*`{3,}\w[^`"\n]*=")(.*)', re.MULTILINE)
# A fence inside one of these is an example of Markdown, or part of a string.
SHOWN_AS_WRITTEN = JAVASCRIPT_LANGUAGES | {"", "md", "mdx", "markdown", "text", "txt", "html"}
DEEPEST_BOX = 3
INDENTED = re.compile(r" {4}|\t|\s*$")
LINE_OF_CODE = re.compile(r"\s//|(?:^|[;{}()\[,]|\*/)\s*$")


@cache
def _parser() -> MarkdownIt:
    # Without HTML and indented blocks, a fence also counts right after `</details>` or deep inside an MDX component.
    return MarkdownIt("commonmark").disable(["html_block", "code", "lheading", "reference", "inline", "text_join"])


def markdown_blocks(source: Source) -> Iterator[Block]:
    return _blocks(line_spans(source), 0)


def _blocks(lines: list[Span], depth: int) -> Iterator[Block]:
    done = 0
    text = "\n".join(line.text for line in lines)
    for token in _parser().parse(QUOTED_OPTIONS.sub(lambda match: match[1] + match[2].replace("`", "'"), text)):
        if token.type == "fence" and token.map:
            first, end = token.map
            yield from _between_fences(lines[done:first])
            content = token.content.removesuffix("\n").split("\n") if token.content else []
            body = zip(lines[first + 1 : end], content, strict=False)
            fence = Fence(token.info.strip(), [_ending_with(line, text) for line, text in body])
            if depth < DEEPEST_BOX and _holds_more_of_the_note(fence, token.markup):
                yield from _blocks(fence.lines, depth + 1)
            else:
                yield fence
            done = end
    yield from _between_fences(lines[done:])


def _holds_more_of_the_note(fence: Fence, marker: str) -> bool:
    """Whether it is a box such as ````warn, or only a stray marker that has swallowed the next fence."""
    inner = INNER_FENCE.search(fence.text)
    return inner is not None and (fence.language not in SHOWN_AS_WRITTEN or (not fence.info and inner[1] == marker))


def _ending_with(line: Span, content: str) -> Span:
    """The line without the marks of the list or quote that it stands in."""
    length = len(content if line.text.endswith(content) else content.lstrip())
    return Span(line.source, max(line.start, line.end - length), line.end)


def _between_fences(lines: list[Span]) -> Iterator[Block]:
    paragraphs: list[Span] = []
    for line in lines:
        marks = QUOTE_MARKS.match(line.text)
        line = part_of(line, marks.end() if marks else 0)
        if heading := HEADING.match(line.text):
            yield from _in_paragraphs(paragraphs)
            yield Heading(line, len(heading[1]) if heading[1] else int(heading[2]))
            paragraphs = []
        else:
            paragraphs.append(line)
    yield from _in_paragraphs(paragraphs)


def _in_paragraphs(lines: list[Span]) -> Iterator[Block]:
    """An indented block may be code, or prose in a list, which may hold code in turn."""
    done = start = 0
    for is_indented, group in groupby(lines, key=lambda line: INDENTED.match(line.text) is not None):
        run = list(group)
        block = trimmed(run)
        if is_indented and block and (start == 0 or block[0] != run[0]) and _is_code(block):
            yield from unfenced_blocks(lines[done:start])
            indent = min(len(line.text) - len(line.text.lstrip()) for line in block if line.text.strip())
            yield Fence("js", [part_of(line, min(indent, len(line.text))) for line in block])
            done = start + len(run)
        start += len(run)
    yield from unfenced_blocks(lines[done:])


def _is_code(lines: list[Span]) -> bool:
    text = "\n".join(line.text for line in lines)
    if not LINE_OF_CODE.search(lines[-1].text) or not (";" in text or " //" in text):
        return False
    shows_an_error = " //" in text and all(LINE_OF_CODE.search(line.text) for line in lines)
    return shows_an_error or bindings_of(text).parses
