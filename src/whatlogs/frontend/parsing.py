"""Parses, edits and parses again until the tree is the one that JavaScript means."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from whatlogs.frontend.components import is_vue_file
from whatlogs.frontend.edited_text import Edit, EditedText
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.grammars import Reader
from whatlogs.frontend.repairs import find_repairs
from whatlogs.model import limits
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import EARLY_ERRORS, EarlyError, Problem, Refusal
from whatlogs.model.source import Span
from whatlogs.native.syntax import JAVASCRIPT, Node, typescript

if TYPE_CHECKING:
    from whatlogs.frontend import dialects, erasure, recovery
    from whatlogs.frontend.components import vue_files
else:
    vue_files = lazy_module("frontend.components.vue_files")
    dialects = lazy_module("frontend.dialects")
    erasure = lazy_module("frontend.erasure")
    recovery = lazy_module("frontend.recovery")

JAVASCRIPT_EXTENSIONS = (".js", ".mjs", ".cjs", ".jsx")
TYPESCRIPT_EXTENSIONS = (".ts", ".mts", ".cts", ".tsx")
TYPE_ARGUMENTS = rb"(?<!=)>\s*[(`]"
# The grammar can misread these without reporting an error.
SILENTLY_MISREAD = ("<!--", "-->", "\u2028", "\u2029", "\0")
DIFFERENT_IN_MODULES = ("await", "<!--", "-->")
MOST_PARSES = 200  # some edits are found one per parse

Tree = tuple[EditedText, Node]


def syntax_tree(region: Span, module: bool, given: tuple[Edit, ...] = ()) -> Tree:
    """A JavaScript tree without errors, and the text that its offsets refer to. `given` edits come first."""
    limit = limits.PACKAGE_FILE_BYTES if region.source.library else limits.SOURCE_BYTES
    if len(region.text.encode(errors="replace")) > limit:
        raise Refusal(Problem.SOURCE_TOO_LARGE, limit=limit)
    # Without these a module parses as a script does, and they can share a tree.
    found = _tree_or_refusal(region, module and any(text in region.text for text in DIFFERENT_IN_MODULES), given)
    if isinstance(found, Refusal):
        raise found.with_traceback(None)
    return found


@lru_cache(maxsize=2)
def _tree_or_refusal(region: Span, module: bool, given: tuple[Edit, ...]) -> Tree | Refusal:
    if is_vue_file(region.source) and region == region.source.whole():
        edits, is_typescript = vue_files.as_module(region.source)
        given = (*edits, *given)
        return (
            _as_typescript(region, module, given)
            if is_typescript
            else _as_javascript(EditedText(region, given), module)
        )
    found = _in_its_language(region, module, given)
    # The diagnosis reads JSX as if it were JavaScript, so what it finds in or after an element proves nothing.
    if isinstance(found, Refusal) and (place := found.notice.span) and dialects.follows_jsx(region, place):
        return cannot_parse(place) if found.notice.code in (*EARLY_ERRORS, Problem.MISSING_TOKEN) else found
    return found


def _in_its_language(region: Span, module: bool, given: tuple[Edit, ...]) -> Tree | Refusal:
    path = region.source.path.lower()
    if path.endswith(TYPESCRIPT_EXTENSIONS):
        return _as_typescript(region, module, given)
    found = _as_javascript(EditedText(region, given), module)
    # A page's scripts and the texts given to eval go straight to the engine.
    is_javascript = path.endswith(JAVASCRIPT_EXTENSIONS) or path == "eval" or region != region.source.whole()
    if is_javascript or not isinstance(found, Refusal) or found.notice.code is Problem.NESTED_TOO_DEEPLY:
        return found
    reader = Reader(EditedText(region, given), module)
    return _as_erased(reader) if _erase_types(reader) else found


def _as_typescript(region: Span, module: bool, given: tuple[Edit, ...]) -> Tree | Refusal:
    reader = Reader(edited := EditedText(region, given), module)
    if _erase_types(reader) is not None:
        return _as_erased(reader)
    # The TypeScript grammar rejects some plain JavaScript, which only type arguments could make mean something else.
    found = _as_javascript(EditedText(region, given), module)
    if isinstance(found, Refusal):
        if found.notice.code in (Problem.WRONG_CHARACTER, Problem.NESTED_TOO_DEEPLY):
            return found
    elif not re.search(TYPE_ARGUMENTS, edited.data):
        return found
    return cannot_parse(edited.near(edited.skip_trivia(Reader(edited, module).first_rejected(typescript()))))


def _erase_types(reader: Reader) -> bool | None:
    """Erases the types, and says whether there were any. None if the text does not parse as TypeScript."""
    edited = reader.edited
    grammar = typescript(jsx=dialects.allows_jsx(edited.region))
    try:
        root = dialects.past_misread_jsx(reader, grammar, reader.parse(grammar))
        edits = recovery.simplify(edited, reader.tokens()) if root.has_error else []
        if edits := edits + erasure.misread_types(edited, root):
            edited.apply(edits)
            root = reader.parse(grammar)
    except Refusal:
        return None
    if root.has_error:
        return None
    erased = erasure.Erasure(edited, root)
    edited.rewrite(erased.edits)
    return erased.has_types


def _as_erased(reader: Reader) -> Tree | Refusal:
    found = _as_javascript(reader.edited, reader.module)
    # It parsed as TypeScript, so the fault may lie in what was erased.
    if isinstance(found, EarlyError) and found.notice.code is Problem.SYNTAX_ERROR and found.notice.span:
        return cannot_parse(found.notice.span)
    return found


def _as_javascript(edited: EditedText, module: bool) -> Tree | Refusal:
    try:
        return edited, _repaired(Reader(edited, module))
    except Refusal as refusal:
        return refusal.with_traceback(None)  # which holds a tree, and trees are large


def _repaired(reader: Reader) -> Node:
    edited = reader.edited
    if any(text in edited.text for text in SILENTLY_MISREAD):
        edited.apply(recovery.simplify(edited, reader.tokens()))
    for _ in range(MOST_PARSES):
        root = reader.parse(JAVASCRIPT)
        root = dialects.past_misread_jsx(reader, JAVASCRIPT, root) if root.has_error else root
        edits = recovery.recover(reader, root) if root.has_error else find_repairs(edited, root, reader.module)
        if not edits:
            return root
        place = edited.span(edits[0].offset, edits[0].offset + 1)
        edited.apply(edits)
    raise cannot_parse(place)
