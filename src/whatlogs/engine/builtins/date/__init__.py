"""The `Date` class: https://tc39.es/ecma262/#sec-date-objects

Local time is UTC, and whatever depends on that says so.
"""

import math
from collections.abc import Callable
from operator import itemgetter

from whatlogs.engine.builtins.clock_readings import current_time
from whatlogs.engine.builtins.date.formats import LOCAL_FORMATS, iso_string, utc_string
from whatlogs.engine.builtins.date.parsing import parse_date
from whatlogs.engine.builtins.date.time_values import Fields, make_time_value, time_clip, to_fields
from whatlogs.engine.builtins.locales import require_default_locale
from whatlogs.engine.core import NULL, ClassBlueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import ordinary_to_primitive, to_number, to_primitive, to_string
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.instances import DateObject
from whatlogs.engine.core.numbers import NAN
from whatlogs.engine.core.operations import get_prototype_from_constructor, invoke, require_receiver, to_object
from whatlogs.engine.core.values import TO_PRIMITIVE, Arguments
from whatlogs.model.messages import Message
from whatlogs.model.notices import Assumption

DATE = ClassBlueprint("Date")
METHODS = DATE.prototype
FIELD_NAMES = ("FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds", "Day")
DATE_FIELDS, SETTABLE_FIELDS = 3, 7
INVALID = "Invalid Date"


@DATE.constructor(length=7, callable=True)
def construct(realm: Realm, new_target: JSObject | None, *values: Value) -> Value:
    if new_target is None:
        realm.note(Assumption.TIME_ZONE)
        return LOCAL_FORMATS["toString"](to_fields(current_time(realm)))
    if not values:
        time = current_time(realm)
    elif len(values) == 1:
        value = values[0].time if isinstance(values[0], DateObject) else to_primitive(values[0])
        time = parse_date(realm, value) if isinstance(value, str) else time_clip(to_number(value))
    else:
        realm.note(Assumption.TIME_ZONE)
        time = _from_arguments(values)
    date = DateObject(get_prototype_from_constructor(realm, new_target, METHODS))
    date.time = time
    return date


def _from_arguments(values: Arguments) -> float:
    fields = [*map(to_number, values[:SETTABLE_FIELDS]), *(NAN, 0, 1, 0, 0, 0, 0)[len(values) :]]
    if -1 < fields[0] < 100:
        fields[0] = 1900 + int(fields[0])
    return time_clip(make_time_value(fields))


@DATE.method("now")
def now(realm: Realm, this: Value) -> Value:
    return current_time(realm)


@DATE.method("parse")
def parse(realm: Realm, this: Value, text: Value) -> Value:
    return parse_date(realm, to_string(text))


@DATE.method("UTC", length=7)
def utc(realm: Realm, this: Value, *values: Value) -> Value:
    return _from_arguments(values)


def _this_time(this: Value) -> float:
    if isinstance(this, Unknown):
        this.refuse()
    if not isinstance(this, DateObject):
        raise type_error("this is not a Date object.")
    return this.time


@METHODS.method("getTime")
@METHODS.method("valueOf")
def get_time(realm: Realm, this: Value) -> Value:
    return _this_time(this)


@METHODS.method("setTime")
def set_time(realm: Realm, this: Value, time: Value) -> Value:
    date = require_receiver(this, DateObject, "Date.prototype.setTime")
    date.time = time_clip(to_number(time))
    return date.time


def _declare_getter(name: str, read: Callable[[Fields], int]) -> None:
    @METHODS.method(name)
    def get(realm: Realm, this: Value) -> Value:
        if math.isnan(time := _this_time(this)):
            return NAN
        if "UTC" not in name:
            realm.note(Assumption.TIME_ZONE)
        return float(read(to_fields(time)))


def _declare_setter(name: str, first: int) -> None:
    """A setter also takes the smaller fields of the date, or of the time."""
    most = (DATE_FIELDS if first < DATE_FIELDS else SETTABLE_FIELDS) - first

    @METHODS.method(name, length=most)
    def set_(realm: Realm, this: Value, value: Value, *smaller: Value) -> Value:
        date = require_receiver(this, DateObject, f"Date.prototype.{name}")
        time, changes = date.time, [to_number(field) for field in (value, *smaller)[:most]]
        if math.isnan(time) and first:
            return NAN
        if "UTC" not in name:
            realm.note(Assumption.TIME_ZONE)
        fields: list[float] = list(to_fields(0 if math.isnan(time) else time)[:SETTABLE_FIELDS])
        fields[first : first + len(changes)] = changes
        date.time = time_clip(make_time_value(fields))
        return date.time


def _declare_format(name: str, write: Callable[[Fields], str]) -> None:
    @METHODS.method(name)
    def format_(realm: Realm, this: Value, locales: Value = None, options: Value = None) -> Value:
        time = require_receiver(this, DateObject, f"Date.prototype.{name}").time
        if math.isnan(time):
            return INVALID
        if "Locale" in name:
            require_default_locale(name, locales, options)
        if "UTC" not in name:
            realm.note(Assumption.TIME_ZONE)
        return write(to_fields(time))


@METHODS.method("toISOString")
def to_iso_string(realm: Realm, this: Value) -> Value:
    time = require_receiver(this, DateObject, "Date.prototype.toISOString").time
    if math.isnan(time):
        raise range_error(Message.INVALID_TIME())
    return iso_string(time)


@METHODS.method("toJSON")
def to_json(realm: Realm, this: Value, key: Value) -> Value:
    date = to_object(realm, this)
    time = to_primitive(date, "number")
    return NULL if isinstance(time, float) and not math.isfinite(time) else invoke(realm, date, "toISOString")


@METHODS.read_only_method(TO_PRIMITIVE)
def convert_to_primitive(realm: Realm, this: Value, hint: Value) -> Value:
    date = require_receiver(this, JSObject, "Date.prototype [ @@toPrimitive ]")
    if hint not in ("string", "default", "number"):
        raise type_error(f"Invalid hint: {describe(hint)}")
    return ordinary_to_primitive(date, "number" if hint == "number" else "string")


for _index, _field in enumerate(FIELD_NAMES):
    for _zone in ("", "UTC"):
        _declare_getter(f"get{_zone}{_field}", itemgetter(_index))
        if _index < SETTABLE_FIELDS:
            _declare_setter(f"set{_zone}{_field}", _index)
_declare_getter("getYear", lambda at: at.year - 1900)
_declare_getter("getTimezoneOffset", lambda at: 0)
for _name, _write in {**LOCAL_FORMATS, "toUTCString": utc_string}.items():
    _declare_format(_name, _write)
METHODS.alias("toGMTString", "toUTCString")
