"""Parses, edits and parses again until the tree is the one that JavaScript means."""

from __future__ import annotations

import re
from bisect import bisect_right
from functools import cache, lru_cache

import tree_sitter_javascript
from tree_sitter import Language, LogType, Node, Parser

from whatlogs import limits
from whatlogs.frontend.diagnosis import check_tokens, explain
from whatlogs.frontend.draft import Draft, Edit
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.repairs import find_repairs
from whatlogs.frontend.retries import retry, simplify
from whatlogs.frontend.scanner import Kind, scan
from whatlogs.notices import EarlyError, Problem, Refusal
from whatlogs.source import Span

JAVASCRIPT = Language(tree_sitter_javascript.language())
JAVASCRIPT_EXTENSIONS = (".js", ".mjs", ".cjs")
TYPESCRIPT_EXTENSIONS = (".ts", ".mts", ".cts")
TYPE_ARGUMENTS = re.compile(rb"(?<!=)>\s*[(`]")
# The grammar can misread these without reporting an error.
TREACHEROUS = ("<!--", "-->", "\u2028", "\u2029", "\0")
# Some edits are found one per parse, so the parses are bounded: more for a short text.
FEWEST_PARSES, MOST_PARSES, BYTES_TO_PARSE = 6, 200, 200_000


@lru_cache(maxsize=2)
def syntax_tree(region: Span, module: bool) -> tuple[Draft, Node]:
    """A tree without errors, and the text that its offsets refer to."""
    if len(region.text.encode(errors="replace")) > limits.SOURCE_BYTES:
        raise Refusal(Problem.SOURCE_TOO_LARGE, limit=limits.SOURCE_BYTES)
    path = region.source.path.lower()
    if path.endswith(TYPESCRIPT_EXTENSIONS):
        return _typescript_tree(region, module)
    try:
        return _javascript_tree(Draft(region), module)
    except Refusal as refusal:
        # A page's scripts and the texts given to eval go straight to the engine.
        is_javascript = path.endswith(JAVASCRIPT_EXTENSIONS) or path == "eval" or region != region.source.whole()
        if is_javascript or refusal.notice.code is Problem.NESTED_TOO_DEEPLY:
            raise
        draft = Draft(region)
        if not _erase_types(draft):
            raise
    return _erased_tree(draft, module)


@cache
def _typescript() -> Language:
    import tree_sitter_typescript

    return Language(tree_sitter_typescript.language_typescript())


def _erase_types(draft: Draft) -> bool | None:
    """Whether there were any. None if the text does not parse as TypeScript."""
    from whatlogs.frontend.erasure import Erasure, end_types_at_line_breaks

    root = _parse(_typescript(), draft)
    edits = end_types_at_line_breaks(draft, root)
    if root.has_error:
        edits += simplify(draft, list(scan(draft.text)))
    if edits:
        draft.apply(edits)
        root = _parse(_typescript(), draft)
    if root.has_error:
        return None
    erasure = Erasure(draft, root)
    draft.rewrite(erasure.edits)
    return erasure.has_types


def _typescript_tree(region: Span, module: bool) -> tuple[Draft, Node]:
    draft = Draft(region)
    if _erase_types(draft) is not None:
        return _erased_tree(draft, module)
    # The TypeScript grammar rejects some plain JavaScript, which only type arguments could make mean something else.
    try:
        if not TYPE_ARGUMENTS.search(draft.data):
            return _javascript_tree(Draft(region), module)
    except Refusal as refusal:
        if refusal.notice.code in (Problem.WRONG_CHARACTER, Problem.NESTED_TOO_DEEPLY):
            raise
    start = draft.skip_trivia(_first_rejected(_typescript(), draft))
    raise cannot_parse(draft.span(start, min(start + 20, len(draft.data))))


def _erased_tree(draft: Draft, module: bool) -> tuple[Draft, Node]:
    try:
        return _javascript_tree(draft, module)
    except EarlyError as error:
        # It parsed as TypeScript, so the fault may lie in what was erased.
        if error.notice.code is Problem.SYNTAX_ERROR and error.notice.span:
            raise cannot_parse(error.notice.span) from None
        raise


def _parse(language: Language, draft: Draft) -> Node:
    return Parser(language).parse(draft.data).root_node


def _javascript_tree(draft: Draft, module: bool) -> tuple[Draft, Node]:
    if any(text in draft.text for text in TREACHEROUS):
        draft.apply(simplify(draft, list(scan(draft.text, html_comments=not module))))
    for _ in range(min(MOST_PARSES, FEWEST_PARSES + BYTES_TO_PARSE // (len(draft.data) + 1))):
        root = _parse(JAVASCRIPT, draft)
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
    index = min(bisect_right(tokens, _first_rejected(JAVASCRIPT, draft), key=lambda token: token.end), len(tokens) - 1)
    if edits := retry(draft, tokens, index):
        return edits
    raise explain(draft, root, tokens, index)


def _first_rejected(language: Language, draft: Draft) -> int:
    """Where the parser first gives up. An ERROR node can start far from there, so only its log tells."""
    steps: list[str] = []
    stuck = False

    def watch(_: LogType, message: str) -> None:
        nonlocal stuck
        if not stuck and message.startswith(("process", "resume")):
            stuck = message.startswith("resume")
            steps.append(message)

    parser = Parser(language)
    parser.logger = watch
    # Logging is slow, so the text ends as soon as the answer is known.
    parser.parse(lambda offset, _: b"" if stuck else draft.data[offset : offset + 256])
    places = re.findall(r"row:(\d+), col:(\d+)", " ".join(steps[-8:]))
    row, column = max(((int(row), int(column)) for row, column in places), default=(0, 0))
    return sum(len(line) + 1 for line in draft.data.split(b"\n", row)[:row]) + column
