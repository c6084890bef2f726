"""Script elements: https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element"""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from whatlogs.engine.core import Job
from whatlogs.engine.core.costs import COST_PER_CHARACTER, COST_PER_PARSE
from whatlogs.engine.core.errors import syntax_error
from whatlogs.events import JobKind
from whatlogs.frontend.errors import message_of
from whatlogs.frontend.ir import Goal
from whatlogs.hosts.browser.api.module_scripts import await_file, run_module
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.browser.dom.ui_events import new_event
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.hosts.modules import cdn
from whatlogs.hosts.web.dispatch import dispatch
from whatlogs.hosts.web.event import EVENT
from whatlogs.model.notices import Assumption, EarlyError, Refusal, not_modelled
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.rules.modules import ModuleRule
from whatlogs.model.source import Source, Span
from whatlogs.model.utf16 import to_text

if TYPE_CHECKING:
    from whatlogs.hosts.browser.dom.document import Document

CLASSIC_TYPES = ("", "text/javascript", "application/javascript", "application/x-javascript", "text/ecmascript")


def prepare(script: Element) -> tuple[Goal, Span | None] | None:
    """Marks a script as started, and gives its kind and its file if it has one; None if there is nothing to run."""
    kind = script.attributes.get("type", "").strip().lower()
    if kind != "module" and (kind not in CLASSIC_TYPES or "nomodule" in script.attributes):
        return None
    goal, url = Goal.MODULE if kind == "module" else Goal.SCRIPT, to_text(script.attributes.get("src", ""))
    if not url and not script.text():
        return None
    script.already_started = True
    if not url:
        return goal, None
    if file := _file_at(script.document, url):
        return goal, file.whole()
    if heard := next(filter(script.listens_to, ("load", "error")), None):
        raise not_modelled(f"{script.trace_name()}.on{heard}")
    script.document.unloaded_scripts += (script,)
    return None


def _file_at(document: Document, url: str) -> Source | None:
    puzzle = document.host.puzzle
    if published := cdn.published_at(url):
        document.host.modules.define_global(published)
        return None
    with suppress(Refusal):
        found = puzzle.files.find(url, puzzle.page or puzzle.source, kind="url", is_browser=True)
        if found is puzzle.source:
            return None  # the puzzle, which runs once its page has loaded
        if found:
            return found
    document.realm.note(Assumption.EXTERNAL_SCRIPT, src=url)
    document.has_external_script = True
    return None


def run_when_fetched(script: Element, span: Span, goal: Goal) -> None:
    """Runs an async or inserted script as soon as its file has come. The page's `load` waits for it."""
    document = script.document

    def after() -> None:
        finish_external(script)
        document.scripts_in_flight -= 1
        if document.after_scripts and not document.scripts_in_flight:
            document.after_scripts()

    job = Job(document.realm, "script", partial(execute, script, span, goal), kind=JobKind.SCRIPT)
    job.code = span
    document.scripts_in_flight += 1
    await_file(document.realm, Task(job, after=after), ModuleRule.SCRIPT_WAITS_FOR_ITS_FILE)


def finish_external(script: Element) -> None:
    """Fires `load` at a script whose file has run."""
    document, realm = script.document, script.document.realm
    document.current_script = None
    if script.attributes.get("src") and script.listens_to("load"):
        event = new_event(document, EVENT, "load", bubbles=False, cancelable=False)
        document.host.loop.run_script(Job(realm, "load", partial(dispatch, realm, event, script), kind=JobKind.EVENT))


def own_span(script: Element) -> Span:
    """Makes a span for a script whose text is in no file."""
    text = to_text(script.text())
    script.document.realm.spend(COST_PER_PARSE + COST_PER_CHARACTER * len(text))
    return Source(text, "eval").whole()


def execute(script: Element, span: Span, goal: Goal) -> None:
    """Compiles and runs a script. A syntax error is thrown like any other, so it ends this script alone."""
    document = script.document
    try:
        program = document.host.puzzle.compile(span, goal)
    except EarlyError as error:
        thrown = syntax_error(message_of(error.notice))
        thrown.span = error.notice.span
        raise thrown from None
    if goal is Goal.MODULE:
        run_module(program, document.realm)
    else:
        document.current_script = script
        program.run_script(document.realm)


def run_inserted(script: Element) -> None:
    if script.already_started or not script.is_connected or (prepared := prepare(script)) is None:
        return
    goal, file = prepared
    if file:
        run_when_fetched(script, file, goal)
        return
    document, span = script.document, own_span(script)
    realm, steps = document.realm, partial(execute, script, span, goal)
    if goal is Goal.MODULE:
        document.host.loop.queue_task(Task(Job(realm, "script", steps, kind=JobKind.SCRIPT)))
    else:
        run_nested(script, span)


def run_nested(script: Element, span: Span) -> None:
    """Runs a script at once, inside the script that inserted or wrote it."""
    document = script.document
    outer, tracer = document.current_script, document.realm.tracer
    traced = tracer.enabled and tracer.enter("<script>", span, DomRule.INSERTED_SCRIPT_RUNS_AT_ONCE)
    document.host.loop.run_callback(partial(execute, script, span, Goal.SCRIPT))
    if traced:
        tracer.leave()
    document.current_script = outer
