"""Module scripts and `import()`: https://html.spec.whatwg.org/multipage/webappapis.html#run-a-module-script"""

from __future__ import annotations

import re
from functools import partial

from whatlogs.engine.core import Job, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.evaluator.module_records import Module
from whatlogs.engine.evaluator.programs import CompiledProgram
from whatlogs.events import JobKind
from whatlogs.hosts.browser.api.protocol import browser_of
from whatlogs.hosts.browser.loop.arrivals import await_network
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.hosts.modules.registry import Registry
from whatlogs.model.notices import Assumption
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.source import Source

PATH_OR_PACKAGE = re.compile(r"[./].*|[a-zA-Z][\w+.-]*:.*|(?:@[\w.-]+/)?[\w.-]+(?:/.*)?")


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
    source = browser.puzzle.files.find(specifier, importer, kind="import", is_browser=True)

    def arrive() -> None:
        try:
            module = modules.of_file(source) if source else _missing(modules, specifier)
            module.link()
        except Throw as thrown:
            promise.reject(thrown.value(realm))
        else:
            modules.evaluation.evaluate(module, partial(_settle, promise, module), rule)

    rule, job = ModuleRule.DYNAMIC_IMPORT_COMES_LATER, Job(realm, "import()", arrive, kind=JobKind.INTERNAL)
    if source and modules.has(source):
        browser.loop.queue_task(Task(job), rule)
    else:
        await_network(browser.arrivals, job, is_body=False)
    return promise


def _missing(modules: Registry, specifier: str) -> Module:
    modules.realm.note(Assumption.VARIES, what="location")
    raise type_error(f"Failed to fetch dynamically imported module: http://localhost/{specifier.lstrip('./')}")


def _settle(promise: Promise, module: Module, error: Throw | None) -> None:
    def settle() -> None:
        promise.reject(error.value(promise.realm)) if error else promise.resolve(namespace)

    namespace: JSObject = module.namespace()
    promise.realm.agent.microtasks.push(Job(promise.realm, "import()", settle, kind=JobKind.INTERNAL))
