"""Nodes to text: https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments"""

from __future__ import annotations

from whatlogs.engine.core.conversions import check_string_size
from whatlogs.engine.core.costs import SERIALISE_COST
from whatlogs.hosts.browser.dom.nodes import Element, Node, Text, exact
from whatlogs.hosts.browser.dom.tags import RAW_TEXT, VOID

IN_TEXT = str.maketrans({"&": "&amp;", "\xa0": "&nbsp;", "<": "&lt;", ">": "&gt;"})
IN_ATTRIBUTES = IN_TEXT | {ord('"'): "&quot;"}
LONGEST_INLINE_TEXT = 80


def inner_html(element: Element) -> str:
    parts = [] if element.name in VOID else [outer_html(child) for child in (element.content or element).children]
    check_string_size(sum(map(len, parts)))
    return "".join(parts)


def outer_html(node: Node) -> str:
    node.document.realm.spend(SERIALISE_COST)
    if isinstance(node, Element):
        for value in node.attributes.values():
            exact(value)
        return _wrap(node, inner_html(node))
    if isinstance(node, Text):
        is_raw = isinstance(node.parent, Element) and node.parent.name in RAW_TEXT
        return node.data if is_raw else node.data.translate(IN_TEXT)
    return node.console_text()


def preview(element: Element) -> str:
    """The text that DevTools shows for an element before it is expanded."""
    children = element.children
    is_short = all(isinstance(child, Text) for child in children) and len(element.text()) < LONGEST_INLINE_TEXT
    return _wrap(element, " ".join(element.text().split()) if is_short else "…")


def _wrap(element: Element, content: str) -> str:
    attributes = "".join(f' {name}="{value.translate(IN_ATTRIBUTES)}"' for name, value in element.attributes.items())
    return f"<{element.name}{attributes}>" + ("" if element.name in VOID else f"{content}</{element.name}>")
