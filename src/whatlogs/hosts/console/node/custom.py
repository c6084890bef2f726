"""Objects that print themselves: https://nodejs.org/api/util.html#custom-inspection-functions-on-objects"""

import math

from whatlogs.engine.core import NULL, JSObject, Realm
from whatlogs.engine.core.conversions import is_callable
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.hosts.console.node.options import Options
from whatlogs.hosts.console.reflection import own_constructor

CUSTOM = "nodejs.util.inspect.custom"


def custom_method(realm: Realm, target: JSObject, options: Options) -> JSObject | None:
    if not options.custom_inspect:
        return None
    symbol = realm.symbol_registry.get(CUSTOM)
    method = target.get(symbol) if symbol else None
    if method is None and options.style.calls_inspect_methods:
        method = target.get("inspect")
    if not is_callable(method):
        return None
    constructor = own_constructor(target)
    return None if constructor and constructor.get("prototype") is target else method


def options_object(realm: Realm, options: Options) -> JSObject:
    return realm.new_object(
        {
            "stylize": NativeFunction(realm, lambda realm, this, text: text, "stylizeNoColor"),
            "showHidden": options.show_hidden,
            "depth": NULL if math.isinf(options.depth) else float(options.depth),
            "colors": False,
            "customInspect": True,
            "showProxy": options.show_proxy,
            "maxArrayLength": float(options.max_array_length),
            "maxStringLength": float(options.max_string_length),
            "breakLength": float(options.break_length),
            "compact": options.hanging or float(options.compact),
            "sorted": options.sorted,
        }
    )
