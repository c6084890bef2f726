"""The `Object` class: https://tc39.es/ecma262/#sec-object-constructor"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from whatlogs.engine.builtins.descriptors import own_descriptor, to_property_descriptor
from whatlogs.engine.builtins.object_prototype import (
    METHODS,
    ImmutablePrototypeObject,
    set_prototype_or_throw,
    to_prototype,
)
from whatlogs.engine.core import NULL, ClassBlueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_property_key
from whatlogs.engine.core.costs import REFLECTED_KEY_COST
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.iteration import get_iterator
from whatlogs.engine.core.operations import (
    check_export,
    define_property_or_throw,
    described_property,
    enumerable_own_keys,
    get_prototype_from_constructor,
    get_v,
    require_object,
    set_integrity_level,
    set_or_throw,
    to_object,
)
from whatlogs.engine.core.properties import DataProperty, same_value
from whatlogs.engine.core.values import Key, Symbol, array_index
from whatlogs.model.messages import Message
from whatlogs.model.notices import Assumption

PREVENT_EXTENSIONS_REFUSED = "'preventExtensions' on proxy: trap returned falsish"

OBJECT = ClassBlueprint("Object", allocate_prototype=lambda realm, _: ImmutablePrototypeObject(None))
OBJECT.prototype.parent = None
OBJECT.prototype.include(METHODS)


def own_keys(realm: Realm, target: JSObject) -> list[Key]:
    found = target.own_keys()
    realm.spend(REFLECTED_KEY_COST * len(found))
    return found


def listed_keys(realm: Realm, target: JSObject) -> list[Key]:
    """All the own keys, for the puzzle to see."""
    keys = own_keys(realm, target)
    if target.key_order:
        places: dict[Key, int] = {key: place for place, key in enumerate(target.key_order)}
        return sorted(keys, key=lambda key: -1 if array_index(key) is not None else places.get(key, len(places)))
    if not realm.engine.adds_function_keys_late or not target.is_callable or target.is_proxy:
        return keys
    # Model: as if nothing had used `length` or `name` yet. A function with no other keys has only one order.
    if keys != ["length", "name"]:
        realm.note(Assumption.KEY_ORDER)
    return sorted(keys, key=lambda key: (isinstance(key, Symbol), key in ("length", "name")))


def enumerable_keys(
    realm: Realm, target: JSObject, *, symbols: bool = False, dead_zone: Message = Message.NOT_DEFINED
) -> Iterator[Key]:
    for key in enumerable_own_keys(target, symbols=symbols):
        realm.spend(REFLECTED_KEY_COST)
        check_export(target, key, dead_zone)
        yield key


def add_entries_from_iterable(realm: Realm, iterable: Value, add: Callable[[Value, Value], object]) -> None:
    """https://tc39.es/ecma262/#sec-add-entries-from-iterable"""
    with get_iterator(realm, iterable) as iterator:
        for entry in iterator:
            if not isinstance(entry, JSObject):
                raise type_error(f"Iterator value {describe(entry)} is not an entry object")
            add(entry.get("0"), entry.get("1"))


def group_by(realm: Realm, method: str, items: Value, callback: Value, add: Callable[[Value, Value], object]) -> None:
    """Calls `add` with each item's key and the item. https://tc39.es/ecma262/#sec-groupby"""
    if is_nullish(items):
        raise type_error(f"{method} called on null or undefined")
    if not is_callable(callback):
        raise type_error(Message.NOT_A_FUNCTION(callee=describe(callback)))
    with get_iterator(realm, items) as iterator:
        for index, item in enumerate(iterator):
            add(callback.call(None, (item, float(index))), item)


@OBJECT.constructor(callable=True)
def construct(realm: Realm, new_target: JSObject | None, value: Value) -> Value:
    if new_target is not None and new_target is not realm.intrinsic(OBJECT):
        return JSObject(get_prototype_from_constructor(realm, new_target, OBJECT.prototype))
    return realm.new_object() if is_nullish(value) else to_object(realm, value)


@OBJECT.method("assign", length=2)
def assign(realm: Realm, this: Value, value: Value, *sources: Value) -> Value:
    target = to_object(realm, value)
    for source in sources:
        if not is_nullish(source):
            origin = to_object(realm, source)
            for key in enumerable_keys(realm, origin, symbols=True):
                set_or_throw(target, key, get_v(realm, origin, key))
    return target


@OBJECT.method("getOwnPropertyDescriptor")
def get_own_property_descriptor(realm: Realm, this: Value, value: Value, name: Value) -> Value:
    return own_descriptor(realm, to_object(realm, value), to_property_key(name))


@OBJECT.method("getOwnPropertyDescriptors")
def get_own_property_descriptors(realm: Realm, this: Value, value: Value) -> Value:
    target, descriptors = to_object(realm, value), realm.new_object()
    for key in listed_keys(realm, target):
        if descriptor := own_descriptor(realm, target, key):
            descriptors.create_data_property(key, descriptor)
    return descriptors


@OBJECT.method("getOwnPropertyNames")
def get_own_property_names(realm: Realm, this: Value, value: Value) -> Value:
    return realm.new_array(key for key in listed_keys(realm, to_object(realm, value)) if isinstance(key, str))


@OBJECT.method("getOwnPropertySymbols")
def get_own_property_symbols(realm: Realm, this: Value, value: Value) -> Value:
    return realm.new_array(key for key in own_keys(realm, to_object(realm, value)) if isinstance(key, Symbol))


@OBJECT.method("hasOwn")
def has_own(realm: Realm, this: Value, value: Value, name: Value) -> Value:
    return described_property(to_object(realm, value), to_property_key(name)) is not None


@OBJECT.method("is")
def is_same(realm: Realm, this: Value, left: Value, right: Value) -> Value:
    for value in (left, right):
        if isinstance(value, Unknown):
            value.refuse()
    return same_value(left, right)


@OBJECT.method("preventExtensions")
def prevent_extensions(realm: Realm, this: Value, value: Value) -> Value:
    if isinstance(value, JSObject) and not value.prevent_extensions():
        raise type_error(PREVENT_EXTENSIONS_REFUSED)
    return value


@OBJECT.method("seal")
def seal(realm: Realm, this: Value, value: Value) -> Value:
    return _restrict(realm, value, frozen=False)


@OBJECT.method("create")
def create(realm: Realm, this: Value, prototype: Value, properties: Value) -> Value:
    target = JSObject(to_prototype(prototype))
    return target if properties is None else define_properties(realm, this, target, properties)


@OBJECT.method("defineProperties")
def define_properties(realm: Realm, this: Value, target: Value, properties: Value) -> Value:
    target = require_object(target, "Object.defineProperties")
    source = to_object(realm, properties)
    changes = [(key, to_property_descriptor(source.get(key))) for key in enumerable_keys(realm, source, symbols=True)]
    for key, change in changes:
        define_property_or_throw(target, key, change)
    return target


@OBJECT.method("defineProperty")
def define_property(realm: Realm, this: Value, target: Value, name: Value, attributes: Value) -> Value:
    target = require_object(target, "Object.defineProperty")
    define_property_or_throw(target, to_property_key(name), to_property_descriptor(attributes))
    return target


@OBJECT.method("freeze")
def freeze(realm: Realm, this: Value, value: Value) -> Value:
    return _restrict(realm, value, frozen=True)


@OBJECT.method("getPrototypeOf")
def get_prototype_of(realm: Realm, this: Value, value: Value) -> Value:
    return to_object(realm, value).get_prototype_of() or NULL


@OBJECT.method("setPrototypeOf")
def set_prototype_of(realm: Realm, this: Value, target: Value, value: Value) -> Value:
    if is_nullish(target):
        raise type_error("Object.setPrototypeOf called on null or undefined")
    prototype = to_prototype(value)
    if isinstance(target, JSObject):
        set_prototype_or_throw(target, prototype)
    return target


@OBJECT.method("isExtensible")
def is_extensible(realm: Realm, this: Value, value: Value) -> Value:
    return isinstance(value, JSObject) and value.is_extensible()


@OBJECT.method("isFrozen")
def is_frozen(realm: Realm, this: Value, value: Value) -> Value:
    return _is_restricted(realm, value, frozen=True)


@OBJECT.method("isSealed")
def is_sealed(realm: Realm, this: Value, value: Value) -> Value:
    return _is_restricted(realm, value, frozen=False)


@OBJECT.method("keys")
def keys(realm: Realm, this: Value, value: Value) -> Value:
    return realm.new_array(enumerable_keys(realm, to_object(realm, value), dead_zone=Message.UNINITIALIZED))


@OBJECT.method("entries")
def entries(realm: Realm, this: Value, value: Value) -> Value:
    target = to_object(realm, value)
    return realm.new_array(realm.new_array((key, get_v(realm, target, key))) for key in enumerable_keys(realm, target))


@OBJECT.method("fromEntries")
def from_entries(realm: Realm, this: Value, iterable: Value) -> Value:
    if is_nullish(iterable):
        raise type_error(Message.NOT_ITERABLE(source="undefined"))
    made = realm.new_object()
    add_entries_from_iterable(realm, iterable, lambda key, item: made.create_data_property(to_property_key(key), item))
    return made


@OBJECT.method("values")
def values(realm: Realm, this: Value, value: Value) -> Value:
    target = to_object(realm, value)
    return realm.new_array(get_v(realm, target, key) for key in enumerable_keys(realm, target))


@OBJECT.method("groupBy")
def group_by_property(realm: Realm, this: Value, items: Value, callback: Value) -> Value:
    groups: dict[Key, list[Value]] = {}

    def add(key: Value, item: Value) -> None:
        groups.setdefault(to_property_key(key), []).append(item)

    group_by(realm, "Object.groupBy", items, callback, add)
    return JSObject(None, {key: realm.new_array(group) for key, group in groups.items()})


def _restrict(realm: Realm, value: Value, *, frozen: bool) -> Value:
    if isinstance(value, JSObject):
        if not set_integrity_level(value, frozen=frozen):
            raise type_error(PREVENT_EXTENSIONS_REFUSED)
        realm.spend(4 * REFLECTED_KEY_COST * len(value.slots))
    return value


def _is_restricted(realm: Realm, value: Value, *, frozen: bool) -> bool:
    """https://tc39.es/ecma262/#sec-testintegritylevel"""
    if not isinstance(value, JSObject):
        return True
    return not value.is_extensible() and not any(
        own.configurable or (frozen and isinstance(own, DataProperty) and own.writable)
        for own in filter(None, (described_property(value, key) for key in own_keys(realm, value)))
    )
