"""`element.style`, getComputedStyle and sizes: https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface"""

from __future__ import annotations

from operator import methodcaller

from whatlogs.engine.core import JSObject, Realm, Unknown, Value
from whatlogs.engine.core.blueprints import FunctionBlueprint
from whatlogs.engine.core.conversions import is_nullish, to_string
from whatlogs.engine.core.costs import CSS_PARSE_COST, STYLE_WRITE_COST
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.values import MISSING, Key, Missing
from whatlogs.hosts.browser.dom import mutations
from whatlogs.hosts.browser.dom.bindings import DomError, accessor, null_as_empty, operation
from whatlogs.hosts.browser.dom.css.cascade import Cascade
from whatlogs.hosts.browser.dom.css.declarations import Block, inline_style
from whatlogs.hosts.browser.dom.css.properties import exists, from_attribute_name, longhands
from whatlogs.hosts.browser.dom.interfaces import ELEMENT, HTML_ELEMENT, SVG_ELEMENT, declare
from whatlogs.hosts.browser.dom.nodes import Approximate, Element
from whatlogs.hosts.browser.dom.properties import DynamicProperties
from whatlogs.hosts.web.idl import attribute, failure
from whatlogs.model.notices import not_modelled

STYLE = declare("CSSStyleDeclaration")
RECTANGLE = declare("DOMRect")
SIDES = ("width", "height")


class Style(DynamicProperties):
    def __init__(self, element: Element) -> None:
        super().__init__(element.document.realm.intrinsic(STYLE.prototype))
        self.element = element

    def dynamic_value(self, key: str) -> Value | Missing:
        if key.isdigit():
            raise not_modelled(f"style[{key}]")
        return self.read(name) if (name := from_attribute_name(key)) else MISSING

    def dynamic_keys(self) -> list[str]:
        raise not_modelled("Object.keys(style)")

    def set(self, key: Key, value: Value, receiver: Value) -> bool:
        if not isinstance(key, str) or (name := from_attribute_name(key)) is None:
            return super().set(key, value, receiver)
        try:
            self.write(name, null_as_empty(value), important=False)
        except DomError as error:
            message = f"Failed to set a named property '{key}' on 'CSSStyleDeclaration': {error.cause}"
            raise error.thrown(self.element.document.realm, message) from None
        return True

    def block(self) -> Block:
        return inline_style(self.element)

    def read(self, name: str) -> Value:
        found = self.block().find(name)
        return _known(found.value if found else "", f"style.{name}")

    def write(self, name: str, text: str, *, important: bool) -> None:
        block = self.block()
        self.element.document.realm.spend(STYLE_WRITE_COST + len(text))
        if block.set(name, text, important=important):
            self._store(block, f".style.{name} = {text or repr(text)}")

    def replace(self, value: Value) -> None:
        self.block()
        text = null_as_empty(value)
        self.element.document.realm.spend(CSS_PARSE_COST + len(text))
        self._store(Block.parse(text, quirks=self.element.document.in_quirks_mode), f".style = {text or repr(text)}")

    def _store(self, block: Block, change: str) -> None:
        mutations.set_attribute(self.element, "style", block.text(), change)
        self.element.style = block


class ComputedStyle(Style):
    def block(self) -> Block:
        raise not_modelled("getComputedStyle().cssText")

    def read(self, name: str) -> Value:
        element = self.element
        if not element.is_connected or not exists(name):
            return ""
        element.document.update_style()
        return _known(Cascade(element.document).resolved(element, name), f"getComputedStyle().{name}")

    def write(self, name: str, text: str, *, important: bool) -> None:
        cause = f"These styles are computed, and therefore the '{name}' property is read-only."
        raise DomError("NoModificationAllowedError", cause)


def _known(text: str | None, what: str) -> Value:
    return Unknown(what, printable=False) if text is None or isinstance(text, Approximate) else text


def _property_name(value: Value) -> str:
    name = to_string(value)
    return name if name.startswith("--") else name.lower()


def _length(style: Style) -> Value:
    return float(len({longhand for name in style.block().declarations for longhand in longhands(name)}))


accessor(STYLE, Style, "cssText", lambda style: _known(style.block().text(), "style.cssText"), Style.replace)
attribute(STYLE, Style, "length", _length)
operation(Style, "getPropertyValue", STYLE)(lambda style, name: style.read(_property_name(name)))


@operation(Style, "setProperty", STYLE)
def set_property(style: Style, name: Value, value: Value, priority: Value = "") -> None:
    important = not is_nullish(priority) and to_string(priority).lower() == "important"
    style.write(_property_name(name), null_as_empty(value), important=important)


@operation(Style, "removeProperty", STYLE)
def remove_property(style: Style, name: Value) -> Value:
    old = style.read(_property_name(name))
    style.write(_property_name(name), "", important=False)
    return old


for _interface in (HTML_ELEMENT, SVG_ELEMENT):
    accessor(
        _interface,
        Element,
        "style",
        lambda element: element.same_object("style", lambda: Style(element)),
        lambda element, value: Style(element).replace(value),
    )


def _get_computed_style(realm: Realm, this: Value, element: Value, pseudo_element: Value = None) -> Value:
    if not isinstance(element, Element):
        raise type_error(failure("Window", "getComputedStyle", "parameter 1 is not of type 'Element'."))
    if isinstance(pseudo_element, str) and pseudo_element:
        raise not_modelled(pseudo_element)
    return ComputedStyle(element)


GET_COMPUTED_STYLE = FunctionBlueprint("getComputedStyle", _get_computed_style)


class Rectangle(JSObject):
    def __init__(self, realm: Realm, size: dict[str, float | None]) -> None:
        super().__init__(realm.intrinsic(RECTANGLE.prototype))
        self.size = size

    def read(self, name: str) -> Value:
        known = self.size.get(name)
        return Unknown(f"DOMRect.{name}", printable=False) if known is None else known


def size_of(element: Element) -> dict[str, float | None]:
    cascade = Cascade(element.document)
    return {side: cascade.size(element, side) for side in SIDES}


@operation(Element, "getBoundingClientRect", ELEMENT)
def get_bounding_client_rect(element: Element) -> Value:
    element.document.update_style()
    cascade = Cascade(element.document)
    is_transformed = any(cascade.declares(each, ("transform", "scale", "rotate")) for each in element.lineage())
    return Rectangle(element.document.realm, {} if is_transformed else size_of(element))


def _declare_measure(name: str) -> None:
    """Declares a size such as `offsetWidth`. One that needs layout can be read, but using it stops the run."""

    def read(element: Element) -> Value:
        element.document.update_style()
        side = name.removeprefix("offset").removeprefix("client").lower()
        size = size_of(element)[side] if side in SIDES and element.name not in ("html", "body") else None
        return Unknown(name, printable=False) if size is None else float(int(size + 0.5))

    attribute(HTML_ELEMENT if name.startswith("offset") else ELEMENT, Element, name, read)


for _name in ("offsetWidth", "offsetHeight", "offsetTop", "offsetLeft", "clientWidth", "clientHeight", "scrollHeight"):
    _declare_measure(_name)
for _name in (*SIDES, "x", "y", "top", "right", "bottom", "left"):
    attribute(RECTANGLE, Rectangle, _name, methodcaller("read", _name))
