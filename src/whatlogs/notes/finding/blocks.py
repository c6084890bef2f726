"""A note as a flat list of blocks. Every line is a span of the note, so that a claim can be rewritten in place."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from whatlogs.model.source import Source, Span

EXTENSION_OF_LANGUAGE = {
    "ts": ".ts",
    "typescript": ".ts",
    "mts": ".ts",
    "cts": ".ts",
    "mjs": ".mjs",
    "cjs": ".cjs",
    "tsx": ".tsx",
    "vue": ".vue",
}
JAVASCRIPT_LANGUAGES = frozenset(
    {"js", "javascript", "jsx", "tsx", "node", "nodejs", "es", "es6", "esm", "ecmascript", *EXTENSION_OF_LANGUAGE}
)
# The language in `js`, `js run`, `js[a.js]{2}`, `js:a.js`, `javascript=`, `{.js}` and `language-js`.
LANGUAGE = re.compile(r"[\s{.]*(?:lang(?:uage)?-|\#\S+\s+\.|code-(?:block|cell)\}\s*)?([^\W\d_][\w+#]*|)")


@dataclass(eq=False)
class Prose:
    """One line of text."""

    line: Span


@dataclass(eq=False)
class Heading:
    """The title of a section. Level 1 is the outermost."""

    line: Span
    level: int


@dataclass(eq=False)
class Fence:
    """A fenced block or listing, or code that was found without a fence."""

    info: str
    lines: list[Span]

    @property
    def language(self) -> str:
        match = LANGUAGE.match(self.info.lower())
        return (match[1] if match else "") or self.info.lower()

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


Block: TypeAlias = Prose | Heading | Fence


def line_spans(source: Source) -> list[Span]:
    return [
        Span(source, start, start + len(line)) for start, line in zip(source.line_starts, source.lines, strict=True)
    ]


def part_of(span: Span, start: int, end: int | None = None) -> Span:
    """A part of a span. `start` and `end` count from the span's own start."""
    return Span(span.source, span.start + start, span.end if end is None else span.start + end)


def stripped(span: Span, characters: str | None = None) -> Span:
    text = span.text
    lead = len(text) - len(text.lstrip(characters))
    return part_of(span, lead, lead + len(text.strip(characters)))


def overlap(first: Span | None, second: Span | None) -> bool:
    return first is not None and second is not None and first.start < second.end and second.start < first.end


def lines_of(blocks: Iterable[Block]) -> Iterator[Span]:
    for block in blocks:
        yield from block.lines if isinstance(block, Fence) else [block.line]


def trimmed(lines: list[Span]) -> list[Span]:
    """The lines without the blank ones at either end."""
    filled = [index for index, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []
