"""Carries the reasons behind a value along a chain of promises."""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Promise, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.instances import ErrorObject
from whatlogs.engine.core.promises import State
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import MISSING, Arguments
from whatlogs.engine.provenance.records import (
    LONGEST_CHAIN,
    PLAIN,
    Call,
    Evaluation,
    History,
    Link,
    Place,
    Reasons,
    because,
    merged,
)
from whatlogs.engine.provenance.showing import function_name, show
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.values import ValueRule

DEEPEST_COMBINATOR = 2


def _is_function(value: Value) -> bool:
    return isinstance(value, JSObject) and value.is_callable


def note_link(history: History, call: Evaluation, method: str) -> None:
    first, second, *_ = (*(call.arguments or ()), None, None)
    handlers = {"then": (first, second), "catch": (None, first), "finally": (None, None)}[method]
    if isinstance(call.this, Promise) and isinstance(call.value, Promise):
        link = history.links[call.value] = Link(call.this, method, handlers, call.at, call.value)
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


def settled_because(history: History, promise: Value, depth: int = 0) -> Reasons:
    """The reasons behind the value that a promise holds. `depth` counts the combinators around it."""
    found: Reasons = ()
    for _ in range(LONGEST_CHAIN):
        if not isinstance(promise, Promise) or promise.state is State.PENDING:
            break
        if by := history.settled_by.get(promise):
            value = by.result if isinstance(by, Call) else by.value
            if isinstance(value, Promise) or (promise.state is State.FULFILLED and same_value(value, promise.result)):
                found = merged(by.reasons, _recovered(history, promise), found)
            if isinstance(by, Call):
                found = merged(_outcome(by, promise, history.links.get(promise)), found)
            promise = value
        elif depth < DEEPEST_COMBINATOR and (inputs := history.combined.get(promise)):
            return merged(_of_inputs(history, inputs, promise, depth + 1), found)
        elif (link := history.links.get(promise)) and same_value(link.source.result, promise.result):
            is_rejected = link.source.state is State.REJECTED
            if link.source.state is not promise.state or _is_function(handler := link.handlers[is_rejected]):
                break
            if link.method == "then" and not is_rejected:
                details = {"handler": show(handler), "value": show(promise.result)}
                found = merged(because(LanguageRule.SKIPPED_LINK, "no-function", link.span, 7, **details), found)
            elif link.method == "finally":
                found = merged(because(ValueRule.THEN_PASSES_RESULT, "finally", link.span, 4), found)
            promise = link.source
        else:
            break
    return found


def _outcome(call: Call, promise: Promise, link: Link | None) -> Reasons:
    """How the `return` or `throw` of a handler or an async function settled its promise."""
    if not (at := call.left_at):
        return ()
    if promise.state is State.REJECTED and call.thrown is not MISSING and same_value(call.thrown, promise.result):
        return () if call.has_returned else because(ValueRule.ERRORS_BECOME_REJECTIONS, "thrown", at, 3)
    if not call.has_returned or call.result is None:
        return ()
    if isinstance(call.result, Promise):
        return because(ValueRule.THEN_PASSES_RESULT, "promise", at, PLAIN)
    if promise.state is not State.FULFILLED or not same_value(call.result, promise.result):
        return ()
    if isinstance(call.result, ErrorObject):
        return because(ValueRule.THEN_PASSES_RESULT, "error", at, 7)
    rule = ValueRule.THEN_PASSES_RESULT if link else ValueRule.ASYNC_RETURNS_PROMISE
    return because(rule, "returned", at, PLAIN, value=show(call.result))


def _recovered(history: History, promise: Promise) -> Reasons:
    link = history.links.get(promise)
    if not link or link.source.state is not State.REJECTED or promise.state is not State.FULFILLED:
        return ()
    return because(ValueRule.ERRORS_BECOME_REJECTIONS, "recovered", link.span, 5, method=link.method)


def _of_inputs(history: History, inputs: Evaluation, combined: Promise, depth: int) -> Reasons:
    """The reasons of the input that won a combinator. Those of a list of results are noted on its elements."""
    assert isinstance(inputs.value, Array)
    result, winners = combined.result, list[Reasons]()
    assert inputs.parent
    method = function_name(inputs.parent.function) if combined.state is State.FULFILLED else ""
    for index, item in enumerate(inputs.value.items[:LONGEST_CHAIN]):
        if item is MISSING or (
            isinstance(item, Promise) and item.state is not combined.state and method != "allSettled"
        ):
            continue
        value = item.result if isinstance(item, Promise) else item
        write = history.write_of((inputs.value, str(index)), item)
        reasons = merged(write.reasons if write else (), settled_because(history, item, depth))
        place: Place = result, str(index)
        if method == "allSettled" and isinstance(result, Array) and index < len(result.items):
            is_rejected = isinstance(item, Promise) and item.state is State.REJECTED
            place = result.items[index], "reason" if is_rejected else "value"
        if not method.startswith("all"):
            winners += [reasons] if same_value(value, result) else []
        elif reasons and not history.last_write(place):
            history.note(place, value, reasons, inputs)
    return winners[0] if len(winners) == 1 else ()


def of_failed_executor(failed: Evaluation) -> Reasons:
    """A reason, if an error is leaving the function that `new Promise` was given."""
    site = failed.call.site if failed.call and failed.call.caller is failed.parent else None
    if not site or not isinstance(site.function, NativeFunction) or function_name(site.function) != "Promise":
        return ()
    return because(ValueRule.ERRORS_BECOME_REJECTIONS, "executor", site.span, 4)


def of_printed(history: History, promise: Value) -> Reasons:
    """Why a printed promise is in the state that it shows."""
    if not isinstance(promise, Promise):
        return ()
    link, by = history.links.get(promise), history.settled_by.get(promise)
    if link and promise.state is State.PENDING:
        rule = LanguageRule.THEN_ON_PENDING if link.source.state is State.PENDING else LanguageRule.THEN_ON_SETTLED
        return because(rule, "printed", link.span, 5, method=link.method)
    call = by.call if isinstance(by, Evaluation) and promise.state is State.FULFILLED else None
    site = call.site if call and not call.function.is_async else None
    if site and site.value is promise and function_name(site.function) == "Promise":
        return because(LanguageRule.EXECUTOR_IS_SYNCHRONOUS, "printed", site.span, 3)
    return of_async_call(history, promise)


def of_async_call(history: History, value: Value) -> Reasons:
    """A reason, if the value is the promise of an async function's call."""
    if not isinstance(value, Promise) or value in history.links:
        return ()
    call = history.settled_by.get(value)
    if not isinstance(call, Call) or not call.function.is_async:
        return ()
    case = "pending" if value.state is State.PENDING else "settled"
    return because(ValueRule.ASYNC_RETURNS_PROMISE, case, call.function.code.node.span, 5)
