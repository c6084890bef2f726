"""Where the printed values of a traced run came from."""

from __future__ import annotations

from collections.abc import Mapping

from whatlogs.model.records import NamedTuple
from whatlogs.model.rules import Rule
from whatlogs.model.source import Span

LAST_VALUE = -1  # stands for the index of a printed line, to ask about `Run.last_value`


class ValueReason(NamedTuple):
    """One thing that happened in a run and decided a value.

    `details` hold the run's own names and values as JavaScript text, and other places as spans.
    """

    rule: Rule
    span: Span
    case: str  # which of the rule's situations it was
    details: Mapping[str, str | Span]
    surprise: int  # up to 9; below 3, it is worth saying only in contrast with another line


class Provenance(NamedTuple):
    """The reasons that reached each output, in the order that they arose."""

    lines: dict[int, tuple[ValueReason, ...]]  # by the index of the printed line
    errors: dict[int, tuple[ValueReason, ...]]  # by the index of the uncaught error
