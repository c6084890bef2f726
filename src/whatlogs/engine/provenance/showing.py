"""Values and code as short JavaScript text, for the sentences of a reason."""

from __future__ import annotations

import json
import math

from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.arrays import Array
from whatlogs.engine.core.describe import constructor_name, preview
from whatlogs.engine.core.functions import Function
from whatlogs.engine.core.instances import ErrorObject, PrimitiveWrapper
from whatlogs.engine.core.properties import LazyProperty
from whatlogs.engine.core.values import MISSING, Missing, array_index
from whatlogs.engine.provenance.records import History, entries, own_slot, stored_value
from whatlogs.model.source import Span
from whatlogs.model.utf16 import to_text

LONGEST_TEXT = 40
MOST_ITEMS = 5
DEEPEST = 2


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def code(span: Span) -> str:
    """The code on one line."""
    text = " ".join(span.text[: 4 * LONGEST_TEXT].split()).removesuffix(";")
    return _shortened(text)


def show(value: Value | Missing, depth: int = 0) -> str:
    if value is MISSING:
        return "<empty>"
    if isinstance(value, str):
        return json.dumps(_shortened(to_text(value[: LONGEST_TEXT + 1])), ensure_ascii=False)
    if type(value) is float and value == 0 and math.copysign(1, value) < 0:
        return "-0"
    if type(value) is int:
        return f"{value}n" if value.bit_length() < 128 else "…n"
    if not isinstance(value, JSObject) or isinstance(value, ErrorObject):
        return to_text(preview(value))
    if isinstance(value, Function):
        return f"ƒ {to_text(value.initial_name)}".strip()
    if isinstance(value, PrimitiveWrapper):
        return f"new {value.kind}({show(value.primitive)})" if value.class_name != "Object" else "Object(…)"
    is_array = isinstance(value, Array) and value.dense
    if not is_array and type(value) is not JSObject:
        return "Proxy {…}" if value.is_proxy else f"{to_text(constructor_name(value))} {{…}}"
    found = entries(value, MOST_ITEMS + 1)
    if found and depth >= DEEPEST:
        return "[…]" if is_array else "{…}"
    parts = [
        ("" if is_array and array_index(key) is not None else f"{to_text(str(key))}: ") + show(item, depth + 1)
        for key, item in found[:MOST_ITEMS]
    ]
    if len(found) > MOST_ITEMS or (not is_array and len(found) < len(value.slots)):
        parts.append("…")
    inside = ", ".join(parts)
    return f"[{inside}]" if is_array else f"{{ {inside} }}" if inside else "{}"


def named(history: History, realm: Realm, value: Value) -> str:
    """An object by the name that the puzzle knows it by, if it has one."""
    if value is realm.global_object:
        return "window" if realm.runtime.is_browser else "globalThis"
    if value is realm.object_prototype or value is realm.function_prototype:
        return "Object.prototype" if value is realm.object_prototype else "Function.prototype"
    if isinstance(value, JSObject):
        owner = stored_value(own_slot(value, "constructor"))
        if isinstance(owner, Function) and owner.initial_name and stored_value(own_slot(owner, "prototype")) is value:
            return f"{to_text(owner.initial_name)}.prototype"
        if (known := history.names.get(value)) and history.write_of(known[1], value):
            return known[0]
        if type(own_slot(value, "constructor")) is LazyProperty:  # only a builtin's prototype has one
            return f"{to_text(constructor_name(value))}.prototype"
        for function, used in history.prototypes_used.items():
            if value in used and function_name(function) and stored_value(own_slot(function, "prototype")) is value:
                return f"{function_name(function)}.prototype"
    return show(value)


def function_name(function: Value) -> str:
    return to_text(function.initial_name) if isinstance(function, Function) else ""


def steps(*texts: str) -> str:
    """The steps of a conversion, without any that changes nothing."""
    distinct = {"".join(text.split()).replace("'", '"'): text for text in texts}
    return "  →  ".join(distinct.values())
