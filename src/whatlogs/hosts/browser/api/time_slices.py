"""Whether a render outlasts the 5 ms for which React 18's scheduler keeps the thread.

If it does, the scheduler yields, and effects run in a later task. In Chromium the first render nearly always does,
because React's code is still cold, and later ones sometimes do. React 19.1 yields after every commit anyway.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.engine.core import Realm
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.model.choices import Variation
from whatlogs.model.source import Library

if TYPE_CHECKING:
    from whatlogs.hosts.browser.loop.tasks import Task

SLICE = 5.1  # ms
RENDER_FUEL = 3_000  # less than any render takes, and more than running a few effects does
STARTING_DEPTH = 3  # the task, the scheduler's message handler, and its `now`
SLICING_VERSIONS = tuple(f"0.{minor}." for minor in range(21, 26))


class TimeSlices:
    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._task: Task | None = None  # whose slice may still run out
        self._fuel_at_start = 0
        self._is_cold = True

    def notice_reading(self, library: Library) -> None:
        """Lets the slice pass, or not, at the scheduler's first look at the clock after some work."""
        if library.name != "scheduler" or not library.version.startswith(SLICING_VERSIONS):
            return
        realm, task = self._realm, browser_of(self._realm).loop.running
        if realm.agent.depth <= STARTING_DEPTH and realm.library_loads_at is None:
            self._task, self._fuel_at_start = task, _work(realm)
        elif task and task is self._task and _work(realm) - self._fuel_at_start > RENDER_FUEL:
            is_slow = realm.choices.decide(Variation.TIME_SLICE, int(self._is_cold))
            realm.choices.propose(is_slow, int(not self._is_cold))
            self._task, self._is_cold = None, False
            if is_slow.value:
                realm.clock.advance(SLICE)


def _work(realm: Realm) -> int:
    return realm.world.fuel_spent + realm.world.waived
