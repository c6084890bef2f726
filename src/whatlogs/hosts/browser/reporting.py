"""Uncaught errors and unhandled rejections: an event on the window, then a line in the console."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from whatlogs.events import JobKind
from whatlogs.hosts.browser.tasks import Task
from whatlogs.hosts.console import uncaught_text
from whatlogs.rules import Rule
from whatlogs.rules.browser import BrowserRule
from whatlogs.runtime.jobs import Job
from whatlogs.runtime.promises import Promise
from whatlogs.runtime.values import Value

if TYPE_CHECKING:
    from whatlogs.hosts.browser.host import BrowserHost


class ErrorReporter:
    def __init__(self, host: BrowserHost) -> None:
        self._host = host
        self._realm = host.realm
        self._in_error_reporting_mode = False
        self._about_to_be_notified: list[Promise] = []
        self._outstanding: set[Promise] = set()
        host.loop.after_checkpoint.append(self._notify_about_rejected_promises)

    def report_exception(self, error: Value, rule: Rule | None = None) -> None:
        """https://html.spec.whatwg.org/multipage/webappapis.html#report-an-exception"""
        realm, window, site = self._realm, self._host.window, self._realm.site
        if window.listens_to("error") and not self._in_error_reporting_mode:
            from whatlogs.hosts.browser.error_events import fire_error

            # The code that threw has not been cleaned up after yet, so its microtasks wait for all the listeners.
            self._in_error_reporting_mode = True
            realm.depth += 1
            not_handled = fire_error(realm, window, error)
            realm.depth -= 1
            self._in_error_reporting_mode = False
            if not not_handled:
                return
        realm.site = site
        self._print(error, in_promise=False, rule=rule)

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        """https://html.spec.whatwg.org/multipage/webappapis.html#the-hostpromiserejectiontracker-implementation"""
        if not handled:
            self._about_to_be_notified.append(promise)
        elif promise in self._outstanding:
            self._outstanding.remove(promise)
            steps = partial(self._fire, "rejectionhandled", promise)
            self._host.loop.queue_task(Task(Job(self._realm, "rejectionhandled", steps, kind=JobKind.INTERNAL)))

    def _notify_about_rejected_promises(self) -> None:
        """https://html.spec.whatwg.org/multipage/webappapis.html#notify-about-rejected-promises"""
        promises = [promise for promise in self._about_to_be_notified if not promise.is_handled]
        self._about_to_be_notified.clear()
        if promises:
            self._realm.site = promises[0].rejected_at
            job = Job(self._realm, "unhandledrejection", partial(self._notify, promises), kind=JobKind.INTERNAL)
            self._host.loop.queue_task(Task(job), BrowserRule.REJECTION_REPORTED_LATER)

    def _notify(self, promises: list[Promise]) -> None:
        for promise in promises:
            if promise.is_handled:
                continue
            if self._fire("unhandledrejection", promise):
                self._realm.site = promise.rejected_at
                self._print(promise.result, in_promise=True)
            self._outstanding.add(promise)

    def _fire(self, event_type: str, promise: Promise) -> bool:
        """Says whether the event was left uncancelled."""
        if not self._host.window.listens_to(event_type):
            return True
        from whatlogs.hosts.browser.error_events import fire_rejection_event

        return fire_rejection_event(self._realm, self._host.window, event_type, promise)

    def _print(self, error: Value, *, in_promise: bool, rule: Rule | None = None) -> None:
        text = uncaught_text(self._realm, error, self._host.puzzle.runtime)
        self._host.report_uncaught(error, text, in_promise=in_promise, rule=rule)
