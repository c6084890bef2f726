"""Which runtime a puzzle is meant for."""

from __future__ import annotations

from pathlib import PurePath

from whatlogs.frontend import survey
from whatlogs.notices import Notice, Problem, Reason, Refusal
from whatlogs.puzzle_file import directives
from whatlogs.results import Runtime
from whatlogs.source import Source

NODE_GLOBALS = frozenset(
    {"process", "require", "setImmediate", "clearImmediate", "module", "exports", "global", "Buffer"}
    | {"__dirname", "__filename"}
)
PAGE_GLOBALS = frozenset(
    {"window", "document", "alert", "location", "self", "localStorage", "scheduler", "postMessage", "XMLHttpRequest"}
    | {"requestAnimationFrame", "requestIdleCallback", "MutationObserver", "ResizeObserver", "addEventListener"}
)
BY_EXTENSION = {".html": Runtime.BROWSER, ".htm": Runtime.BROWSER, ".cjs": Runtime.NODE}


def select_runtime(source: Source, wanted: Runtime | None) -> tuple[Runtime, Notice, bool]:
    """The runtime, the reason for it, and whether the puzzle is written as an ES module."""
    extension = PurePath(source.path).suffix.lower()
    found = survey(source)
    is_module = extension == ".mjs" or found.module_syntax is not None
    if wanted:
        return wanted, Notice(Reason.OPTION), is_module
    if listed := listed_runtimes(source):
        return listed[0], Notice(Reason.DIRECTIVE), is_module
    if extension in BY_EXTENSION:
        return BY_EXTENSION[extension], Notice(Reason.EXTENSION, extension=extension), is_module
    page, node = (
        next((name for name in found.free_names if name in known), None) for known in (PAGE_GLOBALS, NODE_GLOBALS)
    )
    if is_module and not page:
        if found.module_syntax:
            what, span = found.module_syntax
            return Runtime.NODE_ESM, Notice(Reason.MODULE_SYNTAX, span, what=what), True
        return Runtime.NODE_ESM, Notice(Reason.EXTENSION, extension=extension), True
    if node and not is_module:
        return Runtime.NODE, Notice(Reason.NODE_GLOBAL, found.free_names[node], name=node), False
    reason = Notice(Reason.PAGE_GLOBAL, found.free_names[page], name=page) if page else Notice(Reason.DEFAULT)
    return Runtime.BROWSER, reason, is_module


def listed_runtimes(source: Source) -> list[Runtime]:
    """Those in `@runtime` directives."""
    runtimes = []
    for span in directives(source, "runtime"):
        for name in span.text.replace(",", " ").split():
            try:
                runtimes.append(Runtime(name))
            except ValueError:
                raise Refusal(Problem.NOT_MODELLED, span, what=f"@runtime {name}") from None
    return runtimes
