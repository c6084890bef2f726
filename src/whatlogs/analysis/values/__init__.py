"""Picks the reasons that best explain a printed value or an uncaught error."""

from __future__ import annotations

from collections.abc import Sequence

from whatlogs.model.provenance import ValueReason
from whatlogs.model.results import Run

MOST_REASONS = 3


def reasons_for(run: Run, position: int) -> list[ValueReason]:
    """Why the line at this index shows what it does, most telling first. A dull line has no reasons."""
    return _most_telling(run.provenance.lines.get(position, ())) if run.provenance else []


def reasons_for_error(run: Run, position: int = 0) -> list[ValueReason]:
    """Why the uncaught error at this index was thrown, most telling first."""
    return _most_telling(run.provenance.errors.get(position, ())) if run.provenance else []


def _most_telling(reasons: Sequence[ValueReason]) -> list[ValueReason]:
    return sorted(reasons, key=lambda reason: -reason.surprise)[:MOST_REASONS]
