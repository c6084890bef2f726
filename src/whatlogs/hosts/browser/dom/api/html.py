"""HTMLElement, and the elements that are not part of a form.

https://html.spec.whatwg.org/multipage/dom.html#htmlelement
"""

from __future__ import annotations

import re
from typing import NoReturn

from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import to_int32, to_string
from whatlogs.hosts.browser.dom import activation, focus, inner_text, mutations
from whatlogs.hosts.browser.dom.api.element import reflect, reflect_boolean
from whatlogs.hosts.browser.dom.bindings import accessor, null_as_empty, operation
from whatlogs.hosts.browser.dom.document import document_of
from whatlogs.hosts.browser.dom.inline_handlers import HANDLED_EVENTS
from whatlogs.hosts.browser.dom.interfaces import HTML_ELEMENT, OF_TAG, SVG_ELEMENT
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.browser.dom.tags import CONTROLS
from whatlogs.hosts.web.idl import attribute
from whatlogs.hosts.web.targets import declare_event_handlers
from whatlogs.model.notices import not_modelled

ABSOLUTE_URL = r"https?://[a-z\d.-]+/([\w-]+[./]?)*"  # one that parsing leaves as it is
REFLECTED = {"a": ("target", "rel"), "img": ("alt",), "link": ("rel", "type"), "script": ("type",), "style": ("type",)}
URLS = {"a": "href", "img": "src", "link": "href", "script": "src"}


def _tab_index(element: Element) -> Value:
    given = re.match(r"\s*[-+]?[0-9]{1,9}", element.attributes.get("tabindex", ""))
    return float(given[0]) if given else 0.0 if element.name in (*CONTROLS, "a") else -1.0


def _set_integer(element: Element, name: str, value: Value) -> None:
    mutations.set_attribute(element, name, str(to_int32(value)))


def _content_editable(element: Element) -> Value:
    state = element.attributes.get("contenteditable", "inherit").lower() or "true"
    return state if state in ("true", "false", "plaintext-only") else "inherit"


def _refuse_editing(element: Element, value: Value) -> NoReturn:
    raise not_modelled("HTMLElement.prototype.contentEditable")


accessor(HTML_ELEMENT, Element, "contentEditable", _content_editable, _refuse_editing)
reflect(HTML_ELEMENT, "title")
reflect(HTML_ELEMENT, "lang")
reflect_boolean(HTML_ELEMENT, "hidden")
accessor(HTML_ELEMENT, Element, "tabIndex", _tab_index, lambda each, value: _set_integer(each, "tabindex", value))
accessor(
    HTML_ELEMENT, Element, "innerText", inner_text.read, lambda each, text: inner_text.write(each, null_as_empty(text))
)
operation(Element, "click", HTML_ELEMENT)(lambda element: activation.synthetic_click(element))
for _interface in (HTML_ELEMENT, SVG_ELEMENT):
    declare_event_handlers(_interface.prototype, Element, *HANDLED_EVENTS)


@SVG_ELEMENT.prototype.getter("className")
def get_svg_class_name(realm: Realm, this: Value) -> NoReturn:
    """It is an SVGAnimatedString, not the string that other elements have."""
    raise not_modelled("SVGElement.prototype.className")


@operation(Element, "focus", HTML_ELEMENT)
def focus_element(element: Element) -> None:
    if focus.is_focusable(element):
        focus.move_focus(element, element)


@operation(Element, "blur", HTML_ELEMENT)
def blur(element: Element) -> None:
    if element.document.focused is element:
        focus.move_focus(element, None)


def _reflect_url(tag: str, name: str) -> None:
    def read(element: Element) -> Value:
        url = element.attributes.get(name)
        if url is None or re.fullmatch(ABSOLUTE_URL, url):
            return url or ""
        return Unknown(f"{tag}.{name}", printable=False)  # a relative URL depends on where the page is

    accessor(OF_TAG[tag], Element, name, read, lambda each, url: mutations.set_attribute(each, name, to_string(url)))


for _tag, _name in URLS.items():
    _reflect_url(_tag, _name)
for _tag, _names in REFLECTED.items():
    for _name in _names:
        reflect(OF_TAG[_tag], _name)
reflect_boolean(OF_TAG["script"], "defer")
accessor(OF_TAG["script"], Element, "text", Element.text, lambda each, text: mutations.set_text(each, to_string(text)))
attribute(OF_TAG["template"], Element, "content", lambda template: template.content)

IMAGE = ClassBlueprint("Image")
IMAGE.link("prototype", OF_TAG["img"].prototype, writable=False, configurable=False)


@IMAGE.constructor(length=0)
def construct_image(realm: Realm, new_target: JSObject, width: Value, height: Value) -> Value:
    image = document_of(realm).create_element("img")
    for name, value in (("width", width), ("height", height)):
        if value is not None:
            _set_integer(image, name, value)
    return image
