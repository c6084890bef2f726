"""A small DOM. Nothing in it is imported until a puzzle touches one of these globals."""

from whatlogs.hosts.browser.dom.tags import INTERFACE_OF_TAG

NAMES = (
    *("getComputedStyle", "Image", "Option", "MutationObserver", "MutationRecord", "ResizeObserver"),
    *("Node", "CharacterData", "Text", "Comment", "Document", "HTMLDocument", "DocumentType", "DocumentFragment"),
    *("Element", "SVGElement", "MathMLElement", "HTMLUnknownElement", *dict.fromkeys(INTERFACE_OF_TAG.values())),
    *("NodeList", "HTMLCollection", "DOMTokenList", "DOMStringMap", "CustomElementRegistry", "CSSStyleDeclaration"),
    *("UIEvent", "FocusEvent", "InputEvent", "KeyboardEvent", "MouseEvent", "PointerEvent", "SubmitEvent"),
)
