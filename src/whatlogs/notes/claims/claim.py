"""A stretch of a note that may state a snippet's output. Whether it does is settled when it is read."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum

from whatlogs.source import Span


class Footing(IntEnum):
    """How sure we are that the author means this as the answer."""

    POSSIBLE = 0  # it counts only if it is right
    PLACED = 1  # it stands where answers stand
    ANNOUNCED = 2  # a word such as "Output" introduces it
    FORMAL = 3  # the `// Output:` block of a puzzle file


@dataclass(eq=False)
class Claim:
    parts: list[Span]  # lines or the like; they may run on past the answer unless it is `closed`
    footing: Footing
    label: str = ""  # the words that introduce it
    closed: bool = False
    is_sentence: bool = False  # so prose may follow the last value on the same line
    letter: Span | None = None  # for a multiple choice, where the answer names the option in `parts`
    options: dict[str, Span] = field(default_factory=dict)
