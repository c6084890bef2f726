"""The `console` object: https://console.spec.whatwg.org/"""

from functools import cache
from typing import TYPE_CHECKING

from whatlogs.engine.builtins.clock_readings import elapsed
from whatlogs.engine.core import Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_boolean, to_string
from whatlogs.engine.core.functions import Behaviour
from whatlogs.engine.core.operations import copy_data_properties
from whatlogs.hosts.console.lines import format_values, inspect
from whatlogs.model.lazy import lazy_module
from whatlogs.model.profile import Runtime
from whatlogs.model.profile.console import Durations

if TYPE_CHECKING:
    from whatlogs.hosts.console.node import table
else:
    table = lazy_module("hosts.console.node.table")

GROUP_INDENT = "  "


class Console(JSObject):
    def __init__(self, realm: Realm, prototype: JSObject | None) -> None:
        super().__init__(prototype)
        self.realm = realm
        self.style = realm.runtime.profile.console
        self.indent = ""
        self.counts: dict[str, int] = {}
        self.timers: dict[str, float] = {}

    def print(self, text: str, *values: Value) -> None:
        if self.indent:
            text = self.indent + text.replace("\n", "\n" + self.indent)
        self.realm.output.write(text + "\n", values)

    def log(self, *values: Value) -> None:
        self.print(format_values(self.realm, values), *values)

    def dir(self, value: Value = None, options: Value = None, *_: Value) -> None:
        if self.style.previews_objects:
            return self.log(value)
        merged = self.realm.new_object({"customInspect": False})
        copy_data_properties(self.realm, merged, options)
        return self.print(inspect(self.realm, value, merged), value)

    def table(self, rows: Value = None, columns: Value = None, *_: Value) -> None:
        # DevTools draws a widget, with the usual preview under it.
        if self.style.previews_objects or not isinstance(rows, JSObject) or rows.is_callable:
            return self.log(rows)
        return self.print(table.draw_table(self.realm, rows, columns))

    def trace(self, *values: Value) -> None:
        text = format_values(self.realm, values)
        if self.style.prints_rows:
            labels = self.style.bare_labels
            self.print(
                labels.trace if not values else f"{labels.trace} {text}" if labels.trace_is_always_named else text
            )
        else:
            self.print(f"Trace: {text}" if text else "Trace")

    def assert_(self, condition: Value = None, *values: Value) -> None:
        if to_boolean(condition):
            return
        if self.style.prints_rows:
            self.print("Assertion failed: " + format_values(self.realm, values or (self.style.bare_labels.assertion,)))
        elif values and (isinstance(values[0], str) or self.style.formats_with_string):
            self.log(f"Assertion failed: {to_string(values[0])}", *values[1:])
        else:
            self.log("Assertion failed", *values)

    def clear(self, *_: Value) -> None:
        """Does nothing: lines already printed stay in the answer, as they do when Node writes to a pipe."""

    def group(self, *values: Value) -> None:
        if self.style.prints_rows:  # DevTools nests its rows; their text is not indented
            self.log(*values or (self.style.bare_labels.group,))
            return
        if values:
            self.log(*values)
        self.indent += GROUP_INDENT

    def group_end(self, *_: Value) -> None:
        self.indent = self.indent.removesuffix(GROUP_INDENT)

    def count(self, label: Value = None, *_: Value) -> None:
        name = _label(label)
        self.counts[name] = self.counts.get(name, 0) + 1
        self.log(f"{name}: {self.counts[name]}")

    def count_reset(self, label: Value = None, *_: Value) -> None:
        name = _label(label)
        if self.counts.pop(name, None) and self.style.shows_count_reset:
            self.log(f"{name}: 0")

    def time(self, label: Value = None, *_: Value) -> None:
        self.timers.setdefault(_label(label), elapsed(self.realm))

    def time_log(self, label: Value = None, *values: Value) -> None:
        name = _label(label)
        if name in self.timers:
            self.log("%s: %s", name, _duration(elapsed(self.realm) - self.timers[name], self.style.durations), *values)

    def time_end(self, label: Value = None, *_: Value) -> None:
        name = _label(label)
        self.time_log(name, *["- timer ended"] * (self.style.durations is Durations.WHOLE))
        self.timers.pop(name, None)


METHODS: dict[str, Behaviour] = {
    **dict.fromkeys(("log", "info", "debug", "warn", "error", "dirxml"), Console.log),
    "dir": Console.dir,
    "table": Console.table,
    "trace": Console.trace,
    "assert": Console.assert_,
    "clear": Console.clear,
    "group": Console.group,
    "groupCollapsed": Console.group,
    "groupEnd": Console.group_end,
    "count": Console.count,
    "countReset": Console.count_reset,
    "time": Console.time,
    "timeLog": Console.time_log,
    "timeEnd": Console.time_end,
}


@cache
def console_blueprint(runtime: Runtime) -> Blueprint:
    blueprint = Blueprint("console", enumerable=True, allocate=Console)

    def detached(method: Behaviour) -> Behaviour:
        return lambda realm, this, *values: method(realm.intrinsic(blueprint), *values)

    for name, method in METHODS.items():
        blueprint.method(name)(detached(method))
    if runtime.profile.console.has_tag:
        blueprint.tag("console")
    return blueprint


def _label(label: Value) -> str:
    return "default" if label is None else to_string(label)


def _duration(milliseconds: float, style: Durations) -> str:
    if style is Durations.FIXED:
        return f"{milliseconds:.3f}ms"
    if style is Durations.WHOLE:
        return f"{milliseconds:.0f}ms"
    if style is Durations.SPACED:
        return f"{to_string(round(float(milliseconds), 3))} ms"
    if milliseconds < 1000:
        return f"{to_string(round(float(milliseconds), 3))}ms"
    minutes, seconds = divmod(milliseconds / 1000, 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours:.0f}:{minutes:02.0f}:{seconds:06.3f} (h:mm:ss.mmm)"
    return f"{minutes:.0f}:{seconds:06.3f} (m:ss.mmm)" if minutes else f"{seconds:.3f}s"
