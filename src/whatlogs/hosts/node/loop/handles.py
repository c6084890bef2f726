"""What the loop keeps about each immediate and timer."""

from __future__ import annotations

import math
from collections import OrderedDict

from whatlogs.engine.core import Job
from whatlogs.hosts.node.loop.timing import Instant

LONGEST_DELAY = 2**31 - 1


class Handle:
    """A callback that keeps the process alive while it is active, unless it is unreferenced."""

    def __init__(self, job: Job, owner: HandleCount) -> None:
        self.job = job
        self.active = False
        self.referenced = True
        self._owner = owner

    def set_active(self, active: bool) -> None:
        self._owner.referenced += self.referenced * (active - self.active)
        self.active = active

    def set_referenced(self, referenced: bool) -> None:
        self._owner.referenced += self.active * (referenced - self.referenced)
        self.referenced = referenced


class HandleCount:
    """Counts the handles of one phase that keep the process alive."""

    referenced = 0

    def keeps_alive(self) -> bool:
        return self.referenced > 0


class Timer(Handle):
    """A timeout or an interval."""

    deadline: Instant
    writes_at_start: int

    def __init__(self, job: Job, owner: HandleCount, asked: float, *, repeats: bool, truncates: bool) -> None:
        super().__init__(job, owner)
        self.raised_to_one = not 1 <= asked <= LONGEST_DELAY
        self.overflowed = asked > LONGEST_DELAY
        self.asked = 1.0 if self.raised_to_one else asked
        self.delay = float(math.trunc(self.asked)) if truncates else self.asked
        self.repeats = repeats
        self.cleared = False
        self.has_run = False
        self.shown_as_queued = False
        self.list: TimerList | None = None


class TimerList:
    """The timers that have the same delay, oldest first."""

    def __init__(self, delay: float, expiry: Instant, number: int) -> None:
        self.delay = delay
        self.expiry = expiry
        self.number = number
        self.timers: OrderedDict[Timer, None] = OrderedDict()

    def rank(self) -> tuple[float, int]:
        return self.expiry.ms, self.number

    def head(self) -> Timer:
        return next(iter(self.timers))
