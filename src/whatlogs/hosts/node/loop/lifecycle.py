"""The events of `process`, and how it ends (Node's api/embed_helpers.cc and internal/process/per_thread.js)."""

from __future__ import annotations

from contextlib import suppress
from typing import NoReturn

from whatlogs.engine.core import Job, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_nullish, to_boolean, to_int32
from whatlogs.engine.core.operations import invoke
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import Arguments
from whatlogs.events import JobKind
from whatlogs.hosts.node.loop.drain import Drain, ProcessExit
from whatlogs.model.notices import not_modelled
from whatlogs.model.rules import Rule
from whatlogs.model.rules.node import NodeRule


class ProcessObject(JSObject):
    """`process`, as far as the loop needs to know it."""

    def has_listener(self, realm: Realm, name: str) -> bool:
        raise NotImplementedError


class Lifecycle:
    def __init__(self, realm: Realm, drain: Drain) -> None:
        self.process: ProcessObject | None = None  # until the puzzle touches it, nobody listens
        self.is_exiting = False
        self._realm = realm
        self._drain = drain

    def has_listener(self, name: str) -> bool:
        return self.process is not None and self.process.has_listener(self._realm, name)

    def emit(self, name: str, rule: Rule, *arguments: Value) -> bool:
        """Emits an event within the running job, and says whether anyone listened."""
        if not self.has_listener(name):
            return False
        self._realm.tracer.next_call_rule = rule
        invoke(self._realm, self.process, "emit", name, *arguments)
        return True

    def emit_as_job(self, name: str, rule: Rule, *arguments: Value) -> bool:
        if not self.has_listener(name):
            return False
        job = Job(self._realm, name, lambda: self.emit(name, rule, *arguments), kind=JobKind.EVENT)
        self._drain.run_job(job, None)
        return True

    def exit_code(self, default: int = 0) -> int:
        code = self.process.get("exitCode") if self.process else None
        return default if is_nullish(code) else to_int32(code)

    def emit_before_exit(self) -> None:
        self._emit_from_the_loop("beforeExit", NodeRule.BEFORE_EXIT_WHEN_IDLE, self.exit_code())

    def emit_exit(self, code: int, *, is_dying: bool = False) -> None:
        """Emits `exit`, once. A process that `is_dying` of an uncaught error ignores what its listeners throw."""
        if self.is_exiting:
            return
        self.is_exiting = True
        if code != self.exit_code():
            self._set_exit_code(float(code))
        if not is_dying:
            self._emit_from_the_loop("exit", NodeRule.EXIT_EVENT_IS_LAST, code)
        elif self.has_listener("exit"):

            def emit_quietly() -> None:
                with suppress(Throw):
                    self.emit("exit", NodeRule.EXIT_EVENT_IS_LAST, float(code))

            self._realm.world.site = None
            self._drain.run_job(Job(self._realm, "exit", emit_quietly, kind=JobKind.EVENT), None)

    def exit_now(self, arguments: Arguments) -> NoReturn:
        if self._realm.output.is_muted:  # an earlier cell must not end the later ones
            raise not_modelled("process.exit()")
        for code in arguments[:1]:
            if self._realm.runtime.profile.node.checks_exit_code or to_boolean(code) or same_value(code, 0.0):
                self._set_exit_code(code)
        if not self.is_exiting:
            self.is_exiting = True
            code = self.process.get("exitCode") if self.process else None
            self.emit("exit", NodeRule.PROCESS_EXIT_DROPS_WORK, code if to_boolean(code) else 0.0)
        raise ProcessExit(self.exit_code(), NodeRule.PROCESS_EXIT_DROPS_WORK)

    def _emit_from_the_loop(self, name: str, rule: Rule, code: int) -> None:
        if self.has_listener(name):
            self._realm.world.site = None  # no line of the puzzle causes it
            self.emit_as_job(name, rule, float(code))

    def _set_exit_code(self, code: Value) -> None:
        if self.process:
            self.process.set("exitCode", code, self.process)
