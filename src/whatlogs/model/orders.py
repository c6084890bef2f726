"""Comparing two orders of the same things."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def numbered(items: Iterable[T]) -> list[tuple[T, int]]:
    """Pairs each item with the number of equal ones before it, which tells them apart."""
    seen: Counter[T] = Counter()
    result = []
    for item in items:
        result.append((item, seen[item]))
        seen[item] += 1
    return result


def first_swap(ours: Sequence[T], theirs: Sequence[T]) -> tuple[int, int] | None:
    """Positions in `ours` of the first two items that `theirs` has the other way round, the earlier one first.

    Items that only one side has are passed over.
    """
    positions = {item: position for position, item in enumerate(numbered(ours))}
    shared = [positions[item] for item in numbered(theirs) if item in positions]
    return next(((mine, other) for mine, other in zip(sorted(shared), shared, strict=True) if mine != other), None)
