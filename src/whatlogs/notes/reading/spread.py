"""Objects and arrays that are spread over several lines, by Node or by an author. Each is read as one value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from whatlogs.model.source import Span
from whatlogs.notes.reading.tokens import depth_after, key_of

LONGEST_SPREAD = 120  # lines


def printed_values(lines: Sequence[str]) -> Iterator[str]:
    """The printed lines, with those of one object joined by line breaks."""
    start = 0
    while start < len(lines):
        end = start + 1
        if lines[start].endswith(("{", "[")):
            while end < len(lines) and lines[end].startswith(" "):
                end += 1
            end = end + 1 if start + 1 < end < len(lines) and lines[end].startswith(("}", "]")) else start + 1
        yield "\n".join(lines[start:end])
        start = end


def end_of_spread(parts: Sequence[Span], first: int) -> int:
    """The part that closes the brackets which this one leaves open, or else this one."""
    depth = 0
    for index in range(first, min(first + LONGEST_SPREAD, len(parts))):
        if (depth := depth + depth_after(key_of(parts[index].text))) <= 0:
            return index
    return first


def joined(parts: Sequence[Span]) -> str:
    return "\n".join(part.text for part in parts)
