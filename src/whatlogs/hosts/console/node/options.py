"""The options of `util.inspect`: https://nodejs.org/api/util.html#utilinspectobject-options"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from whatlogs import runtimes
from whatlogs.engine.core.conversions import is_callable, to_boolean, to_number
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.values import MISSING, NULL, Value
from whatlogs.model.notices import not_modelled
from whatlogs.model.profile import Runtime

UNMODELLED = ("colors", "getters", "numericSeparator")


@dataclass(frozen=True)
class Options:
    is_node10: bool = False
    depth: float = 2
    compact: float = 3  # how many innermost levels may share a line
    hanging: bool = False  # `compact: true`: braces share their lines with the entries
    break_length: float = 80
    max_array_length: float = 100
    max_string_length: float = 10_000
    show_hidden: bool = False
    show_proxy: bool = False
    custom_inspect: bool = True
    sorted: bool = False


NODE24 = Options()
NODE10 = Options(is_node10=True, hanging=True, break_length=60, max_string_length=math.inf)


def read_options(runtime: Runtime, given: Value) -> Options:
    defaults = NODE10 if runtime == runtimes.NODE10 else NODE24
    if not isinstance(given, JSObject):
        return defaults

    def limit(name: str, default: float) -> float:
        value = given.get(name) if given.has_property(name) else MISSING
        return default if value is MISSING else math.inf if value is NULL else to_number(value)

    def flag(name: str, default: bool = False) -> bool:
        return to_boolean(given.get(name)) if given.has_property(name) else default

    for name in (*UNMODELLED, "sorted"):
        if flag(name) if name in UNMODELLED else is_callable(given.get(name)):
            raise not_modelled(f"util.inspect(value, {{ {name} }})")
    compact = given.get("compact")
    return replace(
        defaults,
        depth=limit("depth", defaults.depth),
        compact=0 if defaults.is_node10 else limit("compact", defaults.compact),
        hanging=defaults.hanging if compact is None else compact is True or (defaults.is_node10 and flag("compact")),
        break_length=limit("breakLength", defaults.break_length),
        max_array_length=max(limit("maxArrayLength", defaults.max_array_length), 0),
        max_string_length=max(limit("maxStringLength", defaults.max_string_length), 0),
        show_hidden=flag("showHidden"),
        show_proxy=flag("showProxy"),
        custom_inspect=flag("customInspect", default=True),
        sorted=flag("sorted"),
    )
