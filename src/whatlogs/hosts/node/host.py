"""One run of a puzzle in Node."""

from __future__ import annotations

from whatlogs.choices import Choices
from whatlogs.events import Exited
from whatlogs.hosts.base import Host
from whatlogs.hosts.console import console_blueprint
from whatlogs.hosts.node.drain import Drain
from whatlogs.hosts.node.entry import MainModule, run_commonjs
from whatlogs.hosts.node.failures import Failures, ProcessExit
from whatlogs.hosts.node.global_object import GLOBAL
from whatlogs.hosts.node.immediates import Immediates
from whatlogs.hosts.node.loop import EventLoop
from whatlogs.hosts.node.modules import Modules
from whatlogs.hosts.node.timer_lists import Timer, TimerLists
from whatlogs.hosts.node.timing import Timing
from whatlogs.hosts.node.versions import VERSIONS
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.errors import Throw
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.promises import Promise
from whatlogs.runtime.values import TO_PRIMITIVE

UNSETTLED_TOP_LEVEL_AWAIT = 13  # an exit code


class NodeHost(Host):
    def __init__(self, puzzle: Puzzle, choices: Choices, traced: bool) -> None:
        super().__init__(puzzle, choices, traced)
        self.version = version = VERSIONS[puzzle.runtime]
        self.await_wraps_promises = version.await_wraps_promises
        self.console: Blueprint = console_blueprint(puzzle.runtime)
        self.modules = Modules(self.realm)
        self.failures = Failures(self, version)
        self.drain = Drain(self, self.failures)
        self.loop = EventLoop(version, Timing(self.realm, version), self.drain)
        self.timers = TimerLists(self.loop)
        self.timers_by_id: dict[str, Timer] = {}
        self.immediates = Immediates(self.loop, self.timers)
        self.loop.sources += [self.timers, self.immediates]
        self.realm.output.on_write = self.loop.timing.charge_output
        self._main_module = MainModule(self.realm)

    def run_to_the_end(self) -> None:
        self.install_globals(self.realm.global_object, GLOBAL)
        try:
            if self.version.is_module:
                self._main_module.run()
            else:
                run_commonjs(self.realm)
            self.drain.run()
            self.loop.run()
        except ProcessExit as death:
            ending = Exited(death.code, rule=death.rule)
        else:
            ending = Exited(UNSETTLED_TOP_LEVEL_AWAIT if self._main_module.is_stuck() else 0)
        if self.loop.has_work() or self.drain.has_work() or self._main_module.is_stuck():
            self.realm.tracer.emit(ending)

    def report_exception(self, thrown: Throw) -> None:
        self.failures.report_exception(thrown)

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        if not self._main_module.claim(promise):
            self.failures.track_rejection(promise, handled=handled)

    def has_pending_tasks(self) -> bool:
        return self.loop.has_work()

    def adjust_builtin(self, name: str, builtin: JSObject) -> None:
        super().adjust_builtin(name, builtin)
        if name == "Timeout.prototype" and self.version.legacy_handles:
            del builtin.slots[TO_PRIMITIVE]  # the recorded names leave symbols out

    def import_module(self, specifier: str) -> JSObject:
        return self.modules.namespace(specifier)
