"""A page in Chromium: it puts the window, the loop and its task sources together."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.choices import Choices
from whatlogs.events import JobKind
from whatlogs.hosts.browser.delayed import DelayedTasks, TimedTask
from whatlogs.hosts.browser.loop import EventLoop
from whatlogs.hosts.browser.module_scripts import run_module
from whatlogs.hosts.browser.reporting import ErrorReporter
from whatlogs.hosts.browser.timers import Timers
from whatlogs.hosts.browser.window import GLOBALS, INTERFACES, Window
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.web.host import WebHost
from whatlogs.ir import Goal
from whatlogs.rules.browser import BrowserRule
from whatlogs.runtime.errors import Throw
from whatlogs.runtime.jobs import Job
from whatlogs.runtime.promises import Promise


class BrowserHost(WebHost):
    interfaces = INTERFACES
    abort_message = "signal is aborted without reason"
    timeout_message = "signal timed out"

    def __init__(self, puzzle: Puzzle, choices: Choices, traced: bool) -> None:
        super().__init__(puzzle, choices, traced)
        self.window = Window(self)
        self.loop = EventLoop(self)
        self.delayed = DelayedTasks(self.loop)
        self.timers = Timers(self.loop, self.delayed)
        self.errors = ErrorReporter(self)

    def run_to_the_end(self) -> None:
        puzzle, realm = self.puzzle, self.realm
        program = puzzle.compile(puzzle.source.whole(), Goal.MODULE if puzzle.is_module else Goal.SCRIPT)
        self.install_globals(self.window, GLOBALS)
        steps = partial(run_module, program, realm) if puzzle.is_module else partial(program.run_script, realm)
        self.loop.run(Job(realm, "script", steps, kind=JobKind.SCRIPT))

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
        task = TimedTask(self.delayed, job, self.delayed.new_origin(), self.realm.clock.now + delay, delay)
        self.delayed.schedule(task, None)
