"""The members of `customElements`, and the `HTMLElement` constructor that a custom element's class calls.

https://html.spec.whatwg.org/multipage/custom-elements.html#custom-elements-api
"""

from __future__ import annotations

import re

from whatlogs.engine.core import NULL, Blueprint, JSObject, Promise, Realm, Value
from whatlogs.engine.core.conversions import is_callable, is_constructor, to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.hosts.browser.dom.bindings import DomError, argument, operation
from whatlogs.hosts.browser.dom.custom_elements import Definition, Registry
from whatlogs.hosts.browser.dom.document import document_of
from whatlogs.hosts.browser.dom.interfaces import HTML_ELEMENT, declare
from whatlogs.hosts.browser.dom.nodes import Node
from whatlogs.hosts.web.dom_exception import new_dom_exception
from whatlogs.hosts.web.idl import constructor, failure
from whatlogs.model.notices import not_modelled

REGISTRY = declare("CustomElementRegistry")
THE_REGISTRY = Blueprint("customElements", parent=REGISTRY.prototype, allocate=Registry)
CALLBACKS = ("connectedCallback", "disconnectedCallback", "adoptedCallback", "attributeChangedCallback")
VALID_NAME = r"(?=.*-)[a-z][^A-Z\t\n\f\r \0/>]*"
RESERVED_NAME = r"annotation-xml|color-profile|font-face(-src|-uri|-format|-name)?|missing-glyph"


def _fault_of_name(name: str) -> str | None:
    is_valid = re.fullmatch(VALID_NAME, name) and not re.fullmatch(RESERVED_NAME, name)
    return None if is_valid else f'"{name}" is not a valid custom element name'


@operation(Registry, "define", REGISTRY)
def define(registry: Registry, given_name: Value, class_: Value, options: Value = None) -> None:
    name = to_string(given_name)
    if not is_callable(class_):
        raise DomError("TypeError", "parameter 2 is not of type 'Function'.")
    if not is_constructor(class_):
        raise DomError("TypeError", "constructor argument is not a constructor")
    if fault := _fault_of_name(name):
        raise DomError("SyntaxError", fault)
    if name in registry.definitions:
        raise DomError("NotSupportedError", f'the name "{name}" has already been used with this registry')
    if registry.definition_of(class_):
        raise DomError("NotSupportedError", "this constructor has already been used with this registry")
    if isinstance(options, JSObject) and options.get("extends") is not None:
        raise not_modelled("customElements.define(name, class, { extends })")
    registry.definitions[name] = _read_definition(registry.realm, name, class_)
    registry.upgrade_all(document_of(registry.realm))
    if promise := registry.promises.pop(name, None):
        promise.resolve(class_)


def _read_definition(realm: Realm, name: str, class_: JSObject) -> Definition:
    prototype = class_.get("prototype")
    if not isinstance(prototype, JSObject):
        raise DomError("TypeError", "constructor prototype is not an object")
    callbacks: dict[str, JSObject] = {}
    for key in CALLBACKS:
        if is_callable(callback := prototype.get(key)):
            callbacks[key] = callback
        elif callback is not None:
            raise not_modelled(f"{key} = …")
    observed = class_.get("observedAttributes") if "attributeChangedCallback" in callbacks else None
    if class_.get("formAssociated"):
        raise not_modelled("formAssociated")
    names = [] if observed is None else get_iterator(realm, observed).rest()
    return Definition(name, class_, callbacks, set(map(to_string, names)))


@operation(Registry, "get", REGISTRY)
def get(registry: Registry, name: Value) -> Value:
    definition = registry.definitions.get(to_string(name))
    return definition.constructor if definition else None


@operation(Registry, "getName", REGISTRY)
def get_name(registry: Registry, class_: Value) -> Value:
    definition = registry.definition_of(class_)
    return definition.name if definition else NULL


@operation(Registry, "upgrade", REGISTRY)
def upgrade(registry: Registry, root: Value) -> None:
    registry.upgrade_all(argument(root, Node))


@operation(Registry, "whenDefined", REGISTRY)
def when_defined(registry: Registry, given_name: Value) -> Value:
    realm, name = registry.realm, to_string(given_name)
    promise = registry.promises.get(name) or Promise(realm, "customElements.whenDefined")
    if fault := _fault_of_name(name):
        promise.reject(new_dom_exception(realm, "SyntaxError", failure(REGISTRY.name, "whenDefined", fault)))
    elif definition := registry.definitions.get(name):
        promise.resolve(definition.constructor)
    else:
        registry.promises[name] = promise
    return promise


@constructor(HTML_ELEMENT, length=0)
def construct_html_element(realm: Realm, new_target: JSObject) -> Value:
    """https://html.spec.whatwg.org/multipage/dom.html#html-element-constructors"""
    registry = document_of(realm).custom_elements
    if registry is None or (definition := registry.definition_of(new_target)) is None:
        raise type_error(failure(HTML_ELEMENT.name, None, "Illegal constructor"))
    element = registry.element_for_super(document_of(realm), definition)
    element.prototype = get_prototype_from_constructor(realm, new_target, HTML_ELEMENT.prototype)
    return element
