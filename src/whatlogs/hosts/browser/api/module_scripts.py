"""Runs a module script: https://html.spec.whatwg.org/multipage/webappapis.html#run-a-module-script"""

from __future__ import annotations

from whatlogs.engine.core import Job, Promise, Realm, Throw
from whatlogs.engine.core.promises import Reaction
from whatlogs.engine.evaluator.programs import CompiledProgram
from whatlogs.events import JobKind


def run_module(program: CompiledProgram, realm: Realm) -> None:
    try:
        body = program.run_module(realm)
    except Throw as thrown:
        _reject_evaluation(realm, thrown)
    else:
        if body:
            body.subscribe(AsyncModuleEnd(body))


class AsyncModuleEnd(Reaction):
    """https://tc39.es/ecma262/#sec-async-module-execution-rejected"""

    def __init__(self, body: Promise) -> None:
        super().__init__(body.realm, "module", self._end, kind=JobKind.INTERNAL)
        self._body = body

    def _end(self) -> None:
        if self.rejected:
            thrown = Throw(self.argument)
            thrown.span = self._body.rejected_at
            _reject_evaluation(self.realm, thrown)


def _reject_evaluation(realm: Realm, thrown: Throw) -> None:
    """The browser hears of a module's error through a promise, so a microtask reports it."""

    def rethrow() -> None:
        raise thrown

    realm.world.site = thrown.span or realm.world.site
    realm.agent.microtasks.push(Job(realm, "module", rethrow, kind=JobKind.INTERNAL))
