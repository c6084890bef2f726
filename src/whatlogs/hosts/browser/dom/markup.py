"""HTML text to nodes."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from whatlogs.engine.core.costs import HTML_CHARACTER_COST, HTML_PARSE_COST
from whatlogs.hosts.browser.dom import mutations
from whatlogs.hosts.browser.dom.bindings import custom_element_reactions
from whatlogs.hosts.browser.dom.document import Document
from whatlogs.hosts.browser.dom.nodes import Element, Fragment, Node
from whatlogs.hosts.browser.dom.tags import HTML_INTEGRATION_POINTS, SVG_SPELLINGS
from whatlogs.model.lazy import lazy_module
from whatlogs.model.limits import SOURCE_BYTES
from whatlogs.model.notices import Problem, Refusal, not_modelled
from whatlogs.model.records import NamedTuple
from whatlogs.model.utf16 import to_text, to_units
from whatlogs.native.shapes import COMMENT, DOCTYPE, TEXT, HtmlNode

if TYPE_CHECKING:
    from whatlogs.native import html
else:
    html = lazy_module("native.html")


class Parsed(NamedTuple):
    """One node. A parse is a list of them in tree order, so that a page can be built bit by bit."""

    parent: int  # its place in the list, or -1
    name: str
    data: str
    attributes: dict[str, str]
    is_html: bool


def parse(document: Document, text: str, context: str | None = None) -> list[Parsed]:
    """Parses the inside of a `context` element, or a whole page if there is none."""
    if len(text) > SOURCE_BYTES:
        raise Refusal(Problem.SOURCE_TOO_LARGE, limit=SOURCE_BYTES)
    document.realm.spend(HTML_PARSE_COST + HTML_CHARACTER_COST * len(text))
    return _parse(text, context)


def is_quirky(page: str) -> bool:
    """Whether its doctype, or the lack of one, means quirks mode. Only there does a table stay inside a paragraph."""
    if not any(node.name == DOCTYPE for node in _parse(page, None)):
        return True
    doctype = re.search(r"<!doctype[^>]*>?", page, re.IGNORECASE)
    probe = _parse(f"{doctype[0] if doctype else ''}<p><table>", None)
    return probe[probe[-1].parent].name == "p"


@lru_cache(maxsize=16)
def _parse(text: str, context: str | None) -> list[Parsed]:
    parsed: list[Parsed] = []
    for node in html.parse_html(text, context):
        parsed.append(_describe(node, in_html=node.parent < 0 or _holds_html(parsed[node.parent])))
    return parsed


def _holds_html(node: Parsed | Element) -> bool:
    return node.is_html or node.name in HTML_INTEGRATION_POINTS


def _describe(node: HtmlNode, *, in_html: bool) -> Parsed:
    parent, name, data, attributes = node
    attributes = {key: to_units(value) for key, value in attributes.items()}
    is_html = in_html and name not in ("svg", "math")
    return Parsed(parent, name if is_html else SVG_SPELLINGS.get(name, name), to_units(data), attributes, is_html)


def build(document: Document, parsed: Parsed, root: Node, built: list[Node]) -> Node:
    """Makes the node, and adds it to its parent and to `built`."""
    node: Node
    parent = built[parsed.parent] if parsed.parent >= 0 else root
    parent = (isinstance(parent, Element) and parent.content) or parent
    if parsed.name == TEXT:
        node = document.create_text(parsed.data)
    elif parsed.name == COMMENT:
        node = document.create_comment(parsed.data)
    elif parsed.name == DOCTYPE:
        node = document.create_doctype()
    elif parent.is_connected and parsed.is_html and (custom := document.construct_custom_element(parsed.name)):
        node = custom
        with custom_element_reactions(document.realm):
            for name, value in parsed.attributes.items():
                mutations.set_attribute(custom, name, value)
    else:
        node = create_with_attributes(document, parsed.name, parsed.attributes, is_html=parsed.is_html)
        node.already_started = True
    with custom_element_reactions(document.realm):
        mutations.append_parsed(parent, node)
    built.append(node)
    return node


def create_with_attributes(document: Document, name: str, attributes: dict[str, str], *, is_html: bool) -> Element:
    element = document.create_element(name, is_html=is_html)
    element.attributes = attributes.copy()
    for attribute in attributes:
        mutations.attribute_changed(element, attribute)
    return element


def parse_fragment(context: Node, markup: str) -> Fragment:
    document = context.document
    fragment = document.create_fragment()
    built: list[Node] = []
    if isinstance(context, Element) and not _holds_html(context) and "<" in markup:
        raise not_modelled(f"{context.trace_name()}.innerHTML")
    for parsed in parse(document, to_text(markup), context.name if isinstance(context, Element) else "body"):
        build(document, parsed, fragment, built)
    if not (isinstance(context, Element) and context.content) and not context.root().is_template_content:
        mutations.upgrade_new(fragment)
    return fragment
