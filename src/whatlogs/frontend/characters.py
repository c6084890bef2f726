"""Which characters JavaScript accepts where, and the ASCII stand-ins that the parser sees instead."""

from __future__ import annotations

import re
import unicodedata
from typing import TYPE_CHECKING

from whatlogs.frontend.errors import INVALID_TOKEN, syntax_error
from whatlogs.model.lazy import lazy_module
from whatlogs.model.messages import Message
from whatlogs.model.notices import EarlyError, Problem
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.frontend.patterns import identifiers
else:
    identifiers = lazy_module("frontend.patterns.identifiers")

SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000\ufeff"
LINE_BREAKS = "\n\u2028\u2029"
LETTER = "Z"  # in no keyword, number or escape

# What blogs and input methods put in place of ASCII, where Unicode normalisation does not say.
LOOKALIKES = {
    **dict.fromkeys("“”„‟″«»「」『』", '"'),
    **dict.fromkeys("‘’‚‛′´", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict(zip("。、【】〔〕《》〈〉×÷·￥", ".,[][]<><>*/`$", strict=True)),
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "⇒": "=>",
}


def stand_ins(text: str) -> bytes:
    """The text as one ASCII byte per code point, so that offsets agree and the grammar never sees Unicode."""
    if not text.isascii():
        text = re.sub(f"[{SPACES}]", " ", text)
        text = re.sub(f"[{LINE_BREAKS}]", "\n", text)
        text = re.sub(r"[^\x00-\x7f]", LETTER, text)
    return text.encode("ascii")


def fits_in_name(character: str, first: bool) -> bool:
    """https://tc39.es/ecma262/#prod-IdentifierName"""
    if character.isascii():
        return character in "$_" or character.isalpha() or (character.isdigit() and not first)
    return not "\ud800" <= character <= "\udfff" and identifiers.allows(character, first=first)


def decode_name(span: Span) -> str:
    """The name with its escapes decoded. Raises at the first character that cannot be in a name."""
    name: list[str] = []
    prefix = "#" if span.text.startswith("#") else ""
    pieces = re.compile(r"\\u([0-9a-fA-F]{4})|\\u\{0*([0-9a-fA-F]{1,5})\}|.", re.DOTALL)
    for piece in pieces.finditer(span.source.text, span.start + len(prefix), span.end):
        digits = piece[1] or piece[2]
        character = chr(int(digits, 16)) if digits else piece[0]
        if not fits_in_name(character, first=not name):
            place = Span(span.source, *piece.span())
            raise syntax_error(place, "Invalid Unicode escape sequence") if piece[0][0] == "\\" else misplaced(place)
        name.append(character)
    return prefix + "".join(name)


def misplaced(span: Span, *, in_string: bool = False) -> EarlyError:
    """The error for one character that starts no token."""
    character = span.text
    if character.isascii() and character.isprintable():
        return syntax_error(span, INVALID_TOKEN)
    code_point = f"U+{ord(character):04X}"
    plain = LOOKALIKES.get(character) or unicodedata.normalize("NFKC", character)
    return EarlyError(
        Problem.WRONG_CHARACTER,
        span,
        message=INVALID_TOKEN if in_string else Message.INVALID_TOKEN(code_point=code_point),
        character=character,
        code_point=code_point,
        replacement=plain if plain.isascii() and plain.isprintable() else "",
    )
