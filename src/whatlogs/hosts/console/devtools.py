"""Values on one line, as Chromium's DevTools previews them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from whatlogs.engine.core import JSObject, Promise, Realm, Unknown, Value
from whatlogs.engine.core.arrays import TypedArray
from whatlogs.engine.core.buffers import ArrayBuffer, DataView
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.costs import PREVIEW_COST, PREVIEW_KEY_COST
from whatlogs.engine.core.describe import constructor_name, describe, peek
from whatlogs.engine.core.functions import Function
from whatlogs.engine.core.generators import Generator
from whatlogs.engine.core.instances import Collection, DateObject, ErrorObject, PrimitiveWrapper, RegExpObject
from whatlogs.engine.core.iteration import NativeIterator
from whatlogs.engine.core.operations import length_of_array_like, require_callable
from whatlogs.engine.core.promises import State
from whatlogs.engine.core.properties import DataProperty, Property
from whatlogs.engine.core.values import TO_STRING_TAG, Key
from whatlogs.hosts.console.reflection import (
    element_runs,
    entries_of,
    has_elements,
    is_host_object,
    named_keys,
    proxy_parts,
    regexp_text,
)
from whatlogs.hosts.console.text import PrintsItself, primitive_text, quote_for, without_stack_frames

MOST_PROPERTIES, MOST_ELEMENTS, LONGEST_STRING = 5, 100, 100
ESCAPES = {"\b": r"\b", "\t": r"\t", "\n": r"\n", "\v": r"\v", "\f": r"\f", "\r": r"\r", "\\": r"\\"}


def preview(realm: Realm, value: Value) -> str:
    realm.spend(PREVIEW_COST)
    if not isinstance(value, JSObject) or isinstance(value, Unknown | ErrorObject | DateObject | RegExpObject):
        return _abbreviation(realm, value)
    if isinstance(value, ArrayBuffer | DataView):
        return _description(value)
    if value is realm.global_object:
        name = _abbreviation(realm, value.get("name"))
        return f"Window {{window: Window, self: Window, document: document, name: {name}, location: Location, …}}"
    if is_host_object(value) and isinstance(value, PrintsItself):
        return value.console_text()
    if isinstance(value, Function):
        return _function(value)
    if value.is_proxy:
        parts = proxy_parts(value)
        return f"{_description(value)} {{{_join_truncated(_proxy_target_contents(realm, parts[0])) if parts else ''}}}"
    if _is_list(value):
        return _list(realm, value)
    name = _description(value)
    body = "…" if is_host_object(value) else _join_truncated(_contents(realm, value))
    return f"{{{body}}}" if name == "Object" else f"{name} {{{body}}}"


def _is_list(target: JSObject) -> bool:
    return not target.is_proxy and (has_elements(target) or target.class_name == "Arguments")


def _join_truncated(texts: Iterable[str], most: int = MOST_PROPERTIES) -> str:
    shown = list(islice(texts, most + 1))
    return ", ".join(shown if len(shown) <= most else [*shown[:most], "…"])


def _list(realm: Realm, array: JSObject) -> str:
    length, name = length_of_array_like(array), _class_name(array)
    elements = (_element(realm, array, key, places) for key, places in element_runs(array, length))
    body = _join_truncated(chain(elements, _properties(realm, array), _typed_array_properties(array)), MOST_ELEMENTS)
    label = ("" if name == "Array" else name) + (f"({length})" if length > 1 else "")
    return f"{label} [{body}]".lstrip()


def _typed_array_properties(array: JSObject) -> Iterator[str]:
    """The inherited getters of a typed array, which DevTools calls and shows."""
    if isinstance(array, TypedArray):
        yield from (f"buffer: {_description(array.buffer)}", f"byteLength: {array.byte_length}")
        yield from (f"byteOffset: {array.offset if array.in_bounds else 0}", f"length: {array.length}")
        yield f"Symbol(Symbol.toStringTag): '{array.kind}'"


def _element(realm: Realm, array: JSObject, key: str | None, places: int) -> str:
    if key is None:
        return "empty" if places == 1 else f"empty × {places}"
    own = array.get_own_property(key)
    return _abbreviation(realm, own.value) if isinstance(own, DataProperty) else "(...)"


def _proxy_target_contents(realm: Realm, target: JSObject) -> Iterator[str]:
    if _is_list(target):
        runs = element_runs(target, length_of_array_like(target))
        yield from (f"{key}: {_element(realm, target, key, 1)}" for key, _ in runs if key)
    yield from _properties(realm, target)


def _contents(realm: Realm, target: JSObject) -> Iterator[str]:
    if (entries := entries_of(target)) is not None:
        if isinstance(target, Collection) and not entries.pairs:
            yield "size: 0"
        for key, value in entries.pairs:
            yield (f"{_abbreviation(realm, key)} => " if entries.paired else "") + _abbreviation(realm, value)
        return
    if isinstance(target, Collection):
        for key, value in target.entries.values():
            yield _abbreviation(realm, key) + (f" => {_abbreviation(realm, value)}" if target.kind == "WeakMap" else "")
    elif isinstance(target, Promise):
        result = "" if target.state is State.PENDING else f": {_abbreviation(realm, target.result)}"
        yield f"<{target.state.value}>{result}"
    elif isinstance(target, Generator):
        yield "<running>" if target.running else "<closed>" if target.completed else "<suspended>"
    elif isinstance(target, PrimitiveWrapper):
        yield _abbreviation(realm, target.primitive)
    yield from _properties(realm, target)
    for name, slot in (target.private or {}).items():
        if not isinstance(slot, Property):  # a field, not a method
            yield f"{name.description}: {_abbreviation(realm, slot)}"


def _properties(realm: Realm, target: JSObject) -> list[str]:
    """The first few data properties, as V8 picks them. DevTools moves the functions among those to the end."""
    if target.is_proxy:
        return []
    keys = named_keys(target, hidden=True)
    realm.spend(len(keys) * PREVIEW_KEY_COST)
    if _is_list(target) or isinstance(target, PrimitiveWrapper):
        keys = [key for key in keys if key != "length" and not str(key).isdigit()]
    stored = ((key, own) for key in keys if isinstance(own := target.get_own_property(key), DataProperty))
    most = MOST_ELEMENTS if _is_list(target) else MOST_PROPERTIES
    picked = sorted(
        ((key, own.value) for key, own in islice(stored, most) if not own.is_uninitialised), key=_holds_function
    )
    texts = [f"{_key(key)}: {_abbreviation(realm, value)}" for key, value in picked]
    return [*texts, "…"] if next(stored, None) else texts


def _holds_function(pair: tuple[Key, Value]) -> bool:
    return isinstance(pair[1], JSObject) and pair[1].is_callable


def _key(key: Key) -> str:
    text = str(key)
    return text if text and text == text.strip() and "\n" not in text else '"' + text.replace("\n", "↵") + '"'


def _abbreviation(realm: Realm, value: Value) -> str:
    """A value inside a preview."""
    if isinstance(value, str):
        return _string(value)
    if not isinstance(value, JSObject):
        return primitive_text(value)
    if isinstance(value, Unknown):
        return value.placeholder()
    if isinstance(value, ErrorObject):
        return _error(value)
    if isinstance(value, DateObject):
        return to_string(require_callable(realm.intrinsic("Date.prototype").get("toString")).call(value, ()))
    if isinstance(value, RegExpObject):
        return regexp_text(realm, value)
    if value.is_callable:
        return "ƒ"
    name = "Window" if value is realm.global_object else _description(value)
    return "{…}" if name == "Object" else name


def _string(text: str) -> str:
    if len(text) > LONGEST_STRING:
        text = f"{text[: LONGEST_STRING // 2]}…{text[1 - LONGEST_STRING // 2 :]}"
    quote = quote_for(text)
    escaped = re.sub(r"[\x00-\x1f\\\x7f-\x9f]", lambda match: ESCAPES.get(match[0], f"\\x{ord(match[0]):02X}"), text)
    return quote + escaped.replace(quote, "\\" + quote) + quote


def _error(error: ErrorObject) -> str:
    """An error's text. V8 puts the class in place of a name that is still the inherited `Error`."""
    text, name = describe(error), constructor_name(error)
    stack = peek(error, "stack")
    if isinstance(stack, str) and stack.startswith(name) and text.partition(": ")[2] in stack:
        text = without_stack_frames(stack)
    return name + text.removeprefix("Error") if peek(error, "name") == "Error" and not text.startswith(name) else text


def _function(function: Function) -> str:
    source = re.sub(r"\s*\n\s*", " ", function.source_text())
    if keyword := re.match(r"(async\s+)?function\b\s*(\*?)\s*", source):
        return f"{'async ' if keyword[1] else ''}ƒ{keyword[2]} {source[keyword.end() :]}"
    is_method = not function.is_class and re.match(r"(?!async\s*\()[\w$*\s]+\(", source)
    return f"ƒ {source}" if is_method else source


def _description(target: JSObject) -> str:
    if target.is_proxy:
        parts = proxy_parts(target)
        return f"Proxy({_class_name(parts[0])})" if parts else "Proxy"
    if _is_list(target):
        return f"{_class_name(target)}({length_of_array_like(target)})"
    if isinstance(target, Collection) and not target.kind.startswith("Weak"):
        return f"{_class_name(target)}({len(target.entries)})"
    if isinstance(target, ArrayBuffer | DataView):
        return f"{_class_name(target)}({target.byte_length})"
    return _class_name(target)


def _class_name(target: JSObject) -> str:
    if target.class_name == "Arguments":
        return "Arguments"
    if isinstance(target, NativeIterator):
        return target.kind.replace(" ", "") if target.kind.startswith(("Map", "Set", "String")) else target.kind
    if target.made_by:
        return target.made_by
    name, tag = constructor_name(target), peek(target, TO_STRING_TAG)
    if "constructor" in target.slots:  # a prototype object is named after the class that it inherits from
        name = constructor_name(target.prototype) if target.prototype else "Object"
    return tag if isinstance(tag, str) and name in ("Object", "Iterator") else name
