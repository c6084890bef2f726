"""What was found about one claim, before the findings of a snippet are weighed against each other."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from whatlogs.notes.judging.trials import Doubt
from whatlogs.notices import Notice
from whatlogs.results import Runtime
from whatlogs.source import Span
from whatlogs.verdicts import Ground, Status


class Edit(NamedTuple):
    span: Span
    text: str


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
    edits: list[Edit] = field(default_factory=list)  # that would put a wrong claim right


def unchecked(place: Span, doubt: Doubt | Ground, runtime: Runtime | None = None) -> Finding:
    doubt = doubt if isinstance(doubt, Doubt) else Doubt(doubt, {})
    return Finding(Status.UNCHECKED, place, runtime, ground=doubt.ground, details=doubt.details, notice=doubt.notice)


def overlap(first: Span | None, second: Span | None) -> bool:
    return first is not None and second is not None and first.start < second.end and second.start < first.end
