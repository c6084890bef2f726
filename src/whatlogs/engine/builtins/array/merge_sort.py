"""SpiderMonkey's sort: a merge sort of short runs, which are sorted by insertion."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import TypeVar

from whatlogs.engine.builtins.array.sorting import COMPARISON_TIME
from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_number, to_string
from whatlogs.engine.core.costs import COMPARISON_COST, COPIED_PER_UNIT, SORTED_ITEM_COST
from whatlogs.engine.core.functions import Function

Item = TypeVar("Item")

LONGEST_UNMERGED = 8
RUN, NUMERIC_RUN = 4, 3
LONGEST_SUBTRACTION = 200  # characters
FILLER = re.compile(r"//.*|/\*[\s\S]*?\*/|\s")
SUBTRACTION = re.compile(r"(?:function\w*)?\((\w+),(\w+)\)(?:=>)?(?:\{return)?\(?(\w+)-(\w+)\)?;?\}?")


def sort(
    realm: Realm, items: list[Value], comparator: JSObject | None, compare: Callable[[Value, Value], float]
) -> list[Value]:
    """With no comparator, or one that only subtracts, each item is converted once and nothing is called."""
    sign = _sign_of_subtraction(comparator)
    if len(items) < 2:
        return items
    if comparator and not sign:
        return _merge_sort(items, compare, RUN if len(items) > LONGEST_UNMERGED else len(items))
    realm.spend(len(items) * SORTED_ITEM_COST)
    realm.clock.work(len(items) * math.log2(len(items)) * COMPARISON_TIME)
    if not comparator:
        realm.spend(sum(len(item) for item in items if type(item) is str) // COPIED_PER_UNIT)
        return sorted(items, key=to_string)
    numbered = [(sign * to_number(item), item) for item in items]
    if all(number == number for number, _ in numbered):
        return [item for _, item in sorted(numbered, key=lambda pair: pair[0])]
    realm.spend(len(items) * len(items).bit_length() * COMPARISON_COST)
    return [item for _, item in _merge_sort(numbered, lambda left, right: left[0] - right[0], NUMERIC_RUN)]


def _sign_of_subtraction(comparator: JSObject | None) -> int:
    """1 for `(a, b) => a - b`, -1 for `(a, b) => b - a`, and 0 for any other function."""
    text = comparator.source_text() if isinstance(comparator, Function) else ""
    if len(text) > LONGEST_SUBTRACTION or not (found := SUBTRACTION.fullmatch(FILLER.sub("", text))):
        return 0
    first, second, *operands = found.groups()
    return (operands == [first, second]) - (operands == [second, first])


def _merge_sort(items: list[Item], compare: Callable[[Item, Item], float], run: int) -> list[Item]:
    runs = [insertion_sort(items[start : start + run], compare) for start in range(0, len(items), run)]
    while len(runs) > 1:
        odd = runs[-1:] if len(runs) % 2 else []
        runs = [_merge(left, right, compare) for left, right in zip(runs[::2], runs[1::2], strict=False)] + odd
    return runs[0]


def insertion_sort(items: list[Item], compare: Callable[[Item, Item], float]) -> list[Item]:
    for index in range(1, len(items)):
        place = index
        while place and compare(items[place - 1], items[index]) > 0:
            place -= 1
        items.insert(place, items.pop(index))
    return items


def _merge(left: list[Item], right: list[Item], compare: Callable[[Item, Item], float]) -> list[Item]:
    if not compare(left[-1], right[0]) > 0:  # NaN counts as in order
        return left + right
    merged, first, second = [], 0, 0
    while first < len(left) and second < len(right):
        if compare(left[first], right[second]) > 0:
            merged.append(right[second])
            second += 1
        else:
            merged.append(left[first])
            first += 1
    return merged + left[first:] + right[second:]
