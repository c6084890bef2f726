"""A puzzle without its comments, any of which may give the answer away."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.frontend.scanner import Kind, scan
from whatlogs.puzzle_file import is_page
from whatlogs.source import Source

COMMENT_OR_SCRIPT = re.compile(r"<!--.*?(?:-->|\Z)|<script\b[^>]*>(?P<code>.*?)(?:</script|\Z)", re.DOTALL | re.I)


def without_comments(source: Source) -> Source:
    """Lines that held only comments go too, so lines are numbered afresh."""
    pairs = zip(source.lines, _uncommented_lines(source), strict=True)
    kept = [code if code == line else code.rstrip() for line, code in pairs if code.strip() or code == line]
    return Source("\n".join(kept).strip("\n") + "\n", source.path)


def code_lines(source: Source) -> range:
    """The numbers of the lines from the first code to the last."""
    filled = [number for number, line in enumerate(_uncommented_lines(source), 1) if line.strip()] or [1]
    return range(filled[0], filled[-1] + 1)


def _uncommented_lines(source: Source) -> list[str]:
    text, pieces, position = source.text, [], 0
    for start, end in _page_comments(text) if is_page(source) else _script_comments(text, 0):
        pieces += [text[position:start], "\n" * text.count("\n", start, end) or " "]
        position = end
    return "".join([*pieces, text[position:]]).split("\n")


def _script_comments(code: str, offset: int) -> Iterator[tuple[int, int]]:
    return ((offset + token.start, offset + token.end) for token in scan(code) if token.kind is Kind.COMMENT)


def _page_comments(page: str) -> Iterator[tuple[int, int]]:
    for match in COMMENT_OR_SCRIPT.finditer(page):
        yield from [match.span()] if match["code"] is None else _script_comments(match["code"], match.start("code"))
