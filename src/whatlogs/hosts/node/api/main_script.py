"""Runs the puzzle's own file, as CommonJS or as an ES module."""

from __future__ import annotations

import re
from collections.abc import Callable

from whatlogs.engine.core import Job, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.promises import State
from whatlogs.engine.core.properties import DataProperty, LazyProperty, UnmodelledProperty
from whatlogs.events import JobKind, Printed, Queued, Uncaught, Waiting
from whatlogs.frontend.ir import COMMONJS_PARAMETERS, Goal
from whatlogs.hosts.node.api.arguments import require_string
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.machine import own_path, read_machine, this_machine
from whatlogs.hosts.node.api.modules import Modules
from whatlogs.model.rules.node import NodeRule
from whatlogs.model.source import Source, Span

PATH_MENTION = re.compile(r"\b(?:__filename\b|__dirname\b|arguments\[[34]\]|eval\()")
LOADER_ROUNDS = 4  # microtask rounds that a module's error takes to get through Node's loader


def run_prelude(realm: Realm, prelude: Source) -> None:
    """Runs the prelude, which stays in the trace only if it prints, fails or schedules something."""
    program = node_host(realm).puzzle.compile(prelude.whole(), Goal.SCRIPT)
    if "require" in prelude.text:
        realm.global_object.slots["require"] = DataProperty(NativeFunction(realm, _require, "require"))
    _run_script(realm, lambda: program.run_script(realm))
    if not any(isinstance(event, Printed | Uncaught | Queued | Waiting) for event in realm.tracer.events):
        realm.tracer.events.clear()


def run_commonjs(realm: Realm) -> bool:
    """Runs the puzzle as CommonJS, and says whether it ended normally."""
    host = node_host(realm)
    program = host.puzzle.compile(host.puzzle.source.whole(), Goal.COMMONJS)
    _note_paths(realm, host.puzzle.source)
    scope = module_scope(realm)
    return _run_script(realm, lambda: program.run_commonjs(realm, scope["exports"], tuple(scope.values())))


def module_scope(realm: Realm) -> dict[str, Value]:
    """The arguments of a CommonJS module's wrapper function."""
    exports = realm.new_object()
    module = realm.new_object({"id": ".", "exports": exports})
    module.slots["filename"] = LazyProperty(
        lambda: own_path(realm, read_machine(realm, "module.filename")), enumerable=True
    )
    _mark_unmodelled(module, "module", "path loaded children paths parent require constructor")
    require = NativeFunction(realm, _require, "require")
    _mark_unmodelled(require, "require", "resolve extensions cache")
    require.slots["main"] = module
    machine = this_machine(realm)
    arguments = (exports, require, module, own_path(realm, machine), machine.folder)
    return dict(zip(COMMONJS_PARAMETERS, arguments, strict=True))


def _note_paths(realm: Realm, source: Source) -> None:
    """Counts each mention of `__filename` or `__dirname` as a read, since a read of a parameter cannot be seen."""
    for mention in PATH_MENTION.finditer(source.text):
        realm.world.site = Span(source, *mention.span())
        read_machine(realm, mention[0] if mention[0].startswith("__") else "__filename")
    realm.world.site = None


def _mark_unmodelled(target: JSObject, name: str, keys: str) -> None:
    target.slots.update({key: UnmodelledProperty(f"{name}.{key}", enumerable=True) for key in keys.split()})


def _require(realm: Realm, this: Value, specifier: Value) -> Value:
    return node_host(realm).state(Modules).require(require_string(realm, specifier, "id"))


def _run_script(realm: Realm, steps: Callable[[], object]) -> bool:
    return node_host(realm).drain.run_job(Job(realm, "script", steps, kind=JobKind.SCRIPT), None)


class MainModule:
    """The puzzle as an ES module. Its body runs inside a microtask, and its error arrives through promises."""

    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._evaluation: Promise | None = None

    def is_stuck(self) -> bool:
        return self._evaluation is not None and self._evaluation.state is State.PENDING

    def run(self) -> None:
        host = node_host(self._realm)
        program = host.puzzle.compile(host.puzzle.source.whole(), Goal.MODULE)
        _run_script(self._realm, lambda: self._evaluate(lambda: program.run_module(self._realm)))
        host.drain.run_microtasks(NodeRule.MODULE_IS_A_MICROTASK)

    def _evaluate(self, body: Callable[[], Promise | None]) -> None:
        try:
            self._evaluation = body()
        except Throw as thrown:
            thrown.span = thrown.span or self._realm.world.site
            self._report_after_rounds(thrown, LOADER_ROUNDS)
        if self._evaluation and self._evaluation.state is State.REJECTED:
            self.claim(self._evaluation)

    def claim(self, rejected: Promise) -> bool:
        """Takes over a rejection if it is the module's own, which is an uncaught error and no unhandled rejection."""
        if rejected is not self._evaluation:
            return False
        node_host(self._realm).failures.track_rejection(rejected, handled=True)
        thrown = Throw(rejected.result)
        thrown.span = rejected.rejected_at
        self._report_after_rounds(thrown, LOADER_ROUNDS + 1)
        return True

    def _report_after_rounds(self, thrown: Throw, rounds: int) -> None:
        host = node_host(self._realm)

        def report() -> None:
            self._realm.world.site = thrown.span or self._realm.world.site
            host.failures.report_exception(thrown, origin="unhandledRejection")

        host.drain.after_rounds(rounds, "import", report)
