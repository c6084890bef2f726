"""The browser host: it puts the window, the loop and its task sources together."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from whatlogs.engine.core import Blueprint, Job, JSObject, Promise, Throw, Value
from whatlogs.engine.core.world import Loop, World
from whatlogs.events import JobKind, Queue
from whatlogs.frontend.ir import Goal
from whatlogs.hosts.browser import dom
from whatlogs.hosts.browser.api.reporting import ErrorReporter
from whatlogs.hosts.browser.api.timers import Timers
from whatlogs.hosts.browser.api.window import Window
from whatlogs.hosts.browser.loop.arrivals import Arrivals, await_local_body, await_network
from whatlogs.hosts.browser.loop.delayed import DelayedTasks, TimerHeap
from whatlogs.hosts.browser.loop.event_loop import EventLoop
from whatlogs.hosts.browser.loop.tasks import Microtasks, Task
from whatlogs.hosts.browser.page.global_object import GLOBALS, global_object
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.web.host import WebHost
from whatlogs.hosts.web.idl import failure
from whatlogs.model.lazy import lazy_module, load
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.source import Source, Span

if TYPE_CHECKING:
    from whatlogs.hosts.browser.api import idle, module_scripts, time_slices
    from whatlogs.hosts.browser.dom import api as dom_api
    from whatlogs.hosts.browser.loop import broadcasts, frames
    from whatlogs.hosts.browser.page import frameworks, start
    from whatlogs.hosts.session import cells
else:
    module_scripts = lazy_module("hosts.browser.api.module_scripts")
    time_slices = lazy_module("hosts.browser.api.time_slices")
    idle = lazy_module("hosts.browser.api.idle")
    dom_api = lazy_module("hosts.browser.dom.api")
    broadcasts = lazy_module("hosts.browser.loop.broadcasts")
    frames = lazy_module("hosts.browser.loop.frames")
    frameworks = lazy_module("hosts.browser.page.frameworks")
    start = lazy_module("hosts.browser.page.start")
    cells = lazy_module("hosts.session.cells")


class BrowserHost(WebHost):
    """The main thread of a page. APIs see it as an `api.protocol.Browser`."""

    microtasks: Microtasks
    catalogue = GLOBALS
    abort_message = "signal is aborted without reason"
    timeout_message = "signal timed out"
    init_event_clears_flags = True

    def __init__(self, puzzle: Puzzle, world: World) -> None:
        super().__init__(puzzle, world, Microtasks(Queue.MICROTASK))
        self.window = Window(self.realm)
        self.loop = EventLoop(self, lambda: self.errors.notify_about_rejected_promises())
        timers = load("hosts.browser.loop.shared_places.TimerList") if self.loop.policy.shares_places else TimerHeap
        self.delayed: DelayedTasks = timers(self.loop)
        self.timers = Timers(self.loop, self.delayed)
        self.errors: ErrorReporter = ErrorReporter(self.loop, self.window)
        self._ran_a_script = False
        self._metas: dict[Source, JSObject] = {}

    @cached_property
    def arrivals(self) -> Arrivals:
        return Arrivals(self.loop)

    @cached_property
    def frames(self) -> frames.Frames:
        return frames.Frames(self.arrivals)

    @cached_property
    def idle_callbacks(self) -> idle.IdleCallbacks:
        return idle.IdleCallbacks(self.arrivals, self.delayed)

    @cached_property
    def time_slices(self) -> time_slices.TimeSlices:
        return time_slices.TimeSlices(self.realm)

    @cached_property
    def broadcasts(self) -> broadcasts.Broadcasts:
        return broadcasts.Broadcasts(self.arrivals)

    def run(self) -> Loop:
        puzzle = self.puzzle
        self.install_globals(self.window, global_object(self.realm.runtime))
        if puzzle.completion:
            frameworks.prepare(self, puzzle.completion)
        if puzzle.prelude:
            self.loop.run_script(self._script_job(puzzle.prelude.whole(), is_module=False))
        if puzzle.cells:
            if puzzle.page and not puzzle.is_page:
                start.load_for_cells(self, puzzle.page)
                yield from self.loop.run()
            yield from cells.run_cells(self)
            if puzzle.is_only_cells:
                return
        if puzzle.needs_page:
            start.load(self, self.run_script)
        else:
            self.run_script(puzzle.source.whole(), puzzle.is_module)
        yield from self.loop.run()
        if self.window.click_listeners:
            start.suggest_a_click(self)

    def run_script(self, span: Span, is_module: bool) -> None:
        """Runs it now, and then its microtasks if the stack is empty. Raises `EarlyError` if it does not parse."""
        self.loop.run_script(self._script_job(span, is_module=is_module))
        if not self._ran_a_script:
            self._ran_a_script = True
            self.realm.clock.advance(self.delayed.first_script_time())

    def run_input(self, script: Job, *, is_module: bool) -> Loop:
        self.loop.run_script(script)
        self.realm.clock.advance(self.delayed.first_script_time())
        yield from self.loop.run()

    def _script_job(self, span: Span, *, is_module: bool) -> Job:
        realm, program = self.realm, self.puzzle.compile(span, Goal.MODULE if is_module else Goal.SCRIPT)
        steps = partial(module_scripts.run_module, program, realm) if is_module else partial(program.run_script, realm)
        return Job(realm, "script", steps, kind=JobKind.SCRIPT)

    def import_meta(self, source: Source) -> JSObject:
        if source not in self._metas:
            self._metas[source] = load("hosts.web.module_urls.new_import_meta")(source)
        return self._metas[source]

    def import_dynamically(self, specifier: Value, importer: Source, *, is_json: bool) -> Value:
        return module_scripts.import_dynamically(self.realm, specifier, importer)

    def find_blueprint(self, name: str) -> Blueprint:
        return dom_api.find_global(name) if name == "document" or name in dom.NAMES else super().find_blueprint(name)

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
        return await_network(self.arrivals, job, is_body=is_body)

    def read_local_body(self, job: Job, *, is_null: bool) -> None:
        if is_null:
            job.steps()
        elif self.loop.policy.bodies_are_prompt:
            self.loop.queue_task(Task(job), BrowserRule.BODY_IS_ANOTHER_TASK)
        else:
            await_local_body(self.arrivals, job)

    def explain_failure(self, interface_name: str, method: str, cause: str) -> str:
        return failure(interface_name, method, cause)

    def explain_used_body(self, method: str) -> str:
        return failure("Response", method, "body stream already read")

    @property
    def has_phases_off_the_tree(self) -> bool:
        return self.realm.runtime.profile.browser.dom.has_phases_off_the_tree

    def dispatch_rule(self, *, by_script: bool) -> Rule:
        return BrowserRule.SCRIPTED_DISPATCH if by_script else BrowserRule.MICROTASKS_BETWEEN_LISTENERS
