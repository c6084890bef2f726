"""What a puzzle sees when it looks at the time.

The scheduler runs a puzzle again with a clock that reads differently. If that prints the same, no reading was printed.
"""

import math

from whatlogs.engine.core import Realm
from whatlogs.engine.core.costs import CLOCK_READING_COST
from whatlogs.model.choices import FAST_CLOCKS, SLOW_CLOCK, Variation
from whatlogs.model.notices import Assumption

EPOCH = 1_735_732_800_000.0  # noon on 1 January 2025, UTC
OTHER_EPOCH = 1_787_455_367_321.0  # differs in every field, down to the day of the week
OTHER_RATE, OTHER_START, OTHER_READING_MS, COSTLY_READINGS = 1.01, 7.3, 1.1, 4
SLOW_START = 10  # ms that take twice as long on one clock, as the first short timers really can
SLOW_RATE = 0.995  # timers 200 ms apart can read as 199 ms apart, which trips a throttle


def elapsed(realm: Realm) -> float:
    """Milliseconds since the start."""
    realm.step(CLOCK_READING_COST)
    is_loading = realm.library_loads_at is not None
    if not is_loading:
        realm.note(Assumption.CLOCK)
    now = realm.clock.read() if realm.library_loads_at is None else realm.library_loads_at
    other = realm.choices.setting(Variation.CLOCK_READING)
    if not other:
        return now
    if other == SLOW_CLOCK:
        return now * SLOW_RATE
    if is_loading:
        return OTHER_START + now * OTHER_RATE
    if other == FAST_CLOCKS[-1]:
        now += min(now, SLOW_START)
    readings = realm.choices.decide(Variation.CLOCK_READING, 0).ordinal
    return OTHER_START + now * OTHER_RATE + min(readings, COSTLY_READINGS) * OTHER_READING_MS


def current_time(realm: Realm) -> float:
    """Whole milliseconds since 1970."""
    other = realm.choices.setting(Variation.CLOCK_READING)
    return (OTHER_EPOCH + other - 1 if other else EPOCH) + math.floor(elapsed(realm))
