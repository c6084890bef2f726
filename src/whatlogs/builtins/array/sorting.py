"""sort and toSorted. A comparator may log, so short arrays are compared in V8's order."""

from collections.abc import Callable
from functools import cmp_to_key

from whatlogs.builtins.array.elements import check_length, elements_of
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.conversions import is_callable, to_number, to_string
from whatlogs.runtime.describe import describe
from whatlogs.runtime.errors import type_error
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.values import MISSING, Symbol, Value

METHODS = Blueprint("Array.prototype")
SHORTEST_MERGED = 64  # TimSort sorts anything shorter by insertion


@METHODS.method("sort")
def sort(realm: Realm, this: Value, comparator: Value) -> Value:
    compare = _require_comparator(comparator)
    array = elements_of(realm, this)
    if array.length > 1:
        items = _sorted(realm, [item for _, item in array.present()], compare)
        for index in range(array.length):
            array.put(index, items[index] if index < len(items) else MISSING)
    return array.target


@METHODS.method("toSorted")
def to_sorted(realm: Realm, this: Value, comparator: Value) -> Value:
    compare = _require_comparator(comparator)
    array = elements_of(realm, this)
    check_length(array.length)
    return realm.new_array(_sorted(realm, array.read(range(array.length)), compare))


def _require_comparator(comparator: Value) -> JSObject | None:
    if comparator is None or is_callable(comparator):
        return comparator
    raise type_error(f"The comparison function must be either a function or undefined: {describe(comparator)}")


def _sorted(realm: Realm, items: list[Value], comparator: JSObject | None) -> list[Value]:
    def compare(left: Value, right: Value) -> int:
        realm.spend(4)
        if comparator:
            return -1 if to_number(comparator.call(None, (left, right))) < 0 else 0
        return -1 if to_string(left) < to_string(right) else 0

    defined: list[Value] = [item for item in items if item is not None]
    if comparator is None and not any(isinstance(item, JSObject | Symbol) for item in defined):
        realm.spend(len(defined) * 8)
        defined.sort(key=to_string)
    elif len(defined) >= SHORTEST_MERGED:
        defined.sort(key=cmp_to_key(compare))
    elif len(defined) > 1:
        _insertion_sort(defined, lambda left, right: compare(left, right) < 0)
    return defined + [None] * (len(items) - len(defined))


def _insertion_sort(items: list[Value], less: Callable[[Value, Value], bool]) -> None:
    """Takes the run that the items start with, then inserts each of the others by binary search."""
    descending, run = less(items[1], items[0]), 2
    while run < len(items) and less(items[run], items[run - 1]) == descending:
        run += 1
    if descending:
        items[:run] = reversed(items[:run])
    for index in range(run, len(items)):
        low, high = 0, index
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if less(items[index], items[middle]) else (middle + 1, high)
        items.insert(low, items.pop(index))
