"""Why an event happens when it does. Each `state` is the loop just after the event."""

from typing import Literal

from whatlogs.analysis.state import LoopState
from whatlogs.events import Ended, Event, JobKind, Queued, Returned, Settled, Started

Start = Literal["script", "unqueued", "drained", "drained-inside", "task", "frame"]
Next = Literal["drains-next", "drains-later", "back-outside", "loop-goes-on", "thread-idle", "nothing-left"]


def situation_at(
    event: Event, state: LoopState, upcoming: Started | None
) -> Start | Next | Literal["caller-goes-on", "between-jobs"] | None:
    """Why a job starts, or what follows its end. `upcoming` is the next job to start in the same agent."""
    if isinstance(event, Started):
        return _why_it_starts(event, state)
    if isinstance(event, Ended):
        return _what_follows(state, upcoming)
    if isinstance(event, Returned) and event.awaits:
        return "caller-goes-on"
    return None if state.stack else "between-jobs"


def is_unnoticed(event: Settled, following: Event | None, state: LoopState) -> bool:
    """Says whether a promise fulfils by itself with nothing waiting for it."""
    releases = isinstance(following, Queued) and following.job.id in state.waiting
    return not (event.by_call or event.rejected or releases)


def _why_it_starts(event: Started, state: LoopState) -> Start:
    if event.job.kind is JobKind.SCRIPT:
        return "script"
    if event.queue is None:
        return "unqueued"
    if event.queue.is_drained:
        return "drained-inside" if len(state.stack) > 1 else "drained"
    return "task" if event.queue.holds_tasks else "frame"


def _what_follows(state: LoopState, upcoming: Started | None) -> Next:
    queued = [queue for queue in state.queues if state.queued_in(queue, state.agent)]
    if any(queue.is_drained for queue in queued):
        return "drains-next" if upcoming and upcoming.queue and upcoming.queue.is_drained else "drains-later"
    if state.stack:
        return "back-outside"
    if queued or state.waiting_in(state.agent):
        return "loop-goes-on"
    return "thread-idle" if len(state.agents) > 1 else "nothing-left"
