"""What a puzzle sees when it looks at the time."""

import math
from weakref import WeakKeyDictionary

from whatlogs.choices import Variation
from whatlogs.notices import Assumption
from whatlogs.runtime.realm import Realm

EPOCH = 1_735_732_800_000.0  # every run starts at noon on 1 January 2025, UTC

_shifts: WeakKeyDictionary[Realm, float] = WeakKeyDictionary()


def elapsed(realm: Realm) -> float:
    """Milliseconds since the start, shifted by the run's one decision about the clock."""
    realm.note(Assumption.CLOCK)
    if realm not in _shifts:
        _shifts[realm] = realm.choices.decide(Variation.CLOCK_READING, 0.0).value
    return realm.clock.read() + _shifts[realm]


def current_time(realm: Realm) -> float:
    """Whole milliseconds since 1970."""
    return EPOCH + math.floor(elapsed(realm))
