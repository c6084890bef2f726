"""A declaration block. Shorthands stay as they were written, so what would take splitting one is `Approximate`."""

from __future__ import annotations

import re
from collections.abc import Iterable

from whatlogs.engine.core.costs import CSS_PARSE_COST
from whatlogs.hosts.browser.dom.css import values
from whatlogs.hosts.browser.dom.css.properties import exists, grammars, longhands
from whatlogs.hosts.browser.dom.nodes import Approximate, Element
from whatlogs.model.records import NamedTuple
from whatlogs.model.utf16 import to_text

QUIRKY_VALUE = r"\s*([+-]?[\d.]+|[\da-fA-F]{3}|[\da-fA-F]{6})\s*"  # a length with no unit, or a colour with no #


class Declaration(NamedTuple):
    value: str
    important: bool


class Block:
    def __init__(self, declarations: Iterable[tuple[str, str, bool]] = (), *, quirks: bool = False) -> None:
        self._quirks = quirks
        self.declarations: dict[str, Declaration] = {}
        for name, text, important in declarations:
            earlier = self.declarations.get(name)
            if important or not (earlier and earlier.important):
                self.set(name, text, important=important)

    @classmethod
    def parse(cls, text: str, *, quirks: bool) -> Block:
        if not text:
            return cls(quirks=quirks)
        return cls(values.declarations(to_text(text)), quirks=quirks)

    def set(self, name: str, text: str, *, important: bool) -> bool:
        """Empty text removes the property. Says whether anything changed."""
        if not exists(name):
            return False
        if not text and not any(longhands(other) > longhands(name) for other in self.declarations):
            return self._remove(longhands(name))
        value = values.normalise(name, text) if text else Approximate("initial")
        if value is None and self._quirks and re.fullmatch(QUIRKY_VALUE, text):
            value = Approximate(text.strip())  # quirks mode accepts it for some properties
        if value is None:
            return False
        declaration = Declaration(value, important)
        if self._overlapping(name) not in ([], [name]):
            self._remove(longhands(name))
        elif self.declarations.get(name) == declaration:
            return False
        self.declarations[name] = declaration
        return True

    def _remove(self, names: frozenset[str]) -> bool:
        covered = [name for name in self.declarations if longhands(name) <= names]
        for name in covered:
            del self.declarations[name]
        return bool(covered)

    def _overlapping(self, name: str) -> list[str]:
        return [other for other in self.declarations if longhands(other) & longhands(name)]

    def find(self, name: str) -> Declaration | None:
        overlapping = self._overlapping(name) if exists(name) else []
        if not overlapping:
            return None
        last = overlapping[-1]
        found = self.declarations[last]
        if last == name or (name == "background-color" and last == "background" and values.colour(found.value)):
            return found
        return found._replace(value=Approximate(f"{last}: {found.value}"))

    def text(self) -> str:
        found = self.declarations
        text = " ".join(f"{name}: {each.value}{' !important' * each.important};" for name, each in found.items())
        is_exact = not any(isinstance(each.value, Approximate) for each in found.values()) and not self._regroups()
        return text if is_exact else Approximate(text)

    def _regroups(self) -> bool:
        """Chromium would merge or split some of the declarations."""
        names = [longhand for name in self.declarations for longhand in longhands(name)]
        if len(self.declarations) < 2:
            return False
        present = set(names)
        return len(present) < len(names) or any(
            len(grammar.longhands) > 1
            and present.issuperset(grammar.longhands)
            and not any(longhands(name) >= longhands(shorthand) for name in self.declarations)
            for shorthand, grammar in grammars().items()
        )


def inline_style(element: Element) -> Block:
    if element.style is None:
        text = element.attributes.get("style", "")
        element.document.realm.spend(CSS_PARSE_COST + len(text) if text else 0)
        element.style = Block.parse(text, quirks=element.document.in_quirks_mode)
    return element.style
