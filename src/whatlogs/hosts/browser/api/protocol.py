"""What the APIs, the DOM and the page may use of the host."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from whatlogs.engine.core import JSObject, Realm
    from whatlogs.hosts.browser.api.idle import IdleCallbacks
    from whatlogs.hosts.browser.api.reporting import ErrorReporter
    from whatlogs.hosts.browser.api.time_slices import TimeSlices
    from whatlogs.hosts.browser.api.timers import Timers
    from whatlogs.hosts.browser.api.window import Window
    from whatlogs.hosts.browser.loop.arrivals import Arrivals
    from whatlogs.hosts.browser.loop.broadcasts import Broadcasts
    from whatlogs.hosts.browser.loop.delayed import DelayedTasks
    from whatlogs.hosts.browser.loop.event_loop import EventLoop
    from whatlogs.hosts.browser.loop.frames import Frames
    from whatlogs.hosts.browser.loop.tasks import Microtasks
    from whatlogs.hosts.modules.registry import Registry
    from whatlogs.hosts.puzzle import Puzzle


class Browser(Protocol):
    realm: Realm
    puzzle: Puzzle
    window: Window
    loop: EventLoop
    microtasks: Microtasks
    delayed: DelayedTasks
    timers: Timers
    errors: ErrorReporter

    @property
    def arrivals(self) -> Arrivals: ...
    @property
    def frames(self) -> Frames: ...
    @property
    def idle_callbacks(self) -> IdleCallbacks: ...
    @property
    def broadcasts(self) -> Broadcasts: ...
    @property
    def time_slices(self) -> TimeSlices: ...
    @property
    def modules(self) -> Registry: ...

    def queue_microtask(self, callback: JSObject) -> None: ...


def browser_of(realm: Realm) -> Browser:
    return cast(Browser, realm.host)
