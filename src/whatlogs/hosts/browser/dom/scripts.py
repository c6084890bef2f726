"""Script elements: https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element"""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Job
from whatlogs.engine.core.costs import COST_PER_CHARACTER, COST_PER_PARSE
from whatlogs.engine.core.errors import syntax_error
from whatlogs.events import JobKind
from whatlogs.frontend.errors import message_of
from whatlogs.frontend.ir import Goal
from whatlogs.hosts.browser.api.module_scripts import run_module
from whatlogs.hosts.browser.dom.nodes import Element
from whatlogs.hosts.browser.loop.tasks import Task
from whatlogs.model.notices import Assumption, EarlyError
from whatlogs.model.rules.dom import DomRule
from whatlogs.model.source import Source, Span
from whatlogs.model.utf16 import to_text

CLASSIC_TYPES = ("", "text/javascript", "application/javascript", "application/x-javascript", "text/ecmascript")


def prepare(script: Element) -> Goal | None:
    """Marks a script as started and says whether it is classic or a module; None if there is nothing to run."""
    kind = script.attributes.get("type", "").strip().lower()
    if kind != "module" and (kind not in CLASSIC_TYPES or "nomodule" in script.attributes):
        return None
    if source := script.attributes.get("src"):
        script.document.realm.note(Assumption.EXTERNAL_SCRIPT, src=to_text(source))
        script.document.has_external_script = script.already_started = True
    elif script.text():
        script.already_started = True
        return Goal.MODULE if kind == "module" else Goal.SCRIPT
    return None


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
    if script.already_started or not script.is_connected or (goal := prepare(script)) is None:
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
