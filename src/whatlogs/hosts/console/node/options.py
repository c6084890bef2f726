"""The options of `util.inspect`: https://nodejs.org/api/util.html#utilinspectobject-options"""

import math
from dataclasses import dataclass, replace

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_boolean, to_number
from whatlogs.engine.core.values import MISSING
from whatlogs.model.notices import not_modelled
from whatlogs.model.profile.console import InspectStyle

UNMODELLED = ("colors", "getters", "numericSeparator")


@dataclass(frozen=True)
class Options:
    style: InspectStyle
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


def read_options(realm: Realm, given: Value) -> Options:
    """The runtime's defaults, overridden by the JavaScript options object if one is given."""
    style = realm.runtime.profile.console.inspect
    defaults = Options(style) if style.counts_compact_levels else Options(style, hanging=True, break_length=60)
    if not style.shortens_strings_and_collections:
        defaults = replace(defaults, max_string_length=math.inf)
    if not isinstance(given, JSObject):
        return defaults

    def limit(name: str, default: float) -> float:
        value = given.get(name) if given.has_property(name) else MISSING
        return default if value is MISSING else math.inf if value is NULL else to_number(value)

    def flag(name: str, default: bool = False) -> bool:
        return to_boolean(given.get(name)) if given.has_property(name) else default

    if name := next(filter(flag, UNMODELLED), None):
        raise not_modelled(f"util.inspect(value, {{ {name} }})")
    if is_callable(given.get("sorted")):
        raise not_modelled("util.inspect(value, { sorted })")
    compact = given.get("compact")
    return replace(
        defaults,
        depth=limit("depth", defaults.depth),
        compact=limit("compact", defaults.compact) if style.counts_compact_levels else 0,
        hanging=defaults.hanging if compact is None else compact is True or (defaults.hanging and flag("compact")),
        break_length=limit("breakLength", defaults.break_length),
        max_array_length=max(limit("maxArrayLength", defaults.max_array_length), 0),
        max_string_length=max(limit("maxStringLength", defaults.max_string_length), 0),
        show_hidden=flag("showHidden"),
        show_proxy=flag("showProxy"),
        custom_inspect=flag("customInspect", default=True),
        sorted=flag("sorted"),
    )
