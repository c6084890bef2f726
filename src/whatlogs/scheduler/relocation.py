"""Moves events from a prelude or an `eval` to the call into it, since a trace shows only the puzzle's source."""

from __future__ import annotations

from whatlogs.events import Called, Ended, Event, JobInfo, JobKind, PromiseInfo, Returned, Started
from whatlogs.model.source import Source, Span


class _Relocator:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._stack: list[Span | None] = [None]
        self._sites: dict[tuple[type, int], Span | None] = {}

    def relocate(self, event: Event) -> None:
        for name in ("job", "promise"):
            info = getattr(event, name, None)
            if isinstance(info, JobInfo | PromiseInfo) and self._is_foreign(info.site):
                site = self._sites.setdefault((type(info), info.id), self._stack[-1])
                setattr(event, name, info := info._replace(site=site))
            if isinstance(info, JobInfo) and self._is_foreign(info.code):
                setattr(event, name, info._replace(code=None))
        if isinstance(event, Started):
            self._stack.append(event.job.site)
        if self._is_foreign(event.span):
            event.span = self._stack[-1]
        if isinstance(event, Called):
            self._stack.append(event.span)
        elif isinstance(event, Returned | Ended) and len(self._stack) > 1:
            self._stack.pop()

    def _is_foreign(self, span: Span | None) -> bool:
        return span is not None and span.source is not self._source


def relocated(events: list[Event], source: Source) -> list[Event]:
    if any(event.span and event.span.source is not source for event in events):
        relocator = _Relocator(source)
        for event in events:
            relocator.relocate(event)
    match events[:3]:
        case [Started(job=JobInfo(kind=JobKind.SCRIPT)), Ended(), Started(job=JobInfo(kind=JobKind.SCRIPT))]:
            return events[2:]  # a prelude that only defines things
    return events
