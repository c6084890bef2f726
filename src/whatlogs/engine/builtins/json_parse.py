"""JSON.parse. Python's parser cannot say what V8 says about bad text, nor give a reviver the source of a value."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from whatlogs.engine.core import NULL, JSObject, Realm, Throw, Unknown, Value
from whatlogs.engine.core.conversions import is_callable, to_string
from whatlogs.engine.core.costs import JSON_PARSE_COST, PARSED_PER_UNIT
from whatlogs.engine.core.errors import syntax_error
from whatlogs.engine.core.operations import enumerable_own_keys, length_of_array_like
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import Key
from whatlogs.model import limits
from whatlogs.model.messages import Message
from whatlogs.model.notices import Problem, Refusal
from whatlogs.model.utf16 import to_units

CONTEXT = 10  # characters that V8 quotes on each side of an unexpected token
WORDS: dict[str, tuple[str, Value]] = {"t": ("true", True), "f": ("false", False), "n": ("null", NULL)}
STRINGIFIED_BY_MISTAKE = ("undefined", "NaN", "Infinity", "[object Object]")
SPACE = re.compile(r"[ \t\n\r]*")
DIGITS = re.compile(r"[0-9]+")
HEX_DIGITS = re.compile(r"[0-9a-fA-F]*")
STRING_BODY = re.compile(r'(?:[^"\\\x00-\x1f]++|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+')
LINE_BREAK = re.compile(r"\r\n?|\n")
# V8's complaint: SpiderMonkey's, in the middle of the text and at its end.
REASONS = {
    "Unexpected non-whitespace character": ("unexpected non-whitespace character after JSON data", ""),
    "Expected ',' or ']' after array element": (
        "expected ',' or ']' after array element",
        "end of data when ',' or ']' was expected",
    ),
    "Expected ',' or '}' after property value": (
        "expected ',' or '}' after property value in object",
        "end of data after property value in object",
    ),
    "Expected double-quoted property name": (
        "expected double-quoted property name",
        "end of data when property name was expected",
    ),
    "Expected property name or '}'": ("expected property name or '}'", "end of data while reading object contents"),
    "Expected ':' after property name": (
        "expected ':' after property name in object",
        "end of data after property name when ':' was expected",
    ),
    "No number after minus sign": ("unexpected non-digit", "no number after minus sign"),
    "Unterminated fractional number": ("unterminated fractional number", "missing digits after decimal point"),
    "Bad control character in string literal": ("bad control character in string literal", ""),
    "Unterminated string": ("", "unterminated string"),
    "Bad escaped character": ("bad escaped character", ""),
}


def parse(realm: Realm, this: Value, text: Value, reviver: Value) -> Value:
    if isinstance(text, Unknown):
        text.refuse()
    parser, root = Parser(realm, to_string(text)), realm.new_object()
    parser.read_into(root, "", depth=0)
    if parser.peek():
        raise parser.error("Unexpected non-whitespace character", "after")
    return parser.revive(root, "", reviver) if is_callable(reviver) else root.get("")


class Parser:
    def __init__(self, realm: Realm, text: str) -> None:
        realm.spend(len(text) // PARSED_PER_UNIT)
        self.realm = realm
        self.text = text
        self.position = 0
        self.sources: dict[tuple[JSObject, Key], tuple[Value, str]] = {}

    def read_into(self, holder: JSObject, key: str, depth: int) -> None:
        self.realm.spend(JSON_PARSE_COST)
        if depth > limits.NESTING:
            raise Refusal(Problem.NESTED_TOO_DEEPLY, limit=limits.NESTING)
        first, start = self.peek(), self.position
        value: Value
        if first in ("{", "["):
            value = self.realm.new_object() if first == "{" else self.realm.new_array()
            for name in self._property_names() if first == "{" else self._indices():
                self.read_into(value, name, depth + 1)
        else:
            value = self._string() if first == '"' else self._word(*WORDS[first]) if first in WORDS else self._number()
            self.sources[holder, key] = value, self.text[start : self.position]
        holder.create_data_property(key, value)

    def revive(self, holder: JSObject, key: Key, reviver: JSObject) -> Value:
        """https://tc39.es/ecma262/#sec-internalizejsonproperty"""
        self.realm.spend(JSON_PARSE_COST)
        value, context = holder.get(key), self.realm.new_object()
        if isinstance(value, JSObject):
            names = map(str, range(length_of_array_like(value))) if value.is_array() else [*enumerable_own_keys(value)]
            for name in names:
                if (revived := self.revive(value, name, reviver)) is None:
                    value.delete(name)
                else:
                    value.create_data_property(name, revived)
        elif (parsed := self.sources.get((holder, key))) and same_value(parsed[0], value):
            context.create_data_property("source", parsed[1])
        return reviver.call(holder, (key, value, context))

    def peek(self) -> str:
        """The first character of the next token, or "" at the end."""
        self._skip(SPACE)
        return self._current()

    def error(self, complaint: str, where: str = "in") -> Throw:
        if not self.realm.engine.explains_json_errors:
            return self._tersely_unexpected()
        reason = REASONS.get(complaint, ("", ""))[not self._current()]
        return self._explained(self._placed(complaint, where), reason, self.position)

    def _line_and_column(self, position: int) -> tuple[int, int]:
        lines = LINE_BREAK.split(self.text[:position])
        return len(lines), len(lines[-1]) + 1

    def _placed(self, complaint: str, where: str = "in") -> str:
        line, column = self._line_and_column(self.position)
        return f"{complaint} {where} JSON at position {self.position} (line {line} column {column})"

    def _explained(self, explanation: str, reason: str, position: int) -> Throw:
        """The error with V8's explanation, and with SpiderMonkey's reason and position if they are known."""
        if not reason:
            return syntax_error(explanation)
        line, column = self._line_and_column(position)
        return syntax_error(Message.JSON_SYNTAX(explanation=explanation, reason=reason, line=line, column=column))

    def _current(self) -> str:
        return self.text[self.position : self.position + 1]

    def _skip(self, pattern: re.Pattern[str]) -> bool:
        if match := pattern.match(self.text, self.position):
            self.position = match.end()
        return match is not None

    def _accept(self, *characters: str) -> bool:
        found = self._current() in characters
        self.position += found
        return found

    def _accept_token(self, token: str) -> bool:
        return self.peek() == token and self._accept(token)

    def _members(self, closer: str, member: str) -> Iterator[int]:
        """Pauses before each member of an object or array, for the caller to read it."""
        self.position += 1
        count = 0
        while not self._accept_token(closer):
            if count and not self._accept_token(","):
                raise self.error(f"Expected ',' or '{closer}' after {member}")
            yield count
            count += 1

    def _indices(self) -> Iterator[str]:
        return map(str, self._members("]", "array element"))

    def _property_names(self) -> Iterator[str]:
        for count in self._members("}", "property value"):
            if self.peek() != '"':
                raise self.error("Expected double-quoted property name" if count else "Expected property name or '}'")
            name = self._string()
            if not self._accept_token(":"):
                raise self.error("Expected ':' after property name")
            yield name

    def _word(self, word: str, value: Value) -> Value:
        start = self.position
        if not all(map(self._accept, word)):
            raise self._unexpected("unexpected keyword", start)
        return value

    def _number(self) -> float:
        start = self.position
        negative = self._accept("-")
        if self._accept("0"):
            if DIGITS.match(self._current()):
                raise self._unexpected()
        elif not self._skip(DIGITS):
            reason = "unexpected character" if self._current() else "unexpected end of data"
            raise self.error("No number after minus sign") if negative else self._unexpected(reason, start)
        if self._accept(".") and not self._skip(DIGITS):
            raise self.error("Unterminated fractional number")
        if self._accept("e", "E"):
            self._accept("+", "-")
            if not self._skip(DIGITS):
                raise self.error("Exponent part is missing a number")
        return float(self.text[start : self.position])

    def _string(self) -> str:
        start = self.position
        self.position += 1
        self._skip(STRING_BODY)
        if self._accept('"'):
            return to_units(json.loads(self.text[start : self.position]))
        if not self._accept("\\"):
            raise self.error("Bad control character in string literal" if self._current() else "Unterminated string")
        if self._accept("u"):
            self._skip(HEX_DIGITS)
            raise self.error("Bad Unicode escape")
        raise self.error("Bad escaped character") if "" < self._current() <= "\xff" else self._unexpected()

    def _tersely_unexpected(self) -> Throw:
        if not (token := self._current()):
            return syntax_error(Message.JSON_END())
        if token not in '"-0123456789':
            return syntax_error(Message.JSON_TOKEN(token=token, position=self.position))
        what = "string" if token == '"' else "number"
        return syntax_error(f"Unexpected {what} in JSON at position {self.position}")

    def _unexpected(self, reason: str = "", start: int = 0) -> Throw:
        if not self.realm.engine.explains_json_errors:
            return self._tersely_unexpected()
        return self._explained(self._explain_unexpected(), reason, start)

    def _explain_unexpected(self) -> str:
        text, position, token = self.text, self.position, self._current()
        if not token:
            return Message.JSON_END()
        if token in '"-0123456789':
            return self._placed("Unexpected string" if token == '"' else "Unexpected number")
        if text in STRINGIFIED_BY_MISTAKE:
            return f'"{text}" is not valid JSON'
        quoted = f'"{text}"'
        if len(text) > 2 * CONTEXT:
            before = "..." if position >= CONTEXT else ""
            after = "..." if position < len(text) - CONTEXT else ""
            quoted = f'{before}"{text[max(position - CONTEXT, 0) : position + CONTEXT]}"{after}'
        return f"Unexpected token '{token}', {quoted} is not valid JSON"
