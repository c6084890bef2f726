"""Makes a puzzle's text safe to show: it must never drive the terminal or reorder what is around it."""

import json
import re

# C0 but for tab and line feed, DEL, C1, line and paragraph separators, bidirectional overrides, lone surrogates.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """Spells control characters as JavaScript escapes. Tabs and line feeds stay."""
    return CONTROLS.sub(_escape, text)


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n").replace("\t", "\\t")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def safe_json(data: object, *, compact: bool = False) -> str:
    """`json` leaves C1 controls and U+2028 bare, which terminals obey and line readers split at."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":") if compact else None)
    return CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}"
