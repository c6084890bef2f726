"""The arguments of a console call as text: https://console.spec.whatwg.org/#formatter and `util.format`."""

import re
from collections import deque
from typing import TYPE_CHECKING

from whatlogs.engine.core import JSObject, Realm, Throw, Unknown, Value
from whatlogs.engine.core.conversions import to_number, to_string
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.instances import ErrorObject
from whatlogs.engine.core.operations import instance_of
from whatlogs.engine.core.values import Arguments, Symbol
from whatlogs.hosts.console.text import primitive_text, string_of, without_stack_frames
from whatlogs.model.lazy import lazy_module

if TYPE_CHECKING:
    from whatlogs.engine.builtins import json_stringify
    from whatlogs.hosts.console import devtools, labelled, reflection
    from whatlogs.hosts.console.node import inspector
else:
    json_stringify = lazy_module("engine.builtins.json_stringify")
    devtools = lazy_module("hosts.console.devtools")
    labelled = lazy_module("hosts.console.labelled")
    reflection = lazy_module("hosts.console.reflection")
    inspector = lazy_module("hosts.console.node.inspector")


def inspect(realm: Realm, value: Value, options: Value = None) -> str:
    """`util.inspect` with its JavaScript `options` object, or DevTools' preview."""
    return without_stack_frames(_inspect(realm, value, options))


def format_values(realm: Realm, values: Arguments) -> str:
    """The line that `console.log` prints for these arguments."""
    if not values:
        return ""
    first, rest = values[0], deque(values[1:])
    if not isinstance(first, str):
        show = _inspect if realm.runtime.profile.console.quotes_later_strings else _unquoted
        parts = [show(realm, value) for value in values]
    else:
        parts = [_substitute(realm, first, rest) if rest and "%" in first else first]
        parts += [_after_string(realm, value) for value in rest]
    return without_stack_frames(" ".join(parts))


def uncaught_text(realm: Realm, value: Value) -> str:
    """`TypeError: x` for an error, and otherwise the value as the console shows it."""
    if realm.runtime.profile.console.previews_objects:
        return format_values(realm, (value,))
    if not isinstance(value, Unknown) and instance_of(value, realm.intrinsic("Error")):
        try:
            return to_string(value)
        except Throw:
            return describe(value)
    return describe(value) if isinstance(value, ErrorObject) else inspect(realm, value)


def _inspect(realm: Realm, value: Value, options: Value = None) -> str:
    if realm.runtime.profile.console.labels_previews and isinstance(value, JSObject | Symbol):
        return labelled.preview(realm, value)
    if not isinstance(value, JSObject | str):
        return primitive_text(value)
    if realm.runtime.profile.console.previews_objects:
        return devtools.preview(realm, value)
    return inspector.inspect_with(realm, value, options)


def _unquoted(realm: Realm, value: Value) -> str:
    return value if isinstance(value, str) else _inspect(realm, value)


def _after_string(realm: Realm, value: Value) -> str:
    if realm.runtime.profile.console.formats_with_string and (not isinstance(value, JSObject) or value.is_callable):
        return string_of(value)
    return _unquoted(realm, value)


def _substitute(realm: Realm, template: str, values: deque[Value]) -> str:
    """Fills in the `%` specifiers of a format string, removing from `values` those that it uses."""
    if realm.runtime.profile.console.labels_previews:
        return labelled.substitute(realm, template, values)

    def replace(match: re.Match[str]) -> str:
        if match[0] == "%%":
            return "%"
        return _convert(realm, match[0][1], values.popleft()) if values else match[0]

    return re.sub(f"%[%{realm.runtime.profile.console.specifiers}]", replace, template)


def _convert(realm: Realm, specifier: str, value: Value) -> str:
    if specifier == "c":
        return ""
    if isinstance(value, Unknown):
        return value.placeholder()
    if specifier == "s":
        return _as_string(realm, value)
    if specifier == "j":
        return _as_json(realm, value)
    if specifier == "o":
        return _inspect(realm, value, realm.new_object({"showHidden": True, "showProxy": True, "depth": 4.0}))
    if specifier == "O":
        return _inspect(realm, value)
    return _as_number(realm, specifier, value)


def _as_string(realm: Realm, value: Value) -> str:
    style = realm.runtime.profile.console
    if style.formats_with_string:
        return string_of(value)
    if not isinstance(value, JSObject):
        return primitive_text(value)
    if style.previews_objects or value.is_callable or not reflection.has_builtin_to_string(value):
        return to_string(value)
    return _inspect(realm, value, realm.new_object({"depth": 0.0}))


def _as_number(realm: Realm, specifier: str, value: Value) -> str:
    style = realm.runtime.profile.console
    if type(value) is int and specifier != "f" and not style.parses_numbers:
        return primitive_text(value)
    if isinstance(value, Symbol) and not style.formats_with_string:
        return "NaN"
    if specifier == "d" and not style.parses_numbers:
        number: Value = to_number(value)
    else:
        number = realm.intrinsic("parseFloat" if specifier == "f" else "parseInt").call(None, (value,))
    return string_of(number) if style.formats_with_string else primitive_text(number)


def _as_json(realm: Realm, value: Value) -> str:
    try:
        return to_string(json_stringify.stringify(realm, None, value, None, None))
    except Throw as thrown:
        if describe(thrown.value(realm)).startswith("TypeError: Converting circular structure"):
            return "[Circular]"
        raise
