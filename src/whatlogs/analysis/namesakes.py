"""Tells apart the jobs that one place in the source made, by the call or variable that differs between them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from whatlogs.events import Event, Queued, Waiting
from whatlogs.model.source import Span


def distinctions(events: Iterable[Event]) -> dict[int, str]:
    """Maps a job's id to a piece of code such as `addTask(300, '3')` or `i = 2`, if it has namesakes."""
    groups: defaultdict[tuple[Span | None, str], dict[int, dict[str, str]]] = defaultdict(dict)
    for event in events:
        if isinstance(event, Queued | Waiting) and event.job.id not in (group := groups[event.job.site, event.job.api]):
            group[event.job.id] = _marks(event)
    found: dict[int, str] = {}
    for group in groups.values():
        variety = {key: len({marks.get(key) for marks in group.values()}) for key in next(iter(group.values()))}
        best = max(variety, key=variety.__getitem__, default=None)
        if best and variety[best] > 1:
            found |= {job: marks[best] for job, marks in group.items() if best in marks}
    return found


def _marks(event: Queued | Waiting) -> dict[str, str]:
    """What could set a job apart, by the function or variable that it is about, nearest first."""
    marks: dict[str, str] = {}
    for call in event.job.calls:
        marks.setdefault(f"{call.name}()", f"{call.name}({call.arguments})")
    if event.variables and event.span == event.job.site:
        # A variable that outlives the round of a loop may hold something else by the time that the job runs.
        marks |= {each.name: f"{each.name} = {each.value}" for each in event.variables.names if each.scope == "block"}
    return marks
