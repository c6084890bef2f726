"""Remarks that tell the user about `--click` and `--page`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from whatlogs.hosts.browser.dom.css import selectors
from whatlogs.hosts.browser.dom.nodes import Element, Node
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.notices import Remark
from whatlogs.model.utf16 import to_text

if TYPE_CHECKING:
    from whatlogs.hosts.browser.dom.document import Document

SIMPLE_SELECTOR = r"(#|\w+\.)?[^\W\d][\w-]*"


def suggest_a_page(node: Node, selector: str) -> None:
    """Suggests `--page` after a query on a document with no HTML has found nothing."""
    document = node.document
    if node is document and not document.has_markup:
        document.realm.note(Remark.TRY_PAGE, selector=to_text(selector))


def suggest_a_click(document: Document) -> None:
    sites = document.host.window.click_listeners
    targets = [target for target in sites if target.listens_to("click") and not _is_react_root(target)]
    listening = [target for target in targets if not isinstance(target, Node) or target.is_connected]
    if document.was_clicked or not listening:
        return
    # A click on the innermost one reaches the most listeners.
    node = max(listening, key=_depth)
    document.realm.world.site = sites[node]
    document.realm.note(Remark.TRY_CLICK, selector=to_text(_selector(node)) if isinstance(node, Element) else "body")


def _is_react_root(target: EventTarget) -> bool:
    """React listens there for every event. It also gives each element with an `onClick` a listener of its own."""
    return any(isinstance(key, str) and key.startswith("_reactListening") for key in target.slots)


def _depth(target: EventTarget) -> int:
    return len(list(target.inclusive_ancestors())) if isinstance(target, Node) else 0


def _selector(element: Element) -> str:
    name = element.trace_name()
    if re.fullmatch(SIMPLE_SELECTOR, name) and next(selectors.select(element.document, name), None) is element:
        return name
    if not isinstance(element.parent, Element):
        return ":root"
    return f"{_selector(element.parent)} > :nth-child({element.parent.child_elements().index(element) + 1})"
