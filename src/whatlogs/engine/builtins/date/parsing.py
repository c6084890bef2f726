"""Date.parse: the standard's format and the common others. Engines guess at the rest, and we do not."""

import math
import re

from whatlogs.engine.builtins.date.time_values import MONTHS, WEEKDAYS, make_time_value, time_clip
from whatlogs.engine.core import Realm
from whatlogs.engine.core.costs import DATE_PARSE_COST
from whatlogs.engine.core.numbers import NAN
from whatlogs.model.notices import Assumption, not_modelled
from whatlogs.model.utf16 import to_text

LONGEST = 200
SECONDS = r"(?::(?P<second>\d\d)(?:\.(?P<fraction>\d+))?)?"
OFFSET = r"(?P<sign>[+-])(?P<zone_hour>\d\d):?(?P<zone_minute>\d\d)"
ISO = (
    r"(?P<year>\d{4}|[+-]\d{6})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d))?)?"
    rf"(?:T(?P<hour>\d\d):(?P<minute>\d\d){SECONDS}(?P<zone>Z|{OFFSET})?)?"
)
YEAR, MONTH, DAY = r"(?P<year>0?[1-9]\d\d|[1-9]\d{3,5})", r"(?P<month>\d\d?)", r"(?P<day>\d\d?)"
WEEKDAY, MONTH_NAME = rf"(?:(?:{'|'.join(WEEKDAYS)})[a-z]*,? )?", rf"(?P<month>{'|'.join(MONTHS)})[a-z]*"
TIME = (
    rf"(?:,? (?P<hour>\d\d?):(?P<minute>\d\d?){SECONDS}(?: (?P<half>[AP])M)?"
    rf"(?: ?(?P<zone>(?:GMT|UTC)?{OFFSET}|GMT|UTC|Z))?(?: \([^()]*\))?)?"
)
OTHERS = (
    rf"{YEAR}[-/.]{MONTH}(?:[-/.]{DAY})?{TIME}",
    rf"{MONTH}[-/.]{DAY}[-/.]{YEAR}{TIME}",
    rf"{WEEKDAY}{MONTH_NAME} {DAY},? {YEAR}{TIME}",
    rf"{WEEKDAY}{DAY} {MONTH_NAME},? {YEAR}{TIME}",
)


def parse_date(realm: Realm, text: str) -> float:
    realm.spend(DATE_PARSE_COST + len(text))
    if not re.search("[0-9]", text):
        return NAN
    for form in (ISO, *OTHERS) if len(text) <= LONGEST else ():
        if found := re.fullmatch(form, text, re.IGNORECASE | re.ASCII):
            if not realm.engine.guesses_dates_as_v8 and _is_guessed(found):
                break
            if not found["zone"] and (found["hour"] or form != ISO):
                realm.note(Assumption.TIME_ZONE)
            return _time_value(found.groupdict(""))
    raise not_modelled(f"Date.parse('{to_text(text)[:40]}')")


def _is_guessed(found: re.Match[str]) -> bool:
    """Whether it is a near miss, which each engine reads in its own way."""
    if found.re.pattern == ISO:
        is_standard = found[0] == found[0].upper()
    else:
        is_standard = found["day"] is not None and (
            not found["hour"] or not math.isnan(_time_value(found.groupdict("")))
        )
    return not is_standard or found["month"] in ("0", "00")


def _time_value(parts: dict[str, str]) -> float:
    month = MONTHS.index(parts["month"].title()) if parts["month"].isalpha() else int(parts["month"] or 1) - 1
    day, millisecond = int(parts["day"] or 1), int(parts["fraction"][:3].ljust(3, "0"))
    hour, minute, second, zone_hour, zone_minute = (
        int(parts[name] or 0) for name in ("hour", "minute", "second", "zone_hour", "zone_minute")
    )
    if half := parts.get("half"):
        if hour > 12:
            return NAN
        hour = hour % 12 + (12 if half in "Pp" else 0)
    valid_time = (hour, minute, second, millisecond) <= (24, 0, 0, 0) and minute < 60 and second < 60
    if not (0 <= month < 12 and 1 <= day <= 31 and valid_time) or parts["year"] == "-000000":
        return NAN
    if "half" not in parts and (zone_hour > 23 or zone_minute > 59):  # only the standard's format checks these
        return NAN
    offset = (zone_hour * 60 + zone_minute) * (-1 if parts["sign"] == "-" else 1)
    return time_clip(make_time_value((int(parts["year"]), month, day, hour, minute - offset, second, millisecond)))
