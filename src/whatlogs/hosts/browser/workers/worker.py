"""Dedicated workers: https://html.spec.whatwg.org/multipage/workers.html"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import NULL, Blueprint, Job, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import get_prototype_from_constructor
from whatlogs.engine.core.thread_races import StartUp
from whatlogs.engine.core.threads import threads_of
from whatlogs.engine.core.values import Arguments
from whatlogs.events import JobKind
from whatlogs.frontend.ir import Goal
from whatlogs.hosts.browser.api.error_events import ERROR_EVENT, PLACE, ErrorEvent, event_message
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.hosts.browser.workers.scripts import BLOB_NAME, find_script
from whatlogs.hosts.browser.workers.thread import ThreadHost, expect_mail, post_job, post_task
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.event import Event
from whatlogs.hosts.web.event_target import EVENT_TARGET
from whatlogs.hosts.web.idl import constructor, dictionary, failure, interface, optional, receiver, require_arguments
from whatlogs.hosts.web.ports import new_message, serialize
from whatlogs.hosts.web.targets import EventTarget, declare_event_handlers
from whatlogs.model.notices import not_modelled
from whatlogs.model.rules import Rule
from whatlogs.model.source import Source

START_UP = StartUp(fastest=2, usual=12, slowest=70)

WORKER = interface("Worker", extends=EVENT_TARGET)
SCOPE = Blueprint("globalThis", enumerable=True)


class WorkerHost(ThreadHost):
    scope_name = "DedicatedWorkerGlobalScope"
    members = SCOPE
    worker: Worker

    def begin(self) -> None:
        self.run_script(self.script.whole(), self.is_module)
        ready = Job(self.worker.realm, "worker ready", self.worker.send_early_messages, kind=JobKind.INTERNAL)
        post_job(ready, self.worker)
        threads_of(self.realm).races_only_if(ready, lambda: self.worker.was_sent_anything)

    def report_uncaught(self, error: Value, text: str, *, in_promise: bool, rule: Rule | None = None) -> None:
        """An error that the worker does not handle goes to its `Worker` object. A rejection does not."""
        if in_promise:
            super().report_uncaught(error, text, in_promise=True, rule=rule)
        else:
            worker = self.worker
            post_task(
                worker.realm, worker, "error", partial(worker.report_error, event_message(self.realm, error), text)
            )


class Worker(EventTarget):
    is_terminated = was_sent_anything = False

    def __init__(self, realm: Realm, prototype: JSObject, script: Source, *, is_module: bool) -> None:
        super().__init__(prototype)
        self.realm = realm
        files = browser_of(realm).puzzle.files
        name = "Worker" if script.path == BLOB_NAME else f"Worker('{files.name_of(script)}')"
        self.host = threads_of(realm).spawn(name, lambda: WorkerHost(realm, script, is_module=is_module))
        self.host.worker = self
        self._early: list[Job] | None = []
        expect_mail(realm)
        expect_mail(self.host.realm)

    def send(self, event: Event) -> None:
        """Chromium holds messages on this side until it hears that the worker's script has run."""
        host, self.was_sent_anything = self.host, True
        steps = partial(dispatch, host.realm, event, host.window)
        job = Job(host.realm, "worker.postMessage", steps, kind=JobKind.EVENT)
        if self._early is None:
            post_job(job, host)
        else:
            self._early.append(job)

    def send_early_messages(self) -> None:
        early, self._early = self._early, None
        for job in early or ():
            post_job(job, self.host)

    def deliver(self, event: Event) -> None:
        if not self.is_terminated:
            dispatch(self.realm, event, self)

    def report_error(self, message: str, text: str) -> None:
        """https://html.spec.whatwg.org/multipage/workers.html#runtime-script-errors-2"""
        realm, host = self.realm, browser_of(self.realm)
        if self.is_terminated or not self._fire_error(self, message):
            return
        if self._fire_error(host.window, message):
            if isinstance(host, WorkerHost):
                post_task(host.worker.realm, host.worker, "error", partial(host.worker.report_error, message, text))
            else:
                realm.output.report_uncaught(text, in_promise=False)

    def _fire_error(self, target: EventTarget, message: str) -> bool:
        event = ErrorEvent(self.realm, self.realm.intrinsic(ERROR_EVENT.prototype), "error", cancelable=True)
        event.fields = {name: Unknown(f"ErrorEvent.{name}", printable=False) for name in PLACE}
        event.fields |= {"message": message, "error": NULL}
        return dispatch(self.realm, event, target)


declare_event_handlers(WORKER.prototype, Worker, "message", "error")


def _message(realm: Realm, into: Realm, interface_name: str, arguments: Arguments) -> Event:
    require_arguments(arguments, 1, interface_name, "postMessage")
    if isinstance(optional(arguments, 1), str):  # a target origin, as for a window
        raise not_modelled("postMessage(message, origin)")
    data, ports = serialize(realm, interface_name, arguments[0], optional(arguments, 1), into)
    return new_message(into, data, ports=ports)


@constructor(WORKER, length=1)
def construct(realm: Realm, new_target: JSObject, *arguments: Value) -> Value:
    require_arguments(arguments, 1, "Worker", None)
    host, options = browser_of(realm), dictionary(optional(arguments, 1), "WorkerOptions", "Worker", None)
    name, kind = options.get("name"), options.get("type")
    if kind not in (None, "classic", "module"):
        raise not_modelled("new Worker(…, { type })")
    source = find_script(realm, arguments[0], "new Worker", needs_type=kind == "module")
    prototype = get_prototype_from_constructor(realm, new_target, WORKER.prototype)
    worker = Worker(realm, prototype, source, is_module=kind == "module")
    worker.host.window.texts["name"] = "" if name is None else to_string(name)
    # Chromium needs this thread to load the script, so a worker cannot start while its maker is busy.
    start = partial(threads_of(realm).start, worker.host.realm, START_UP)
    host.loop.queue_task(Task(Job(realm, "new Worker", start, kind=JobKind.INTERNAL)))
    return worker


@WORKER.prototype.method("postMessage", length=1)
def post_to_worker(realm: Realm, this: Value, *arguments: Value) -> None:
    worker = receiver(this, Worker)
    worker.send(_message(realm, worker.host.realm, "Worker", arguments))


@WORKER.prototype.method("terminate")
def terminate(realm: Realm, this: Value) -> None:
    worker = receiver(this, Worker)
    worker.is_terminated = True
    threads_of(realm).stop(worker.host.realm)


def _host(realm: Realm) -> WorkerHost:
    assert isinstance(realm.host, WorkerHost)
    return realm.host


@SCOPE.method("postMessage", length=1)
def post_to_owner(realm: Realm, this: Value, *arguments: Value) -> None:
    worker = _host(realm).worker
    event = _message(realm, worker.realm, WorkerHost.scope_name, arguments)
    post_task(worker.realm, worker, "postMessage", partial(worker.deliver, event))


@SCOPE.method("close")
def close(realm: Realm, this: Value) -> None:
    _host(realm).is_closing = True


@SCOPE.method("importScripts", length=0)
def import_scripts(realm: Realm, this: Value, *urls: Value) -> None:
    host = _host(realm)
    if host.is_module:
        cause = "Module scripts don't support importScripts()."
        raise type_error(failure("WorkerGlobalScope", "importScripts", cause))
    for source in [find_script(realm, url, "importScripts", needs_type=True) for url in urls]:
        host.puzzle.compile(source.whole(), Goal.SCRIPT).run_script(realm)
