"""The methods that call a function for each element."""

from collections.abc import Callable, Iterator

from whatlogs.engine.builtins.array.elements import Elements, array_species_create, elements_of
from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import require_callable
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.model.messages import Message

METHODS = Blueprint("Array.prototype")
SHORTEST_PREPARED = 8  # for fewer elements, preparing a callback takes longer than it saves


def _repeated(array: Elements, callback: Value, this: Value, count: int) -> Callable[..., Value]:
    function = require_callable(callback)
    if array.length < SHORTEST_PREPARED:
        return JSObject.repeated_call(function, this, count)
    return function.repeated_call(this, count)


def visit(array: Elements, callback: Value, this: Value) -> Iterator[Value]:
    """The callback's result for each element, skipping holes. The callback is checked at once."""
    call = _repeated(array, callback, this, 3)
    return (call(item, float(index), array.target) for index, item in array.present())


@METHODS.method("forEach", length=1)
def for_each(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    array = elements_of(realm, this, "forEach")
    call = _repeated(array, callback, this_argument, 3)
    for index, item in array.all_present():
        call(item, float(index), array.target)
    return None


@METHODS.method("every", length=1)
def every(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    visits = visit(elements_of(realm, this, "every"), callback, this_argument)
    return all(to_boolean(result) for result in visits)


@METHODS.method("some", length=1)
def some(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    visits = visit(elements_of(realm, this, "some"), callback, this_argument)
    return any(to_boolean(result) for result in visits)


@METHODS.method("map", length=1)
def map_(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    array = elements_of(realm, this, "map")
    call = _repeated(array, callback, this_argument, 3)
    mapped = array_species_create(array, array.length)
    for index, item in array.all_present():
        mapped.create(index, call(item, float(index), array.target))
    if mapped.length != array.length:
        mapped.set_length(array.length)
    return mapped.target


@METHODS.method("filter", length=1)
def filter_(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    array = elements_of(realm, this, "filter")
    call = _repeated(array, callback, this_argument, 3)
    kept, count = array_species_create(array, 0), 0
    for index, item in array.all_present():
        result = call(item, float(index), array.target)
        if result is True or (result is not False and to_boolean(result)):
            kept.create(count, item)
            count += 1
    return kept.target


def _declare_find(name: str, *, backwards: bool, gives_index: bool) -> None:
    @METHODS.method(name, length=1)
    def find(realm: Realm, this: Value, predicate: Value, this_argument: Value) -> Value:
        array = elements_of(realm, this, name)
        test = _repeated(array, predicate, this_argument, 3)
        for index in range(array.length)[:: -1 if backwards else 1]:
            item = array.get(index)
            if to_boolean(test(item, float(index), array.target)):
                return float(index) if gives_index else item
        return -1.0 if gives_index else None


def _declare_reduce(name: str, *, backwards: bool) -> None:
    @METHODS.method(name)
    def reduce(realm: Realm, this: Value, callback: Value, total: Value | Missing = MISSING) -> Value:
        array = elements_of(realm, this, name)
        combine = _repeated(array, callback, None, 4)
        for index, item in array.all_present(backwards=backwards):
            total = item if total is MISSING else combine(total, item, float(index), array.target)
        if total is MISSING:
            raise type_error(Message.EMPTY_REDUCE())
        return total


_declare_find("find", backwards=False, gives_index=False)
_declare_find("findIndex", backwards=False, gives_index=True)
_declare_find("findLast", backwards=True, gives_index=False)
_declare_find("findLastIndex", backwards=True, gives_index=True)
_declare_reduce("reduce", backwards=False)
_declare_reduce("reduceRight", backwards=True)
