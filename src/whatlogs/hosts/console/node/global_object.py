"""The global object's own properties as Node 24 lists them, which puzzles see when they print a sloppy `this`."""

from whatlogs.engine.core import Realm
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import AccessorProperty, DataProperty, LazyProperty, Property, UnmodelledProperty
from whatlogs.engine.core.values import Key, Symbol
from whatlogs.hosts.console.reflection import named_keys
from whatlogs.hosts.names import enumerable_names

HAS_SETTER = {"performance": True, "crypto": False, "navigator": False}
PROMISIFIED = ("setImmediate", "setTimeout")


def global_properties(realm: Realm) -> dict[Key, Property]:
    """The properties to print. Node's own come first, as stand-ins, since we model only some of them."""
    target = realm.global_object
    builtins = [name for name in enumerable_names(realm.runtime, "globalThis") if name in target.slots]
    properties: dict[Key, Property] = {}
    for key in dict.fromkeys([*builtins, *named_keys(target, hidden=False)]):
        own = target.get_own_property(key)
        assert own is not None
        properties[key] = _stand_in(realm, str(key)) if key in builtins and _is_original(own) else own
    return properties


def _is_original(own: Property) -> bool:
    if isinstance(own, LazyProperty | UnmodelledProperty):
        return True
    return isinstance(own, DataProperty) and isinstance(own.value, NativeFunction)


def _stand_in(realm: Realm, name: str) -> Property:
    if name == "global":
        return DataProperty(realm.global_object, enumerable=True)
    function = NativeFunction(realm, lambda realm, this: None, name)
    if name in HAS_SETTER:
        return AccessorProperty(function, function if HAS_SETTER[name] else None, enumerable=True)
    if name in PROMISIFIED:
        function.slots[Symbol("nodejs.util.promisify.custom")] = AccessorProperty(function, None, enumerable=True)
    return DataProperty(function, enumerable=True)
