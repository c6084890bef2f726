"""A pattern that searches UTF-16 units from any index, which `regress` cannot do by itself."""

import re
from functools import lru_cache
from typing import TypeAlias

from whatlogs.engine.builtins.regexp import backtracking, bounds
from whatlogs.engine.core import Realm
from whatlogs.engine.core.costs import CONVERTED_PER_UNIT, SCANNED_PER_UNIT
from whatlogs.engine.core.errors import syntax_error
from whatlogs.frontend.patterns import Pattern, code_units
from whatlogs.frontend.patterns.tokens import SURROGATE, escape_surrogates, tokenize
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import join_pairs, to_units

Spans: TypeAlias = list[tuple[int, int] | None]

PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")
QUICK_STEPS = 50_000_000
LONGEST_QUICK_PATTERN = 500  # `regress` recurses over a pattern, and could overflow the native stack


class Matcher:
    def __init__(self, source: str, flags: str) -> None:
        self._source, self._flags = source, flags
        self._pattern = Pattern(source, flags)
        self._unicode, self._tokens = self._pattern.unicode, self._pattern.tokens
        self.group_names = self._pattern.group_names
        self._looks_behind = not {"(?<=", "(?<!"}.isdisjoint(self._tokens)
        self._sees_previous = not {"^", "\\b", "\\B"}.isdisjoint(self._tokens)
        self._paths: dict[int, float] = {}

    def validate(self, realm: Realm) -> None:
        self._refuse_newer_syntax(realm)
        if reason := self._pattern.overlooked_error():
            raise self._invalid(realm, reason)
        self._find(realm, self._pattern.text, None, 1)

    def search(self, realm: Realm, text: str, start: int, *, sticky: bool) -> Spans | None:
        """The first match at `start` or, unless `sticky`, after it."""
        if (pattern := self._pattern.searchable) is None:
            raise self._not_modelled()
        self._refuse_newer_syntax(realm)
        spans = self._search(realm, pattern, text, start, sticky=sticky)
        if self._unicode and not {"\\B", "(?!", "(?<!"}.isdisjoint(self._tokens):
            # Against the standard, V8 also tries between the halves of a pair, where only assertions can match.
            end = start + 1 if sticky else spans[0][0] if spans and spans[0] else len(text)
            if (pair := PAIR.search(text, max(start - 1, 0), end)) and self._matches_inside_a_pair(realm, pattern):
                raise self._not_modelled(pair[0])
        return spans

    def _refuse_newer_syntax(self, realm: Realm) -> None:
        """Before ES2025 there are neither modifiers nor groups that share a name."""
        if not realm.engine.has_new_regexps:
            names = list(filter(None, self.group_names))
            if len(set(names)) < len(names) or any(re.fullmatch(r"\(\?[a-z-]+:", token) for token in self._tokens):
                raise self._not_modelled()

    def _matches_inside_a_pair(self, realm: Realm, pattern: str) -> bool:
        tokens = tokenize(pattern, nested_classes="v" in self._flags)
        return self._find(realm, "".join("[]" if token in ("^", "$") else token for token in tokens), "", 1) is not None

    def _search(self, realm: Realm, pattern: str, text: str, start: int, *, sticky: bool) -> Spans | None:
        if self._unicode and start and len(join_pairs(text[start - 1 : start + 1])) == 1 and start < len(text):
            start -= 1
        # Of the text before `start`, only what the pattern can look at is passed on, and then skipped.
        context = self._prepare(text[:start] if self._looks_behind else "")
        if not self._looks_behind and self._sees_previous and start:
            context = self._prepare(SURROGATE.sub("\ufffd", text[start - 1]))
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
        realm.spend(len(subject) * len(spans) // SCANNED_PER_UNIT)
        encoded = subject.encode()

        def index(offset: int) -> int:
            return origin + self._length(encoded[:offset].decode())

        return [span and (index(span[0]), index(span[1])) for span in spans]

    def _prepare(self, units: str) -> str:
        if self._unicode:
            text = units if units.isascii() else join_pairs(units)
            if lone := SURROGATE.search(text):
                raise self._not_modelled(lone[0])
            return text
        if self._pattern.switches_case and (letter := code_units.first_cased_beyond_ascii(self._pattern.text + units)):
            raise self._not_modelled(letter)
        return code_units.with_stand_ins(code_units.canonicalize(units) if self._pattern.canonicalized else units)

    def _not_modelled(self, character: str = "") -> Exception:
        call = f".exec('{character}')" if character else ""
        return not_modelled(escape_surrogates(join_pairs(f"/{self._source}/{self._flags}{call}")))

    def _length(self, prepared: str) -> int:
        return len(to_units(prepared) if self._unicode else prepared)

    def _find(self, realm: Realm, pattern: str, subject: str | None, skipping: int) -> Spans | None:
        steps = 0 if subject is None else self._most_steps(len(subject), skipping)
        quick = len(pattern) <= LONGEST_QUICK_PATTERN and steps <= QUICK_STEPS
        if subject and not subject.isascii():
            realm.spend(len(subject) // CONVERTED_PER_UNIT)
        reply = bounds.find(realm, pattern, self._pattern.flags, len(self.group_names), subject, quick=quick)
        if isinstance(reply, str):
            raise self._invalid(realm, self._pattern.reword(reply))
        return reply

    def _most_steps(self, length: int, skipping: int) -> float:
        if length not in self._paths:
            self._paths[length] = backtracking.count_paths(self._tokens, length)
        return (length + 1) * (self._paths[length] * len(self._pattern.text) + skipping)

    def _invalid(self, realm: Realm, reason: str) -> Exception:
        flags = self._flags if realm.engine.edition >= 2024 else ""
        return syntax_error(f"Invalid regular expression: /{self._source}/{flags}: {reason}")


matcher_for = lru_cache(maxsize=256)(Matcher)
