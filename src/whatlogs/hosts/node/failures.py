"""Uncaught errors and unhandled rejections (Node's internal/process/execution.js and promises.js)."""

from __future__ import annotations

from whatlogs.events import Uncaught
from whatlogs.hosts.base import Host
from whatlogs.hosts.console import uncaught_text
from whatlogs.hosts.node.versions import Version
from whatlogs.rules import Rule
from whatlogs.rules.node import NodeRule
from whatlogs.runtime.describe import describe
from whatlogs.runtime.errors import Throw
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.promises import Promise
from whatlogs.runtime.values import Value
from whatlogs.utf16 import to_text

NOT_AN_ERROR = (
    "UnhandledPromiseRejection: This error originated either by throwing inside of an async function without a catch "
    "block, or by rejecting a promise which was not handled with .catch(). The promise rejected with the reason "
    '"{}".'
)


class ProcessExit(Exception):
    """Unwinds the loop. It is no `Throw`, so the puzzle cannot catch it."""

    def __init__(self, code: int, rule: Rule | None = None) -> None:
        self.code = code
        self.rule = rule


class Failures:
    def __init__(self, host: Host, version: Version) -> None:
        self._host = host
        self._realm = host.realm
        self._version = version
        self._unhandled: dict[Promise, None] = {}
        self._fatal: ProcessExit | None = None

    def report_exception(self, thrown: Throw) -> None:
        error = thrown.value(self._realm)
        self._die(error, self._text(error), NodeRule.UNCAUGHT_ERROR_EXITS, in_promise=False)

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        if handled:
            self._unhandled.pop(promise, None)
        else:
            self._unhandled[promise] = None

    def judge_rejections(self) -> None:
        """Only when no tick or microtask is left that could still add a handler."""
        unhandled, self._unhandled = self._unhandled, {}
        for promise in unhandled:
            self._realm.site = promise.rejected_at
            if self._version.rejections_are_fatal:
                self._reject_fatally(promise.result)
            else:
                text = to_text(describe(promise.result)).partition("\n")[0]
                self._realm.tracer.emit(Uncaught(text, True, warning=True, rule=NodeRule.NODE10_REJECTION_WARNS))

    def exit_if_fatal(self) -> None:
        if self._fatal:
            raise self._fatal

    def _reject_fatally(self, reason: Value) -> None:
        is_error = isinstance(reason, JSObject) and reason.get_own_property("stack") is not None
        text = self._text(reason) if is_error else NOT_AN_ERROR.format(describe(reason))
        self._die(reason, text, NodeRule.UNHANDLED_REJECTION_EXITS, in_promise=True)
        self.exit_if_fatal()

    def _die(self, error: Value, text: str, rule: Rule, *, in_promise: bool) -> None:
        self._host.report_uncaught(error, text, in_promise=in_promise)
        self._fatal = ProcessExit(1, rule)

    def _text(self, error: Value) -> str:
        return uncaught_text(self._realm, error, self._host.puzzle.runtime)
