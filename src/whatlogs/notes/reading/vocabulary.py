"""What a snippet prints, and what someone could believe that it prints."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from whatlogs.notes.finding.scanning import pieces
from whatlogs.notes.reading.lines import Line
from whatlogs.notes.reading.tokens import ELLIPSIS, PLAIN_VALUE, Key, depth_after, key_of

SUBSTITUTION = re.compile(r"\$\{.{0,200}?\}")
OPENERS = ("[", "{")
# What a console shows for the parts that an author pictures in some other way, or leaves out.
NOT_DATA = frozenset({ELLIPSIS, "ƒ", "(", "<", "function", "object", "array", "empty", "getter", "circular"})


def is_value(token: str) -> bool:
    return PLAIN_VALUE.fullmatch(token.strip("'")) is not None


def reorders_keys(claimed: Key, real: Key) -> bool:
    """Whether it is the same object, perhaps with its keys in another order, which does not matter."""
    return "{" in real and Counter(claimed) == Counter(real)


class Vocabulary:
    def __init__(self, code: str, printed: Iterable[str]) -> None:
        self.printed = {key for line in printed if (key := key_of(line))}
        strings = (code[piece.start : piece.end] for piece in pieces(code) if piece.kind == "string")
        self.literals = {key for text in strings for part in SUBSTITUTION.split(text) if (key := key_of(part))}
        self._prints_values = any(is_value(token) for key in self.printed for token in key)
        self._by_first: dict[str, list[Key]] = {}
        for key in sorted(self.printed | self.literals, key=lambda key: (-len(key), key)):
            self._by_first.setdefault(key[0], []).append(key)

    def ends_from(self, line: Line, position: int, *, believable: bool) -> Iterator[int]:
        """Where a printed line that starts here ends, longest first; or also a string of the code, or a plain value."""
        for key in self._by_first.get(line.keys[position], ()):
            if (believable or key in self.printed) and line.has_at(position, key):
                yield position + len(key)
        if believable and self._prints_values and is_value(line.keys[position]) and line.can_end_at(position + 1):
            yield position + 1

    def is_believable(self, key: Key) -> bool:
        """A string of the code, a plain value, or a printed line with other values in it."""
        if key in self.printed or key in self.literals or (len(key) == 1 and is_value(key[0]) and self._prints_values):
            return True
        return any(self.differs_in_values(key, real) for real in self.printed)

    def differs_in_values(self, claimed: Key, real: Key) -> bool:
        if claimed[:2] == real[:2] == ("promise", "{"):
            return ("pending" in claimed) != ("pending" in real) or ("rejected" in claimed) != ("rejected" in real)
        if self._differs_in_members(claimed, real):
            return True
        if len(claimed) != len(real):
            return False
        pairs = [(ours, theirs) for ours, theirs in zip(claimed, real, strict=True) if ours != theirs]
        return all(is_value(ours) and is_value(theirs) for ours, theirs in pairs)

    def _differs_in_members(self, claimed: Key, real: Key) -> bool:
        """Both are plain data under one label, and the claim has other members, all of which the code could give."""
        start = next((at + 1 for at, token in enumerate(real) if token in OPENERS), 0)
        if not start or claimed[:start] != real[:start] or claimed[-1] != real[-1] or real[-1] not in ("]", "}"):
            return False
        ours, theirs = Counter(claimed), Counter(real)
        if depth_after(claimed) or not NOT_DATA.isdisjoint(ours + theirs) or reorders_keys(claimed, real):
            return False
        return all(is_value(token) or token in "[]{}-" or token in self._tokens for token in ours - theirs)

    @cached_property
    def _tokens(self) -> set[str]:
        return {token for key in self.printed | self.literals for token in key}
