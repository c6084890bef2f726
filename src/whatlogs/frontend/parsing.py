"""Parses, edits and parses again until the tree is the one that JavaScript means."""

from __future__ import annotations

import re
from functools import lru_cache

from tree_sitter import Node

from whatlogs.frontend.draft import Draft
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.grammars import JAVASCRIPT, Reader, typescript
from whatlogs.frontend.repairs import find_repairs
from whatlogs.model import limits
from whatlogs.model.notices import EarlyError, Problem, Refusal
from whatlogs.model.source import Span

JAVASCRIPT_EXTENSIONS = (".js", ".mjs", ".cjs")
TYPESCRIPT_EXTENSIONS = (".ts", ".mts", ".cts")
TYPE_ARGUMENTS = re.compile(rb"(?<!=)>\s*[(`]")
# The grammar can misread these without reporting an error.
TREACHEROUS = ("<!--", "-->", "\u2028", "\u2029", "\0")
DIFFERENT_IN_MODULES = ("await", "<!--", "-->")
MOST_PARSES = 200  # some edits are found one per parse

Tree = tuple[Draft, Node]


def syntax_tree(region: Span, module: bool) -> Tree:
    """A JavaScript tree without errors, and the text that its offsets refer to."""
    if len(region.text.encode(errors="replace")) > limits.SOURCE_BYTES:
        raise Refusal(Problem.SOURCE_TOO_LARGE, limit=limits.SOURCE_BYTES)
    # Without these a module parses as a script does, and they can share a tree.
    found = _tree_or_refusal(region, module and any(text in region.text for text in DIFFERENT_IN_MODULES))
    if isinstance(found, Refusal):
        raise found.with_traceback(None)
    return found


@lru_cache(maxsize=2)
def _tree_or_refusal(region: Span, module: bool) -> Tree | Refusal:
    path = region.source.path.lower()
    if path.endswith(TYPESCRIPT_EXTENSIONS):
        return _as_typescript(region, module)
    found = _as_javascript(Draft(region), module)
    # A page's scripts and the texts given to eval go straight to the engine.
    is_javascript = path.endswith(JAVASCRIPT_EXTENSIONS) or path == "eval" or region != region.source.whole()
    if is_javascript or not isinstance(found, Refusal) or found.notice.code is Problem.NESTED_TOO_DEEPLY:
        return found
    reader = Reader(Draft(region), module)
    return _as_erased(reader) if _erase_types(reader) else found


def _as_typescript(region: Span, module: bool) -> Tree | Refusal:
    reader = Reader(draft := Draft(region), module)
    if _erase_types(reader) is not None:
        return _as_erased(reader)
    # The TypeScript grammar rejects some plain JavaScript, which only type arguments could make mean something else.
    found = _as_javascript(Draft(region), module)
    if isinstance(found, Refusal):
        if found.notice.code in (Problem.WRONG_CHARACTER, Problem.NESTED_TOO_DEEPLY):
            return found
    elif not TYPE_ARGUMENTS.search(draft.data):
        return found
    return cannot_parse(draft.near(draft.skip_trivia(Reader(draft, module).first_rejected(typescript()))))


def _erase_types(reader: Reader) -> bool | None:
    """Whether there were any. None if the text does not parse as TypeScript."""
    from whatlogs.frontend.erasure import Erasure, misread_types
    from whatlogs.frontend.recovery import simplify

    draft = reader.draft
    try:
        root = reader.parse(typescript())
        edits = simplify(draft, reader.tokens()) if root.has_error else []
        if edits := edits + misread_types(draft, root):
            draft.apply(edits)
            root = reader.parse(typescript())
    except Refusal:
        return None
    if root.has_error:
        return None
    erasure = Erasure(draft, root)
    draft.rewrite(erasure.edits)
    return erasure.has_types


def _as_erased(reader: Reader) -> Tree | Refusal:
    found = _as_javascript(reader.draft, reader.module)
    # It parsed as TypeScript, so the fault may lie in what was erased.
    if isinstance(found, EarlyError) and found.notice.code is Problem.SYNTAX_ERROR and found.notice.span:
        return cannot_parse(found.notice.span)
    return found


def _as_javascript(draft: Draft, module: bool) -> Tree | Refusal:
    try:
        return draft, _repaired(Reader(draft, module))
    except Refusal as refusal:
        return refusal.with_traceback(None)  # which holds a tree, and trees are large


def _repaired(reader: Reader) -> Node:
    draft = reader.draft
    if any(text in draft.text for text in TREACHEROUS):
        from whatlogs.frontend.recovery import simplify

        draft.apply(simplify(draft, reader.tokens()))
    for _ in range(MOST_PARSES):
        root = reader.parse(JAVASCRIPT)
        if root.has_error:
            from whatlogs.frontend.recovery import recover

            edits = recover(reader, root)
        else:
            edits = find_repairs(draft, root, reader.module)
        if not edits:
            return root
        place = draft.span(edits[0].offset, edits[0].offset + 1)
        draft.apply(edits)
    raise cannot_parse(place)
