"""`innerText`, for blocks and inline text.

https://html.spec.whatwg.org/multipage/dom.html#the-innertext-idl-attribute
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from whatlogs.engine.core import Unknown, Value
from whatlogs.hosts.browser.dom import mutations
from whatlogs.hosts.browser.dom.css.cascade import Cascade
from whatlogs.hosts.browser.dom.nodes import Element, Node, Text

SPACES = re.compile(r"[ \t\n\r\f]+")
CHANGES_THE_TEXT = ("white-space", "text-transform", "visibility", "content-visibility", "float")
BLOCK_LEVEL = ("block", "list-item")


def read(element: Element) -> Value:
    element.document.update_style()
    cascade = Cascade(element.document)
    if not cascade.is_rendered(element):
        return element.text()
    plain = not any(each.name == "pre" or cascade.declares(each, CHANGES_THE_TEXT) for each in element.lineage())
    items = [item for child in element.children for item in _collect(child, cascade)]
    # Whether the spaces at the ends of an inline element show depends on its neighbours.
    loose = cascade.value(element, "display") == "inline" and element.text() != element.text().strip()
    if None in items or loose or not plain:
        return Unknown(f"{element.trace_name()}.innerText", printable=False)
    text, breaks = "", 0
    for is_text, run in groupby(items, key=lambda item: isinstance(item, str)):
        if not is_text:
            breaks = max(breaks, *(item for item in run if isinstance(item, int)))
        elif line := re.sub(" *\n *", "\n", re.sub(" +", " ", "".join(map(str, run)))).strip(" "):
            text, breaks = text + "\n" * (breaks if text else 0) + line, 0
    return text


def _collect(node: Node, cascade: Cascade) -> Iterator[str | int | None]:
    """Text, counts of required line breaks, and None for what takes layout to know."""
    if isinstance(node, Text):
        yield SPACES.sub(" ", node.data)
    if not isinstance(node, Element) or (display := cascade.value(node, "display")) == "none":
        return
    is_simple = display in ("inline", *BLOCK_LEVEL) or (node.name == "button" and node.text() == node.text().strip())
    if not is_simple or node.name in ("pre", "img", "iframe", "canvas") or cascade.declares(node, CHANGES_THE_TEXT):
        yield None
    breaks = [2] if node.name == "p" else [1] if display in BLOCK_LEVEL else []
    yield from ["\n"] if node.name == "br" else breaks
    for child in node.children:
        yield from _collect(child, cascade)
    yield from breaks


def write(element: Element, text: str) -> None:
    document = element.document
    fragment = document.create_fragment()
    for index, line in enumerate(re.split(r"\r\n|[\r\n]", text)):
        if index:
            mutations.append_parsed(fragment, document.create_element("br"))
        if line:
            mutations.append_parsed(fragment, document.create_text(line))
    mutations.replace_all(element, fragment)
