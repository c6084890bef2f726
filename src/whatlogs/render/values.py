"""Words the reasons for a value."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.model.source import Span
from whatlogs.render.places import line_of
from whatlogs.render.text import one_line

if TYPE_CHECKING:
    from whatlogs.model.provenance import ValueReason
    from whatlogs.render.wording import Wording


def sentences(reason: ValueReason, words: Wording) -> list[str]:
    """What happened in this run, a sentence to a line. The rule's own sentence is not among them."""
    details = {
        name: line_of(each) if isinstance(each, Span) else one_line(each) for name, each in reason.details.items()
    }
    return words(f"values.{reason.rule}.{reason.case}", line=line_of(reason.span), **details).split("\n")
