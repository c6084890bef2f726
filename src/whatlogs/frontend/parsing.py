"""Parses, edits and parses again until the tree is the one that JavaScript means."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import lru_cache

import tree_sitter_javascript
from tree_sitter import Language, LogType, Node, Parser

from whatlogs import limits
from whatlogs.frontend.diagnosis import check_tokens, explain
from whatlogs.frontend.draft import Draft, Edit
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.repairs import find_repairs
from whatlogs.frontend.retries import retry, simplify
from whatlogs.frontend.scanner import Kind, scan
from whatlogs.notices import Problem, Refusal
from whatlogs.source import Span

JAVASCRIPT = Language(tree_sitter_javascript.language())
# The grammar can misread these without reporting an error.
TREACHEROUS = ("<!--", "-->", "\u2028", "\u2029", "\0")
# Some edits are found one per parse, so the parses are bounded: more for a short text.
FEWEST_PARSES, MOST_PARSES, BYTES_TO_PARSE = 6, 200, 200_000


@lru_cache(maxsize=2)
def syntax_tree(region: Span, module: bool) -> tuple[Draft, Node]:
    """A tree without errors, and the text that its offsets refer to."""
    if len(region.text.encode(errors="replace")) > limits.SOURCE_BYTES:
        raise Refusal(Problem.SOURCE_TOO_LARGE, limit=limits.SOURCE_BYTES)
    draft = Draft(region)
    if any(text in draft.text for text in TREACHEROUS):
        draft.apply(simplify(draft, list(scan(draft.text, html_comments=not module))))
    for _ in range(min(MOST_PARSES, FEWEST_PARSES + BYTES_TO_PARSE // (len(draft.data) + 1))):
        root = Parser(JAVASCRIPT).parse(draft.data).root_node
        edits = find_repairs(draft, root, module)
        if root.has_error:
            edits = _recover(draft, root, edits, module)
        elif not edits:
            return draft, root
        place = draft.span(edits[0].offset, edits[0].offset + 1)
        draft.apply(edits)
    raise cannot_parse(place)


def _recover(draft: Draft, root: Node, repairs: list[Edit], module: bool) -> list[Edit]:
    """The edits to try next. Raises when there are none."""
    everything = list(scan(draft.text, html_comments=not module))
    tokens = [token for token in everything if token.kind is not Kind.COMMENT]
    check_tokens(draft, tokens)
    if edits := simplify(draft, everything) or repairs:
        return edits
    index = min(bisect_right(tokens, _first_rejected(draft), key=lambda token: token.end), len(tokens) - 1)
    if edits := retry(draft, tokens, index):
        return edits
    raise explain(draft, root, tokens, index)


def _first_rejected(draft: Draft) -> int:
    """Where the parser first gives up. An ERROR node can start far from there, so only its log tells."""
    steps: list[str] = []
    stuck = False

    def watch(_: LogType, message: str) -> None:
        nonlocal stuck
        if not stuck and message.startswith(("process", "resume")):
            stuck = message.startswith("resume")
            steps.append(message)

    parser = Parser(JAVASCRIPT)
    parser.logger = watch
    # Logging is slow, so the text ends as soon as the answer is known.
    parser.parse(lambda offset, _: b"" if stuck else draft.data[offset : offset + 256])
    places = re.findall(r"row:(\d+), col:(\d+)", " ".join(steps[-8:]))
    row, column = max(((int(row), int(column)) for row, column in places), default=(0, 0))
    return sum(len(line) + 1 for line in draft.data.split(b"\n", row)[:row]) + column
