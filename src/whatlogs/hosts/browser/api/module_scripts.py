"""Module scripts and `import()`: https://html.spec.whatwg.org/multipage/webappapis.html#run-a-module-script"""

from __future__ import annotations

import re
from functools import partial

from whatlogs.engine.core import Job, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.evaluator.module_records import Module
from whatlogs.engine.evaluator.programs import CompiledProgram
from whatlogs.events import JobKind, Wait
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.loop.arrivals import Arrival
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.hosts.modules.registry import Registry
from whatlogs.model.choices import Variation
from whatlogs.model.notices import Assumption
from whatlogs.model.rules import Rule
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.source import Source

PATH_OR_PACKAGE = re.compile(r"[./].*|[a-zA-Z][\w+.-]*:.*|(?:@[\w.-]+/)?[\w.-]+(?:/.*)?")
FILE_LATENCY, LONGEST_FILE_LATENCY = 5, 50  # ms. Model: the page's own files come from a server nearby


def await_file(realm: Realm, task: Task, rule: Rule) -> None:
    """Queues the task when a script's file has arrived."""
    browser, now = browser_of(realm), realm.clock.now
    land = partial(browser.loop.queues.push, task, rule, delayed=False)
    Arrival(browser.arrivals, Variation.NETWORK, [task.job], land, now + FILE_LATENCY, now + LONGEST_FILE_LATENCY)
    task.job.trace_waiting(Wait.NETWORK, rule=rule)


def run_module(program: CompiledProgram, realm: Realm) -> None:
    modules = browser_of(realm).modules
    modules.evaluation.evaluate(modules.entry(program), partial(_report, realm))


def _report(realm: Realm, error: Throw | None) -> None:
    """The browser hears of a module's error through a promise, so a microtask reports it."""

    def rethrow() -> None:
        assert error
        raise error

    if error:
        realm.world.site = error.span or realm.world.site
        realm.agent.microtasks.push(Job(realm, "module", rethrow, kind=JobKind.INTERNAL))


def import_dynamically(realm: Realm, request: Value, importer: Source) -> Promise:
    """The module runs in a later task: when the network has brought it, or the next one if it is already here."""
    browser, promise = browser_of(realm), Promise(realm, "import()")
    modules = browser.modules
    try:
        specifier = to_string(request)
        if not PATH_OR_PACKAGE.fullmatch(specifier):
            raise type_error(f"Failed to resolve module specifier '{specifier}'")
    except Throw as thrown:
        promise.reject(thrown.value(realm))
        return promise
    source = modules.locate(specifier, importer)

    def arrive() -> None:
        try:
            module = modules.of_file(source) if source else _missing(modules, specifier)
            module.link()
        except Throw as thrown:
            promise.reject(thrown.value(realm))
        else:
            modules.evaluation.evaluate(module, partial(_settle, promise, module), rule)

    rule, job = ModuleRule.DYNAMIC_IMPORT_COMES_LATER, Job(realm, "import()", arrive, kind=JobKind.INTERNAL)
    if source and (modules.has(source) or source.library):
        browser.loop.queue_task(Task(job), rule)
    else:
        await_file(realm, Task(job), rule)
    return promise


def _missing(modules: Registry, specifier: str) -> Module:
    modules.realm.note(Assumption.VARIES, what="location")
    raise type_error(f"Failed to fetch dynamically imported module: http://localhost/{specifier.lstrip('./')}")


def _settle(promise: Promise, module: Module, error: Throw | None) -> None:
    def settle() -> None:
        promise.reject(error.value(promise.realm)) if error else promise.resolve(namespace)

    namespace: JSObject = module.namespace()
    promise.realm.agent.microtasks.push(Job(promise.realm, "import()", settle, kind=JobKind.INTERNAL))
