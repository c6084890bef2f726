"""Keeps searches short: each costs fuel, and the slow ones share a time limit."""

from __future__ import annotations

import time
from weakref import WeakKeyDictionary

from whatlogs.engine.core import Realm
from whatlogs.engine.core.costs import COPIED_PER_UNIT, ROUND_TRIP_COST, SEARCH_COST
from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal
from whatlogs.native import regex, slow_regex
from whatlogs.native.shapes import SearchTooSlow

NOTICEABLE_SECONDS = 0.002  # fuel pays for a quicker search

_seconds_spent: WeakKeyDictionary[Realm, float] = WeakKeyDictionary()


def _too_slow() -> Refusal:
    return Refusal(Problem.REGEX_TOO_SLOW, limit=limits.REGEX_SECONDS)


def find(realm: Realm, pattern: str, flags: str, groups: int, text: str | None, *, quick: bool) -> regex.Reply:
    """Runs one search. The time limit is for all the slow searches of a run together."""
    realm.spend((SEARCH_COST if quick else ROUND_TRIP_COST) + (len(pattern) + len(text or "")) // COPIED_PER_UNIT)
    run = regex.find if quick else slow_regex.searcher()
    started = time.perf_counter()
    try:
        reply = run(pattern, flags, groups, text)
    except SearchTooSlow:
        raise _too_slow() from None
    if (seconds := time.perf_counter() - started) > NOTICEABLE_SECONDS:
        _seconds_spent[realm] = _seconds_spent.get(realm, 0) + seconds
        if _seconds_spent[realm] > limits.REGEX_SECONDS:
            raise _too_slow()
    return reply
