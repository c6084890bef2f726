"""The events of `process`, and how it ends (Node's api/embed_helpers.cc and internal/process/per_thread.js)."""

from __future__ import annotations

from typing import NoReturn

from whatlogs.events import JobKind
from whatlogs.hosts.node.access import node_host
from whatlogs.hosts.node.listeners import listeners_of
from whatlogs.rules import Rule
from whatlogs.rules.node import NodeRule
from whatlogs.runtime.conversions import is_nullish, to_int32
from whatlogs.runtime.jobs import Job
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.operations import invoke
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import Value


class ProcessExit(Exception):
    """Unwinds the loop. It is no `Throw`, so the puzzle cannot catch it."""

    def __init__(self, code: int, rule: Rule | None = None) -> None:
        self.code = code
        self.rule = rule


class Lifecycle:
    def __init__(self, realm: Realm) -> None:
        self.process: JSObject | None = None  # until the puzzle touches it, nobody listens
        self.is_exiting = False
        self._realm = realm

    def has_listener(self, name: str) -> bool:
        return self.process is not None and bool(listeners_of(self._realm, self.process, name))

    def emit(self, name: str, rule: Rule, *arguments: Value) -> bool:
        """Within the running job. Says whether anyone listened."""
        if not self.has_listener(name):
            return False
        self._realm.tracer.next_call_rule = rule
        invoke(self._realm, self.process, "emit", name, *arguments)
        return True

    def emit_as_job(self, name: str, rule: Rule, *arguments: Value) -> bool:
        if not self.has_listener(name):
            return False
        job = Job(self._realm, name, lambda: self.emit(name, rule, *arguments), kind=JobKind.EVENT)
        node_host(self._realm).drain.run_job(job, None)
        return True

    def exit_code(self, default: int = 0) -> int:
        code = self.process.get("exitCode") if self.process else None
        return default if is_nullish(code) else to_int32(code)

    def announce_idleness(self) -> None:
        self._emit_from_the_loop("beforeExit", NodeRule.BEFORE_EXIT_WHEN_IDLE, self.exit_code())

    def announce_exit(self, code: int) -> None:
        if not self.is_exiting:
            self.is_exiting = True
            if code:
                self._set_exit_code(float(code))
            self._emit_from_the_loop("exit", NodeRule.EXIT_EVENT_IS_LAST, code)

    def exit_now(self, code: Value) -> NoReturn:
        if code is not None:
            self._set_exit_code(code)
        if not self.is_exiting:
            self.is_exiting = True
            self.emit("exit", NodeRule.PROCESS_EXIT_DROPS_WORK, float(self.exit_code()))
        raise ProcessExit(self.exit_code(), NodeRule.PROCESS_EXIT_DROPS_WORK)

    def _emit_from_the_loop(self, name: str, rule: Rule, code: int) -> None:
        if self.has_listener(name):
            self._realm.site = None  # no line of the puzzle causes it
            self.emit_as_job(name, rule, float(code))

    def _set_exit_code(self, code: Value) -> None:
        if self.process:
            self.process.set("exitCode", code, self.process)
