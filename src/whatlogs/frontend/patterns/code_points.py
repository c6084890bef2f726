"""Patterns with the u or v flag, which the library reads rightly but for a few escapes."""

import re

from whatlogs.frontend.patterns.tokens import CLASS_PART, tokenize
from whatlogs.model.utf16 import join_pairs

LONE_SURROGATE = re.compile(r"\\u(?i:d[89a-f][0-9a-f]{2}|\{0*d[89a-f][0-9a-f]{2}\})|[\ud800-\udfff]")
# Everything but \w and the two letters that fold into it, ſ and the Kelvin sign.
NOT_WORD_IN_ANY_CASE = r"\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\u017e\u0180-\u2129\u212b-\u{10ffff}"


def respell(source: str, flags: str) -> str:
    """The pattern for a text that has no lone surrogate."""
    in_classes = {"\\b": "\\x08"}  # under v, the library takes it for the letter
    if "i" in flags:
        in_classes["\\W"] = NOT_WORD_IN_ANY_CASE if "u" in flags else f"[{NOT_WORD_IN_ANY_CASE}]"

    def respell_token(token: str) -> str:
        if token[0] == "[":
            return CLASS_PART.sub(lambda part: in_classes.get(part[0], part[0]), token)
        # The library cannot skip an optional lone surrogate, but it can an empty class.
        return "[]" if LONE_SURROGATE.fullmatch(token) else token

    return "".join(map(respell_token, tokenize(join_pairs(source), nested_classes="v" in flags)))


def is_misread(source: str, flags: str, *, switches_case: bool) -> bool:
    """Whether it has a class of strings, or a complement whose case the library folds at the wrong moment."""
    escapes = set(re.findall(r"(?s)\\(p\{(?:RGI_|Basic_Emoji|Emoji_Keycap)|.)", source))
    if any(escape == "q" or len(escape) > 1 for escape in escapes):
        return True
    if switches_case:
        return not escapes.isdisjoint("PW")
    return "P" in escapes and "i" in flags and "v" in flags
