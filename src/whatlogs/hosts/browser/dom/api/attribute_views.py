"""`classList` and `dataset`: objects that read and write an element's attributes."""

from __future__ import annotations

import re

from whatlogs.engine.core import Value
from whatlogs.engine.core.conversions import to_boolean, to_string
from whatlogs.engine.core.values import MISSING, Key, Missing
from whatlogs.hosts.browser.dom import mutations
from whatlogs.hosts.browser.dom.bindings import DomError, accessor, operation, same_object_attribute
from whatlogs.hosts.browser.dom.css.properties import dashed
from whatlogs.hosts.browser.dom.interfaces import ELEMENT, HTML_ELEMENT, SVG_ELEMENT, declare
from whatlogs.hosts.browser.dom.lists import ITERABLE, LiveList, declare_list
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.browser.dom.properties import DynamicProperties
from whatlogs.model.notices import not_modelled

TOKEN_LIST = declare_list("DOMTokenList", *ITERABLE)
STRING_MAP = declare("DOMStringMap")


class ClassList(LiveList):
    def __init__(self, element: Element) -> None:
        super().__init__(TOKEN_LIST, element, lambda: element.classes)
        self.element = element

    def text(self) -> str:
        return self.element.attributes.get("class", "")

    def update(self, tokens: list[str]) -> None:
        if tokens or "class" in self.element.attributes:
            _set_class(self.element, " ".join(dict.fromkeys(tokens)))


def _set_class(element: Element, value: Value) -> None:
    mutations.set_attribute(element, "class", to_string(value))


def _token(value: Value) -> str:
    token = to_string(value)
    if not token:
        raise DomError("SyntaxError", "The token provided must not be empty.")
    if re.search(r"[\t\n\f\r ]", token):
        cause = f"The token provided ('{token}') contains HTML space characters, which are not valid in tokens."
        raise DomError("InvalidCharacterError", cause)
    return token


accessor(ELEMENT, Element, "classList", lambda each: each.same_object("classList", lambda: ClassList(each)), _set_class)
accessor(TOKEN_LIST, ClassList, "value", ClassList.text, lambda tokens, value: _set_class(tokens.element, value))
operation(ClassList, "toString", TOKEN_LIST)(ClassList.text)
operation(ClassList, "contains", TOKEN_LIST)(lambda tokens, token: to_string(token) in tokens.element.classes)


@operation(ClassList, "add", TOKEN_LIST)
def add(tokens: ClassList, *values: Value) -> None:
    tokens.update([*tokens.element.classes, *map(_token, values)])


@operation(ClassList, "remove", TOKEN_LIST)
def remove(tokens: ClassList, *values: Value) -> None:
    unwanted = set(map(_token, values))
    tokens.update([token for token in tokens.element.classes if token not in unwanted])


@operation(ClassList, "toggle", TOKEN_LIST)
def toggle(tokens: ClassList, value: Value, force: Value = None) -> Value:
    token = _token(value)
    present = token in tokens.element.classes
    wanted = not present if force is None else to_boolean(force)
    if wanted != present:
        (add if wanted else remove)(tokens, token)
    return wanted


@operation(ClassList, "replace", TOKEN_LIST)
def replace(tokens: ClassList, old: Value, new: Value) -> Value:
    old, new, classes = _token(old), _token(new), tokens.element.classes
    if old in classes:
        tokens.update([new if token == old else token for token in classes])
    return old in classes


class Dataset(DynamicProperties):
    def __init__(self, element: Element) -> None:
        super().__init__(element.document.realm.intrinsic(STRING_MAP.prototype))
        self._element = element

    def dynamic_value(self, key: str) -> Value | Missing:
        return MISSING if re.search("-[a-z]", key) else self._element.attributes.get(f"data-{dashed(key)}", MISSING)

    def dynamic_keys(self) -> list[str]:
        names = (name.removeprefix("data-") for name in self._element.attributes if name.startswith("data-"))
        return [re.sub("-([a-z])", lambda letter: letter[1].upper(), name) for name in names]

    def set(self, key: Key, value: Value, receiver: Value) -> bool:
        if not isinstance(key, str):
            return super().set(key, value, receiver)
        if re.search(r"-[a-z]|\s", key):
            raise not_modelled(f"dataset['{key}']")
        mutations.set_attribute(self._element, f"data-{dashed(key)}", to_string(value))
        return True

    def delete(self, key: Key) -> bool:
        if isinstance(key, str):
            mutations.set_attribute(self._element, f"data-{dashed(key)}", None)
        return super().delete(key)

    def console_text(self) -> str:
        entries = ", ".join(f"{key}: {self.dynamic_value(key)!r}" for key in self.dynamic_keys())
        return f"DOMStringMap {{{entries}}}"


for _interface in (HTML_ELEMENT, SVG_ELEMENT):
    same_object_attribute(_interface, Element, "dataset", Dataset)
