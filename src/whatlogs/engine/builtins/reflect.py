"""The `Reflect` object: https://tc39.es/ecma262/#sec-reflect-object"""

from __future__ import annotations

from whatlogs.engine.builtins.descriptors import own_descriptor, to_property_descriptor
from whatlogs.engine.builtins.function import require_function
from whatlogs.engine.builtins.object import listed_keys
from whatlogs.engine.builtins.object_prototype import to_prototype
from whatlogs.engine.core import NULL, Blueprint, JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_constructor, to_property_key
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.operations import create_list_from_array_like, require_object
from whatlogs.engine.core.stacks import as_read
from whatlogs.engine.core.values import MISSING, Missing
from whatlogs.model.messages import Message

REFLECT = Blueprint("Reflect")
REFLECT.tag("Reflect")


def _constructor(value: Value) -> JSObject:
    if not is_constructor(value):
        raise type_error(Message.NOT_A_CONSTRUCTOR(callee=describe(value)))
    return value


@REFLECT.method("defineProperty")
def define_property(realm: Realm, this: Value, target: Value, name: Value, attributes: Value) -> Value:
    holder = require_object(target, "Reflect.defineProperty")
    return holder.define_own_property(to_property_key(name), to_property_descriptor(attributes))


@REFLECT.method("deleteProperty")
def delete_property(realm: Realm, this: Value, target: Value, name: Value) -> Value:
    return require_object(target, "Reflect.deleteProperty").delete(to_property_key(name))


@REFLECT.method("apply")
def apply(realm: Realm, this: Value, target: Value, receiver: Value, arguments: Value) -> Value:
    function = require_function(target, "Function.prototype.apply")
    return function.call(receiver, realm.check_arguments(create_list_from_array_like(realm, arguments)))


@REFLECT.method("construct")
def construct(
    realm: Realm, this: Value, target: Value, arguments: Value, new_target: Value | Missing = MISSING
) -> Value:
    constructor = _constructor(target)
    derived = constructor if new_target is MISSING else _constructor(new_target)
    return constructor.construct(realm.check_arguments(create_list_from_array_like(realm, arguments)), derived)


@REFLECT.method("get")
def get(realm: Realm, this: Value, target: Value, name: Value, receiver: Value | Missing = MISSING) -> Value:
    holder, key = require_object(target, "Reflect.get"), to_property_key(name)
    return as_read(realm, key, holder.get(key, receiver))


@REFLECT.method("getOwnPropertyDescriptor")
def get_own_property_descriptor(realm: Realm, this: Value, target: Value, name: Value) -> Value:
    return own_descriptor(realm, require_object(target, "Reflect.getOwnPropertyDescriptor"), to_property_key(name))


@REFLECT.method("getPrototypeOf")
def get_prototype_of(realm: Realm, this: Value, target: Value) -> Value:
    return require_object(target, "Reflect.getPrototypeOf").get_prototype_of() or NULL


@REFLECT.method("has")
def has(realm: Realm, this: Value, target: Value, name: Value) -> Value:
    return require_object(target, "Reflect.has").has_property(to_property_key(name))


@REFLECT.method("isExtensible")
def is_extensible(realm: Realm, this: Value, target: Value) -> Value:
    return require_object(target, "Reflect.isExtensible").is_extensible()


@REFLECT.method("ownKeys")
def list_own_keys(realm: Realm, this: Value, target: Value) -> Value:
    return realm.new_array(listed_keys(realm, require_object(target, "Reflect.ownKeys")))


@REFLECT.method("preventExtensions")
def prevent_extensions(realm: Realm, this: Value, target: Value) -> Value:
    return require_object(target, "Reflect.preventExtensions").prevent_extensions()


@REFLECT.method("set")
def set_property(
    realm: Realm, this: Value, target: Value, name: Value, value: Value, receiver: Value | Missing = MISSING
) -> Value:
    return require_object(target, "Reflect.set").set(
        to_property_key(name), value, target if receiver is MISSING else receiver
    )


@REFLECT.method("setPrototypeOf")
def set_prototype_of(realm: Realm, this: Value, target: Value, prototype: Value) -> Value:
    return require_object(target, "Reflect.setPrototypeOf").set_prototype_of(to_prototype(prototype))
