"""Async iterators, and sync ones seen as async: https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from whatlogs.engine.core.conversions import is_nullish, to_boolean
from whatlogs.engine.core.coroutines import Await, Steps, promise_to_await
from whatlogs.engine.core.errors import Throw, type_error
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.iteration import IteratorRecord, get_iterator_from_method, iterator_result, require_result
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.operations import get_method
from whatlogs.engine.core.promises import HandlerReaction, Promise, Step
from whatlogs.engine.core.values import ASYNC_ITERATOR, ITERATOR, Value
from whatlogs.events import JobKind
from whatlogs.model.source import Span

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm


def get_async_iterator(realm: Realm, iterable: Value, api: str, complaint: Callable[[Value], str]) -> IteratorRecord:
    """`api` is what iterates, for the trace; `complaint` words the error for what is not iterable."""
    if not is_nullish(iterable):
        if method := get_method(realm, iterable, ASYNC_ITERATOR):
            return get_iterator_from_method(realm, iterable, method)
        if method := get_method(realm, iterable, ITERATOR):
            return async_from_sync(get_iterator_from_method(realm, iterable, method), api)
    raise type_error(complaint(iterable))


def async_close(record: IteratorRecord, api: str, rest: Span | None = None) -> Steps[None]:
    """https://tc39.es/ecma262/#sec-asynciteratorclose, for a completion other than a throw."""
    if method := get_method(record.realm, record.iterator, "return"):
        require_result((yield Await(method.call(record.iterator, ()), api, rest)))


def async_from_sync(record: IteratorRecord, api: str) -> IteratorRecord:
    realm, iterator = record.realm, record.iterator

    def next_(promise: Promise, *sent: Value) -> None:
        _continue(record, record.call_next(*sent), promise, close_on_rejection=True)

    def return_(promise: Promise, *sent: Value) -> None:
        if method := get_method(realm, iterator, "return"):
            _continue(record, method.call(iterator, sent), promise, close_on_rejection=False)
        else:
            promise.resolve(iterator_result(realm, sent[0] if sent else None, True))

    def throw(promise: Promise, *sent: Value) -> None:
        if not (method := get_method(realm, iterator, "throw")):
            record.close()
            raise type_error("The iterator does not provide a 'throw' method")
        _continue(record, method.call(iterator, sent), promise, close_on_rejection=True)

    def promising(steps: Callable[..., None]) -> JSObject:
        def behaviour(realm: Realm, this: Value, *sent: Value) -> Value:
            promise = Promise(realm, api)
            try:
                steps(promise, *sent)
            except Throw as thrown:
                promise.reject(thrown.value(realm))
            return promise

        return NativeFunction(realm, behaviour)

    wrapper = JSObject(None, {"next": promising(next_), "return": promising(return_), "throw": promising(throw)})
    return IteratorRecord(realm, wrapper)


def _continue(record: IteratorRecord, returned: Value, promise: Promise, *, close_on_rejection: bool) -> None:
    """https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation"""
    realm, api = record.realm, promise.info.api
    result = require_result(returned)
    done = to_boolean(result.get("done"))
    value = result.get("value")
    record.done = done or not close_on_rejection  # a record that is done is not closed
    with record:
        wrapper = promise_to_await(realm, value, api)

    def close(realm: Realm, this: Value, reason: Value) -> Value:
        with record:
            raise Throw(reason)

    unwrap = Step(realm, lambda realm, this, value: iterator_result(realm, value, done), JobKind.INTERNAL, api)
    wrapper.subscribe(HandlerReaction(realm, api, unwrap, Step(realm, close, JobKind.INTERNAL, api), promise))
