"""The deciding reason for each surprising printed line or uncaught error, by the event that shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.analysis.values import reasons_for, reasons_for_error
from whatlogs.events import Event, Printed, Uncaught
from whatlogs.render.values import sentences

if TYPE_CHECKING:
    from whatlogs.model.provenance import ValueReason
    from whatlogs.model.results import Run
    from whatlogs.render.wording import Wording


class ValueNotes:
    """With no run, it has nothing to say."""

    def __init__(self, run: Run | None, words: Wording) -> None:
        self._words = words
        self._reasons = _deciding_reasons(run) if run else {}

    def reason(self, event: Event) -> ValueReason | None:
        return self._reasons.get(event)

    def text(self, reason: ValueReason) -> str:
        return self._words("trace.sentence-separator").join(sentences(reason, self._words))


def _deciding_reasons(run: Run) -> dict[Event, ValueReason]:
    found: dict[Event, ValueReason] = {}
    line = errors = 0
    for event in run.events:
        reasons: list[ValueReason] = []
        if isinstance(event, Printed):
            last = line + event.text.count("\n")
            reasons = next(filter(None, (reasons_for(run, each) for each in range(line, last + 1))), [])
            line = last + event.ends_line
        elif isinstance(event, Uncaught) and not event.warning:
            reasons = reasons_for_error(run, errors)
            errors += 1
        if reasons:
            found[event] = reasons[0]
    return found
