"""What the hosts of a worker and of a worklet share, and how a thread gets the tasks that others send it."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from whatlogs.engine.core import Blueprint, Job, JSObject, Realm
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.engine.core.threads import LATENCY, Thread, threads_of
from whatlogs.engine.core.world import Loop
from whatlogs.events import JobKind
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.host import BrowserHost
from whatlogs.hosts.browser.loop.event_loop import TimedSource
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.hosts.browser.page.global_object import global_object
from whatlogs.hosts.names import thread_globals
from whatlogs.hosts.web.worker_scripts import worker_puzzle
from whatlogs.model.notices import EarlyError, not_modelled
from whatlogs.model.source import Source


class Mail(TimedSource):
    """What other threads have sent. It is queued when it is sent, so it goes ahead of timers that are due."""

    def __init__(self, thread: Thread) -> None:
        self._thread = thread

    def has_work(self) -> bool:
        return False  # the trace does not count what this thread cannot know of

    def next_moment(self) -> float | None:
        return self._thread.next_landing()

    def queue_ready_tasks(self) -> None:
        self._thread.land_mail()


def expect_mail(realm: Realm) -> None:
    sources = browser_of(realm).loop.sources
    if not isinstance(sources[0], Mail):
        sources.insert(0, Mail(threads_of(realm).of(realm)))


def post_task(to: Realm, channel: object, api: str, steps: Callable[[], object]) -> None:
    """Queues a task on the loop of another thread."""
    post_job(Job(to, api, steps, kind=JobKind.EVENT), channel)


def post_job(job: Job, channel: object) -> None:
    to, moment = job.realm, job.realm.clock.now + LATENCY
    threads_of(to).send(to, lambda: browser_of(to).loop.queues.push_as_of(Task(job), moment), channel, job)


class ThreadHost(BrowserHost):
    """A thread with no page. Its global object has those of a window's members that the real one has, and `members`."""

    scope_name: ClassVar[str]
    members: ClassVar[Blueprint]
    is_closing = False

    def __init__(self, maker: Realm, script: Source, *, is_module: bool) -> None:
        super().__init__(worker_puzzle(browser_of(maker).puzzle, maker.runtime), maker.world)
        self.script = script
        self.is_module = is_module

    def run(self) -> Loop:
        self._install_scope()
        try:
            self.begin()
            turns = self.loop.run()
            moment: float | None = self.realm.clock.now
            while moment is not None and not self.is_closing:
                yield moment
                moment = next(turns, None)
        except EarlyError:
            raise not_modelled("new Worker(SyntaxError)") from None

    def begin(self) -> None:
        """Runs what comes before the first task."""

    def adjust_builtin(self, name: str, builtin: JSObject) -> None:
        if name != "globalThis":
            super().adjust_builtin(name, builtin)

    def _install_scope(self) -> None:
        real, scope = thread_globals(self.realm.runtime, self.scope_name), Blueprint("globalThis", enumerable=True)
        scope.include(global_object(self.realm.runtime))
        for name in ("location", "navigator", "requestAnimationFrame", "cancelAnimationFrame", "BroadcastChannel"):
            del scope.members[name]  # these work differently off the main thread
        scope.include(self.members)
        prototype = Blueprint(f"{self.scope_name}.prototype", parent="EventTarget.prototype")
        prototype.tag(self.scope_name)
        self.window.prototype = self.realm.intrinsic(prototype)
        self.install_globals(self.window, scope)
        slots = self.window.slots
        for key in [key for key in slots if key not in real]:
            del slots[key]
        for name in real:
            if name not in slots and name not in self.realm.intrinsic("EventTarget.prototype").slots:
                slots[name] = UnmodelledProperty(name, replaceable=True)
