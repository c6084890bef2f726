"""The methods that change an array in place."""

from collections.abc import Sequence

from whatlogs.engine.builtins.array.elements import Elements, array_species_create, check_safe_length, elements_of
from whatlogs.engine.builtins.indices import clamped_index, relative_index
from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.engine.core.arrays import Array, check_array_size
from whatlogs.engine.core.costs import OVERWRITTEN_PER_UNIT, PUSH_WAIVER
from whatlogs.engine.core.values import MISSING, Missing

METHODS = Blueprint("Array.prototype")


@METHODS.method("push", length=1)
def push(realm: Realm, this: Value, *items: Value) -> Value:
    if type(this) is Array and len(items) == 1 and this.can_append(realm.object_prototype):
        realm.world.waive(PUSH_WAIVER)
        this.append(items[0])
        return float(len(this.items))
    array = elements_of(realm, this)
    return float(_replace_range(array, array.length, 0, items))


@METHODS.method("pop")
def pop(realm: Realm, this: Value) -> Value:
    if type(this) is Array and this.items and (last := this.items[-1]) is not MISSING:
        this.items.pop()
        return last
    array = elements_of(realm, this)
    return _remove(array, array.length - 1)


@METHODS.method("shift")
def shift(realm: Realm, this: Value) -> Value:
    return _remove(elements_of(realm, this), 0)


def _remove(array: Elements, index: int) -> Value:
    if not array.length:
        array.set_length(0)
        return None
    removed = array.get(index)
    _replace_range(array, index, 1, ())
    return removed


@METHODS.method("unshift", length=1)
def unshift(realm: Realm, this: Value, *items: Value) -> Value:
    return float(_replace_range(elements_of(realm, this), 0, 0, items))


@METHODS.method("splice", length=2)
def splice(
    realm: Realm, this: Value, start: Value | Missing = MISSING, count: Value | Missing = MISSING, *items: Value
) -> Value:
    array = elements_of(realm, this)
    first, removing = splice_range(array.length, start, count)
    check_safe_length(array.length - removing + len(items))
    removed = array_species_create(array, removing)
    removed.copy(array, first, first + removing, 0)
    removed.set_length(removing)
    _replace_range(array, first, removing, items)
    return removed.target


def splice_range(length: int, start: Value | Missing, count: Value | Missing) -> tuple[int, int]:
    if start is MISSING:
        return 0, 0
    first = relative_index(start, length)
    return first, length - first if count is MISSING else clamped_index(count, length - first)


def _replace_range(array: Elements, start: int, count: int, items: Sequence[Value]) -> int:
    """Replaces `count` elements from `start` with `items`, and gives the new length."""
    length, tail = array.length - count + len(items), array.length - start - count
    check_safe_length(length)
    if (plain := array.plain()) is not None:
        check_array_size(length)
        array.realm.spend(len(items) + tail // (OVERWRITTEN_PER_UNIT * OVERWRITTEN_PER_UNIT))
        plain[start : start + count] = items
        return length
    if len(items) != count:
        array.move(start + count, start + len(items), tail, backwards=len(items) > count)
    for index in reversed(range(length, array.length)):
        array.put(index, MISSING)
    for index, item in enumerate(items, start):
        array.put(index, item)
    array.set_length(length)
    return length


@METHODS.method("fill", length=1)
def fill(realm: Realm, this: Value, value: Value, start: Value, end: Value) -> Value:
    array = elements_of(realm, this)
    indices = range(relative_index(start, array.length), relative_index(end, array.length, array.length))
    if (plain := array.plain()) is not None:
        realm.spend(len(indices) // OVERWRITTEN_PER_UNIT)
        plain[indices.start : indices.stop] = [value] * len(indices)
    else:
        check_array_size(len(indices))
        for index in indices:
            array.put(index, value)
    return array.target


@METHODS.method("copyWithin", length=2)
def copy_within(realm: Realm, this: Value, target: Value, start: Value, end: Value) -> Value:
    array = elements_of(realm, this)
    to, first = relative_index(target, array.length), relative_index(start, array.length)
    count = min(relative_index(end, array.length, array.length) - first, array.length - to)
    array.move(first, to, count, backwards=first < to < first + count)
    return array.target


@METHODS.method("reverse")
def reverse(realm: Realm, this: Value) -> Value:
    array = elements_of(realm, this)
    for lower in range(array.length // 2):
        upper = array.length - 1 - lower
        first, second = array.find(lower), array.find(upper)
        if first is not MISSING or second is not MISSING:
            array.put(lower, second)
            array.put(upper, first)
    return array.target
