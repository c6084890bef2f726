"""What Node keeps about one timer, and about the list of those with the same delay."""

from __future__ import annotations

import math
from collections import OrderedDict
from typing import TYPE_CHECKING

from whatlogs.engine.core.jobs import Job
from whatlogs.hosts.node.handles import Handle
from whatlogs.hosts.node.timing import Instant

if TYPE_CHECKING:
    from whatlogs.hosts.node.timer_lists import TimerLists

LONGEST_DELAY = 2**31 - 1


class Timer(Handle):
    deadline: Instant
    writes_at_start: int

    def __init__(self, job: Job, owner: TimerLists, asked: float, *, repeats: bool) -> None:
        super().__init__(job, owner)
        self.raised_to_one = not 1 <= asked <= LONGEST_DELAY
        self.overflowed = asked > LONGEST_DELAY
        self.asked = 1.0 if self.raised_to_one else asked
        self.delay = float(math.trunc(self.asked)) if owner.version.truncates_delays else self.asked
        self.repeats = repeats
        self.cleared = False
        self.has_run = False
        self.shown_as_queued = False
        self.list: TimerList | None = None


class TimerList:
    def __init__(self, delay: float, expiry: Instant, number: int) -> None:
        self.delay = delay
        self.expiry = expiry
        self.number = number
        self.timers: OrderedDict[Timer, None] = OrderedDict()

    def rank(self) -> tuple[float, int]:
        return self.expiry.ms, self.number

    def head(self) -> Timer:
        return next(iter(self.timers))
