"""An error's `stack`. Only V8's first line is real: the frames are made up, and SpiderMonkey has nothing else."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.costs import STACK_CAPTURE_COST
from whatlogs.engine.core.describe import peek
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.properties import AssumedProperty, DataProperty, LazyProperty, Property
from whatlogs.engine.core.values import Key, Value
from whatlogs.model.notices import Assumption

if TYPE_CHECKING:
    from whatlogs.engine.core.instances import ErrorObject
    from whatlogs.engine.core.realm import Realm

STACK_FRAMES = "\n    at <anonymous>"
FRAME_START = "\n    at "
BARE_FRAMES = "@<anonymous>:1:1\n"
PLACE: dict[str, Value] = {"fileName": "<anonymous>", "lineNumber": 1.0, "columnNumber": 1.0}
FRAME_COUNTS = (1, 10, 2, 7, 4)  # by machine


def error_heading(name: Value, message: Value) -> str:
    parts = "Error" if name is None else to_string(name), "" if message is None else to_string(message)
    return ": ".join(part for part in parts if part)


def as_read(realm: Realm, key: Key, value: Value) -> Value:
    """A property's value as the puzzle gets it. Only a console sees a stack without going through this."""
    if key != "stack" or not isinstance(value, str) or (FRAME_START not in value and BARE_FRAMES not in value):
        return value
    realm.note(Assumption.STACK_TEXT)
    if not realm.machine:
        return value
    frames = _other_frames(realm)
    return value.replace(STACK_FRAMES, frames).replace(BARE_FRAMES, frames.replace(FRAME_START, "\n@")[1:] + "\n")


def _other_frames(realm: Realm) -> str:
    """Made-up stack frames. One machine's quote the whole puzzle, so a search of `stack` differs by machine."""
    machine = realm.machine
    frames = [f"f{machine}{n} (/m{machine}/main.js:{machine + n}:{7 * machine})" for n in range(FRAME_COUNTS[machine])]
    # The quotation is no frame, so it shows even in a console, which leaves frames out.
    quotation = "\n" + " ".join(realm.host.puzzle.source.text.split()) if machine == 1 else ""
    realm.step(len(quotation) // 16)
    return "".join(FRAME_START + frame for frame in frames) + quotation


def distinguishing_mark(realm: Realm) -> str:
    """Ends the frames of an error that is being made. On one machine, no two errors have the same stack."""
    return f":{realm.world.fuel}" if realm.machine == 2 else ""


def capture_place(realm: Realm, error: ErrorObject, first_message: Value) -> None:
    """Gives a new error the own properties that say where it was made."""
    if not realm.engine.errors_have_places:
        error.slots["stack"] = stack_property(realm, error, first_message)
        return
    realm.world.fuel -= STACK_CAPTURE_COST
    error.bare_frames = BARE_FRAMES + distinguishing_mark(realm)
    for key, value in PLACE.items():
        error.slots[key] = AssumedProperty(value, partial(realm.note, Assumption.VARIES, what=f"error.{key}"))


def stack_property(realm: Realm, error: JSObject, first_message: Value) -> Property:
    """An error's `stack`. V8 writes its first line on the first read, so it shows a `name` set after `super()`."""
    # An error is also made while one is reported, where the run must not be cut off.
    realm.world.fuel -= STACK_CAPTURE_COST
    if realm.engine.errors_have_places:
        return DataProperty(BARE_FRAMES + distinguishing_mark(realm))
    limit = peek(realm.intrinsic("Error"), "stackTraceLimit")
    if type(limit) is not float:
        return DataProperty(None)
    keeps_message = realm.engine.stack_keeps_first_message and first_message is not None
    frames = STACK_FRAMES + distinguishing_mark(realm) if limit >= 1 else ""

    def text() -> str:
        heading = error_heading(error.get("name"), first_message if keeps_message else error.get("message"))
        realm.long_strings.count(stack := heading + frames)
        return stack

    return LazyProperty(text)
