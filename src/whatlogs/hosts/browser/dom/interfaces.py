"""The interfaces of nodes. The modules of `api` give them their members."""

from __future__ import annotations

from whatlogs.engine.core import ClassBlueprint
from whatlogs.hosts.browser.dom.tags import INTERFACE_OF_SVG_TAG, INTERFACE_OF_TAG, MATHML
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import interface

BY_NAME: dict[str, ClassBlueprint] = {}


def declare(name: str, extends: ClassBlueprint | None = None) -> ClassBlueprint:
    BY_NAME[name] = interface(name, extends)
    return BY_NAME[name]


NODE = declare("Node", EVENT_TARGET)
CHARACTER_DATA = declare("CharacterData", NODE)
TEXT = declare("Text", CHARACTER_DATA)
COMMENT = declare("Comment", CHARACTER_DATA)
DOCUMENT = declare("Document", NODE)
HTML_DOCUMENT = declare("HTMLDocument", DOCUMENT)
DOCUMENT_TYPE = declare("DocumentType", NODE)
FRAGMENT = declare("DocumentFragment", NODE)
ELEMENT = declare("Element", NODE)
HTML_ELEMENT = declare("HTMLElement", ELEMENT)
SVG_ELEMENT = declare("SVGElement", ELEMENT)
MATHML_ELEMENT = declare("MathMLElement", ELEMENT)
UNKNOWN_ELEMENT = declare("HTMLUnknownElement", HTML_ELEMENT)
OF_TAG = {tag: BY_NAME.get(name) or declare(name, HTML_ELEMENT) for tag, name in INTERFACE_OF_TAG.items()}


def of_foreign_tag(tag: str) -> ClassBlueprint:
    """The interface of an element inside <svg> or <math>."""
    if name := INTERFACE_OF_SVG_TAG.get(tag):
        return BY_NAME.get(name) or declare(name, SVG_ELEMENT)
    return MATHML_ELEMENT if tag in MATHML else SVG_ELEMENT
