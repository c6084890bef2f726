"""Splits Markdown and MDX into blocks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt

from whatlogs.model.source import Source, Span
from whatlogs.notes.finding.blocks import Block, Fence, Heading, line_spans, part_of
from whatlogs.notes.finding.unfenced import unfenced_blocks

HEADING = re.compile(r" {0,3}(#{1,6})\s|\s*<h([1-6])[ >]")
QUOTE_MARKS = re.compile(r"(?:\s*>(?=\s|$|\*|[^\x00-\x7f]))*")


@cache
def _parser() -> MarkdownIt:
    # Without HTML and indented blocks, a fence also counts right after `</details>` or deep inside an MDX component.
    return MarkdownIt("commonmark").disable(["html_block", "code", "lheading", "reference", "inline", "text_join"])


def markdown_blocks(source: Source) -> Iterator[Block]:
    lines, done = line_spans(source), 0
    for token in _parser().parse(source.text):
        if token.type == "fence" and token.map:
            first, end = token.map
            yield from _between_fences(lines[done:first])
            content = token.content.removesuffix("\n").split("\n") if token.content else []
            body = zip(lines[first + 1 : end], content, strict=False)
            yield Fence(token.info.strip(), [_ending_with(line, text) for line, text in body])
            done = end
    yield from _between_fences(lines[done:])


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
            yield from unfenced_blocks(paragraphs)
            yield Heading(line, len(heading[1]) if heading[1] else int(heading[2]))
            paragraphs = []
        else:
            paragraphs.append(line)
    yield from unfenced_blocks(paragraphs)
