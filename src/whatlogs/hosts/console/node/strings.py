"""Strings and keys as `util.inspect` quotes them, and how wide text is on a terminal."""

import re
import unicodedata

from whatlogs.engine.core.values import Key, Symbol
from whatlogs.hosts.console.node.options import Options
from whatlogs.hosts.console.text import quote_for
from whatlogs.model.utf16 import to_text

SHORT_ESCAPES = {"\b": r"\b", "\t": r"\t", "\n": r"\n", "\f": r"\f", "\r": r"\r", "\\": r"\\"}
LONE_SURROGATE = r"[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]"
NEEDS_ESCAPE = re.compile(rf"[\x00-\x1f\\\x7f-\x9f]|{LONE_SURROGATE}")
CONTROL_OR_BACKSLASH = re.compile(r"[\x00-\x1f\\]")
IDENTIFIER = re.compile(r"[a-zA-Z_][a-zA-Z_0-9]*")
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
SHORTEST_SPLIT = 17


def string_text(text: str, indent: int, options: Options) -> str:
    trailer = ""
    if len(text) > options.max_string_length:
        kept = int(options.max_string_length)
        text, trailer = text[:kept], "... " + counted(len(text) - kept, "more character")
    if options.hanging or len(text) < SHORTEST_SPLIT or len(text) <= options.break_length - indent - 4:
        return _quoted(text, options) + trailer
    lines = re.findall(r"[^\n]*\n|[^\n]+", text)
    return f" +\n{' ' * (indent + 2)}".join(_quoted(line, options) for line in lines) + trailer


def key_text(key: Key, options: Options, *, enumerable: bool) -> str:
    if options.style.brackets_hidden_keys and (isinstance(key, Symbol) or not enumerable):
        return f"[{_escaped(str(key), options)}]"
    if isinstance(key, Symbol):
        text = _escaped(str(key), options)
    elif key == "__proto__" and options.style.quotes_as_source:
        text = "['__proto__']"
    else:
        text = key if IDENTIFIER.fullmatch(key) else _quoted(key, options)
    return text if enumerable else f"[{text}]"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' if count > 1 else ''}"


def display_width(units: str) -> int:
    if units.isascii() and units.isprintable():
        return len(units)
    return sum(map(_character_width, unicodedata.normalize("NFC", to_text(COLOUR.sub("", units)))))


def _character_width(character: str) -> int:
    if character != "\xad" and unicodedata.category(character) in ("Cc", "Cf", "Me", "Mn"):
        return 0
    is_flag_letter = "\U0001f1e6" <= character <= "\U0001f1ff"
    return 2 if is_flag_letter or unicodedata.east_asian_width(character) in ("W", "F") else 1


def _quoted(text: str, options: Options) -> str:
    quote = quote_for(text) if options.style.quotes_as_source else "'"
    return quote + _escaped(text, options, quote) + quote


def _escaped(text: str, options: Options, quote: str = "'") -> str:
    def escape(match: re.Match[str]) -> str:
        code = ord(match[0])
        is_byte = options.style.quotes_as_source and code <= 0xFF
        return SHORT_ESCAPES.get(match[0]) or (f"\\x{code:02X}" if is_byte else f"\\u{code:04x}")

    pattern = NEEDS_ESCAPE if options.style.quotes_as_source else CONTROL_OR_BACKSLASH
    return pattern.sub(escape, text).replace(quote, "\\" + quote)
