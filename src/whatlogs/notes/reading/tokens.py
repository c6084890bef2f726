"""Text as the tokens that matter when outputs are compared.

Spacing, case, quotes, commas, arrows, markup and what only DevTools adds all fall away, on both sides. So
`Promise {<fulfilled>: "a"}` reads the same as `Promise { 'a' }`.
"""

from __future__ import annotations

import html
import re
import unicodedata
from enum import IntEnum
from functools import lru_cache
from typing import TypeAlias

from whatlogs.model.records import NamedTuple
from whatlogs.notes.phrases import QUOTES

Key: TypeAlias = tuple[str, ...]

CJK = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff"
TAGS = "b|strong|code|em|i|p|li|ul|ol|br|span|pre|details|summary|font|div|kbd|td|tr|mark|u|h[1-6]|Tabs?"
TOKEN = re.compile(
    rf"""(?P<space>\s+|&nbsp;|[:：\\\u200b\ufe0f]|(?:<|&lt;)(?:fulfilled|resolved)(?:>|&gt;)|(?:Array\s?)?\(\d+\)(?=\s?\[)
                   |(?:Array|Object)\s(?=[\[{{]))
      | (?P<separator>[,，、;；|{QUOTES}]|&quot;|\*\*|(?:(?<!-)-+|(?<!=)=+|(?<!—)—+)(?:>|&gt;)|[→⇒➡⟶➔➜⇨👉]
                   |</?(?:{TAGS})(?:\s[^<>]*)?/?>)
      | (?P<entity>&\#?\w+;) | \.{{3,}} | …+ | 。{{3,}}
      | \d+(?:\.\d+(?!\.\d))? | [{CJK}] | (?:(?![{CJK}])[^\W\d])+ | .""",
    re.VERBOSE,
)
ELLIPSIS = "..."


class Gap(IntEnum):
    """What stands before a token."""

    NONE = 0
    SPACE = 1
    SEPARATOR = 2


class Token(NamedTuple):
    key: str
    start: int
    end: int
    gap: Gap


@lru_cache(maxsize=4096)
def tokens_of(text: str) -> tuple[Token, ...]:
    tokens, gap = [], Gap.SEPARATOR
    for match in TOKEN.finditer(text):
        if match.lastgroup in ("space", "separator"):
            gap = max(gap, Gap.SPACE if match.lastgroup == "space" else Gap.SEPARATOR)
            continue
        key = unicodedata.normalize("NFKC", html.unescape(match[0])).casefold()
        tokens.append(Token(ELLIPSIS if key.startswith(("...", "。。。")) else key, *match.span(), gap))
        gap = Gap.NONE
    return tuple(tokens)


def key_of(text: str) -> Key:
    return tuple(token.key for token in tokens_of(text))


def contains(whole: Key, part: Key) -> bool:
    return bool(part) and any(whole[start : start + len(part)] == part for start in range(len(whole)))
