"""Collects a run's events. Hot paths test `enabled` before they build one."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from whatlogs.engine.core.describe import preview
from whatlogs.engine.core.values import Arguments
from whatlogs.events import (
    Blocked,
    Call,
    Called,
    Ended,
    Event,
    Listening,
    Printed,
    Queued,
    Returned,
    Started,
    Variables,
    Waiting,
)
from whatlogs.model.rules import Rule
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.core.world import World

T = TypeVar("T")

CALLS_PER_JOB = 200
REMEMBERED_CALLS, PREVIEWED_ARGUMENTS = 5, 3
EVENTS_WITH_VARIABLES = 3000
NOTICEABLE_BLOCK = 2.0  # ms


def _is_plain_call_or_job(event: Event) -> bool:
    if type(event) is Returned:
        return not event.awaits
    return type(event) in (Started, Ended) or (type(event) is Called and (not event.rule or bool(event.listening)))


class Tracer:
    def __init__(self, world: World, *, enabled: bool) -> None:
        self.enabled = enabled
        self.events: list[Event] = []
        self.next_call_rule: Rule | None = None  # explains why the next function is called right now
        self.next_listening: Listening | None = None  # the next function is called as this listener
        self.calls: tuple[Call, ...] = ()  # what led to the running code, as in `JobInfo`
        self.loop_pass: int | None = None  # as in `Started`
        self.look: Callable[[object], Variables | None] | None = None  # reads the variables, given `paused`
        self.paused: object = None  # the body whose `await` is being recorded
        self._looks = 0
        self._world = world
        self.calls_in_job = 0
        self._scheduled_work = False
        self._busy_reported = 0.0
        self._loop: Span | None = None  # the one that has blocked since the last event
        self._busy_at_loop = 0.0

    def note_loop(self, span: Span) -> None:
        """A loop has ended. It is blamed for the time that has passed since the one before."""
        busy = self._world.clock.busy
        if self._loop is None or busy - self._busy_at_loop >= NOTICEABLE_BLOCK:
            self._loop = span
        self._busy_at_loop = busy

    def emit(self, event: Event) -> None:
        if not self.enabled:
            return
        world = self._world
        # A long recursion is one block, not one for each call that returns.
        unwinds = type(event) is Returned and not (event.awaits or self._loop) and self.calls_in_job > CALLS_PER_JOB
        if not unwinds and (blocked := world.clock.busy - self._busy_reported) >= NOTICEABLE_BLOCK:
            self._busy_reported = world.clock.busy
            self.emit(Blocked(blocked, span=self._loop, rule=LanguageRule.BLOCKING_DELAYS_EVERYTHING))
        self._loop = None
        if type(event) is Started:
            self.calls_in_job, self._scheduled_work, self._busy_reported = 0, False, world.clock.busy
        elif type(event) in (Queued, Waiting):
            self._scheduled_work = True
        elif type(event) is Printed and self._scheduled_work:
            event.rule = LanguageRule.RUN_TO_COMPLETION
        event.time = world.clock.now
        event.agent = world.running
        event.span = event.span or world.site
        self.events.append(event)
        if self.look and self._looks < EVENTS_WITH_VARIABLES and not _is_plain_call_or_job(event):
            self._looks += 1
            event.variables = self._for_free(partial(self.look, self.paused))

    def hears_of_calls(self) -> bool:
        """Whether `note_call` or `enter` would have any effect. Past a job's first calls, they seldom do."""
        return self.calls_in_job <= CALLS_PER_JOB or bool(self.next_call_rule or self.next_listening or self.paused)

    def enter(self, name: str, code: Span, rule: Rule | None = None, *, resumes: bool = False) -> bool:
        """Says whether the call was recorded, and so needs its `leave`."""
        rule, self.next_call_rule = self.next_call_rule or rule, None
        listening, self.next_listening = self.next_listening, None
        self.calls_in_job += 1
        self.paused = None
        if self.calls_in_job <= CALLS_PER_JOB:
            self.emit(Called(name, code, listening, resumes, rule=rule))
        return self.calls_in_job <= CALLS_PER_JOB

    def leave(self, *, awaits: bool = False) -> None:
        self.emit(Returned(awaits))
        self.paused = None

    def _for_free(self, look: Callable[[], T]) -> T:
        """A trace must not change the run, so its previews neither spend fuel nor run out of it."""
        fuel, self._world.fuel = self._world.fuel, sys.maxsize
        try:
            return look()
        finally:
            self._world.fuel = fuel

    def note_call(self, name: str, arguments: Arguments) -> None:
        """Adds to `calls`, which the caller puts back afterwards."""
        if name and arguments and self.calls_in_job <= CALLS_PER_JOB:
            shown = self._for_free(lambda: [preview(each) for each in arguments[:PREVIEWED_ARGUMENTS]])
            if len(arguments) > PREVIEWED_ARGUMENTS:
                shown.append("…")
            outer = [call for call in self.calls if call.name != name]
            self.calls = (Call(name, ", ".join(shown)), *outer[: REMEMBERED_CALLS - 1])
