"""Reads, writes and calls objects: https://tc39.es/ecma262/#sec-operations-on-objects"""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING, TypeVar

from whatlogs.engine.core.arrays import Array, check_array_size
from whatlogs.engine.core.conversions import is_callable, is_constructor, is_nullish, to_boolean, to_length, type_of
from whatlogs.engine.core.costs import ANCESTOR_COST, ARGUMENT_COST, COPIED_KEY_COST
from whatlogs.engine.core.describe import Operand, describe, describe_with_type
from whatlogs.engine.core.errors import Throw, WriteToNamespace, reference_error, type_error
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.functions import BoundFunction
from whatlogs.engine.core.instances import WRAPPER_CLASSES, PrimitiveWrapper, StringObject
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.properties import AccessorProperty, DataProperty, Descriptor, Property
from whatlogs.engine.core.stacks import as_read
from whatlogs.engine.core.unknown import Unknown
from whatlogs.engine.core.values import HAS_INSTANCE, ITERATOR, NULL, SPECIES, Key, Value, array_index
from whatlogs.model.messages import Message

if TYPE_CHECKING:
    from whatlogs.engine.core.blueprints import Blueprint
    from whatlogs.engine.core.realm import Realm

Instance = TypeVar("Instance", bound=JSObject)


def wrapper_prototype(realm: Realm, primitive: Value) -> JSObject:
    return realm.intrinsic(WRAPPER_CLASSES[type(primitive)] + ".prototype")


def to_object(realm: Realm, value: Value) -> JSObject:
    if isinstance(value, JSObject):
        return value
    if value is None or value is NULL:
        raise type_error(Message.NULLISH_TO_OBJECT(base=describe(value)))
    prototype = wrapper_prototype(realm, value)
    return StringObject(prototype, value) if isinstance(value, str) else PrimitiveWrapper(prototype, value)


def nullish_access(message: Message, base: Value, key: Value) -> Throw:
    """The TypeError for a property of undefined or null."""
    if key is ITERATOR and message is Message.READ_OF_NULLISH:
        typed, kind = describe_with_type(base), type_of(base)
        return type_error(Message.NULLISH_NOT_ITERABLE(nullish=typed, type=kind, operand=Operand(base)))
    return type_error(message(base=describe(base), key=describe(key), name=Operand(key), operand=Operand(base)))


def get_v(realm: Realm, base: Value, key: Key) -> Value:
    if isinstance(base, JSObject):
        value = base.get(key)
        return as_read(realm, key, value) if key == "stack" else value
    if base is None or base is NULL:
        raise nullish_access(Message.READ_OF_NULLISH, base, key)
    if isinstance(base, str):
        if key == "length":
            return float(len(base))
        if (index := array_index(key)) is not None and index < len(base):
            return base[index]
    return wrapper_prototype(realm, base).get(key, base)


def get_method(realm: Realm, base: Value, key: Key) -> JSObject | None:
    method = get_v(realm, base, key)
    return None if is_nullish(method) else require_callable(method)


def invoke(realm: Realm, base: Value, key: Key, *arguments: Value) -> Value:
    return require_callable(get_v(realm, base, key)).call(base, arguments)


def require_callable(value: Value) -> JSObject:
    if not is_callable(value):
        raise type_error(
            Message.VALUE_NOT_A_FUNCTION(typed=describe_with_type(value), value=describe(value), operand=Operand(value))
        )
    return value


def require_object(value: Value, method: str) -> JSObject:
    if not isinstance(value, JSObject):
        raise type_error(f"{method} called on non-object")
    return value


def require_receiver(this: Value, kind: type[Instance], method: str) -> Instance:
    """https://tc39.es/ecma262/#sec-requireinternalslot"""
    if isinstance(this, Unknown):
        this.refuse()
    if not isinstance(this, kind):
        raise type_error(f"Method {method} called on incompatible receiver {describe(this)}")
    return this


def set_or_throw(target: JSObject, key: Key, value: Value) -> None:
    if not target.set(key, value, target):
        raise failed_assignment(target, key, target)


def failed_assignment(target: JSObject, key: Key, receiver: Value) -> Throw:
    """The TypeError for an assignment that failed, in V8's words."""
    holder: JSObject | None = target
    found: Property | None = None
    while holder is not None and found is None:
        if holder.is_proxy:
            return type_error(Message.PROXY_SET_REFUSED(key=key, name=Operand(key)))
        found, holder = holder.get_own_property(key), holder.prototype
    facts = _property_facts(receiver, key)
    if isinstance(found, AccessorProperty):
        return type_error(Message.GETTER_ONLY(**facts))
    if found and target.class_name == "Module":
        return WriteToNamespace(key)
    if isinstance(found, DataProperty) and not found.writable:
        return type_error(Message.READ_ONLY(type=type_of(receiver), **facts))
    if not isinstance(receiver, JSObject):
        return type_error(Message.WRITE_TO_PRIMITIVE(type=type_of(receiver), **facts))
    if found and key == "length" and type(receiver) is Array:
        # It could not shrink past its last item. Other engines word this one apart.
        return type_error(str(Message.CANNOT_DELETE(key=receiver.length - 1, base=describe(receiver))))
    if "fixed_length" in facts and receiver.extensible:
        return type_error(Message.FIXED_LENGTH(**facts))
    return type_error(Message.CANNOT_ADD(**facts))


def _property_facts(holder: Value, key: Key) -> dict[str, object]:
    """The parameters of an error about a property."""
    facts: dict[str, object] = {"key": key, "base": describe(holder), "name": Operand(key), "operand": Operand(holder)}
    if type(holder) is Array and (index := array_index(key)) is not None and index >= holder.length:
        length = holder.get_own_property("length")
        if isinstance(length, DataProperty) and not length.writable:
            facts["fixed_length"] = ""
    return facts


def define_property_or_throw(target: JSObject, key: Key, change: Descriptor) -> None:
    if not target.define_own_property(key, change):
        raise _failed_definition(target, key)


def create_data_property_or_throw(target: JSObject, key: Key, value: Value) -> None:
    if not target.create_data_property(key, value):
        raise _failed_definition(target, key)


def _failed_definition(target: JSObject, key: Key) -> Throw:
    if target.is_proxy:
        return type_error(f"'defineProperty' on proxy: trap returned falsish for property '{key}'")
    if target.get_own_property(key) is None:
        return type_error(Message.CANNOT_DEFINE(**_property_facts(target, key)))
    return type_error(Message.CANNOT_REDEFINE(**_property_facts(target, key)))


def delete_property_or_throw(target: JSObject, key: Key) -> None:
    if target.delete(key):
        return
    if target.is_proxy:
        raise type_error(Message.PROXY_DELETE_REFUSED(key=key, name=Operand(key)))
    raise type_error(Message.CANNOT_DELETE(**_property_facts(target, key)))


def length_of_array_like(target: JSObject) -> int:
    return target.length if type(target) is Array else to_length(target.get("length"))


def create_list_from_array_like(realm: Realm, value: Value) -> list[Value]:
    if not isinstance(value, JSObject):
        raise type_error("CreateListFromArrayLike called on non-object")
    length = length_of_array_like(value)
    check_array_size(length)
    realm.spend(length * ARGUMENT_COST)
    return [value.get(str(index)) for index in range(length)]


def check_export(target: JSObject, key: Key, message: Message = Message.NOT_DEFINED) -> None:
    """Throws if this is a module's export in its dead zone, since a namespace reads an export to describe it.

    V8 has one message for describing an export, which is the default, and another for listing it.
    """
    if target.class_name == "Module" and (own := target.get_own_property(key)) and own.is_uninitialised:
        raise reference_error(message(name=key, export=key))


def described_property(target: JSObject, key: Key) -> Property | None:
    """[[GetOwnProperty]] as a puzzle asks for it. A console goes past the check."""
    check_export(target, key)
    return target.get_own_property(key)


def enumerable_own_keys(target: JSObject, *, symbols: bool = False) -> Iterator[Key]:
    """Each key is tested as it is reached, since reading one property may remove the next."""
    for key in target.own_keys():
        if (symbols or isinstance(key, str)) and (own := target.get_own_property(key)) and own.enumerable:
            yield key


def copy_data_properties(realm: Realm, target: JSObject, source: Value, excluded: Container[Key] = ()) -> None:
    if is_nullish(source):
        return
    origin = to_object(realm, source)
    for key in origin.own_keys():
        realm.spend(COPIED_KEY_COST)
        if key not in excluded and (own := origin.get_own_property(key)) and own.enumerable:
            check_export(origin, key)
            target.create_data_property(key, get_v(realm, origin, key))


def set_integrity_level(target: JSObject, *, frozen: bool) -> bool:
    if not target.prevent_extensions():
        return False
    for key in target.own_keys():
        own = target.get_own_property(key) if frozen else None
        if own or not frozen:
            writable = False if isinstance(own, DataProperty) else None
            define_property_or_throw(target, key, Descriptor(writable=writable, configurable=False))
    return True


def get_prototype_from_constructor(realm: Realm, constructor: JSObject | None, default: str | Blueprint) -> JSObject:
    prototype = constructor.get("prototype") if constructor else None
    return prototype if isinstance(prototype, JSObject) else realm.intrinsic(default)


def species_constructor(target: JSObject, default: JSObject) -> JSObject:
    constructor = target.get("constructor")
    if constructor is None:
        return default
    if not isinstance(constructor, JSObject):
        raise type_error("The .constructor property is not an object")
    species = constructor.get(SPECIES)
    if is_nullish(species):
        return default
    if not is_constructor(species):
        raise type_error(Message.NOT_A_CONSTRUCTOR(callee="object.constructor[Symbol.species]"))
    return species


def ordinary_has_instance(constructor: Value, value: Value) -> bool:
    if isinstance(constructor, BoundFunction):
        return instance_of(value, constructor.target)
    if not is_callable(constructor) or not isinstance(value, JSObject):
        return False
    prototype = constructor.get("prototype")
    if not isinstance(prototype, JSObject):
        raise type_error(f"Function has non-object prototype '{describe(prototype)}' in instanceof check")
    ancestor = value.get_prototype_of()
    while ancestor is not None and ancestor is not prototype:
        charge(ANCESTOR_COST)
        ancestor = ancestor.get_prototype_of()
    return ancestor is not None


def instance_of(value: Value, constructor: Value) -> bool:
    """https://tc39.es/ecma262/#sec-instanceofoperator"""
    if not isinstance(constructor, JSObject):
        raise type_error(Message.INSTANCEOF_PRIMITIVE(operand=Operand(constructor)))
    test = constructor.get(HAS_INSTANCE)
    if not is_nullish(test):
        return to_boolean(require_callable(test).call(constructor, (value,)))
    if not constructor.is_callable:
        raise type_error(Message.INSTANCEOF_NOT_CALLABLE(operand=Operand(constructor)))
    return ordinary_has_instance(constructor, value)
