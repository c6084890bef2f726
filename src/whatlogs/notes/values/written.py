"""Reads a value as a comment writes it: JavaScript's literals, and the ways in which consoles show values."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from whatlogs.engine.core.numbers import number_to_string
from whatlogs.frontend.statements import literal_value
from whatlogs.model.transcript import Kind
from whatlogs.model.utf16 import to_units

ELLIPSIS = r"(?:\.{2,}|…+)"
NAME = r"[A-Za-z_$][\w$]*"
# The tokens of a written value. Each reader below takes the match of its own.
TOKEN = re.compile(
    rf"""(?P<gap>{ELLIPSIS}(?:\ \d+\ more\ items?)?)
  | (?P<holes><(?P<count>\d{{1,4}})\ empty\ (?:item|slot)s?>|empty(?:\s*[x×]\s*(?P<times>\d{{1,4}}))?(?=\s*[,\]]))
  | (?P<number>(?P<about>[~≈]\s*)?(?P<digits>[-+]?(?:Infinity|NaN|0[xob][\da-fA-F]+n?|(?:0|[1-9]\d*)n
        |(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?))(?![0-9A-Za-z_]|\.\d)(?P<more>{ELLIPSIS})?)
  | (?P<keyword>(?:true|false|null|undefined)(?![A-Za-z0-9_])|(?:True|False|Null|Undefined)(?=[ .;]*(?:\n|$)))
  | (?P<string>'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`|“[^”\n]*”|‘[^’\n]*’)
  | (?P<symbol>Symbol\((?P<description>[^()\n]*)\))
  | (?P<function>\[(?:(?:Async)?(?:Generator)?Function|class)\b:?\ ?(?P<called>[\w$]*)[^\]\n]*\]
        |(?:ƒ|function\b|f\ (?=[\w$]*\([^()\n]*\)\ ?\{{))\ ?(?P<named>[\w$]*)\ ?\([^()\n]*\)(?:\ ?\{{[^{{}}\n]*\}})?)
  | (?P<boxed>\[(?P<box>Number|String|Boolean):\ )
  | (?P<folded>Array(?:\[(?P<length>\d{{1,4}})\]|\((?P<slots>\d{{1,4}})\)(?!\ ?\[)))
  | (?P<tag>\[object\ \w+\](?!\ \{{))
  | (?P<error>(?P<error_name>(?:[A-Z]\w{{0,60}})?Error)\b(?::[^\n\]}}]*)?)
  | (?P<collection>(?:\[(?:Object:\ null\ prototype|object\ \w+)\]\ |(?P<name>[A-Z][\w$]*)\ ?)?
        (?:\((?P<size>\d+)\)\ ?)?(?P<open>[\[{{]))""",
    re.VERBOSE,
)
KEY = re.compile(r"""(?:(['"])(.*?)\1|(\[?Symbol\([^()]*\)\]?|[\w$]+))\s*:\s*""")
STATE = re.compile(r"<(pending|fulfilled|resolved|rejected)>\s*:?\s*")
BARE_MEMBER = re.compile(r"(?:[^,\[\]{}()\n=]|\([^()\n]*\)|=(?!>))+")
# A comment in a value is a space, unless it stands for members that are left out.
SPACE = re.compile(rf"(?:\s|(?<=\s)//\ ?(?={ELLIPSIS})|(?<=\s)//.*|/\*.*?\*/)*")
KEYWORDS = {"true": True, "false": False, "null": None, "undefined": None}
DEEPEST = 20


class Vague(Enum):
    GAP = auto()  # `...`, for anything that is left out
    WORDS = auto()  # unquoted text, which may be a string, a variable or a description


@dataclass
class Written:
    kind: Kind | Vague
    primitive: bool | float | int | str | None = None
    name: str = ""
    items: list[Written] = field(default_factory=list)  # of an object, those without a key
    properties: dict[str, Written] = field(default_factory=dict)
    size: int | None = None
    tolerance: float = 0  # by how much a number may have been rounded


@lru_cache(maxsize=256)
def read_value(text: str, start: int = 0) -> tuple[Written, int] | None:
    """The value that is written at `start`, and where it ends."""
    reader = _Reader(text, start)
    value = reader.value(0)
    return (value, reader.at) if value else None


class _Reader:
    def __init__(self, text: str, start: int) -> None:
        self.text, self.at = text, start

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.at):
            self.at = match.end()
        return match

    def skip(self, mark: str) -> bool:
        self.take(SPACE)
        if found := self.text.startswith(mark, self.at):
            self.at += len(mark)
            self.take(SPACE)
        return found

    def value(self, depth: int) -> Written | None:
        token = self.take(TOKEN) if depth < DEEPEST else None
        if token is None:
            return None
        if token["collection"]:
            return self._collection(token, depth)
        if token["boxed"]:
            inner = self.value(depth + 1)
            return Written(Kind.OBJECT, name=token["box"], items=[inner]) if inner and self.skip("]") else None
        return _single(token)

    def _member(self, depth: int) -> Written | None:
        start = self.at
        if value := self.value(depth + 1):
            self.take(SPACE)
            if value.kind is Vague.GAP:
                self.take(BARE_MEMBER)
            if self.text.startswith((",", "]", "}", "=>", "...", "…"), self.at) or "\n" in self.text[start : self.at]:
                return value
        self.at = start
        words = self.take(BARE_MEMBER)
        return Written(Vague.WORDS, words[0].strip()) if words else None

    def _collection(self, token: re.Match[str], depth: int) -> Written | None:
        name, is_array = token["name"] or "", token["open"] == "["
        kinds = {"Map": Kind.MAP, "Set": Kind.SET, "Promise": Kind.PROMISE}
        found = Written(kinds.get(name, Kind.ARRAY if is_array else Kind.OBJECT), name=name)
        found.size = int(token["size"][:9]) if token["size"] else None
        self.take(SPACE)
        if found.kind is Kind.PROMISE:
            state = self.take(STATE)
            found.primitive = state[1].replace("resolved", "fulfilled") if state else None
        while True:
            self.take(SPACE)
            if self.text.startswith("]" if is_array else "}", self.at):
                self.at += 1
                return found
            if is_array and self.skip(","):
                found.items.append(Written(Kind.HOLE))
                continue
            is_error = is_array and (ahead := TOKEN.match(self.text, self.at)) and ahead["error"]
            key = None if is_error else self.take(KEY)
            if (member := self._member(depth)) is None:
                return None
            if key and not (is_array and key[3] == str(len(found.items))):
                found.properties[to_units(key[3] or key[2])] = member
            else:
                found.items += [member] * (member.size or 0) if member.kind is Kind.HOLE else [member]
            if self.skip("=>"):
                found.kind = Kind.MAP
            else:
                self.skip(",")


def _single(token: re.Match[str]) -> Written | None:
    text = token[0]
    match token.lastgroup:
        case "gap":
            return Written(Vague.GAP)
        case "folded":
            return Written(Kind.ARRAY, items=[Written(Vague.GAP)], size=int(token["length"] or token["slots"]))
        case "holes":
            return Written(Kind.HOLE, size=int(token["count"] or token["times"] or 1))
        case "number":
            return _number(token)
        case "keyword":
            word = text.lower()
            return Written(Kind(word) if KEYWORDS[word] is None else Kind.BOOLEAN, KEYWORDS[word])
        case "string":
            value = literal_value(text) if "\\" in text else None
            return Written(Kind.STRING, to_units(text[1:-1]) if value is None else value)
        case "symbol":
            return Written(Kind.SYMBOL, to_units(token["description"].strip("'\"")))
        case "function":
            return Written(Kind.FUNCTION, name=token["called"] or token["named"] or "")
        case "error":
            return Written(Kind.ERROR, name=token["error_name"])
    return Written(Vague.WORDS, text)


def _number(token: re.Match[str]) -> Written | None:
    digits = token["digits"]
    if digits.endswith("n") or digits.lstrip("+-").startswith(("0x", "0o", "0b")):
        value = literal_value(digits.lstrip("+-"))
        if not isinstance(value, int | float):
            return None
        return Written(Kind.BIGINT if digits.endswith("n") else Kind.NUMBER, -value if digits[0] == "-" else value)
    if (
        digits.isdigit()
        and len(digits) < 22
        and digits not in (number_to_string(float(digits)), f"{float(digits):.0f}")
    ):
        return Written(Kind.BIGINT, int(digits))  # no number is shown with these digits
    mantissa, _, exponent = digits.lower().partition("e")
    places = len(mantissa.partition(".")[2])
    is_rounded = places or token["about"] or token["more"]
    tolerance = float(f"1e{int(exponent[:6] or 0) - places}") if is_rounded else 0
    return Written(Kind.NUMBER, float(digits), tolerance=tolerance)
