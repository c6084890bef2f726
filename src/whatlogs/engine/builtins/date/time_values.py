"""Time values and their calendar fields: https://tc39.es/ecma262/#sec-time-values-and-time-range"""

import math
from collections.abc import Sequence
from datetime import date

from whatlogs.engine.core.numbers import NAN
from whatlogs.model.records import NamedTuple

DAY = 86_400_000
LATEST = 100_000_000 * DAY
CYCLE_YEARS, CYCLE_DAYS = 400, 146_097  # the calendar repeats, which reaches the years that `datetime` cannot
FIRST_DAY = date(1970, 1, 1).toordinal()
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
WEEKDAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")


class Fields(NamedTuple):
    year: int
    month: int  # from 0
    day: int
    hour: int
    minute: int
    second: int
    millisecond: int
    weekday: int  # from Sunday


def to_fields(time: float) -> Fields:
    days, rest = divmod(int(time), DAY)
    cycles, ordinal = divmod(days + FIRST_DAY - 1, CYCLE_DAYS)
    day = date.fromordinal(ordinal + 1)
    clock = rest // 3_600_000, rest // 60_000 % 60, rest // 1000 % 60, rest % 1000
    return Fields(day.year + cycles * CYCLE_YEARS, day.month - 1, day.day, *clock, day.isoweekday() % 7)


def make_time_value(fields: Sequence[float]) -> float:
    """MakeDate, from year to millisecond. Each field may overflow into the one before."""
    if not all(map(math.isfinite, fields)) or abs(fields[0]) > 1e6 or abs(fields[1]) > 1e7:
        return NAN
    year, month, day, hour, minute, second, millisecond = (float(int(field)) for field in fields)
    cycles, year_in_cycle = divmod(int(year + month // 12) - 1, CYCLE_YEARS)
    first = date(year_in_cycle + 1, int(month % 12) + 1, 1).toordinal() + cycles * CYCLE_DAYS - FIRST_DAY
    return (first + day - 1) * DAY + (hour * 3_600_000 + minute * 60_000 + second * 1000 + millisecond)


def time_clip(time: float) -> float:
    return float(int(time)) if abs(time) <= LATEST else NAN
