"""The `Symbol` class: https://tc39.es/ecma262/#sec-symbol-objects"""

from __future__ import annotations

from whatlogs.engine.builtins.this_values import this_primitive
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value, values
from whatlogs.engine.core.conversions import to_string
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.values import TO_PRIMITIVE, Symbol
from whatlogs.model.messages import Message

SYMBOL = ClassBlueprint("Symbol")

for well_known in vars(values).values():
    if isinstance(well_known, Symbol) and well_known.description:
        SYMBOL.constant(well_known.description.removeprefix("Symbol."), well_known)


@SYMBOL.constructor(length=0, callable=True)
def construct(realm: Realm, new_target: JSObject | None, description: Value) -> Value:
    if new_target is not None:
        raise type_error(Message.NOT_A_CONSTRUCTOR(callee="Symbol", builtin="Symbol"))
    return Symbol(None if description is None else to_string(description))


@SYMBOL.method("for")
def symbol_for(realm: Realm, this: Value, key: Value) -> Value:
    text = to_string(key)
    return realm.symbol_registry.setdefault(text, Symbol(text, registered=True))


@SYMBOL.method("keyFor")
def key_for(realm: Realm, this: Value, symbol: Value) -> Value:
    if not isinstance(symbol, Symbol):
        raise type_error(f"{describe(symbol)} is not a symbol")
    return symbol.description if symbol.registered else None


@SYMBOL.prototype.method("toString")
def symbol_to_string(realm: Realm, this: Value) -> Value:
    return str(this_primitive(this, Symbol, "toString"))


@SYMBOL.prototype.method("valueOf")
def value_of(realm: Realm, this: Value) -> Value:
    return this_primitive(this, Symbol, "valueOf")


@SYMBOL.prototype.getter("description")
def get_description(realm: Realm, this: Value) -> Value:
    return this_primitive(this, Symbol, "description").description


SYMBOL.prototype.tag("Symbol")


@SYMBOL.prototype.read_only_method(TO_PRIMITIVE)
def to_primitive(realm: Realm, this: Value, hint: Value) -> Value:
    return this_primitive(this, Symbol, "[ @@toPrimitive ]")
