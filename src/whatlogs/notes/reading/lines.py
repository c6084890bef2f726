"""One line of a claim: its tokens, where values may end, and what in it is no value at all."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.reading.tokens import CJK, Gap, Key, key_of, tokens_of

LIST_MARKER = re.compile(r"[-*+•·>]\s|\d+(?:[.)）](?!\d)|、(?!\s*\d))|[(（]\d+[)）]|[①-⑳]")
LOCATION = r"(?:VM\d+|[-\w./]{1,200}\.(?:[cm]?js|html|ts)(?:\?\S{0,200})?|\(index\)):\d+(?::\d+)?"
DEBRIS = re.compile(
    rf"(?:at .*(?::\d+\)?|<anonymous>\)?)|[<←⋖]·?\s*\S.*|\S+ @ {LOCATION}|[$>%❯]|\[(?:Running|Done)\].*"
    rf"|Node\.js v.*|Process finished.*|\W*{phrases.WAIT}\W*+(?:输出|打印出?)?\W*|\W*(?:复制代码|undefined\s+(?://|\().*))",
    re.IGNORECASE,
)
OPENING = re.compile(rf"(?:{LIST_MARKER.pattern}|{LOCATION}|//|[<>▶►]|#(?=\s))")
BETWEEN = re.compile(
    rf"[(（][^()（）]*[)）]|{LOCATION}|{phrases.WAIT}|{phrases.CONNECTIVE.pattern}|\d+[.)]\s|[>/—–.。*+~_&\[\]]|-(?!\d)|(?<=\w)-",
    re.IGNORECASE,
)
COMMENT = re.compile(r"//|#\s|<-|←|[-–—]+\s")
SUBTITLE = re.compile(r"[^:：]{1,24}[:：]")
ERROR_NAME = re.compile(r"(?<![A-Za-z])[A-Za-z]*Error(?![a-z])")
QUOTED_ERROR = re.compile(r"['\"`]?(?:Uncaught )?(?:[A-Z]\w{1,20})?Error: ")
HAN = re.compile(f"[{CJK}]")
WORD = re.compile(rf"(?:(?![{CJK}])[^\W\d]){{2,}}")
TWO_WORDS = re.compile(r"[a-zA-Z]+ [a-zA-Z]+")
MARKUP = re.compile(r"</?\w[^<>]*>|[*_`]")
ECHO: Key = ("undefined",)  # DevTools shows the last statement's value among the output
LONGEST_VALUE_WORDS, LONGEST_VALUE_HAN = 5, 6
OPENING_LENGTH = 200  # characters


class Times(NamedTuple):
    number: int
    end: int


class Line:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokens_of(text)
        self.keys: Key = tuple(token.key for token in self.tokens)
        self._starts = [token.start for token in self.tokens]
        marker = LIST_MARKER.match(text, self._starts[0]) if self.tokens else None
        self._marker_is_number = bool(marker and self.keys[0].isdigit() and len(self.keys) > 2)

    def __len__(self) -> int:
        return len(self.keys)

    def mentions(self, key: Key) -> bool:
        """Whether the value stands anywhere in the line, and not as part of a word or as a list's number."""
        return any(self.has_at(start, key) and (not start or self.can_end_at(start)) for start in range(len(self)))

    @property
    def is_one_word(self) -> bool:
        return is_one_word(self.keys) and not self.text.rstrip("* ").endswith(":")

    @property
    def quotes_an_error(self) -> bool:
        return QUOTED_ERROR.match(self.text) is not None

    def gap_before(self, position: int) -> str:
        return self.text[self.tokens[position - 1].end : self.tokens[position].start] if position else ""

    def position_of(self, offset: int) -> int:
        return bisect_left(self._starts, offset)

    def text_of(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def can_end_at(self, position: int) -> bool:
        """A value never ends inside a word such as `t1`, nor is it the number of a list item."""
        if position == len(self):
            return True
        if position == 1 and self._marker_is_number:
            return False
        before, after = self.keys[position - 1], self.keys[position]
        return self.tokens[position].gap > Gap.NONE or not (before + after).isascii() or not (before + after).isalnum()

    def has_at(self, position: int, key: Key) -> bool:
        return self.keys[position : position + len(key)] == key and self.can_end_at(position + len(key))

    def skips(self, position: int, *, after_value: bool, one_per_line: bool = False) -> Iterator[int]:
        """Where reading could go on if what stands here is a list marker, a remark or the like."""
        start = self.tokens[position].start
        for pattern in (BETWEEN, OPENING) if not after_value else (BETWEEN,):
            if match := pattern.match(self.text, start):
                yield self.position_of(match.end())
        if position == 0 and DEBRIS.fullmatch(self.text.strip()):
            yield len(self)
        if after_value and self._starts_a_remark(position, one_per_line):
            yield len(self)

    def _starts_a_remark(self, position: int, one_per_line: bool) -> bool:
        token = self.tokens[position]
        if COMMENT.match(self.text, token.start):
            return token.gap > Gap.NONE or self.text.startswith("//", token.start)
        gap = self.gap_before(position)
        turns_chinese = HAN.match(token.key) and (gap or self.keys[position - 1].isascii())
        explains = ":" in gap and TWO_WORDS.match(self.text, token.start)
        return one_per_line and bool(turns_chinese or explains or "\t" in gap or sum(map(str.isspace, gap)) > 1)

    def after_subtitle(self) -> int | None:
        """Past a label such as "Round 2:"."""
        match = SUBTITLE.match(self.text)
        return self.position_of(match.end()) if match else None

    def times_at(self, position: int) -> Times | None:
        """As in "twice" or "x3"."""
        match = phrases.TIMES.match(self.text, self.tokens[position].start) if position < len(self) else None
        if match is None:
            return None
        return Times(phrases.count_in(match), self.position_of(match.end()))

    def tells_of_error(self, position: int, errors: list[str]) -> bool:
        """The rest of the line is about an error that the run really ends with. Its class is enough."""
        if not errors:
            return False
        rest = self.text[self.tokens[position].start :]
        rest = rest[opening.end() :].lstrip() if (opening := OPENING.match(rest)) else rest
        if not (phrases.ERROR.match(rest) or ERROR_NAME.match(rest)):
            return self.keys[position:] in map(key_of, errors)
        named = ERROR_NAME.search(rest)
        if named is None or named[0] == "Error" or "UnhandledPromise" in rest:
            return True
        return any(error.startswith(named[0]) for error in errors)


@lru_cache(maxsize=4096)
def line_of(text: str) -> Line:
    return Line(text)


def is_console_echo(line: Line, parts: list[Span]) -> bool:
    """Whether it is a bare `undefined` in a paste from DevTools, whose lines have locations."""
    return line.text == "undefined" and any(re.search(LOCATION, part.text) for part in parts)


def is_one_word(key: Key) -> bool:
    """Such as `done`, `42` or `timer3`: too little for a remark, so among values it is one more."""
    text = "".join(key)
    return text.isascii() and text.isalnum() and (len(key) == 1 or (len(key) == 2 and key[1].isdigit()))


def is_prose(text: str) -> bool:
    """Too long, or too much like a sentence, to be taken for one printed value."""
    bare = MARKUP.sub("", text).strip()
    if bare.startswith(("[", "{", "Promise")) or bare.endswith("}"):
        return False
    is_long = len(WORD.findall(bare)) > LONGEST_VALUE_WORDS or len(HAN.findall(bare)) > LONGEST_VALUE_HAN
    return is_long or bare.endswith((":", "：", "?", "？")) or "![" in bare


def opens_with_prose(text: str) -> bool:
    return is_prose(text[:OPENING_LENGTH])
