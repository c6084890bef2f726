"""Text as the tokens that matter when outputs are compared.

Spacing, case, quotes, commas, arrows, markup and what only DevTools adds all fall away, on both sides. So
`Promise {<fulfilled>: "a"}` reads the same as `Promise { 'a' }`. Only in brackets do quotes tell `'1'` from `1`.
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
PLAIN_VALUE = re.compile(r"\d+(?:\.\d+)?|undefined|null|true|false|nan")
EMPTY_MEMBER = re.compile(r"""(?<=[\[,:\s])(?:''|"")\s*[,\]}]""")
QUOTED_MEMBER = re.compile(r"""(['"])[\w.]+\1(?!\s*:)""")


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
    tokens, gap, depth = [], Gap.SEPARATOR, 0
    for match in TOKEN.finditer(text):
        if depth > 0 and EMPTY_MEMBER.match(text, match.start()):
            tokens.append(Token("''", match.start(), match.end() + 1, gap))
        if match.lastgroup in ("space", "separator"):
            gap = max(gap, Gap.SPACE if match.lastgroup == "space" else Gap.SEPARATOR)
            continue
        key = unicodedata.normalize("NFKC", html.unescape(match[0])).casefold()
        if key in "[]{}":
            depth += depth_after((key,))
        elif depth > 0 and _is_a_quoted_value(match, key):
            key = f"'{key}'"
        tokens.append(Token(ELLIPSIS if key.startswith(("...", "。。。")) else key, *match.span(), gap))
        gap = Gap.NONE
    return tuple(tokens)


def _is_a_quoted_value(token: re.Match[str], key: str) -> bool:
    quoted = PLAIN_VALUE.fullmatch(key) and QUOTED_MEMBER.match(token.string, token.start() - 1)
    return quoted is not None and quoted.end() == token.end() + 1


def depth_after(key: Key) -> int:
    """How many brackets it leaves open."""
    return sum((token in ("[", "{")) - (token in ("]", "}")) for token in key)


def key_of(text: str) -> Key:
    return tuple(token.key for token in tokens_of(text))


def contains(whole: Key, part: Key) -> bool:
    return bool(part) and any(whole[start : start + len(part)] == part for start in range(len(whole)))
