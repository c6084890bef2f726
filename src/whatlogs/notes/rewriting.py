"""A claim as it should read, in its author's own style."""

from __future__ import annotations

import re
from collections import deque

from whatlogs.notes.judging.findings import Edit
from whatlogs.notes.reading.items import Item
from whatlogs.notes.reading.tokens import Key, key_of
from whatlogs.source import Span

PAIRS = {"'": "'", '"': '"', "`": "`", "“": "”", "‘": "’", "«": "»", "「": "」", "**": "**", "<code>": "</code>"}
ANNOTATION = re.compile(r"\s*[(（][^()（）\n]*[)）]")
LIST_NUMBER = re.compile(r"(?<=\n)(\W*)(\d+)(?=[.)、]\W*$)")


def _quoted(item: Item) -> tuple[Span, str, str]:
    """The value with its quotes, and those quotes."""
    text, (source, start, end) = item.span.source.text, item.span
    # A quote that opens or closes inside the value, as in `a: 'b'`, has its other half just outside.
    for quote in "'\"":
        if text.count(quote, start, end) % 2:
            start, end = (
                (start, end + 1) if text.startswith(quote, end) else (start - text.endswith(quote, 0, start), end)
            )
    inner = start, end
    while pair := next(
        (p for p in PAIRS.items() if text.endswith(p[0], 0, start) and text.startswith(p[1], end)), None
    ):
        start, end = start - len(pair[0]), end + len(pair[1])
    return Span(source, start, end), text[start : inner[0]], text[inner[1] : end]


def _slot(item: Item, one_per_line: bool) -> Span:
    """What moves when a value does: its quotes and its annotation too."""
    span = _quoted(item)[0]
    if one_per_line and not re.fullmatch(
        r"[\s,，、;；。.]*(?:</\w+>|-+>|=>|→)?\s*", span.source.text[span.end : item.part.end]
    ):
        return span._replace(end=max(span.end, item.part.end))
    annotation = ANNOTATION.match(span.source.text, span.end, item.part.end)
    return span._replace(end=annotation.end()) if annotation else span


def rewritten_list(items: list[Item], lines: list[str]) -> list[Edit]:
    one_per_line = len({item.part for item in items}) == len(items) > 1
    slots = [_slot(item, one_per_line) for item in items]
    spellings: dict[Key, deque[str]] = {}
    for item, slot in zip(items, slots, strict=True):
        spellings.setdefault(item.key, deque()).append(slot.text)
    _, opening, closing = _quoted(items[0])
    texts = [
        spellings[key].popleft() if spellings.get(key) else f"{opening}{line.strip()}{closing}"
        for line in lines
        if (key := key_of(line))
    ]
    edits = [Edit(slot, text) for slot, text in zip(slots, texts, strict=False) if slot.text != text]
    end = slots[-1]._replace(start=slots[-1].end)
    if len(texts) < len(slots):
        edits.append(Edit(end._replace(start=slots[len(texts) - 1].end), ""))
    elif added := texts[len(slots) :]:
        separator = _separator(items, slots)
        numbered = (_with_number(separator, number) + text for number, text in enumerate(added, len(slots) + 1))
        edits.append(Edit(end, "".join(numbered)))
    return edits


def _separator(items: list[Item], slots: list[Span]) -> str:
    source = slots[0].source
    if len(slots) > 1:
        return source.text[slots[0].end : slots[1].start]
    prefix = source.text[source.line_starts[slots[0].line - 1] : slots[0].start]
    return ", " if re.search(r"[^\W\d]", prefix) else "\n" + prefix


def _with_number(separator: str, number: int) -> str:
    return LIST_NUMBER.sub(lambda match: f"{match[1]}{number if match[2] != '1' else 1}", separator)


def renumbered(old: str, number: int) -> str:
    """In the style of `old`: 2, 2nd or ②."""
    if not old.isascii():
        return chr(ord("①") + number - 1)
    if old.isdigit():
        return str(number)
    return str(number) + ("th" if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th"))
