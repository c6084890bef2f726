"""`yield` and `yield*`, in plain and async generators."""

from __future__ import annotations

from functools import partial

from whatlogs.engine.core import Realm, Throw, Value
from whatlogs.engine.core.async_iteration import async_close, get_async_iterator
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.coroutines import Await, ForcedReturn, Steps, Yield
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.generators import Request
from whatlogs.engine.core.iteration import IteratorRecord, get_iterator, require_result
from whatlogs.engine.core.operations import get_method
from whatlogs.engine.evaluator.quoting import not_async_iterable, not_delegable
from whatlogs.frontend import ir
from whatlogs.model.source import Span


def async_yield(value: Value, rest: Span) -> Steps[Value]:
    """https://tc39.es/ecma262/#sec-asyncgeneratoryield"""
    try:
        return (yield Yield(value))
    except ForcedReturn as forced:
        returned = forced.value
    raise ForcedReturn((yield Await(returned, "return", rest)))


def delegate(realm: Realm, iterable: Value, node: ir.Expression, rest: Span | None) -> Steps[Value]:
    """`yield*`. Only in an async generator is there a `rest` to go on with after an await."""
    if rest:
        record = get_async_iterator(realm, iterable, "yield*", partial(not_async_iterable, node, delegating=True))
    else:
        record = get_iterator(realm, iterable, partial(not_delegable, node))
    request: Request = None
    while True:
        returned = yield from _forward(record, request, rest)
        result = require_result((yield Await(returned, "yield*", rest)) if rest else returned)
        if to_boolean(result.get("done")):
            if isinstance(request, ForcedReturn):
                raise ForcedReturn(result.get("value"))
            return result.get("value")
        value = result.get("value") if rest else result
        try:
            if rest and realm.engine.await_wraps_promises:
                value = yield Await(value, "yield*", rest)
            request = (yield from async_yield(value, rest)) if rest else (yield Yield(value, is_result=True))
        except (Throw, ForcedReturn) as abrupt:
            request = abrupt


def _forward(record: IteratorRecord, request: Request, rest: Span | None) -> Steps[Value]:
    realm, iterator = record.realm, record.iterator
    if isinstance(request, ForcedReturn):
        if method := get_method(realm, iterator, "return"):
            return method.call(iterator, (request.value,))
        raise ForcedReturn((yield Await(request.value, "return", rest)) if rest else request.value)
    if not isinstance(request, Throw):
        return record.call_next(request)
    if method := get_method(realm, iterator, "throw"):
        return method.call(iterator, (request.value(realm),))
    if rest:
        yield from async_close(record, "yield*", rest)
    else:
        record.close()
    raise type_error("The iterator does not provide a 'throw' method")
