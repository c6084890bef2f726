"""The `Boolean` class: https://tc39.es/ecma262/#sec-boolean-objects"""

from __future__ import annotations

from whatlogs.engine.builtins.this_values import this_primitive
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import to_boolean, to_string
from whatlogs.engine.core.instances import PrimitiveWrapper
from whatlogs.engine.core.operations import get_prototype_from_constructor

BOOLEAN = ClassBlueprint("Boolean", allocate_prototype=lambda realm, parent: PrimitiveWrapper(parent, False))


@BOOLEAN.constructor(callable=True)
def construct(realm: Realm, new_target: JSObject | None, value: Value) -> Value:
    truth = to_boolean(value)
    if new_target is None:
        return truth
    return PrimitiveWrapper(get_prototype_from_constructor(realm, new_target, BOOLEAN.prototype), truth)


@BOOLEAN.prototype.method("toString")
def boolean_to_string(realm: Realm, this: Value) -> Value:
    return to_string(this_primitive(this, bool, "toString"))


@BOOLEAN.prototype.method("valueOf")
def value_of(realm: Realm, this: Value) -> Value:
    return this_primitive(this, bool, "valueOf")
