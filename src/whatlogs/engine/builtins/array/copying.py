"""The methods that build a new array from the elements of others."""

from collections.abc import Iterable, Iterator

from whatlogs.engine.builtins.array.callbacks import visit
from whatlogs.engine.builtins.array.elements import (
    Elements,
    array_species_create,
    check_length,
    check_safe_length,
    elements_of,
    this_object,
)
from whatlogs.engine.builtins.array.mutation import splice_range
from whatlogs.engine.builtins.indices import existing_index, relative_index
from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_boolean, to_integer_or_infinity, to_number, to_string
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.values import IS_CONCAT_SPREADABLE, MISSING, Missing

METHODS = Blueprint("Array.prototype")


@METHODS.method("concat", length=1)
def concat(realm: Realm, this: Value, *others: Value) -> Value:
    first = this_object(realm, this, "concat")
    result, length = array_species_create(Elements(realm, first, 0), 0), 0
    for part in (first, *others):
        if isinstance(part, JSObject) and _is_concat_spreadable(part):
            source = Elements(realm, part)
            check_safe_length(length + source.length)
            result.copy(source, 0, source.length, length)
            length += source.length
        else:
            result.create(length, part)
            length += 1
        result.length = length
    result.set_length(length)
    return result.target


def _is_concat_spreadable(part: JSObject) -> bool:
    spreadable = part.get(IS_CONCAT_SPREADABLE)
    return part.is_array() if spreadable is None else to_boolean(spreadable)


@METHODS.method("slice")
def slice_(realm: Realm, this: Value, start: Value, end: Value) -> Value:
    array = elements_of(realm, this)
    first = relative_index(start, array.length)
    stop = max(first, relative_index(end, array.length, array.length))
    result = array_species_create(array, stop - first)
    result.copy(array, first, stop, 0)
    result.set_length(stop - first)
    return result.target


@METHODS.method("flat")
def flat(realm: Realm, this: Value, depth: Value = None) -> Value:
    array = elements_of(realm, this)
    return _flatten(array, _members(array), 1 if depth is None else to_integer_or_infinity(depth))


@METHODS.method("flatMap", length=1)
def flat_map(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    array = elements_of(realm, this)
    if not is_callable(callback):
        raise type_error("flatMap mapper function is not callable")
    return _flatten(array, visit(array, callback, this_argument), 1)


def _members(array: Elements) -> Iterator[Value]:
    return (item for _, item in array.present())


def _flatten(array: Elements, members: Iterable[Value], depth: float) -> Value:
    """https://tc39.es/ecma262/#sec-flattenintoarray"""
    result, length = array_species_create(array, 0), 0
    levels = [iter(members)]
    while levels:
        item = next(levels[-1], MISSING)
        if item is MISSING:
            levels.pop()
        elif len(levels) <= depth and isinstance(item, JSObject) and item.is_array():
            array.realm.check_depth(len(levels))
            levels.append(_members(Elements(array.realm, item)))
        else:
            result.create(length, item)
            length += 1
    return result.target


@METHODS.method("toReversed")
def to_reversed(realm: Realm, this: Value) -> Value:
    array = elements_of(realm, this)
    check_length(array.length)
    return realm.new_array(array.read(range(array.length)[::-1]))


@METHODS.method("toSpliced", length=2)
def to_spliced(
    realm: Realm, this: Value, start: Value | Missing = MISSING, count: Value | Missing = MISSING, *items: Value
) -> Value:
    array = elements_of(realm, this)
    return _copy_replacing(array, *splice_range(array.length, start, count), *items)


@METHODS.method("with")
def with_(realm: Realm, this: Value, position: Value, value: Value) -> Value:
    array = elements_of(realm, this)
    number = to_number(position)
    index = existing_index(number, array.length)
    if index is None:
        raise range_error(f"Invalid index : {to_string(number)}")
    return _copy_replacing(array, index, 1, value)


def _copy_replacing(array: Elements, start: int, count: int, *items: Value) -> Value:
    length = array.length - count + len(items)
    check_safe_length(length)
    check_length(length)
    return array.realm.new_array([*array.read(range(start)), *items, *array.read(range(start + count, array.length))])
