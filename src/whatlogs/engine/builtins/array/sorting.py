"""sort and toSorted. A comparator may log, so short arrays are compared in the engine's order."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cmp_to_key
from itertools import pairwise
from typing import TYPE_CHECKING, TypeAlias

from whatlogs.engine.builtins.array.elements import check_length, elements_of
from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_number, to_string
from whatlogs.engine.core.costs import COMPARISON_COST, COPIED_PER_UNIT, SORTED_ITEM_COST
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.properties import same_value
from whatlogs.engine.core.values import MISSING, Symbol
from whatlogs.model.lazy import lazy_module
from whatlogs.model.messages import Message
from whatlogs.model.notices import not_modelled
from whatlogs.model.profile.engine import Sort

if TYPE_CHECKING:
    from _typeshed import SupportsRichComparison

    from whatlogs.engine.builtins.array import merge_sort
else:
    merge_sort = lazy_module("engine.builtins.array.merge_sort")

Compare: TypeAlias = Callable[[Value, Value], float]

METHODS = Blueprint("Array.prototype")
LONGEST_STABLE = 10  # in Node 10
COMPARISON_TIME = 1e-5  # ms in Node 24, with no comparator
SHORTEST_MERGED = 64  # TimSort sorts anything shorter by insertion


@METHODS.method("sort")
def sort(realm: Realm, this: Value, comparator: Value) -> Value:
    compare = require_comparator(comparator)
    array = elements_of(realm, this)
    if array.length > 1:
        items = sorted_items(realm, [item for _, item in array.all_present()], compare)
        for index in range(array.length):
            array.put(index, items[index] if index < len(items) else MISSING)
    return array.target


@METHODS.method("toSorted")
def to_sorted(realm: Realm, this: Value, comparator: Value) -> Value:
    compare = require_comparator(comparator)
    array = elements_of(realm, this)
    check_length(array.length)
    return realm.new_array(sorted_items(realm, array.read(range(array.length)), compare))


def require_comparator(comparator: Value) -> JSObject | None:
    if comparator is None or is_callable(comparator):
        return comparator
    raise type_error(Message.SORT_COMPARATOR(value=describe(comparator)))


def sorted_items(realm: Realm, items: list[Value], comparator: JSObject | None) -> list[Value]:
    def compare(left: Value, right: Value) -> float:
        realm.spend(COMPARISON_COST)
        if comparator:
            return to_number(comparator.call(None, (left, right)))
        first, second = to_string(left), to_string(right)
        return (first > second) - (first < second)

    defined: list[Value] = [item for item in items if item is not None]
    algorithm = realm.engine.sort
    if algorithm is Sort.MERGE and len(defined) >= SHORTEST_MERGED and comparator:
        with _many_comparisons(realm, comparator) as quickly:
            defined = merge_sort.sort(realm, defined, comparator, quickly)
    elif algorithm is Sort.MERGE:
        defined = merge_sort.sort(realm, defined, comparator, compare)
    elif algorithm is Sort.LINEAR_INSERTION and len(defined) <= LONGEST_STABLE:
        merge_sort.insertion_sort(defined, compare)
    elif algorithm is Sort.LINEAR_INSERTION:
        _sort_if_order_is_certain(realm, defined, compare)
    elif comparator is None and not any(isinstance(item, JSObject | Symbol) for item in defined):
        realm.spend(len(defined) * SORTED_ITEM_COST)
        if len(defined) >= SHORTEST_MERGED:
            realm.clock.work(len(defined) * math.log2(len(defined)) * COMPARISON_TIME)
        realm.spend(sum(len(item) for item in defined if type(item) is str) // COPIED_PER_UNIT)
        defined.sort(key=to_string)
    elif len(defined) >= SHORTEST_MERGED and comparator:
        with _many_comparisons(realm, comparator) as quickly:
            defined.sort(key=_sort_key(quickly))
    elif len(defined) >= SHORTEST_MERGED:
        defined.sort(key=_sort_key(compare))
    elif len(defined) > 1:
        start = _take_run(defined, compare) if len(defined) >= realm.engine.shortest_sort_with_a_run else 1
        _binary_insertion_sort(defined, start, compare)
    return defined + [None] * (len(items) - len(defined))


def _sort_key(compare: Compare) -> Callable[[Value], SupportsRichComparison]:
    return cmp_to_key(compare)  # type: ignore[arg-type]  # it only asks whether the result is below zero


@contextmanager
def _many_comparisons(realm: Realm, comparator: JSObject) -> Iterator[Compare]:
    """The comparator's calls pay the fuel, so the comparisons themselves add only their time."""
    comparisons, call = 0, comparator.repeated_call(None, 2)

    def compare(left: Value, right: Value) -> float:
        nonlocal comparisons
        comparisons += 1
        return order if type(order := call(left, right)) is float else to_number(order)

    try:
        yield compare
    finally:
        realm.clock.work(comparisons * COMPARISON_TIME)


def _take_run(items: list[Value], compare: Compare) -> int:
    """The length of the run that the items start with, which is left ascending."""
    descending, run = compare(items[1], items[0]) < 0, 2
    while run < len(items) and (compare(items[run], items[run - 1]) < 0) == descending:
        run += 1
    if descending:
        items[:run] = reversed(items[:run])
    return run


def _binary_insertion_sort(items: list[Value], start: int, compare: Compare) -> None:
    for index in range(start, len(items)):
        low, high = 0, index
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if compare(items[index], items[middle]) < 0 else (middle + 1, high)
        items.insert(low, items.pop(index))


def _sort_if_order_is_certain(realm: Realm, items: list[Value], compare: Compare) -> None:
    """Model: in place of Node 10's quicksort, which differs only over ties or with a comparator that misbehaves."""
    printed = realm.output.units
    items.sort(key=_sort_key(compare))
    is_certain = all(same_value(a, b) or compare(a, b) < 0 < compare(b, a) for a, b in pairwise(items))
    if not is_certain or realm.output.units != printed:
        raise not_modelled(f"Array.prototype.sort (Node 10, length > {LONGEST_STABLE})")
