"""One line of a claim: its tokens, where values may end, and what in it is no value at all."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from whatlogs.notes import phrases
from whatlogs.notes.reading.tokens import CJK, Gap, Key, tokens_of

LIST_MARKER = r"[-*+•·>]\s|\d+(?:[.)）](?!\d)|、(?!\s*\d))|[(（]\d+[)）]|[①-⑳]"
LOCATION = r"(?:VM\d+|[-\w./]+\.(?:[cm]?js|html|ts)(?:\?\S*)?|\(index\)):\d+(?::\d+)?"
DEBRIS = re.compile(
    rf"\s*(?:at .*(?::\d+\)?|<anonymous>\)?)|[<←⋖]·?\s*\S+.*|\S+ @ {LOCATION}|[$>%❯]|\[(?:Running|Done)\].*"
    rf"|Node\.js v.*|Process finished.*|\W*{phrases.WAIT}\W*(?:输出|打印出?)?\W*|\W*(?:复制代码|undefined\s+(?://|\().*))\s*",
    re.IGNORECASE,
)
OPENING = re.compile(rf"(?:{LIST_MARKER}|{LOCATION}|//|[<>▶►]|#(?=\s))")
BETWEEN = re.compile(
    rf"[(（][^()（）]*[)）]|{LOCATION}|{phrases.WAIT}|{phrases.CONNECTIVE.pattern}|\d+[.)]\s|[>/—–.。*+~_&\[\]]|-(?!\d)|(?<=\w)-",
    re.IGNORECASE,
)
COMMENT = re.compile(r"//|#\s|<-|←|[-–—]+\s")
SUBTITLE = re.compile(r"[^:：]{1,24}[:：]")
ERROR_NAME = re.compile(r"(?<![A-Za-z])[A-Za-z]*Error(?![a-z])")
ERROR_WORDS = re.compile(r"(?:uncaught|throws?|error|unhandled)\b|报错|抛出|错误|异常|ошибка", re.IGNORECASE)
LONGEST_VALUE_WORDS, LONGEST_VALUE_HAN = 5, 6


class Line:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokens_of(text)
        self.keys: Key = tuple(token.key for token in self.tokens)
        self._starts = [token.start for token in self.tokens]
        marker = re.match(LIST_MARKER, text[self._starts[0] :]) if self.tokens else None
        self._marker_is_number = bool(marker and self.keys[0].isdigit() and len(self.keys) > 2)

    def __len__(self) -> int:
        return len(self.keys)

    def position_of(self, offset: int) -> int:
        return bisect_left(self._starts, offset)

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

    def skips(self, position: int, *, after_value: bool, one_per_line: bool) -> Iterator[int]:
        """Where reading could go on if what stands here is a list marker, a remark or the like."""
        start = self.tokens[position].start
        for pattern in (BETWEEN, OPENING) if not after_value else (BETWEEN,):
            if match := pattern.match(self.text, start):
                yield self.position_of(match.end())
        if position == 0 and DEBRIS.fullmatch(self.text):
            yield len(self)
        if after_value and self._starts_a_remark(position, one_per_line):
            yield len(self)

    def _starts_a_remark(self, position: int, one_per_line: bool) -> bool:
        token = self.tokens[position]
        if COMMENT.match(self.text, token.start):
            return token.gap > Gap.NONE or self.text.startswith("//", token.start)
        gap = self.text[self.tokens[position - 1].end : token.start] if position else ""
        turns_chinese = re.match(f"[{CJK}]", token.key) and (gap or self.keys[position - 1].isascii())
        explains = ":" in gap and re.match(r"[a-zA-Z]+ [a-zA-Z]+", self.text[token.start :])
        return one_per_line and bool(turns_chinese or explains or re.search(r"\s\s|\t", gap))

    def after_subtitle(self) -> int | None:
        """Past a label such as "Round 2:"."""
        match = SUBTITLE.match(self.text)
        return self.position_of(match.end()) if match else None

    def after_error(self, position: int, errors: list[str]) -> int | None:
        """Past the mention of an error that the run really ends with. Its class is enough."""
        if not errors:
            return None
        rest = self.text[self.tokens[position].start :]
        named = ERROR_NAME.search(rest)
        if ERROR_WORDS.match(rest) or (named and named.start() == 0):
            plain = named is None or named[0] == "Error" or "UnhandledPromise" in rest
            return len(self) if plain or (named and any(error.startswith(named[0]) for error in errors)) else None
        return len(self) if any(tokens_of(error) and self.keys[position:] == _keys(error) for error in errors) else None


def _keys(text: str) -> Key:
    return line_of(text).keys


@lru_cache(maxsize=4096)
def line_of(text: str) -> Line:
    return Line(text)


def is_prose(text: str) -> bool:
    """Too long, or too much like a sentence, to be taken for one printed value."""
    bare = re.sub(r"</?\w+[^<>]*>|[*_`]", "", text).strip()
    if bare.startswith(("[", "{", "Promise")):
        return False
    words, han = len(re.findall(rf"(?:(?![{CJK}])[^\W\d]){{2,}}", bare)), len(re.findall(f"[{CJK}]", bare))
    return (
        words > LONGEST_VALUE_WORDS or han > LONGEST_VALUE_HAN or bare.endswith((":", "：", "?", "？")) or "![" in bare
    )
