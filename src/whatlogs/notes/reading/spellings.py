"""Other ways in which people write a printed line: objects as they picture them, errors by their class alone."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from whatlogs.notes.reading.lines import ERROR_NAME, Line
from whatlogs.notes.reading.tokens import ELLIPSIS, Key, key_of

ENGINE_ERRORS = ("TypeError", "ReferenceError", "RangeError", "SyntaxError", "InternalError")
FUNCTION = re.compile(
    r"\[(?:Async|Generator)?Function[^\[\]]*\]|(?:\bfunction\b|ƒ|\bf\b)(?:\s*+[\w$]*+\s*\([^()]*\)(?:\s*\{[^{}]*\})?)?"
)
CLASS_NAME = re.compile(r"\b(?!Promise)[A-Z][\w$]{0,80}(?:\(\d+\))?\s*(?=\{)")
HOLES = re.compile(r"<?(\d{1,10}) (?:[x×] )?empty(?: items?>)?|empty(?: ?[x×] ?(\d+))?")
GLOBAL_OBJECT = ("Window {", "Object [global]")


def _sketch(text: str) -> Key:
    text = HOLES.sub(lambda match: f"empty {match[1] or match[2] or 1}", CLASS_NAME.sub("", FUNCTION.sub("ƒ", text)))
    key = key_of(text)
    return tuple(token for token in key if token not in "{}<>") if key[:1] == ("promise",) else key


def other_spellings(real: str, line: Line, position: int) -> Iterator[int]:
    """Where the real line could end in `line`, if it starts at `position` and is not spelt exactly."""
    key = key_of(real)
    if len(key) > 1 and key[-1] in (".", "。", ELLIPSIS) and line.has_at(position, key[:-1]):
        yield position + len(key) - 1
    if len(key) == 1 and line.has_at(position, (f"'{key[0]}'",)):  # in a list of the lines, in brackets
        yield position + 1
    if "promise" in key[:-2] and key[-1] == "}" and "pending" not in key:  # its state without its value
        state = ("<", "rejected", ">") if "rejected" in key else ()
        head = (*key[: key.index("promise") + 2], *state, "}")
        if line.has_at(position, head) and (state or "fulfilled" in line.text or "resolved" in line.text):
            yield position + len(head)
    if error := ERROR_NAME.search(real):
        head = key_of(real[: error.end()])
        if line.has_at(position, head):
            yield position + len(head)
            if error[0] in ENGINE_ERRORS:  # each engine words these differently
                yield len(line)
    if position < len(line) and any(mark in real for mark in "{[ƒ"):
        if real.removeprefix("<ref *1> ").startswith(GLOBAL_OBJECT) and line.keys[position] == "window":
            yield len(line)
        claimed, sketch = _sketch(line.text[line.tokens[position].start :]), _sketch(real)
        if claimed == sketch or _abridges(claimed, sketch):
            yield len(line)


def _abridges(claimed: Key, real: Key) -> bool:
    """It has `...` for parts of the real value, and all that it does give is there, in that order."""
    if ELLIPSIS not in claimed[1:] or claimed[0] == ELLIPSIS:
        return False
    first, *rest = (tuple(piece) for is_gap, piece in groupby(claimed, ELLIPSIS.__eq__) if not is_gap)
    at = len(first) if real[: len(first)] == first else len(real) + 1
    for piece in rest:
        ends = (start + len(piece) for start in range(at, len(real)) if real[start : start + len(piece)] == piece)
        at = next(ends, len(real) + 1)
    return at <= len(real)
