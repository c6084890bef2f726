"""Carries the reasons behind a value along a chain of promises."""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Promise, Value
from whatlogs.engine.core.promises import State
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import Arguments
from whatlogs.engine.provenance.records import LONGEST_CHAIN, Call, Evaluation, History, Link, Reasons, because, merged
from whatlogs.engine.provenance.showing import show
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.values import ValueRule


def _is_function(value: Value) -> bool:
    return isinstance(value, JSObject) and value.is_callable


def note_link(history: History, call: Evaluation, method: str) -> None:
    first, second, *_ = (*(call.arguments or ()), None, None)
    handlers = {"then": (first, second), "catch": (None, first), "finally": (None, None)}[method]
    if isinstance(call.this, Promise) and isinstance(call.value, Promise):
        link = history.links[call.value] = Link(
            call.this, method, handlers, getattr(call.node, "site", call.span), call.value
        )
        for handler in handlers:
            if isinstance(handler, JSObject):
                history.waiting_links[handler].append(link)


def take_link(history: History, handler: JSObject, arguments: Arguments) -> Link | None:
    """The link for which the event loop calls this handler now. Several that fit cannot be told apart."""
    waiting = history.waiting_links.get(handler, [])
    fitting = [link for link in waiting[:LONGEST_CHAIN] if _calls(link, handler, arguments)]
    if fitting:
        waiting.remove(fitting[0])
    return fitting[0] if len(fitting) == 1 else None


def _calls(link: Link, handler: JSObject, arguments: Arguments) -> bool:
    source = link.source
    if source.state is State.PENDING or link.derived.state is not State.PENDING or len(arguments) != 1:
        return False
    return link.handlers[source.state is State.REJECTED] is handler and same_value(source.result, arguments[0])


def settled_because(history: History, promise: Value) -> Reasons:
    """The reasons behind the value that a promise holds."""
    found: Reasons = ()
    for _ in range(LONGEST_CHAIN):
        if not isinstance(promise, Promise) or promise.state is State.PENDING:
            break
        if by := history.settled_by.get(promise):
            value = by.result if isinstance(by, Call) else by.value
            if isinstance(value, Promise) or (promise.state is State.FULFILLED and same_value(value, promise.result)):
                found = merged(by.reasons, found)
            promise = value
        elif (link := history.links.get(promise)) and same_value(link.source.result, promise.result):
            is_rejected = link.source.state is State.REJECTED
            if link.source.state is not promise.state or _is_function(handler := link.handlers[is_rejected]):
                break
            if link.method == "then" and not is_rejected:
                details = {"handler": show(handler), "value": show(promise.result)}
                found = merged(because(LanguageRule.SKIPPED_LINK, "no-function", link.span, 7, **details), found)
            promise = link.source
        else:
            break
    return found


def of_async_call(history: History, value: Value) -> Reasons:
    """A reason, if the value is the promise of an async function's call."""
    if not isinstance(value, Promise) or value in history.links:
        return ()
    call = history.settled_by.get(value)
    if not isinstance(call, Call) or not call.function.is_async:
        return ()
    case = "pending" if value.state is State.PENDING else "settled"
    return because(ValueRule.ASYNC_RETURNS_PROMISE, case, call.function.code.node.span, 5)
