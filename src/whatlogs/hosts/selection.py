"""Which runtime a puzzle is meant for."""

from __future__ import annotations

from pathlib import PurePath
from typing import NamedTuple

from whatlogs.frontend import survey
from whatlogs.frontend.puzzle_file import is_page, listed_runtimes
from whatlogs.model.notices import Notice, Reason
from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER, NODE, NODE_ESM

NODE_GLOBALS = frozenset(
    {"process", "require", "setImmediate", "clearImmediate", "module", "exports", "global", "Buffer"}
    | {"__dirname", "__filename"}
)
PAGE_GLOBALS = frozenset(
    {"window", "document", "alert", "location", "self", "localStorage", "scheduler", "postMessage", "XMLHttpRequest"}
    | {"requestAnimationFrame", "requestIdleCallback", "MutationObserver", "ResizeObserver", "addEventListener"}
)


class Selection(NamedTuple):
    runtime: Runtime
    reason: Notice
    is_module: bool


def select_runtime(source: Source, wanted: Runtime | None, *, has_page: bool) -> Selection:
    if wanted and not wanted.is_browser:
        return Selection(wanted, Notice(Reason.OPTION), wanted.is_module)
    guess = Selection(BROWSER, Notice(Reason.PAGE), False) if is_page(source) else _by_content(source)
    if wanted:
        return Selection(wanted, Notice(Reason.OPTION), guess.is_module)
    if listed := listed_runtimes(source):
        return Selection(listed[0], Notice(Reason.DIRECTIVE), guess.is_module)
    return Selection(BROWSER, Notice(Reason.PAGE), guess.is_module) if has_page else guess


def _by_content(source: Source) -> Selection:
    extension = PurePath(source.path).suffix.lower()
    by_extension = Notice(Reason.EXTENSION, extension=extension)
    if extension == ".cjs":
        return Selection(NODE, by_extension, False)
    found = survey(source)
    is_module = extension == ".mjs" or found.module_syntax is not None
    page = next((name for name in found.free_names if name in PAGE_GLOBALS), None)
    node = next((name for name in found.free_names if name in NODE_GLOBALS), None)
    if is_module and not page:
        syntax = found.module_syntax
        reason = Notice(Reason.MODULE_SYNTAX, syntax[1], what=syntax[0]) if syntax else by_extension
        return Selection(NODE_ESM, reason, True)
    if node and not is_module:
        return Selection(NODE, Notice(Reason.NODE_GLOBAL, found.free_names[node], name=node), False)
    reason = Notice(Reason.PAGE_GLOBAL, found.free_names[page], name=page) if page else Notice(Reason.DEFAULT)
    return Selection(BROWSER, reason, is_module)
