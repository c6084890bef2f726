"""Which of a puzzle's other files a run went through."""

from collections.abc import Iterable

from whatlogs.events import Called, Event, Started
from whatlogs.model.source import Source


def other_files(events: Iterable[Event]) -> list[Source]:
    """In the order in which they first ran."""
    spans = (
        span
        for event in events
        for span in (
            event.span,
            event.code if isinstance(event, Called) else None,
            event.job.code if isinstance(event, Started) else None,
        )
    )
    return [*dict.fromkeys(span.source for span in spans if span and span.source.label)]
