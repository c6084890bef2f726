"""A small DOM. Nothing in it is imported until a puzzle touches one of these globals."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.hosts.browser.dom.tags import INTERFACE_OF_TAG
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value

NAMES = (
    *("document", "getComputedStyle", "Image", "Option", "MutationObserver", "MutationRecord", "ResizeObserver"),
    *("Node", "CharacterData", "Text", "Comment", "Document", "HTMLDocument", "DocumentType", "DocumentFragment"),
    *("Element", "SVGElement", "HTMLUnknownElement", *dict.fromkeys(INTERFACE_OF_TAG.values())),
    *("NodeList", "HTMLCollection", "DOMTokenList", "DOMStringMap", "CSSStyleDeclaration"),
    *("UIEvent", "FocusEvent", "InputEvent", "KeyboardEvent", "MouseEvent", "PointerEvent", "SubmitEvent"),
)


def _make(name: str, realm: Realm) -> Value:
    from whatlogs.hosts.browser.dom.api import find_global

    return realm.intrinsic(find_global(name))


GLOBALS: dict[str, Callable[[Realm], Value]] = {name: partial(_make, name) for name in NAMES}
