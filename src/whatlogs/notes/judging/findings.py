"""The verdict on one claim, with what a fix needs to know."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from whatlogs.model.notices import Notice
from whatlogs.model.profile import Runtime
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.model.verdicts import Ground, Status
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.judging.trials import Doubt, Trial
from whatlogs.notes.reading.items import Item


class WrongList(NamedTuple):
    items: list[Item]
    printed: list[str]


class WrongBlock(NamedTuple):
    parts: list[Span]
    printed: list[str]


class WrongValue(NamedTuple):
    span: Span
    printed: str


class WrongRank(NamedTuple):
    span: Span
    position: int


class WrongLetter(NamedTuple):
    span: Span
    letter: str


# Some text of a claim, and the truth that belongs there. How to write it is left to `fixing`.
Mistake: TypeAlias = WrongList | WrongBlock | WrongValue | WrongRank | WrongLetter


@dataclass
class Finding:
    status: Status
    place: Span | None = None  # of the claim
    runtime: Runtime | None = None
    claimed: list[str] | None = None
    actual: list[str] | None = None
    ground: Ground | None = None
    details: dict[str, str | int] = field(default_factory=dict)
    notice: Notice | None = None
    admitted: bool = False
    mistakes: list[Mistake] = field(default_factory=list)  # none if there is no single right answer
    extent: list[Span] = field(default_factory=list)  # the text that was read, if that is not just `place`
    is_formal: bool = False  # it is about the `// Output:` block of a puzzle file
    is_sentence: bool = False

    @property
    def holds(self) -> bool:
        return self.status in (Status.OK, Status.RACY)

    @property
    def spans(self) -> list[Span]:
        return self.extent or ([self.place] if self.place else [])

    def overlaps(self, other: Finding) -> bool:
        return any(overlap(ours, theirs) for ours in self.spans for theirs in other.spans)


def right(place: Span, trial: Trial, lines: list[str], *, races: bool = False) -> Finding:
    if races:
        ground = Ground.RACE if trial.solution.complete else Ground.RACE_OF_MORE
        return Finding(Status.RACY, place, trial.runtime, lines, lines, ground, {"count": len(trial.outcomes)})
    return Finding(Status.OK, place, trial.runtime, lines, lines)


def unchecked(place: Span, doubt: Doubt | Ground, runtime: Runtime | None = None) -> Finding:
    doubt = doubt if isinstance(doubt, Doubt) else Doubt(doubt)
    return Finding(Status.UNCHECKED, place, runtime, ground=doubt.ground, details=doubt.details, notice=doubt.notice)
