"""V8's `stack` property. Only its first line is real."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whatlogs.runtime.conversions import to_string
from whatlogs.runtime.describe import peek
from whatlogs.runtime.objects import JSObject
from whatlogs.runtime.properties import DataProperty, LazyProperty, Property
from whatlogs.runtime.values import Value

if TYPE_CHECKING:
    from whatlogs.runtime.realm import Realm

STACK_FRAMES = "\n    at <anonymous>"


def error_heading(name: Value, message: Value) -> str:
    parts = "Error" if name is None else to_string(name), "" if message is None else to_string(message)
    return ": ".join(part for part in parts if part)


def stack_property(realm: Realm, error: JSObject, first_message: Value) -> Property:
    """V8 writes the first line when `stack` is first read, so it shows a `name` set after `super()`."""
    limit = peek(realm.intrinsic("Error"), "stackTraceLimit")
    if type(limit) is not float:
        return DataProperty(None)
    keeps_message = realm.engine.stack_keeps_first_message and first_message is not None

    def text() -> str:
        heading = error_heading(error.get("name"), first_message if keeps_message else error.get("message"))
        return heading + (STACK_FRAMES if limit >= 1 else "")

    return LazyProperty(text)
