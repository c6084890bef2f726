"""Moves events from a package, a prelude or an `eval` to the call into it: a trace shows only the puzzle's files."""

from __future__ import annotations

from collections import defaultdict

from whatlogs.events import (
    Called,
    Ended,
    Event,
    JobInfo,
    JobKind,
    PromiseInfo,
    Returned,
    Settled,
    SettlementIgnored,
    Started,
)
from whatlogs.model.lazy import load
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Library, Source, Span


class _Frame(NamedTuple):
    place: Span | None  # that stands for whatever happens in foreign code above this frame
    is_shown: bool = True


class _Relocator:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._stacks: defaultdict[int, list[_Frame]] = defaultdict(lambda: [_Frame(None)])
        self._sites: dict[tuple[type, int], Span | None] = {}

    def relocate(self, event: Event) -> bool:
        """Says whether the event is to be kept."""
        stack, in_package = self._stacks[event.agent], bool(_library(event.span))
        for name in ("job", "promise"):
            if isinstance(info := getattr(event, name, None), JobInfo | PromiseInfo):
                setattr(event, name, self._moved(info, stack[-1].place))
        if isinstance(event, Started):
            stack.append(_Frame(event.job.site))
        if self._is_foreign(event.span):
            event.span = stack[-1].place
        if in_package:
            event.variables = None
        if isinstance(event, Called):
            is_called_back = in_package and not self._is_foreign(event.code)
            if is_called_back:
                event.span = event.code
            stack.append(_Frame(event.span, is_shown=not _library(event.code)))
            return stack[-1].is_shown
        if isinstance(event, Returned | Ended) and len(stack) > 1:
            return stack.pop().is_shown
        if isinstance(event, Settled) and in_package:
            event.by_call = False
        return not (in_package and isinstance(event, SettlementIgnored))

    def _moved(self, info: JobInfo | PromiseInfo, place: Span | None) -> JobInfo | PromiseInfo:
        if self._is_foreign(info.site):
            # A frame or an observer's job is not the package's, though a change that it made may cause one.
            is_asked_for = isinstance(info, PromiseInfo) or _mentions(info.site, info.api) or bool(info.role)
            library = _library(info.site) if is_asked_for else None
            site = self._sites.setdefault((type(info), info.id), place)
            info = info._replace(site=site, package=library.name if library else "")
        if isinstance(info, PromiseInfo):
            return info._replace(name="") if info.package else info
        if library := _library(info.code):
            return info._replace(code=None, name="", hint="", package=info.package or library.name)
        return info._replace(code=None) if self._is_foreign(info.code) else info

    def _is_foreign(self, span: Span | None) -> bool:
        return span is not None and span.source is not self._source and not span.source.label


def _library(span: Span | None) -> Library | None:
    return span.source.library if span else None


def _mentions(site: Span | None, api: str) -> bool:
    return site is not None and api.lower() in site.text.partition("(")[0].lower()


def _label_other_files(events: list[Event], main: Source) -> None:
    """Labels what runs as a module, as a page's script or as a thread's. A prelude is the first job of all."""
    is_page = main.path.lower().endswith((".html", ".htm"))
    starting: set[int] = set()  # agents whose script has not shown its place yet
    for event in events[1:]:
        code = None
        if isinstance(event, Called) and (event.is_file or event.agent):
            code = event.code
        elif isinstance(event, Started) and event.job.kind is JobKind.SCRIPT and (event.agent or is_page):
            starting.add(event.agent)
            code = event.job.code
        elif isinstance(event, Ended):
            starting.discard(event.agent)
        elif event.agent in starting and event.span and event.span.source is not main:
            starting.discard(event.agent)
            code = event.span if event.agent or event.span.source.path.endswith("js") else None
        if code and code.source is not main and not code.source.library:
            code.source.label = code.source.path


def _leaves(event: Event, source: Source) -> bool:
    place = event.code if isinstance(event, Called) and event.code.source is not source else event.span
    return place is not None and place.source is not source


def relocated(events: list[Event], source: Source) -> list[Event]:
    if any(_leaves(event, source) for event in events):
        _label_other_files(events, source)
        if any(_library(event.span) for event in events):
            load("scheduler.frameworks.name_framework_jobs")(events)
        events = list(filter(_Relocator(source).relocate, events))
    match events[:3]:
        case [Started(job=JobInfo(kind=JobKind.SCRIPT)), Ended(), Started(job=JobInfo(kind=JobKind.SCRIPT))]:
            return events[2:]  # a prelude that only defines things
    return events
