"""Dates as text, in UTC and en-US."""

from collections.abc import Callable

from whatlogs.engine.builtins.date.time_values import MONTHS, WEEKDAYS, Fields, to_fields


def _year(at: Fields) -> str:
    return f"{'-' * (at.year < 0)}{abs(at.year):04}"


def _clock(at: Fields) -> str:
    return f"{at.hour:02}:{at.minute:02}:{at.second:02}"


def _date(at: Fields) -> str:
    return f"{WEEKDAYS[at.weekday]} {MONTHS[at.month]} {at.day:02} {_year(at)}"


def _time(at: Fields) -> str:
    return f"{_clock(at)} GMT+0000 (Coordinated Universal Time)"


def _locale_date(at: Fields) -> str:
    return f"{at.month + 1}/{at.day}/{at.year if at.year > 0 else 1 - at.year}"


def _locale_time(at: Fields) -> str:
    return f"{at.hour % 12 or 12}:{at.minute:02}:{at.second:02} {'AM' if at.hour < 12 else 'PM'}"


def utc_string(at: Fields) -> str:
    return f"{WEEKDAYS[at.weekday]}, {at.day:02} {MONTHS[at.month]} {_year(at)} {_clock(at)} GMT"


def iso_string(time: float) -> str:
    at = to_fields(time)
    year = f"{at.year:04}" if 0 <= at.year <= 9999 else f"{at.year:+07}"
    return f"{year}-{at.month + 1:02}-{at.day:02}T{_clock(at)}.{at.millisecond:03}Z"


LOCAL_FORMATS: dict[str, Callable[[Fields], str]] = {
    "toString": lambda at: f"{_date(at)} {_time(at)}",
    "toDateString": _date,
    "toTimeString": _time,
    "toLocaleString": lambda at: f"{_locale_date(at)}, {_locale_time(at)}",
    "toLocaleDateString": _locale_date,
    "toLocaleTimeString": _locale_time,
}
