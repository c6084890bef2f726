"""Computed values that take no layout: https://drafts.csswg.org/css-cascade/. None means that we cannot know."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from whatlogs.engine.core.costs import CASCADE_COST
from whatlogs.hosts.browser.dom.css import selectors, sheets, values
from whatlogs.hosts.browser.dom.css.declarations import Block, inline_style
from whatlogs.hosts.browser.dom.nodes import Approximate, Element
from whatlogs.hosts.browser.dom.tags import BLOCKS, DISPLAY, UNSTYLED
from whatlogs.model.notices import Refusal, not_modelled

if TYPE_CHECKING:
    from whatlogs.hosts.browser.dom.css.sheets import StyleRule
    from whatlogs.hosts.browser.dom.document import Document

INHERITED = {"color": "black", "visibility": "visible", "font-size": "16px", "font-weight": "400"}
NOT_INHERITED = {"background-color": "transparent", "opacity": "1", "position": "static", "z-index": "auto"}
INITIAL = INHERITED | NOT_INHERITED | {"display": "inline"}
PAINTED = ("color", "background-color")
# The browser's style sheet may set these, on an element that is not UNSTYLED.
STYLED_BY_THE_BROWSER = (*PAINTED, "font-size", "font-weight")
UNCOLOURED = UNSTYLED | (BLOCKS - {"hr"}) | {"b", "em", "i", "strong"}
KEEPS_ITS_DISPLAY = ("none", "block", "flex", "grid", "list-item", "table")
AFFECTS_SIZE = ("padding", "border", "min-", "max-", "zoom", "transition", "animation", "overflow", "inline-", "block-")
PIXELS = r"\d+(\.\d+)?px"
UNKNOWN = Approximate("unknown")


class Cascade:
    """The styles of the document as it is now. Make a new one after any change."""

    def __init__(self, document: Document) -> None:
        self._rules: list[StyleRule] = []
        self._is_incomplete = False
        self._matched: dict[Element, list[tuple[Block, bool]]] = {}
        document.realm.spend(CASCADE_COST + len(document.indexed_elements()))
        for element in document.indexed_elements():
            if element.name == "link":
                self._is_incomplete |= "stylesheet" in element.attributes.get("rel", "")
            elif element.name == "style":
                self._is_incomplete |= "media" in element.attributes
                self._rules += sheets.parse(element.text(), quirks=document.in_quirks_mode)
        self._rules.sort(key=lambda rule: rule.selector.specificity())

    def _blocks(self, element: Element) -> list[tuple[Block, bool]]:
        """The declaration blocks that match, weakest first, each with whether it might not apply."""
        if element not in self._matched:
            blocks = self._matched[element] = []
            for rule in self._rules:
                try:
                    if selectors.matches(rule.selector.parsed_tree, element, element.document):
                        blocks.append((rule.block, rule.is_conditional))
                except Refusal:  # it may match, as `:hover` may
                    blocks.append((rule.block, True))
            blocks.append((inline_style(element), False))
        return self._matched[element]

    def declares(self, element: Element, prefixes: tuple[str, ...]) -> bool:
        return any(name.startswith(prefixes) for block, _ in self._blocks(element) for name in block.declarations)

    def _declared(self, element: Element, name: str) -> str | None:
        found = [(each, conditional) for block, conditional in self._blocks(element) if (each := block.find(name))]
        if not found:
            return None
        winner, conditional = max(reversed(found), key=lambda pair: pair[0].important)
        return UNKNOWN if conditional else winner.value

    def resolved(self, element: Element, name: str) -> str | None:
        """What getComputedStyle gives."""
        if self._is_incomplete or any(self.declares(each, ("transition", "animation")) for each in element.lineage()):
            return None
        if name in ("width", "height"):
            size = self.size(element, name)
            return self._declared(element, name) if size else None
        return self.value(element, name) if name in INITIAL or name.startswith("--") else None

    def value(self, element: Element, name: str) -> str | None:
        value = self._declared(element, name)
        if isinstance(value, Approximate) or value == "revert" or "var(" in (value or ""):
            return None
        if name == "display":
            return self._display(element, value)
        unstyled = UNCOLOURED if name in PAINTED else UNSTYLED
        if value is None and name in STYLED_BY_THE_BROWSER and element.name not in unstyled:
            return None
        inherits = name in INHERITED or name.startswith("--")
        if (value == "inherit" or (inherits and value in (None, "unset"))) and isinstance(element.parent, Element):
            return self.value(element.parent, name)
        return _compute(name, INITIAL.get(name, "") if value in (None, "inherit", "initial", "unset") else value or "")

    def _display(self, element: Element, declared: str | None) -> str | None:
        is_hidden_input = element.name == "input" and element.attributes.get("type") == "hidden"
        is_hidden = is_hidden_input or "hidden" in element.attributes
        value = declared or ("none" if is_hidden else DISPLAY.get(element.name))
        if value in KEEPS_ITS_DISPLAY:
            return value
        is_blockified = self.declares(element, ("float",)) or self.value(element, "position") in ("absolute", "fixed")
        return (
            None
            if is_blockified or self._is_flex_or_grid_item(element) or value in ("inherit", "initial", "unset")
            else value
        )

    def _is_flex_or_grid_item(self, element: Element) -> bool:
        display = self._declared(element.parent, "display") if isinstance(element.parent, Element) else None
        return display is not None and (isinstance(display, Approximate) or display.endswith(("flex", "grid")))

    def is_rendered(self, element: Element) -> bool:
        if not element.is_connected:
            return False
        for each in element.lineage():
            if isinstance(self._declared(each, "display"), Approximate) or each.name in ("dialog", "details"):
                raise not_modelled(f"getComputedStyle({each.trace_name()}).display")
            if self.value(each, "display") == "none":
                return False
        return True

    def is_visible(self, element: Element) -> bool:
        return self.is_rendered(element) and self.value(element, "visibility") == "visible"

    def size(self, element: Element, side: str) -> float | None:
        """The width or height of a plain box that is given one in pixels."""
        if not self.is_rendered(element):
            return 0.0
        is_plain = (
            element.name in UNSTYLED
            and not self.declares(element, AFFECTS_SIZE)
            and not self._is_flex_or_grid_item(element)
        )
        if self._is_incomplete or not is_plain or self.value(element, "display") in (None, "inline", "table"):
            return None
        declared = self._declared(element, side)
        pixels = float(declared[:-2]) if declared and re.fullmatch(PIXELS, declared) else None
        return pixels if pixels is not None and (pixels * 64).is_integer() else None  # layout counts in 64ths


def _compute(name: str, value: str) -> str | None:
    if name in PAINTED:
        return values.colour(value)
    if name == "font-size":
        return value if re.fullmatch(PIXELS, value) else None
    if name == "font-weight":
        return value if value.isdigit() else {"normal": "400", "bold": "700"}.get(value)
    if name == "opacity":
        return f"{min(max(float(value), 0), 1):g}"
    return value
