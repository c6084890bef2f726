"""The methods that call a function for each element."""

from collections.abc import Iterator

from whatlogs.engine.builtins.array.elements import Elements, array_species_create, elements_of
from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import require_callable
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.model.messages import Message

METHODS = Blueprint("Array.prototype")


def visit(array: Elements, callback: Value, this: Value) -> Iterator[tuple[int, Value, Value]]:
    """Index, element and the callback's result, skipping holes. The callback is checked at once."""
    call = require_callable(callback).call
    return ((index, item, call(this, (item, float(index), array.target))) for index, item in array.present())


@METHODS.method("forEach", length=1)
def for_each(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    for _ in visit(elements_of(realm, this, "forEach"), callback, this_argument):
        pass
    return None


@METHODS.method("every", length=1)
def every(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    visits = visit(elements_of(realm, this, "every"), callback, this_argument)
    return all(to_boolean(result) for _, _, result in visits)


@METHODS.method("some", length=1)
def some(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    visits = visit(elements_of(realm, this, "some"), callback, this_argument)
    return any(to_boolean(result) for _, _, result in visits)


@METHODS.method("map", length=1)
def map_(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    array = elements_of(realm, this, "map")
    visits = visit(array, callback, this_argument)
    mapped = array_species_create(array, array.length)
    for index, _, result in visits:
        mapped.create(index, result)
    if mapped.length != array.length:
        mapped.set_length(array.length)
    return mapped.target


@METHODS.method("filter", length=1)
def filter_(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    array = elements_of(realm, this, "filter")
    visits = visit(array, callback, this_argument)
    kept = array_species_create(array, 0)
    for index, item in enumerate(item for _, item, result in visits if to_boolean(result)):
        kept.create(index, item)
    return kept.target


def _declare_find(name: str, *, backwards: bool, gives_index: bool) -> None:
    @METHODS.method(name, length=1)
    def find(realm: Realm, this: Value, predicate: Value, this_argument: Value) -> Value:
        array = elements_of(realm, this, name)
        test = require_callable(predicate)
        for index in range(array.length)[:: -1 if backwards else 1]:
            item = array.get(index)
            if to_boolean(test.call(this_argument, (item, float(index), array.target))):
                return float(index) if gives_index else item
        return -1.0 if gives_index else None


def _declare_reduce(name: str, *, backwards: bool) -> None:
    @METHODS.method(name)
    def reduce(realm: Realm, this: Value, callback: Value, total: Value | Missing = MISSING) -> Value:
        array = elements_of(realm, this, name)
        combine = require_callable(callback)
        for index, item in array.present(range(array.length)[:: -1 if backwards else 1]):
            total = item if total is MISSING else combine.call(None, (total, item, float(index), array.target))
        if total is MISSING:
            raise type_error(Message.EMPTY_REDUCE())
        return total


_declare_find("find", backwards=False, gives_index=False)
_declare_find("findIndex", backwards=False, gives_index=True)
_declare_find("findLast", backwards=True, gives_index=False)
_declare_find("findLastIndex", backwards=True, gives_index=True)
_declare_reduce("reduce", backwards=False)
_declare_reduce("reduceRight", backwards=True)
