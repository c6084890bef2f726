"""A small DOM. Nothing in it is imported until a puzzle touches one of these globals."""

from __future__ import annotations

from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.values import Value
from whatlogs.hosts.browser.dom.tags import INTERFACE_OF_TAG

NAMES = (
    *("getComputedStyle", "Image", "Option", "MutationObserver", "MutationRecord", "ResizeObserver"),
    *("Node", "CharacterData", "Text", "Comment", "Document", "HTMLDocument", "DocumentType", "DocumentFragment"),
    *("Element", "SVGElement", "HTMLUnknownElement", *dict.fromkeys(INTERFACE_OF_TAG.values())),
    *("NodeList", "HTMLCollection", "DOMTokenList", "DOMStringMap", "CSSStyleDeclaration"),
    *("UIEvent", "FocusEvent", "InputEvent", "KeyboardEvent", "MouseEvent", "PointerEvent", "SubmitEvent"),
)


def make_global(name: str, realm: Realm) -> Value:
    from whatlogs.hosts.browser.dom.api import find_global

    return realm.intrinsic(find_global(name))
