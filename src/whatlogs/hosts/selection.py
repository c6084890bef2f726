"""Which runtime a puzzle is meant for."""

from __future__ import annotations

import os
import re

from whatlogs.frontend import survey
from whatlogs.frontend.puzzle_file import is_page, listed_runtimes
from whatlogs.model.notices import Notice, Reason
from whatlogs.model.profile import Runtime
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Source, Span, Surroundings
from whatlogs.runtimes import BROWSER, NODE, NODE_ESM

NODE_GLOBALS = frozenset(
    {"process", "require", "setImmediate", "clearImmediate", "module", "exports", "global", "Buffer"}
    | {"__dirname", "__filename"}
)
PAGE_GLOBALS = frozenset(
    {"window", "document", "alert", "location", "self", "localStorage", "scheduler", "postMessage", "XMLHttpRequest"}
    | {"requestAnimationFrame", "requestIdleCallback", "MutationObserver", "ResizeObserver", "addEventListener"}
)
LIBRARY_GLOBALS = frozenset({"Vue", "React", "ReactDOM"})
COMPONENT_EXTENSIONS = (".jsx", ".tsx", ".vue")
IMPORT_OF = r"""(?m)^[^\S\n]*(?:import\b[^'"`;()\n]*|\}\s*from\s*)['"]"""
LIBRARY_IMPORT = rf"""{IMPORT_OF}(vue|react|react-dom)['"/]"""
BUNDLED_IMPORT = rf"""{IMPORT_OF}(\.\.?/(?:[\w./-]*/)?[\w-]+(?:\.(?:vue|[jt]sx|css))?)['"]"""


class Selection(NamedTuple):
    runtime: Runtime
    reason: Notice
    is_module: bool


def select_runtime(
    source: Source, wanted: Runtime | None, place: Surroundings | None = None, *, has_page: bool
) -> Selection:
    place = place or Surroundings()
    if wanted and not wanted.is_browser:
        return Selection(wanted, Notice(Reason.OPTION), wanted.is_module)
    guess = Selection(BROWSER, Notice(Reason.PAGE), False) if is_page(source) else _by_content(source, place)
    if wanted:
        return Selection(wanted, Notice(Reason.OPTION), guess.is_module)
    if listed := [each for file in (source, *place.given) for each in listed_runtimes(file)]:
        return Selection(listed[0], Notice(Reason.DIRECTIVE), guess.is_module)
    return Selection(BROWSER, Notice(Reason.PAGE), guess.is_module) if has_page else guess


def _by_content(source: Source, place: Surroundings) -> Selection:
    extension = os.path.splitext(place.name if place.given and place.name else source.path)[1].lower()
    by_extension = Notice(Reason.EXTENSION, extension=extension)
    if extension == ".cjs":
        return Selection(NODE, by_extension, False)
    found = survey(source)
    is_module = extension == ".mjs" or found.module_syntax is not None
    page = next((name for name in found.free_names if name in PAGE_GLOBALS), None)
    node = next((name for name in found.free_names if name in NODE_GLOBALS), None)
    if extension in COMPONENT_EXTENSIONS:
        return Selection(BROWSER, by_extension, is_module or extension == ".vue")
    if library := next((name for name in found.free_names if name in LIBRARY_GLOBALS), None):
        return Selection(BROWSER, Notice(Reason.LIBRARY, found.free_names[library], name=library), is_module)
    if is_module and not node and (bundled := _for_a_bundler((source, *place.given), extension)):
        return Selection(BROWSER, bundled, True)
    if is_module and not page:
        syntax = found.module_syntax
        reason = Notice(Reason.MODULE_SYNTAX, syntax[1], what=syntax[0]) if syntax else by_extension
        return Selection(NODE_ESM, reason, True)
    if node and not is_module:
        return Selection(NODE, Notice(Reason.NODE_GLOBAL, found.free_names[node], name=node), False)
    reason = Notice(Reason.PAGE_GLOBAL, found.free_names[page], name=page) if page else Notice(Reason.DEFAULT)
    return Selection(BROWSER, reason, is_module)


def _for_a_bundler(files: tuple[Source, ...], extension: str) -> Notice | None:
    """An import of Vue or React, or one that Node would not find. In an `.mjs` file, that may be the very puzzle."""
    signs = {Reason.LIBRARY: LIBRARY_IMPORT} | ({} if extension == ".mjs" else {Reason.BUNDLED: BUNDLED_IMPORT})
    for reason, pattern in signs.items():
        for file in files:
            if match := re.search(pattern, file.text):
                return Notice(reason, Span(file, *match.span(1)) if file is files[0] else None, name=match[1])
    return None
