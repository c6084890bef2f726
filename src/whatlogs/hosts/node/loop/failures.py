"""Uncaught errors and unhandled rejections (Node's internal/process/execution.js and promises.js)."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import Job, JSObject, Promise, Throw, Value
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.properties import DataProperty
from whatlogs.engine.core.stacks import STACK_FRAMES
from whatlogs.events import JobKind, PromiseInfo, Queue, Uncaught
from whatlogs.hosts.base import Host
from whatlogs.hosts.console import uncaught_text
from whatlogs.hosts.node.loop.drain import Drain, ProcessExit
from whatlogs.hosts.node.loop.immediates import Immediates
from whatlogs.hosts.node.loop.lifecycle import Lifecycle
from whatlogs.model.rules import Rule
from whatlogs.model.rules.node import NodeRule
from whatlogs.model.utf16 import to_text

NOT_AN_ERROR = (
    "This error originated either by throwing inside of an async function without a catch block, or by rejecting a "
    'promise which was not handled with .catch(). The promise rejected with the reason "{}".'
)
FAILED, LISTENER_FAILED = 1, 7  # exit codes


class EmptyImmediate(Job):
    """The immediate that Node sets after a handled error, so that the remaining ticks run. The trace leaves it out."""

    def trace_queued(self, queue: Queue, rule: Rule | None = None, promise: PromiseInfo | None = None) -> None:
        pass

    def run(self, queue: Queue | None, report: Callable[[Throw], object], rule: Rule | None = None) -> bool:
        return True


class Failures:
    def __init__(self, host: Host, drain: Drain, lifecycle: Lifecycle, immediates: Immediates) -> None:
        self._host = host
        self._realm = host.realm
        self._version = host.realm.runtime.profile.node
        self._drain = drain
        self._lifecycle = lifecycle
        self._immediates = immediates
        self._unhandled: dict[Promise, None] = {}
        self._reported: set[Promise] = set()
        self._handled_late: list[Promise] = []

    def report_exception(self, thrown: Throw, origin: str = "uncaughtException") -> None:
        self._raise_uncaught(thrown.value(self._realm), origin, NodeRule.UNCAUGHT_ERROR_EXITS)

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        if not handled:
            self._unhandled[promise] = None
        elif promise in self._reported:
            self._handled_late.append(promise)
        else:
            self._unhandled.pop(promise, None)

    def process_rejections(self) -> bool:
        """Reports rejections, once no tick or microtask is left to add a handler. Says whether to drain again."""
        if not self._unhandled and not self._handled_late:
            return False
        rechecks = self._version.rechecks_rejections
        drains_again = not rechecks
        while self._handled_late:
            promise = self._handled_late.pop(0)
            self._lifecycle.emit_as_job("rejectionHandled", NodeRule.REJECTION_EVENTS_COME_LAST, promise)
        for promise in list(self._unhandled):
            if promise in self._unhandled or not rechecks:
                self._unhandled.pop(promise, None)
                self._reported.add(promise)
                outer, self._realm.async_context = self._realm.async_context, promise.rejected_in
                self._report_rejection(promise)
                self._realm.async_context = outer
                drains_again = True
        return drains_again or bool(self._unhandled)

    def _report_rejection(self, promise: Promise) -> None:
        realm, reason = self._realm, promise.result
        realm.world.site = promise.rejected_at
        if self._lifecycle.emit_as_job("unhandledRejection", NodeRule.REJECTION_EVENTS_COME_LAST, reason, promise):
            return
        if not self._lifecycle.has_listener("uncaughtException") and self._host.console_takes(reason):
            return
        if not self._version.rejections_are_fatal:
            text = to_text(describe(reason)).partition("\n")[0]
            realm.tracer.emit(Uncaught(text, True, warning=True, rule=NodeRule.NODE10_REJECTION_WARNS))
            return

        def escalate() -> None:
            self._raise_uncaught(self._as_error(reason), "unhandledRejection", NodeRule.UNHANDLED_REJECTION_EXITS)

        if self._lifecycle.has_listener("uncaughtException"):
            self._drain.run_job(Job(realm, "uncaughtException", escalate, kind=JobKind.EVENT), None)
        else:
            escalate()
            self._drain.exit_if_fatal()

    def _as_error(self, reason: Value) -> Value:
        if isinstance(reason, JSObject) and reason.get_own_property("stack") is not None:
            return reason
        name, message = "UnhandledPromiseRejection", NOT_AN_ERROR.format(describe(reason))
        error = self._realm.new_error("Error", message)
        error.slots["stack"] = DataProperty(f"{name}: {message}{STACK_FRAMES}")
        error.slots.update({"code": "ERR_UNHANDLED_REJECTION", "name": name})
        return error

    def _raise_uncaught(self, error: Value, origin: str, rule: Rule) -> None:
        arguments = (error,) if self._version.legacy_errors else (error, origin)
        try:
            if not self._version.legacy_errors:
                self._lifecycle.emit("uncaughtExceptionMonitor", rule, *arguments)
            handled = self._lifecycle.emit("uncaughtException", NodeRule.UNCAUGHT_ERROR_IS_HANDLED, *arguments)
        except Throw as thrown:
            self._lifecycle.is_exiting = True  # so there is no exit event
            self._die(thrown.value(self._realm), LISTENER_FAILED, NodeRule.UNCAUGHT_ERROR_EXITS)
            return
        if handled:
            self._immediates.add(EmptyImmediate(self._realm, "uncaughtException", lambda: None))
        else:
            self._die(error, FAILED, rule)

    def _die(self, error: Value, code: int, rule: Rule) -> None:
        if self._host.console_takes(error):
            return
        text = uncaught_text(self._realm, error)
        self._host.report_uncaught(error, text, in_promise=rule is NodeRule.UNHANDLED_REJECTION_EXITS)
        self._drain.fatal = ProcessExit(code, rule)
