"""A walk-through is iterations, which hold steps, which hold rows. At each level a `Fold` stands for what is skipped.

Its texts are worded, but hold the puzzle's own characters: each medium must escape them.
"""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.events import Event
from whatlogs.model.records import NamedTuple, Record, field
from whatlogs.model.rules import Rule
from whatlogs.model.source import Source, Span


class Lesson(NamedTuple):
    """A rule and its sentence, shown where the rule first decides something."""

    rule: Rule
    text: str

    @property
    def cited(self) -> str:
        """The sentence, followed by the name under which the manual explains the rule."""
        return f"{self.text} [{self.rule}]"


class ValueNote(NamedTuple):
    """Why a line shows the value that it does, in this run's own names. The rule's lesson comes with its first note."""

    text: str
    span: Span
    lesson: Lesson | None


class Fold(Record):
    """Stands for what is skipped, with the lines that it printed."""

    text: str
    printed: list[str]


class Row(Record):
    """One thing that happened."""

    event: Event
    line: int | None
    text: str  # "" if only the lesson is worth showing
    printed: list[str] = field(default_factory=list)
    lesson: Lesson | None = None
    note: ValueNote | None = None


class Step(Record):
    """One job, or what the loop itself does between jobs, which has no heading."""

    heading: Row | None
    rows: list[Row | Fold] = field(default_factory=list)
    pending: list[str] = field(default_factory=list)  # what is queued, and what is waiting, once the job has ended

    def items(self) -> Iterator[Row | Fold | Lesson | ValueNote]:
        """What is listed under the heading, with each lesson and note as an item of its own."""
        if self.heading and self.heading.lesson:
            yield self.heading.lesson
        for row in self.rows:
            if isinstance(row, Fold) or row.text:
                yield row
            if isinstance(row, Row) and row.note:
                yield row.note
                if row.note.lesson:
                    yield row.note.lesson
            if isinstance(row, Row) and row.lesson:
                yield row.lesson


class Iteration(Record):
    """One turn of the event loop."""

    title: str
    agent: int = 0
    steps: list[Step | Fold] = field(default_factory=list)


class Walkthrough(Record):
    """A whole run, and the sentences on how it ended."""

    iterations: list[Iteration | Fold] = field(default_factory=list)
    ending: list[str] = field(default_factory=list)
    places: set[Span] = field(default_factory=set)  # that its rows point to
    agents: list[int] = field(default_factory=list)  # each has a lane, if there are several

    def lines_in(self, source: Source) -> set[int]:
        return {span.line for span in self.places if span.source is source}
