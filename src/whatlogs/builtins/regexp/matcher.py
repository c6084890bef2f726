"""A pattern that searches UTF-16 units from any index, which `regress` cannot do by itself."""

from functools import lru_cache
from typing import TypeAlias

from whatlogs.builtins.regexp import bounds, syntax
from whatlogs.builtins.string.text import code_points
from whatlogs.notices import not_modelled
from whatlogs.runtime.errors import syntax_error
from whatlogs.runtime.realm import Realm
from whatlogs.utf16 import to_units

Spans: TypeAlias = list[tuple[int, int] | None]

QUICK_STEPS = 50_000_000
LONGEST_QUICK_PATTERN = 500  # `regress` recurses over a pattern, and could overflow the native stack
V8_MESSAGES = {
    "Unbalanced bracket": "Unterminated character class",
    "Incomplete escape": "\\ at end of pattern",
    "Invalid atom character": "Nothing to repeat",
    "Range values reversed, start char code is greater than end char code.": "Range out of order in character class",
    "Quantifier not allowed here": "Nothing to repeat",
    "Invalid group modifier": "Invalid group",
    "Invalid token at named capture group identifier": "Invalid capture group name",
    "Invalid quantifier": "numbers out of order in {} quantifier",
}


class Matcher:
    def __init__(self, source: str, flags: str) -> None:
        self._source, self._flags = source, flags
        self._unicode = "u" in flags or "v" in flags
        self._tokens = list(syntax.tokenize(source, nested_classes="v" in flags))
        self.group_names = syntax.group_names(self._tokens)
        pattern = code_points(source) if self._unicode else "".join(map(syntax.with_stand_ins, self._tokens))
        self._pattern = syntax.escape_surrogates(pattern)
        self._looks_behind = not {"(?<=", "(?<!"}.isdisjoint(self._tokens)
        self._sees_previous = not {"^", "\\b", "\\B"}.isdisjoint(self._tokens)
        self._paths: dict[int, float] = {}

    def validate(self, realm: Realm) -> None:
        self._find(realm, self._pattern, "", 1)

    def search(self, realm: Realm, text: str, start: int, *, sticky: bool) -> Spans | None:
        """The first match at `start` or, unless `sticky`, after it."""
        if self._unicode and start and len(code_points(text[start - 1 : start + 1])) == 1 and start < len(text):
            start -= 1
        # Of the text before `start`, only what the pattern can look at is passed on, and then skipped.
        context = self._prepare(text[:start] if self._looks_behind else "")
        if not self._looks_behind and self._sees_previous and start:
            context = syntax.SURROGATE.sub("\ufffd", text[start - 1])
        pattern = self._pattern
        if sticky:
            pattern = f"(?<=(?<![^])[^]{{{len(context)}}})(?:{pattern})"
        elif context:
            pattern = f"(?<=[^]{{{len(context)}}})(?:{pattern})"
        subject = context + self._prepare(text[start:])
        spans = self._find(realm, pattern, subject, len(context) + 1)
        if spans is None:
            return None
        origin = start - self._length(context)
        if subject.isascii():
            return [span and (origin + span[0], origin + span[1]) for span in spans]
        realm.spend(len(subject) * len(spans) // 32)
        encoded = subject.encode()

        def index(offset: int) -> int:
            return origin + self._length(encoded[:offset].decode())

        return [span and (index(span[0]), index(span[1])) for span in spans]

    def _prepare(self, units: str) -> str:
        if units.isascii() or not syntax.SURROGATE.search(units):
            return units
        if not self._unicode:
            return units.translate(syntax.STAND_INS)
        if lone := syntax.SURROGATE.search(text := code_points(units)):
            raise not_modelled(f"/{self._pattern}/{self._flags}.exec('{syntax.escape_surrogates(lone[0])}')")
        return text

    def _length(self, prepared: str) -> int:
        return len(to_units(prepared) if self._unicode else prepared)

    def _find(self, realm: Realm, pattern: str, subject: str, skipping: int) -> Spans | None:
        flags = "".join(flag for flag in self._flags if flag in "imsuv")
        quick = len(pattern) <= LONGEST_QUICK_PATTERN and self._most_steps(len(subject), skipping) <= QUICK_STEPS
        if not subject.isascii():
            realm.spend(len(subject) // 16)
        reply = bounds.find(realm, pattern, flags, len(self.group_names), subject, quick=quick)
        if isinstance(reply, str):
            raise syntax_error(f"Invalid regular expression: /{self._source}/{self._flags}: {self._reword(reply)}")
        return reply

    def _most_steps(self, length: int, skipping: int) -> float:
        if length not in self._paths:
            self._paths[length] = syntax.count_paths(self._tokens, length)
        return (length + 1) * (self._paths[length] * len(self._pattern) + skipping)

    def _reword(self, message: str) -> str:
        if message == "Unbalanced parenthesis":
            opened = sum(token[0] == "(" for token in self._tokens)
            return "Unterminated group" if opened > self._tokens.count(")") else "Unmatched ')'"
        return V8_MESSAGES.get(message, message)


matcher_for = lru_cache(maxsize=256)(Matcher)
