"""A stretch of a note that may state a snippet's output. Whether it does is settled when it is read."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import IntEnum

from whatlogs.model.source import Span
from whatlogs.notes import phrases

QUESTION = re.compile(r"[^。.!！]*[?？]")


class Confidence(IntEnum):
    """How sure we are that the author means this as the answer."""

    POSSIBLE = 0  # nothing marks it, so it counts only if it lists the printed lines
    PLACED = 1  # it stands where answers stand
    ANNOUNCED = 2  # a word such as "Output" introduces it
    FORMAL = 3  # the `// Output:` block of a puzzle file


@dataclass(eq=False)
class Claim:
    parts: list[Span]  # lines or the like; they may run on past the answer unless it is `closed`
    confidence: Confidence
    label: str = ""  # the words that introduce it
    closed: bool = False
    is_sentence: bool = False  # so prose may follow the last value on the same line
    is_pieced: bool = False  # from several places, so some piece may not belong
    is_aside: bool = False  # it may be about other code, or list the lines in source order
    fills_next_fence: bool = False  # it is the whole of the first fence after the code
    may_be_glued: bool = False  # in scraped text, prose may follow the last value with no break
    letter: Span | None = None  # for a multiple choice, where the answer names the option in `parts`
    options: dict[str, Span] = field(default_factory=dict)

    @property
    def start(self) -> int:
        return self.parts[0].start

    @property
    def is_firm(self) -> bool:
        """Whether its place or its label marks it as the answer."""
        return self.confidence > Confidence.POSSIBLE

    @property
    def is_formal(self) -> bool:
        return self.confidence is Confidence.FORMAL

    @property
    def has_a_value_per_line(self) -> bool:
        return len(self.parts) > 1 and not self.is_sentence

    @property
    def is_guess(self) -> bool:
        """In "I thought it was a, but really it is b", only what follows "really" counts."""
        return phrases.NOT_AN_ANSWER.search(phrases.GUESS_OVER.split(self.label)[-1]) is not None

    @property
    def ends_a_guess(self) -> bool:
        return phrases.GUESS_OVER.search(self.label) is not None

    @property
    def is_question(self) -> bool:
        """As in "Does it print a, b or b, a?", which is no answer even if one of them is right."""
        return self.is_sentence and not self.options and QUESTION.match(self.parts[0].text) is not None
