"""The functions on `Array` itself."""

from contextlib import suppress
from typing import TYPE_CHECKING

from whatlogs.engine.builtins.array.elements import Elements, array_create
from whatlogs.engine.core import Blueprint, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_constructor, is_nullish, to_boolean
from whatlogs.engine.core.coroutines import Await, Coroutine, Steps, start_async
from whatlogs.engine.core.iteration import IteratorRecord, get_iterator, get_iterator_from_method, require_result
from whatlogs.engine.core.operations import get_method, require_callable, to_object
from whatlogs.engine.core.values import ASYNC_ITERATOR, ITERATOR
from whatlogs.model.lazy import lazy_module

if TYPE_CHECKING:
    from whatlogs.engine.core import async_iteration
else:
    async_iteration = lazy_module("engine.core.async_iteration")

FUNCTIONS = Blueprint("Array")
FROM_ASYNC = "Array.fromAsync"


@FUNCTIONS.method("isArray")
def is_array(realm: Realm, this: Value, value: Value) -> Value:
    return isinstance(value, JSObject) and value.is_array()


def _create(realm: Realm, constructor: Value, length: int | None = None) -> Elements:
    if is_constructor(constructor):
        return Elements(realm, constructor.construct(() if length is None else (float(length),), constructor), 0)
    return Elements(realm, array_create(realm, length or 0), 0)


@FUNCTIONS.method("of")
def of(realm: Realm, this: Value, *items: Value) -> Value:
    result = _create(realm, this, len(items))
    for index, item in enumerate(items):
        result.create(index, item)
    result.set_length(len(items))
    return result.target


@FUNCTIONS.method("from", length=1)
def from_(realm: Realm, this: Value, items: Value, callback: Value, this_argument: Value) -> Value:
    mapper = None if callback is None else require_callable(callback)
    if is_nullish(items):
        # For their errors. Older engines convert it before they look for an iterator.
        (to_object if realm.engine.edition < 2020 else get_iterator)(realm, items)
    length = 0

    def add(item: Value) -> None:
        nonlocal length
        result.create(length, mapper.call(this_argument, (item, float(length))) if mapper else item)
        length += 1

    if method := get_method(realm, items, ITERATOR):
        result = _create(realm, this)
        with get_iterator_from_method(realm, items, method) as record:
            for item in record:
                add(item)
    else:
        source = Elements(realm, to_object(realm, items))
        result = _create(realm, this, source.length)
        for index in range(source.length):
            add(source.get(index))
    result.set_length(length)
    return result.target


@FUNCTIONS.method("fromAsync", length=1)
def from_async(realm: Realm, this: Value, items: Value, callback: Value, this_argument: Value) -> Value:
    return start_async(Coroutine(realm, _from_async(realm, this, items, callback, this_argument)), FROM_ASYNC)


def _from_async(realm: Realm, this: Value, items: Value, callback: Value, this_argument: Value) -> Steps[Value]:
    """https://tc39.es/proposal-array-from-async/#sec-array.fromAsync"""
    mapper = None if callback is None else require_callable(callback)
    length = 0

    def add(item: Value) -> Steps[None]:
        nonlocal length
        if mapper:
            item = yield Await(mapper.call(this_argument, (item, float(length))), FROM_ASYNC)
        result.create(length, item)
        length += 1

    asynchronous = get_method(realm, items, ASYNC_ITERATOR)
    if method := asynchronous or get_method(realm, items, ITERATOR):
        result = _create(realm, this)
        record = get_iterator_from_method(realm, items, method)
        record = record if asynchronous else async_iteration.async_from_sync(record, FROM_ASYNC)
        while not to_boolean((step := require_result((yield Await(record.call_next(), FROM_ASYNC)))).get("done")):
            yield from _closing_on_throw(record, add(step.get("value")))
    else:
        source = Elements(realm, to_object(realm, items))
        result = _create(realm, this, source.length)
        for index in range(source.length):
            yield from add((yield Await(source.get(index), FROM_ASYNC)))
    result.set_length(length)
    return result.target


def _closing_on_throw(record: IteratorRecord, steps: Steps[None]) -> Steps[None]:
    try:
        yield from steps
    except Throw:
        with suppress(Throw):
            yield from async_iteration.async_close(record, FROM_ASYNC)
        raise
