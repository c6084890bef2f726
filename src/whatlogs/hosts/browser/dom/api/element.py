"""The members of Element: https://dom.spec.whatwg.org/#interface-element"""

from __future__ import annotations

import re
from collections.abc import Callable

from whatlogs.engine.core import NULL, ClassBlueprint, Value
from whatlogs.engine.core.conversions import to_boolean, to_string
from whatlogs.hosts.browser.dom import mutations
from whatlogs.hosts.browser.dom.api.parent_and_child import first_child
from whatlogs.hosts.browser.dom.bindings import DomError, accessor, argument, null_as_empty, operation
from whatlogs.hosts.browser.dom.css import selectors
from whatlogs.hosts.browser.dom.interfaces import ELEMENT
from whatlogs.hosts.browser.dom.markup import parse_fragment
from whatlogs.hosts.browser.dom.nodes import Element, Node, exact
from whatlogs.hosts.browser.dom.serialisation import inner_html, outer_html
from whatlogs.hosts.browser.dom.tags import MATHML, NAMESPACES
from whatlogs.hosts.web.idl import attribute
from whatlogs.model.notices import not_modelled

ATTRIBUTE_NAME = r"[^\t\n\f\r \0/=>]+"


def _namespace(element: Element) -> str:
    return "html" if element.is_html else "math" if element.name in MATHML else "svg"


def reflect(interface: ClassBlueprint, name: str, content_attribute: str = "") -> None:
    """https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect"""
    key = content_attribute or name.lower()
    accessor(
        interface,
        Element,
        name,
        lambda element: element.attributes.get(key, ""),
        lambda element, value: mutations.set_attribute(element, key, to_string(value)),
    )


def reflect_boolean(interface: ClassBlueprint, name: str, content_attribute: str = "") -> None:
    key = content_attribute or name.lower()
    accessor(
        interface,
        Element,
        name,
        lambda element: key in element.attributes,
        lambda element, value: mutations.set_attribute(element, key, "" if to_boolean(value) else None),
    )


attribute(ELEMENT, Element, "tagName", lambda element: element.node_name)
attribute(ELEMENT, Element, "localName", lambda element: element.name)
attribute(ELEMENT, Element, "namespaceURI", lambda element: NAMESPACES[_namespace(element)])
reflect(ELEMENT, "id")
reflect(ELEMENT, "className", "class")


def _name(element: Element, value: Value) -> str:
    return to_string(value).lower() if element.is_html else to_string(value)


def _valid_name(element: Element, value: Value) -> str:
    if not re.fullmatch(ATTRIBUTE_NAME, name := _name(element, value)):
        raise DomError("InvalidCharacterError", f"'{name}' is not a valid attribute name.")
    return name


operation(Element, "hasAttribute", ELEMENT)(lambda element, name: _name(element, name) in element.attributes)
operation(Element, "hasAttributes", ELEMENT)(lambda element: bool(element.attributes))
operation(Element, "getAttributeNames", ELEMENT)(lambda element: element.document.realm.new_array(element.attributes))


@operation(Element, "getAttribute", ELEMENT)
def get_attribute(element: Element, name: Value) -> Value:
    value = element.attributes.get(_name(element, name))
    return NULL if value is None else exact(value)


@operation(Element, "setAttribute", ELEMENT)
def set_attribute(element: Element, name: Value, value: Value) -> None:
    mutations.set_attribute(element, _valid_name(element, name), to_string(value))


@operation(Element, "removeAttribute", ELEMENT)
def remove_attribute(element: Element, name: Value) -> None:
    mutations.set_attribute(element, _name(element, name), None)


@operation(Element, "toggleAttribute", ELEMENT)
def toggle_attribute(element: Element, value: Value, force: Value = None) -> Value:
    name = _valid_name(element, value)
    present = name in element.attributes
    wanted = not present if force is None else to_boolean(force)
    if wanted != present:
        mutations.set_attribute(element, name, "" if wanted else None)
    return wanted


def _matcher(element: Element, selector: Value) -> Callable[[Element], bool]:
    return selectors.matcher(to_string(selector), element)


operation(Element, "matches", ELEMENT)(lambda element, selector: _matcher(element, selector)(element))
operation(Element, "closest", ELEMENT)(
    lambda element, selector: next(filter(_matcher(element, selector), element.lineage()), NULL)
)


def _set_inner_html(element: Element, value: Value) -> None:
    document = element.document
    if document.custom_elements and document.realm.runtime.profile.browser.dom.removes_before_parsing:
        document.custom_elements.put_first(element.descendant_elements())
    mutations.replace_all(element.content or element, parse_fragment(element, null_as_empty(value)))


def _set_outer_html(element: Element, value: Value) -> None:
    if parent := element.parent:
        mutations.replace(parent, element, parse_fragment(parent, null_as_empty(value)))


accessor(ELEMENT, Element, "innerHTML", inner_html, _set_inner_html)
accessor(ELEMENT, Element, "outerHTML", outer_html, _set_outer_html)


def _insert_adjacent(element: Element, where: Value, make: Callable[[Node], Node]) -> Value:
    """Inserts the node that `make(parent)` returns at a position such as 'beforeend'."""
    places = {
        "beforebegin": (element.parent, element),
        "afterbegin": (element, first_child(element)),
        "beforeend": (element, None),
        "afterend": (element.parent, element.next_sibling),
    }
    place = to_string(where)
    if place.lower() not in places:
        choices = "'beforeBegin', 'afterBegin', 'beforeEnd', or 'afterEnd'"
        raise DomError("SyntaxError", f"The value provided ('{place}') is not one of {choices}.")
    parent, before = places[place.lower()]
    if parent is None:
        raise not_modelled(f"insertAdjacent('{place}')")
    mutations.insert(parent, node := make(parent), before)
    return node


@operation(Element, "insertAdjacentElement", ELEMENT)
def insert_adjacent_element(element: Element, where: Value, other: Value) -> Value:
    return _insert_adjacent(element, where, lambda parent: argument(other, Element, 2))


@operation(Element, "insertAdjacentText", ELEMENT)
def insert_adjacent_text(element: Element, where: Value, text: Value) -> None:
    _insert_adjacent(element, where, lambda parent: element.document.create_text(to_string(text)))


@operation(Element, "insertAdjacentHTML", ELEMENT)
def insert_adjacent_html(element: Element, where: Value, markup: Value) -> None:
    _insert_adjacent(element, where, lambda parent: parse_fragment(parent, to_string(markup)))
