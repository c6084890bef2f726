"""Which of two listeners of one event runs first."""

from __future__ import annotations

from whatlogs.analysis.causes import PrintedLine
from whatlogs.analysis.why.findings import Fact, Reason
from whatlogs.events import Called, Dispatched, Event
from whatlogs.model.rules.dom import DomRule


def along_the_path(events: list[Event], line: PrintedLine, later_line: PrintedLine) -> Reason | None:
    """Orders two lines that one dispatch prints at different places or phases of its path."""
    ours, theirs = _listener(line), _listener(later_line)
    if not (ours and theirs and ours.listening and theirs.listening and line.by and later_line.by):
        return None
    if ours.agent != theirs.agent:
        return None
    if ours.listening == theirs.listening or ours in later_line.calls or theirs in line.calls:
        return None
    if ours.listening.type != theirs.listening.type:
        return None
    between = events[line.printed_at : later_line.printed_at]
    if any(isinstance(event, Dispatched) and event.type == ours.listening.type for event in between):
        return None
    fact = Fact("listeners", line.by, later_line.by, listeners=(ours.listening, theirs.listening))
    return Reason([fact], DomRule.CAPTURE_THEN_BUBBLE)


def _listener(line: PrintedLine) -> Called | None:
    return next((call for call in reversed(line.calls) if call.listening), None)
