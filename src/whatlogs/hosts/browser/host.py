"""A page in Chromium: it puts the window, the loop and its task sources together."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from whatlogs.engine.core.errors import Throw
from whatlogs.engine.core.jobs import Job
from whatlogs.engine.core.promises import Promise
from whatlogs.engine.core.realm import Realm
from whatlogs.engine.core.world import Loop, World
from whatlogs.events import JobKind, Queue
from whatlogs.frontend.ir import Goal
from whatlogs.hosts.browser.delayed import DelayedTasks
from whatlogs.hosts.browser.global_object import GLOBAL_OBJECT, GLOBALS
from whatlogs.hosts.browser.loop import FIRST_SCRIPT_COST, EventLoop
from whatlogs.hosts.browser.module_scripts import run_module
from whatlogs.hosts.browser.reporting import ErrorReporter
from whatlogs.hosts.browser.tasks import Microtasks, Task
from whatlogs.hosts.browser.timers import Timers
from whatlogs.hosts.browser.window import Window
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.web.host import WebHost
from whatlogs.hosts.web.idl import failure
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.hosts.browser.arrivals import Arrivals
    from whatlogs.hosts.browser.broadcast import Broadcasts
    from whatlogs.hosts.browser.frames import Frames
    from whatlogs.hosts.browser.idle import IdleCallbacks


class BrowserHost(WebHost):
    """What `dom` and `page` build on:

    - `dom.NAMES` become properties of the window, each made on first use.
    - `page.load(host)` replaces running the script when there is HTML or a click. It calls `run_script` or queues
      tasks that do, and the loop runs once it returns.
    - `frames.request_paint()` follows a change to the page. `frames.steps` run in each frame after the animation
      callbacks, and `frames.request_frame()` asks for such a frame. `frames.loading` is true until `load`, and
      `frames.after_input()` marks a person's input.
    - `loop.queue_task(Task(job, Priority.INPUT))` queues input, and `loop.when_idle` holds what waits for an idle page.
    - `window.expose_named_objects(find)` makes elements reachable by their ids.
    - `at_end` holds what is called when the run has ended by itself.
    """

    microtasks: Microtasks
    catalogue = GLOBALS
    abort_message = "signal is aborted without reason"
    timeout_message = "signal timed out"
    init_event_clears_flags = True

    def __init__(self, puzzle: Puzzle, world: World) -> None:
        super().__init__(puzzle, world, Microtasks(Queue.MICROTASK))
        self.window = Window(self)
        self.loop = EventLoop(self)
        self.delayed = DelayedTasks(self.loop)
        self.timers = Timers(self.loop, self.delayed)
        self.errors = ErrorReporter(self)
        self.at_end: list[Callable[[], object]] = []
        self._ran_a_script = False

    @cached_property
    def arrivals(self) -> Arrivals:
        from whatlogs.hosts.browser.arrivals import Arrivals

        return Arrivals(self.loop)

    @cached_property
    def frames(self) -> Frames:
        from whatlogs.hosts.browser.frames import Frames

        return Frames(self.arrivals)

    @cached_property
    def idle_callbacks(self) -> IdleCallbacks:
        from whatlogs.hosts.browser.idle import IdleCallbacks

        return IdleCallbacks(self)

    @cached_property
    def broadcasts(self) -> Broadcasts:
        from whatlogs.hosts.browser.broadcast import Broadcasts

        return Broadcasts(self)

    def run(self) -> Loop:
        puzzle = self.puzzle
        self.install_globals(self.window, GLOBAL_OBJECT)
        if puzzle.prelude:
            self.loop.run_script(self._script_job(puzzle.prelude.whole(), is_module=False))
        if puzzle.needs_page:
            from whatlogs.hosts.browser.page import load

            load(self)
        else:
            self.run_script(puzzle.source.whole(), puzzle.is_module)
        yield from self.loop.run()
        for step in self.at_end:
            step()

    def run_script(self, span: Span, is_module: bool) -> None:
        """Runs it now, and then its microtasks if the stack is empty. Raises `EarlyError` if it does not parse."""
        self.loop.run_script(self._script_job(span, is_module=is_module))
        if not self._ran_a_script:
            self._ran_a_script = True
            self.realm.clock.advance(FIRST_SCRIPT_COST)

    def _script_job(self, span: Span, *, is_module: bool) -> Job:
        realm, program = self.realm, self.puzzle.compile(span, Goal.MODULE if is_module else Goal.SCRIPT)
        steps = partial(run_module, program, realm) if is_module else partial(program.run_script, realm)
        return Job(realm, "script", steps, kind=JobKind.SCRIPT)

    def report_exception(self, thrown: Throw) -> None:
        goes_on = bool(self.microtasks) or self.has_pending_tasks()
        self.errors.report_exception(thrown.value(self.realm), BrowserRule.ERROR_ENDS_ONE_CALLBACK if goes_on else None)

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        self.errors.track_rejection(promise, handled=handled)

    def has_pending_tasks(self) -> bool:
        return self.loop.has_pending_tasks()

    def call_listener(self, steps: Callable[[], object]) -> None:
        self.loop.run_callback(steps)

    def run_after_timeout(self, job: Job, delay: int) -> None:
        self.delayed.start(job, delay)

    def await_network(self, job: Job, *, is_body: bool) -> Callable[[], None]:
        from whatlogs.hosts.browser.network import await_network

        return await_network(self.arrivals, job, is_body=is_body)

    def read_local_body(self, job: Job, *, is_null: bool) -> None:
        if is_null:
            job.steps()
        else:
            self.loop.queue_task(Task(job), BrowserRule.BODY_IS_ANOTHER_TASK)

    def explain_failure(self, interface_name: str, method: str, cause: str) -> str:
        return failure(interface_name, method, cause)

    def explain_used_body(self, method: str) -> str:
        return failure("Response", method, "body stream already read")

    def dispatch_rule(self, *, by_script: bool) -> Rule:
        return BrowserRule.SCRIPTED_DISPATCH if by_script else BrowserRule.MICROTASKS_BETWEEN_LISTENERS


def browser_host(realm: Realm) -> BrowserHost:
    assert isinstance(realm.host, BrowserHost)
    return realm.host
