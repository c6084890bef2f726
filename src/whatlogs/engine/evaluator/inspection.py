"""The variables and `this` that the running code can see, for a trace.

Compiled code hands its scope along as the argument `scope` and stores it nowhere. This reads it from Python's own
frames, as a debugger would, so that a run with no trace does no bookkeeping.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import islice
from types import FrameType, GeneratorType
from typing import Literal

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.describe import preview
from whatlogs.engine.core.properties import DataProperty, Property
from whatlogs.engine.core.values import Missing
from whatlogs.engine.evaluator.functions import ScriptFunction
from whatlogs.engine.evaluator.scopes import WRAPPER_NAMES, Scope, Signature
from whatlogs.events import Variable, Variables
from whatlogs.model.utf16 import to_text

MOST_VARIABLES, MOST_MEMBERS, MOST_SEARCHED = 12, 4, 200

Reach = Literal["block", "local", "closure", "top"]


def visible_variables(paused: object) -> Variables | None:
    """Those of the innermost running code, or of `paused` if that is the Python generator of a suspended body."""
    frames = reversed(list(_suspended_frames(paused))) if paused else _running_frames()
    scope = next((found for frame in frames if isinstance(found := frame.f_locals.get("scope"), Scope)), None)
    if scope is None:
        return None
    realm, this = scope.context.realm, scope.context.this
    nearest: dict[str, tuple[Value | Missing, Reach]] = {}
    for name, value, reach in islice(_bindings(scope), MOST_SEARCHED):
        nearest.setdefault(name, (value, reach))
    worth_showing = [
        (name, value, reach) for name, (value, reach) in nearest.items() if not _is_declaration(value, reach)
    ]
    names = tuple(Variable(name, _shown(realm, value), reach) for name, value, reach in worth_showing[:MOST_VARIABLES])
    return Variables(_shown(realm, this), names, len(worth_showing) - len(names))


def is_running(function: ScriptFunction) -> bool:
    """Whether its code, or that of an arrow in it, is on the stack. Calls are quicker for keeping no count of this."""
    scopes = (frame.f_locals.get("scope") for frame in _running_frames())
    return any(isinstance(scope, Scope) and scope.context.function is function for scope in scopes)


def _is_declaration(value: Value | Missing, reach: Reach) -> bool:
    """Says whether it is a top-level function or an enclosing class, which would only crowd out the data."""
    if not isinstance(value, JSObject):
        return False
    is_class = value.is_constructor and type(value) is not ScriptFunction
    return value.is_callable if reach == "top" else reach == "closure" and is_class


def _running_frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame := frame and frame.f_back:
        if frame.f_code.co_filename != __file__:
            yield frame


def _suspended_frames(generator: object) -> Iterator[FrameType]:
    while isinstance(generator, GeneratorType) and generator.gi_frame:
        yield generator.gi_frame
        generator = generator.gi_yieldfrom


def _bindings(scope: Scope) -> Iterator[tuple[str, Value | Missing, Reach]]:
    """Every variable from the innermost scope outwards."""
    realm, in_function = scope.context.realm, True
    while True:
        is_top = scope.parent is scope
        if layout := next((value.layout for value in scope.values if isinstance(value, Signature)), None):
            reach: Reach = (
                "top" if is_top else "closure" if not in_function else "local" if layout.holds_vars else "block"
            )
            in_function &= not layout.holds_vars or layout.is_inner
            for name, variable in layout.variables.items():
                if name.replace("$", "_").isidentifier() and not (is_top and name in (*WRAPPER_NAMES, "default")):
                    yield name, scope.values[variable.slot], reach
        if is_top:
            break
        scope = scope.parent
    for name, binding in realm.global_bindings.items():
        yield name, binding.value, "top"
    for name in realm.var_names:
        # What eval declared, or the host had first, can be deleted.
        if type(own := realm.global_object.slots.get(name)) is DataProperty and own.writable and not own.configurable:
            yield name, own.value, "top"


def _shown(realm: Realm, value: Value | Missing) -> str | None:
    """A preview with the first few members of an array or ordinary object. It reads only what is stored."""
    if isinstance(value, Missing):
        return None
    if value is realm.global_object:
        return "globalThis"
    if isinstance(value, JSObject) and value.is_proxy:
        return "Proxy"
    if type(value) is Array and value.dense:
        items = ["" if isinstance(item, Missing) else preview(item) for item in value.items[: MOST_MEMBERS + 1]]
        return f"[{_listed(items)}]"
    if type(value) is not JSObject:
        return preview(value)
    members = [f"{to_text(str(key))}: {_stored(own)}" for key, own in islice(value.slots.items(), MOST_MEMBERS + 1)]
    return f"{preview(value)} {{{_listed(members)}}}".removeprefix("{…} ")


def _stored(slot: Value | Property) -> str:
    """Getters are not called, and the members of a builtin module that are made on first use are not made."""
    if type(slot) is DataProperty:
        return preview(slot.value)
    return "(…)" if isinstance(slot, Property) else preview(slot)


def _listed(members: list[str]) -> str:
    return ", ".join([*members[:MOST_MEMBERS], "…"] if len(members) > MOST_MEMBERS else members)
