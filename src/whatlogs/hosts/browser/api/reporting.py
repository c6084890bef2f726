"""Uncaught errors and unhandled rejections: an event on the window, then a line in the console."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from whatlogs.engine.core import Job, Promise, Value
from whatlogs.events import JobKind
from whatlogs.hosts.browser.loop.event_loop import EventLoop
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.hosts.console import uncaught_text
from whatlogs.hosts.web.targets import EventTarget
from whatlogs.model.lazy import lazy_module
from whatlogs.model.records import NamedTuple
from whatlogs.model.rules import Rule
from whatlogs.model.rules.browser import BrowserRule
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.hosts.browser.api import error_events
else:
    error_events = lazy_module("hosts.browser.api.error_events")


class Report(NamedTuple):
    error: Value
    site: Span | None
    rule: Rule | None = None


class ErrorReporter:
    def __init__(self, loop: EventLoop, window: EventTarget) -> None:
        self._loop, self._realm, self._window = loop, loop.realm, window
        self._held_back: list[Report] | None = None  # what `error` listeners throw goes to the console, afterwards
        self._about_to_be_notified: list[Promise] = []
        self._outstanding: set[Promise] = set()

    def report_exception(self, error: Value, rule: Rule | None = None) -> None:
        """https://html.spec.whatwg.org/multipage/webappapis.html#report-an-exception"""
        report = Report(error, self._realm.world.site, rule)
        if self._held_back is not None:
            self._held_back.append(report)
            return
        held_back = self._held_back = []
        unhandled = [report] if self._fire_error(error) else []
        self._held_back = None
        for report in unhandled + held_back:
            self._print(report, in_promise=False)

    def track_rejection(self, promise: Promise, *, handled: bool) -> None:
        """https://html.spec.whatwg.org/multipage/webappapis.html#the-hostpromiserejectiontracker-implementation"""
        if not handled:
            self._about_to_be_notified.append(promise)
        elif promise in self._outstanding:
            self._outstanding.remove(promise)
            steps = partial(self._fire_rejection, "rejectionhandled", promise)
            self._loop.queue_task(Task(Job(self._realm, "rejectionhandled", steps, kind=JobKind.INTERNAL)))

    def notify_about_rejected_promises(self) -> None:
        """https://html.spec.whatwg.org/multipage/webappapis.html#notify-about-rejected-promises"""
        promises = [promise for promise in self._about_to_be_notified if not promise.is_handled]
        self._about_to_be_notified.clear()
        if promises:
            self._realm.world.site = promises[0].rejected_at
            job = Job(self._realm, "unhandledrejection", partial(self._notify, promises), kind=JobKind.INTERNAL)
            self._loop.queue_task(Task(job), BrowserRule.REJECTION_REPORTED_LATER)

    def _notify(self, promises: list[Promise]) -> None:
        for promise in promises:
            if promise.is_handled:
                continue
            if self._fire_rejection("unhandledrejection", promise):
                self._print(Report(promise.result, promise.rejected_at), in_promise=True)
            self._outstanding.add(promise)

    def _fire_rejection(self, event_type: str, promise: Promise) -> bool:
        """Says whether the event was left uncancelled."""
        if not self._window.listens_to(event_type):
            return True
        return error_events.fire_rejection_event(self._realm, self._window, event_type, promise)

    def _fire_error(self, error: Value) -> bool:
        if not self._window.listens_to("error"):
            return True
        # The code that threw has not been cleaned up after yet, so its microtasks wait for all the listeners.
        self._realm.agent.depth += 1
        uncancelled = error_events.fire_error(self._realm, self._window, error)
        self._realm.agent.depth -= 1
        return uncancelled

    def _print(self, report: Report, *, in_promise: bool) -> None:
        self._realm.world.site = report.site
        if self._loop.host.console_takes(report.error):
            return
        text = uncaught_text(self._realm, report.error)
        self._loop.host.report_uncaught(report.error, text, in_promise=in_promise, rule=report.rule)
