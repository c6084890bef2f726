"""What keeps the viewer's data small: tables of repeated values, and both ends of a long list."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from whatlogs.model.rules import Rule
from whatlogs.model.source import Span
from whatlogs.render.export.listing import Listings
from whatlogs.render.text import shortened, visible
from whatlogs.render.wording import Wording

LINE_LENGTH, SENTENCE_LENGTH = 400, 1_000
TAIL_SHARE = 5  # a fifth of what is kept comes from the end

# An object of `viewer/types.d.ts`.
Record = dict[str, Any]


class Tables:
    """What all the tabs of one puzzle share."""

    def __init__(self, listings: Listings, words: Wording) -> None:
        self.listings, self.words = listings, words
        self.rules: dict[str, str] = {}
        self._texts: dict[str, int] = {}
        self._keys: dict[Hashable, int] = {}

    @property
    def texts(self) -> list[str]:
        return list(map(shown, self._texts))

    def text(self, text: str) -> int:
        return self._texts.setdefault(text, len(self._texts))

    def key(self, value: Hashable) -> int:
        """A small number that is equal for equal values."""
        return self._keys.setdefault(value, len(self._keys))

    def cite(self, rule: Rule | None) -> Record:
        """The field that names a rule, if there is one. Its explanation is kept."""
        if rule and rule not in self.rules:
            self.rules[str(rule)] = self.words.rule(rule)
        return {"rule": str(rule)} if rule else {}

    def link(self, text: str, span: Span | None = None, rule: Rule | None = None) -> Record:
        return {"text": shown(uncited(text, rule)), "place": self.listings.place(span), **self.cite(rule)}


def shown(text: str) -> str:
    return visible(shortened(text, SENTENCE_LENGTH))


def uncited(text: str, rule: Rule | None) -> str:
    """A sentence without the rule's name at its end, which the viewer shows as a button."""
    return text.removesuffix(f" [{rule}]") if rule else text


def both_ends(total: int, room: int) -> tuple[range, range]:
    """The positions to keep when there are too many: mostly the first, and a few of the last."""
    if total <= room:
        return range(total), range(0)
    tail = room // TAIL_SHARE
    return range(room - tail), range(total - tail, total)
