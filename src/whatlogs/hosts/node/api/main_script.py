"""Runs the main file, as CommonJS or as an ES module. It is the puzzle, unless a worker's `source` is given."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import Job, JSObject, Realm, Throw
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.evaluator.programs import CompiledProgram
from whatlogs.events import JobKind, Printed, Queued, Uncaught, Waiting
from whatlogs.frontend.ir import Goal
from whatlogs.hosts.node.api.commonjs_parts import note_paths
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.require import module_scope, modules_of
from whatlogs.model.profile.node import ModuleStart
from whatlogs.model.rules.node import NodeRule
from whatlogs.model.source import Source


def run_prelude(realm: Realm, prelude: Source) -> None:
    """Runs the prelude, which stays in the trace only if it prints, fails or schedules something."""
    program = node_host(realm).puzzle.compile(prelude.whole(), Goal.SCRIPT)
    if "require" in prelude.text:
        realm.global_object.slots["require"] = DataProperty(module_scope(realm)["require"])
    _run_script(realm, lambda: program.run_script(realm))
    if not any(isinstance(event, Printed | Uncaught | Queued | Waiting) for event in realm.tracer.events):
        realm.tracer.events.clear()


def run_commonjs(realm: Realm, source: Source | None = None) -> bool:
    """Runs the file as CommonJS, and says whether it ended normally."""
    puzzle = node_host(realm).puzzle
    source = source or puzzle.source
    program = puzzle.compile(source.whole(), Goal.COMMONJS)
    note_paths(realm, source)
    scope = module_scope(realm, source)

    def steps() -> None:
        program.run_commonjs(realm, scope["exports"], tuple(scope.values()))
        if isinstance(module := scope["module"], JSObject):
            module.set("loaded", True, module)

    return _run_script(realm, steps)


def _run_script(realm: Realm, steps: Callable[[], object]) -> bool:
    return node_host(realm).drain.run_job(Job(realm, "script", steps, kind=JobKind.SCRIPT), None)


class MainModule:
    """The file as an ES module. Where its body runs inside a microtask, its error arrives through promises."""

    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._is_running = False
        self._is_in_a_microtask = True

    def is_stuck(self) -> bool:
        return self._is_running

    def run(self, source: Source | None = None) -> None:
        host = node_host(self._realm)
        source = modules_of(self._realm).entry_source = source or host.puzzle.source
        program = host.puzzle.compile(source.whole(), Goal.MODULE)
        _run_script(self._realm, lambda: self._evaluate(program))
        if self._is_in_a_microtask:
            host.drain.run_microtasks(NodeRule.MODULE_IS_A_MICROTASK)

    def _evaluate(self, program: CompiledProgram) -> None:
        modules, self._is_running = modules_of(self._realm), True
        self._is_in_a_microtask = node_host(self._realm).version.module_start is not ModuleStart.SCRIPT_UNLESS_IT_AWAITS
        try:
            module = modules.entry(program)
        except Throw as thrown:
            self._end(thrown)
        else:
            self._is_in_a_microtask |= any(each.has_await for each in module.graph())
            modules.evaluation.evaluate(module, self._end)

    def _end(self, error: Throw | None) -> None:
        host, world = node_host(self._realm), self._realm.world
        self._is_running = False
        if error and not self._is_in_a_microtask:
            raise error

        def report() -> None:
            assert error
            world.site = error.span or world.site
            host.failures.report_exception(error, origin="unhandledRejection")

        if error:
            host.drain.after_rounds(host.version.module_error_rounds, "import", report)
