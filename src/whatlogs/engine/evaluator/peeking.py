"""Reads variables and properties without running any code, and knows the builtins that have no effects."""

from __future__ import annotations

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.properties import DataProperty, LazyProperty, Property
from whatlogs.engine.core.values import MISSING, Key, Missing
from whatlogs.engine.evaluator.functions import STACK_PROPERTIES, ScriptFunction
from whatlogs.engine.evaluator.scopes import Layout, Scope, values_at
from whatlogs.engine.evaluator.variables import resolve

PRIMITIVES = frozenset({float, int, bool, str, type(None), type(NULL)})  # without symbols
BUILTINS = "whatlogs.engine.builtins."
# By the module that defines them. Given primitives, they give a primitive that depends on nothing else.
PURE_BUILTINS = {
    "bigint": "BigInt asIntN asUintN toString",
    "boolean": "Boolean toString",
    "number": "Number isFinite isInteger isNaN isSafeInteger parseFloat parseInt toFixed toString",
    "string": "String at charAt charCodeAt concat fromCharCode repeat slice substr substring toString trim",
    "string.searching": "endsWith includes indexOf lastIndexOf startsWith",
}


def builtin_name(function: object) -> tuple[str, str]:
    """The module that defines a native function, and its name. Neither changes when a puzzle moves or renames it."""
    if not isinstance(function, NativeFunction):
        return "", ""
    return function.behaviour.__module__.removeprefix(BUILTINS), function.initial_name


def is_pure_builtin(function: object) -> bool:
    module, name = builtin_name(function)
    return name != "random" if module == "math" else name in PURE_BUILTINS.get(module, "").split()


def stored_value(slot: Value | Property | Missing) -> Value | Missing:
    if not isinstance(slot, Property):
        return slot
    return slot.read(None) if type(slot) in (DataProperty, LazyProperty) else MISSING


def peek_property(target: JSObject, key: Key) -> Value | Missing:
    """What reading the property would give, or MISSING if a getter, a proxy or an exotic object has a say."""
    if key == "stack":  # an error writes it on the first read
        return MISSING
    holder: JSObject | None = target
    while holder is not None:
        is_function = isinstance(holder, ScriptFunction) and key not in STACK_PROPERTIES
        if type(holder).get is not JSObject.get and not is_function:
            return MISSING
        if own := holder.get_own_property(key):
            return stored_value(own)
        holder = holder.prototype
    return None


def peek_variable(layout: Layout, scope: Scope, name: str) -> Value | Missing:
    """The value of a variable, or MISSING if reading it could throw or run code."""
    for outer in layout.chain():
        if name in outer.variables:
            break
        if outer.object_slot is not None:
            return MISSING
    if found := resolve(layout, name):
        return values_at(found[0])(scope)[found[1].slot]
    realm = scope.context.realm
    if binding := realm.global_bindings.get(name):
        return binding.value
    return stored_value(realm.global_object.slots.get(name, MISSING))
