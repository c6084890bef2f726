"""The arguments of a console call as text: https://console.spec.whatwg.org/#formatter and `util.format`."""

from __future__ import annotations

import re
from collections import deque
from typing import TYPE_CHECKING

from whatlogs.engine.core.conversions import to_number, to_string
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import Throw
from whatlogs.engine.core.instances import ErrorObject
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.operations import instance_of
from whatlogs.engine.core.unknown import Unknown
from whatlogs.engine.core.values import Arguments, Symbol, Value
from whatlogs.hosts.console.text import primitive_text, string_of, without_stack_frames
from whatlogs.model.profile import Runtime
from whatlogs.runtimes import BROWSER, NODE, NODE10, NODE_ESM

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm

SPECIFIERS = {
    BROWSER: "%[%sdifoOc]",
    NODE: "%[%sdifoOcj]",
    NODE_ESM: "%[%sdifoOcj]",
    NODE10: "%[%sdifoOj]",
}


def inspect(realm: Realm, value: Value, options: Value = None) -> str:
    """`util.inspect` with its JavaScript `options` object, or DevTools' preview."""
    return without_stack_frames(_inspect(realm, value, realm.runtime, options))


def format_values(realm: Realm, values: Arguments) -> str:
    runtime = realm.runtime
    if not values:
        return ""
    first, rest = values[0], deque(values[1:])
    if not isinstance(first, str):
        quotes = runtime == NODE10
        parts = [_inspect(realm, value, runtime) if quotes else _plain(realm, value, runtime) for value in values]
    else:
        parts = [_substitute(realm, first, rest, runtime) if rest and "%" in first else first]
        parts += [_after_string(realm, value, runtime) for value in rest]
    return without_stack_frames(" ".join(parts))


def uncaught_text(realm: Realm, value: Value) -> str:
    """`TypeError: x` for an error, and otherwise the value as the console shows it."""
    if realm.runtime == BROWSER:
        return format_values(realm, (value,))
    if not isinstance(value, Unknown) and instance_of(value, realm.intrinsic("Error")):
        try:
            return to_string(value)
        except Throw:
            return describe(value)
    return describe(value) if isinstance(value, ErrorObject) else inspect(realm, value)


def _inspect(realm: Realm, value: Value, runtime: Runtime, options: Value = None) -> str:
    if not isinstance(value, JSObject | str):
        return primitive_text(value)
    if runtime == BROWSER:
        from whatlogs.hosts.console.devtools import preview

        return preview(realm, value)
    from whatlogs.hosts.console.node.inspector import inspect_with

    return inspect_with(realm, value, runtime, options)


def _plain(realm: Realm, value: Value, runtime: Runtime) -> str:
    return value if isinstance(value, str) else _inspect(realm, value, runtime)


def _after_string(realm: Realm, value: Value, runtime: Runtime) -> str:
    if runtime == NODE10 and (not isinstance(value, JSObject) or value.is_callable):
        return string_of(value)
    return _plain(realm, value, runtime)


def _substitute(realm: Realm, template: str, values: deque[Value], runtime: Runtime) -> str:
    """Takes from `values` those that it uses."""

    def replace(match: re.Match[str]) -> str:
        if match[0] == "%%":
            return "%"
        return _convert(realm, match[0][1], values.popleft(), runtime) if values else match[0]

    return re.sub(SPECIFIERS[runtime], replace, template)


def _convert(realm: Realm, specifier: str, value: Value, runtime: Runtime) -> str:
    if specifier == "c":
        return ""
    if isinstance(value, Unknown):
        return value.placeholder()
    if specifier == "s":
        return _as_string(realm, value, runtime)
    if specifier == "j":
        return _as_json(realm, value)
    if specifier == "o":
        return _inspect(realm, value, runtime, realm.new_object({"showHidden": True, "showProxy": True, "depth": 4.0}))
    if specifier == "O":
        return _inspect(realm, value, runtime)
    return _as_number(realm, specifier, value, runtime)


def _as_string(realm: Realm, value: Value, runtime: Runtime) -> str:
    if runtime == NODE10:
        return string_of(value)
    if not isinstance(value, JSObject):
        return primitive_text(value)
    if runtime == BROWSER or value.is_callable:
        return to_string(value)
    from whatlogs.hosts.console.reflection import has_builtin_to_string

    if has_builtin_to_string(value):
        return _inspect(realm, value, runtime, realm.new_object({"depth": 0.0}))
    return to_string(value)


def _as_number(realm: Realm, specifier: str, value: Value, runtime: Runtime) -> str:
    in_node = runtime != BROWSER
    if type(value) is int and specifier != "f" and in_node:
        return primitive_text(value)
    if isinstance(value, Symbol) and runtime != NODE10:
        return "NaN"
    if specifier == "d" and in_node:
        number: Value = to_number(value)
    else:
        number = realm.intrinsic("parseFloat" if specifier == "f" else "parseInt").call(None, (value,))
    return string_of(number) if runtime == NODE10 else primitive_text(number)


def _as_json(realm: Realm, value: Value) -> str:
    from whatlogs.engine.builtins.json_stringify import stringify

    try:
        return to_string(stringify(realm, None, value, None, None))
    except Throw as thrown:
        if describe(thrown.value(realm)).startswith("TypeError: Converting circular structure"):
            return "[Circular]"
        raise
