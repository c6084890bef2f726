"""The methods of Iterator.prototype: https://tc39.es/ecma262/#sec-iterator-helper-objects"""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from whatlogs.engine.core import Blueprint, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import to_boolean, to_integer_or_infinity, to_number
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.iteration import IteratorRecord, get_iterator_from_method, iterator_result
from whatlogs.engine.core.operations import get_method, invoke, require_callable, require_object, require_receiver
from whatlogs.engine.core.values import ITERATOR, MISSING, Missing
from whatlogs.model.messages import Message

METHODS = Blueprint("Iterator.prototype")
HELPER_PROTOTYPE = Blueprint("IteratorHelperPrototype", parent="Iterator.prototype")
HELPER_PROTOTYPE.tag("Iterator Helper")


class IteratorHelper(JSObject):
    """A lazy view of `source`. `inner` is the iterator that flatMap is in the middle of."""

    values: Iterator[Value]
    inner: IteratorRecord | None = None
    running = False

    def __init__(self, realm: Realm, source: IteratorRecord) -> None:
        super().__init__(realm.intrinsic(HELPER_PROTOTYPE))
        self.source = source

    def yielding(self, values: Iterator[Value]) -> IteratorHelper:
        self.values = values
        return self

    @contextmanager
    def resumed(self) -> Iterator[None]:
        """A throw from a callback closes the source."""
        if self.running:
            raise type_error(Message.GENERATOR_RUNNING())
        self.running = True
        try:
            with self.source:
                yield
        finally:
            self.running = False


@HELPER_PROTOTYPE.method("next")
def helper_next(realm: Realm, this: Value) -> Value:
    helper = require_receiver(this, IteratorHelper, "Iterator Helper.prototype.next")
    with helper.resumed():
        value = next(helper.values, MISSING)
    return iterator_result(realm, None, True) if value is MISSING else iterator_result(realm, value, False)


@HELPER_PROTOTYPE.method("return")
def helper_return(realm: Realm, this: Value) -> Value:
    helper = require_receiver(this, IteratorHelper, "Iterator Helper.prototype.return")
    with helper.resumed():
        helper.values = iter(())
        if helper.inner:
            helper.inner.close()
        helper.source.close()
    return iterator_result(realm, None, True)


def get_iterator_flattenable(realm: Realm, value: Value, method: str, *, strings: bool = False) -> IteratorRecord:
    """https://tc39.es/ecma262/#sec-getiteratorflattenable"""
    if strings and isinstance(value, str):
        if iterate := get_method(realm, value, ITERATOR):
            return get_iterator_from_method(realm, value, iterate)
    elif isinstance(value, JSObject):
        iterate = get_method(realm, value, ITERATOR)
        return get_iterator_from_method(realm, value, iterate) if iterate else IteratorRecord(realm, value)
    raise type_error(f"{method} called on non-object")


@contextmanager
def _validating(realm: Realm, this: Value, method: str) -> Iterator[JSObject]:
    """A bad argument closes the iterator before its `next` has been read."""
    iterator = require_object(this, f"Iterator.prototype.{method}")
    try:
        yield iterator
    except Throw:
        with suppress(Throw):
            invoke(realm, iterator, "return")
        raise


def _with_callback(realm: Realm, this: Value, method: str, callback: Value) -> tuple[IteratorRecord, JSObject]:
    with _validating(realm, this, method) as iterator:
        function = require_callable(callback)
    return IteratorRecord(realm, iterator), function


def _with_limit(realm: Realm, this: Value, method: str, limit: Value) -> tuple[IteratorRecord, float]:
    with _validating(realm, this, method) as iterator:
        number = to_number(limit)
        if math.isnan(number) or number <= -1:
            raise range_error(f"{describe(limit)} must be positive")
    return IteratorRecord(realm, iterator), to_integer_or_infinity(number)


def _results(source: IteratorRecord, callback: JSObject) -> Iterator[tuple[Value, Value]]:
    """Each value, with what the callback makes of it."""
    for index, value in enumerate(source):
        yield value, callback.call(None, (value, float(index)))


def _search(realm: Realm, this: Value, method: str, predicate: Value, wanted: bool) -> Value | Missing:
    source, test = _with_callback(realm, this, method, predicate)
    with source:
        found = next((value for value, result in _results(source, test) if to_boolean(result) is wanted), MISSING)
    source.close()
    return found


@METHODS.method("reduce")
def reduce(realm: Realm, this: Value, reducer: Value, initial: Value | Missing = MISSING) -> Value:
    source, combine = _with_callback(realm, this, "reduce", reducer)
    total = source.step() if initial is MISSING else initial
    if total is MISSING:
        raise type_error("Reduce of a done iterator with no initial value")
    with source:
        for index, value in enumerate(source, 1 if initial is MISSING else 0):
            total = combine.call(None, (total, value, float(index)))
    return total


@METHODS.method("toArray")
def to_array(realm: Realm, this: Value) -> Value:
    return realm.new_array(IteratorRecord(realm, require_object(this, "Iterator.prototype.toArray")).rest())


@METHODS.method("forEach")
def for_each(realm: Realm, this: Value, callback: Value) -> Value:
    source, visit = _with_callback(realm, this, "forEach", callback)
    with source:
        for _ in _results(source, visit):
            pass
    return None


@METHODS.method("some")
def some(realm: Realm, this: Value, predicate: Value) -> Value:
    return _search(realm, this, "some", predicate, wanted=True) is not MISSING


@METHODS.method("every")
def every(realm: Realm, this: Value, predicate: Value) -> Value:
    return _search(realm, this, "every", predicate, wanted=False) is MISSING


@METHODS.method("find")
def find(realm: Realm, this: Value, predicate: Value) -> Value:
    found = _search(realm, this, "find", predicate, wanted=True)
    return None if found is MISSING else found


@METHODS.method("map")
def map_values(realm: Realm, this: Value, mapper: Value) -> Value:
    source, convert = _with_callback(realm, this, "map", mapper)
    return IteratorHelper(realm, source).yielding(result for _, result in _results(source, convert))


@METHODS.method("filter")
def filter_values(realm: Realm, this: Value, predicate: Value) -> Value:
    source, test = _with_callback(realm, this, "filter", predicate)
    return IteratorHelper(realm, source).yielding(value for value, keep in _results(source, test) if to_boolean(keep))


@METHODS.method("take")
def take(realm: Realm, this: Value, limit: Value) -> Value:
    source, count = _with_limit(realm, this, "take", limit)

    def first(remaining: float) -> Iterator[Value]:
        while remaining and (value := source.step()) is not MISSING:
            remaining -= 1
            yield value
        source.close()

    return IteratorHelper(realm, source).yielding(first(count))


@METHODS.method("drop")
def drop(realm: Realm, this: Value, limit: Value) -> Value:
    source, count = _with_limit(realm, this, "drop", limit)

    def after(remaining: float) -> Iterator[Value]:
        while remaining and source.step(read=False) is not MISSING:
            remaining -= 1
        yield from source

    return IteratorHelper(realm, source).yielding(after(count))


@METHODS.method("flatMap")
def flat_map(realm: Realm, this: Value, mapper: Value) -> Value:
    source, convert = _with_callback(realm, this, "flatMap", mapper)
    helper = IteratorHelper(realm, source)

    def flattened() -> Iterator[Value]:
        for _, result in _results(source, convert):
            helper.inner = get_iterator_flattenable(realm, result, "Iterator.prototype.flatMap")
            yield from helper.inner

    return helper.yielding(flattened())
