"""One run of a puzzle in Node."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, cast

from whatlogs.engine.core import Job, JSObject, Promise, Realm, Throw, Unknown, Value
from whatlogs.engine.core.functions import NativeConstructor
from whatlogs.engine.core.jobs import JobQueue
from whatlogs.engine.core.values import TO_PRIMITIVE, Arguments
from whatlogs.engine.core.world import Loop, World
from whatlogs.events import Exited, Queue
from whatlogs.hosts import web
from whatlogs.hosts.console import console_blueprint
from whatlogs.hosts.node.api.arguments import missing_arguments
from whatlogs.hosts.node.api.context import State
from whatlogs.hosts.node.api.global_object import GLOBAL_OBJECT, GLOBALS
from whatlogs.hosts.node.api.main_script import MainModule, run_commonjs, run_prelude
from whatlogs.hosts.node.api.require import module_scope, modules_of
from whatlogs.hosts.node.api.web_errors import CHECKS, add_checks, refuse_chromium_wording
from whatlogs.hosts.node.loop.drain import Drain, ProcessExit
from whatlogs.hosts.node.loop.event_loop import EventLoop
from whatlogs.hosts.node.loop.failures import Failures
from whatlogs.hosts.node.loop.immediates import Immediates
from whatlogs.hosts.node.loop.lifecycle import Lifecycle
from whatlogs.hosts.node.loop.timer_lists import TimerLists
from whatlogs.hosts.node.loop.timing import Timing
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.hosts.web.host import WebHost
from whatlogs.model.lazy import lazy_module
from whatlogs.model.messages import Message
from whatlogs.model.profile.node import ModuleStart
from whatlogs.model.rules.node import NodeRule
from whatlogs.model.source import Source

if TYPE_CHECKING:
    from whatlogs.hosts.node.api import url
    from whatlogs.hosts.node.api.events import targets
    from whatlogs.hosts.node.api.modules import Modules
    from whatlogs.hosts.node.loop import network, pool, ports
    from whatlogs.hosts.session import cells
else:
    url = lazy_module("hosts.node.api.url")
    targets = lazy_module("hosts.node.api.events.targets")
    network = lazy_module("hosts.node.loop.network")
    pool = lazy_module("hosts.node.loop.pool")
    ports = lazy_module("hosts.node.loop.ports")
    cells = lazy_module("hosts.session.cells")

UNSETTLED_TOP_LEVEL_AWAIT = 13  # an exit code


class NodeHost(WebHost):
    """Puts the loop and the APIs together. It implements `api.context.Context`."""

    catalogue = GLOBALS
    abort_message = "This operation was aborted"
    timeout_message = "The operation was aborted due to timeout"
    events_own_is_trusted = False

    def __init__(self, puzzle: Puzzle, world: World) -> None:
        super().__init__(puzzle, world, JobQueue(Queue.MICROTASK))
        self.version = version = puzzle.runtime.profile.node
        self.console = console_blueprint(puzzle.runtime)
        self.environment = JSObject(None)
        self.drain: Drain = Drain(self, lambda: self.failures.process_rejections())
        self.loop = EventLoop(version, Timing(self.realm, version), self.drain, self.realm.tracer)
        self.timers = TimerLists(self.loop)
        self.immediates = Immediates(self.loop, self.timers)
        self.lifecycle = Lifecycle(self.realm, self.drain)
        self.failures: Failures = Failures(self, self.drain, self.lifecycle, self.immediates)
        self.realm.output.on_write = self.loop.timing.charge_output
        self._main_module = MainModule(self.realm)
        self._states: dict[object, object] = {}

    @cached_property
    def pool(self) -> pool.ThreadPool:
        return pool.ThreadPool(self.realm, self.loop, self.environment)

    @cached_property
    def ports(self) -> ports.Ports:
        return ports.Ports(self.loop)

    @cached_property
    def network(self) -> network.Network:
        return network.Network(self.loop)

    def state(self, kind: Callable[[Realm], State]) -> State:
        if kind not in self._states:
            self._states[kind] = kind(self.realm)
        return cast(State, self._states[kind])

    def run(self) -> Loop:
        self.install_globals(self.realm.global_object, GLOBAL_OBJECT)
        try:
            if self.puzzle.prelude:
                run_prelude(self.realm, self.puzzle.prelude)
            if self.puzzle.cells:
                yield from cells.run_cells(self)
            if not self.puzzle.is_only_cells:
                self._start()
            yield from self._run_until_idle()
            ending = self._exit_naturally()
        except ProcessExit as early_exit:
            ending = Exited(early_exit.code, rule=early_exit.rule)
            with suppress(ProcessExit):
                self.lifecycle.emit_exit(early_exit.code, is_dying=True)
        is_explicit_exit = ending.rule in (NodeRule.PROCESS_EXIT_DROPS_WORK, NodeRule.UNSETTLED_AWAIT_EXITS)
        if is_explicit_exit or self.loop.has_work() or self.drain.has_work():
            self.realm.tracer.emit(ending)

    def _start(self) -> None:
        if self.puzzle.runtime.is_module:
            self._main_module.run()
        elif not run_commonjs(self.realm) and not self.version.drains_per_callback:
            return  # Node 10 drains on the line after the one that runs the script, which a throw skips
        self.drain.run()

    def run_input(self, script: Job, *, is_module: bool) -> Loop:
        self.drain.run_job(script, None)
        # Model: a cell is not searched for a top-level await.
        if is_module and self.version.module_start is not ModuleStart.SCRIPT_UNLESS_IT_AWAITS:
            self.drain.run_microtasks(NodeRule.MODULE_IS_A_MICROTASK)
        self.drain.run()
        while self.drain.has_work():  # a tick that throws ends the drain
            self.drain.run()
        yield from self.loop.run()

    def script_scope(self) -> tuple[Value, dict[str, Value]]:
        scope = module_scope(self.realm)
        for name in ("__filename", "__dirname"):  # a read of these cannot be seen, and so cannot be noted
            scope[name] = Unknown(name, printable=False)
        return scope["exports"], scope

    def drop_timers(self) -> None:
        self.timers.clear_all()

    def _run_until_idle(self) -> Loop:
        if self.puzzle.runtime.is_module and self.version.module_start is ModuleStart.POLL_PHASE:
            self.loop.finish_turn(after=Queue.POLL)
        while True:
            yield from self.loop.run()
            self.lifecycle.emit_before_exit()
            self.drain.run()
            if not self.loop.is_alive():
                return

    def _exit_naturally(self) -> Exited:
        is_stuck = self._main_module.is_stuck()
        if is_stuck and self.lifecycle.has_listener("exit"):
            self.version.refuse_unmodelled("await new Promise(() => {})")
        self.lifecycle.emit_exit(self.lifecycle.exit_code(UNSETTLED_TOP_LEVEL_AWAIT if is_stuck else 0))
        self.drain.run_without_ticks()
        if is_stuck:
            return Exited(self.lifecycle.exit_code(UNSETTLED_TOP_LEVEL_AWAIT), rule=NodeRule.UNSETTLED_AWAIT_EXITS)
        return Exited(self.lifecycle.exit_code())

    def report_exception(self, thrown: Throw) -> None:
        self.failures.report_exception(thrown)

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        self.failures.track_rejection(promise, handled=handled)

    def check_error_message(self, message: str) -> None:
        refuse_chromium_wording(message)

    def has_pending_tasks(self) -> bool:
        return self.loop.has_work()

    def call_listener(self, steps: Callable[[], object]) -> None:
        targets.call_listener(self.realm, steps)

    def check_event_arguments(self, arguments: Arguments) -> None:
        self.version.refuse_unmodelled("new Event()")
        targets.check_event_arguments(self.realm, arguments)

    def explain_bad_character(self, function: str, cause: str) -> str:
        return "Invalid character"

    def reject_missing_url(self, method: str | None) -> None:
        if not self.version.legacy_errors:
            raise missing_arguments(self.realm, "url")

    def invalid_url(self, text: str, base: str | None, message: str) -> Throw:
        return url.invalid_url(self.realm, text, base)

    def run_after_timeout(self, job: Job, delay: int) -> None:
        self.timers.add(job, float(delay)).set_referenced(False)

    def await_network(self, job: Job, *, is_body: bool) -> Callable[[], None]:
        return self.network.expect(job, is_body=is_body)

    def adjust_builtin(self, name: str, builtin: JSObject) -> None:
        super().adjust_builtin(name, builtin)
        if name in CHECKS:
            add_checks(self.realm, name, builtin)
        if name == "Timeout.prototype" and self.version.legacy_handles:
            del builtin.slots[TO_PRIMITIVE]  # the recorded names leave symbols out
        elif name == "EventTarget.prototype":
            targets.use_node_checks(self.realm, builtin)
        elif name in ("URL.prototype", "URLSearchParams.prototype"):
            url.add_inspection(self.realm, name, builtin)
        elif name in web.GLOBALS and isinstance(builtin, NativeConstructor) and builtin.without_new:
            builtin.without_new = Message.CLASS_WITHOUT_NEW(name=name)

    @cached_property
    def modules(self) -> Modules:
        return modules_of(self.realm)

    def import_dynamically(self, specifier: Value, importer: Source, *, is_json: bool) -> Value:
        return self.modules.import_dynamically(specifier, importer, is_json=is_json)

    def import_meta(self, source: Source) -> JSObject:
        return self.modules.meta(source)
