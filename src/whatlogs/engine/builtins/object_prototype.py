"""The methods of all objects: https://tc39.es/ecma262/#sec-properties-of-the-object-prototype-object"""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.engine.core import NULL, Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_property_key
from whatlogs.engine.core.costs import ANCESTOR_COST
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import define_property_or_throw, described_property, invoke, to_object
from whatlogs.engine.core.properties import AccessorProperty, Descriptor
from whatlogs.engine.core.values import TO_STRING_TAG
from whatlogs.model.messages import Message

METHODS = Blueprint("Object.prototype")


class ImmutablePrototypeObject(JSObject):
    """An object with a fixed prototype: https://tc39.es/ecma262/#sec-immutable-prototype-exotic-objects"""

    def set_prototype_of(self, prototype: JSObject | None) -> bool:
        return prototype is self.prototype


def set_prototype_or_throw(target: JSObject, prototype: JSObject | None) -> None:
    if target.set_prototype_of(prototype):
        return
    if target.is_proxy:
        raise type_error("'setPrototypeOf' on proxy: trap returned falsish for property 'undefined'")
    if isinstance(target, ImmutablePrototypeObject):
        raise type_error("Immutable prototype object 'Object.prototype' cannot have their prototype set")
    raise type_error(
        Message.CYCLIC_PROTOTYPE() if target.extensible else Message.FIXED_PROTOTYPE(base=describe(target))
    )


def to_prototype(value: Value) -> JSObject | None:
    if isinstance(value, JSObject):
        return value
    if value is not NULL:
        raise type_error(f"Object prototype may only be an Object or null: {describe(value)}")
    return None


def _ancestors(realm: Realm, target: JSObject) -> Iterator[JSObject]:
    while parent := target.get_prototype_of():
        realm.spend(ANCESTOR_COST)
        yield (target := parent)


def _require_function(value: Value, method: str) -> JSObject:
    if not is_callable(value):
        raise type_error(f"Object.prototype.{method}: Expecting function")
    return value


def _look_up_accessor(realm: Realm, this: Value, name: Value) -> AccessorProperty | None:
    target = to_object(realm, this)
    key = to_property_key(name)
    inherited = (holder.get_own_property(key) for holder in _ancestors(realm, target))
    found = target.get_own_property(key) or next(filter(None, inherited), None)
    return found if isinstance(found, AccessorProperty) else None


@METHODS.method("__defineGetter__")
def define_getter(realm: Realm, this: Value, name: Value, getter: Value) -> Value:
    target = to_object(realm, this)
    change = Descriptor(getter=_require_function(getter, "__defineGetter__"), enumerable=True, configurable=True)
    define_property_or_throw(target, to_property_key(name), change)
    return None


@METHODS.method("__defineSetter__")
def define_setter(realm: Realm, this: Value, name: Value, setter: Value) -> Value:
    target = to_object(realm, this)
    change = Descriptor(setter=_require_function(setter, "__defineSetter__"), enumerable=True, configurable=True)
    define_property_or_throw(target, to_property_key(name), change)
    return None


@METHODS.method("hasOwnProperty")
def has_own_property(realm: Realm, this: Value, name: Value) -> Value:
    key = to_property_key(name)
    return described_property(to_object(realm, this), key) is not None


@METHODS.method("__lookupGetter__")
def look_up_getter(realm: Realm, this: Value, name: Value) -> Value:
    accessor = _look_up_accessor(realm, this, name)
    return accessor.getter if accessor else None


@METHODS.method("__lookupSetter__")
def look_up_setter(realm: Realm, this: Value, name: Value) -> Value:
    accessor = _look_up_accessor(realm, this, name)
    return accessor.setter if accessor else None


@METHODS.method("isPrototypeOf")
def is_prototype_of(realm: Realm, this: Value, value: Value) -> Value:
    return isinstance(value, JSObject) and to_object(realm, this) in _ancestors(realm, value)


@METHODS.method("propertyIsEnumerable")
def property_is_enumerable(realm: Realm, this: Value, name: Value) -> Value:
    key = to_property_key(name)
    own = described_property(to_object(realm, this), key)
    return own is not None and own.enumerable


@METHODS.method("toString")
def object_to_string(realm: Realm, this: Value) -> Value:
    if is_nullish(this):
        return "[object Undefined]" if this is None else "[object Null]"
    target = to_object(realm, this)
    builtin_tag = "Array" if target.is_array() else "Function" if target.is_callable else target.class_name
    tag = target.get(TO_STRING_TAG)
    return f"[object {tag if isinstance(tag, str) else builtin_tag}]"


@METHODS.method("valueOf")
def value_of(realm: Realm, this: Value) -> Value:
    return to_object(realm, this)


@METHODS.getter("__proto__")
def get_proto(realm: Realm, this: Value) -> Value:
    return to_object(realm, this).get_prototype_of() or NULL


@METHODS.setter("__proto__")
def set_proto(realm: Realm, this: Value, prototype: Value) -> Value:
    if is_nullish(this):
        raise type_error("set Object.prototype.__proto__ called on null or undefined")
    if isinstance(this, JSObject) and (prototype is NULL or isinstance(prototype, JSObject)):
        set_prototype_or_throw(this, to_prototype(prototype))
    return None


@METHODS.method("toLocaleString")
def to_locale_string(realm: Realm, this: Value) -> Value:
    if is_nullish(this):
        raise type_error("Object.prototype.toLocaleString called on null or undefined")
    return invoke(realm, this, "toString")
