"""The `Set` class: https://tc39.es/ecma262/#sec-set-objects"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator

from whatlogs.engine.builtins.keyed import KeyedCollection, collection_class, declare_iteration, this_collection
from whatlogs.engine.core import JSObject, Realm, Value
from whatlogs.engine.core.conversions import is_callable, to_boolean, to_integer_or_infinity, to_number
from whatlogs.engine.core.costs import ENTRY_COST
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.iteration import IteratorRecord
from whatlogs.engine.core.values import ITERATOR
from whatlogs.model.messages import Message

SET = collection_class("Set", adder="add")
declare_iteration(SET, "entries", "values")
SET.prototype.alias("keys", "values")
SET.prototype.alias(ITERATOR, "values")


@SET.prototype.method("add")
def add(realm: Realm, this: Value, member: Value) -> Value:
    this_collection(this, "Set", "add").add(member)
    return this


class SetRecord:
    """The argument of `union` and its kin, which need only look like a set: https://tc39.es/ecma262/#sec-getsetrecord"""

    def __init__(self, realm: Realm, other: Value, method: str) -> None:
        if not isinstance(other, JSObject):
            raise type_error(f"Set.prototype.{method} argument must be an object")
        size = to_number(other.get("size"))
        if math.isnan(size):
            raise type_error("The .size property is NaN")
        self.size = to_integer_or_infinity(size)
        if self.size < 0:
            raise range_error(f"'{describe(self.size)}' is an invalid size")
        self._realm = realm
        self._other = other
        self._has = _method(other, "has")
        self._keys = _method(other, "keys")

    def holds(self, member: Value) -> bool:
        return to_boolean(self._has.call(self._other, (member,)))

    def members(self) -> IteratorRecord:
        iterator = self._keys.call(self._other, ())
        if not isinstance(iterator, JSObject):
            raise type_error("Result of the keys method is not an object")
        return IteratorRecord(self._realm, iterator)

    def any_member(self, test: Callable[[Value], bool]) -> bool:
        members = self.members()
        found = any(map(test, members))
        members.close()
        return found


def _method(other: JSObject, name: str) -> JSObject:
    if not is_callable(method := other.get(name)):
        raise type_error(Message.VALUE_NOT_A_FUNCTION(typed=f'string "{name}"', value=name))
    return method


SetOperation = Callable[[Realm, KeyedCollection, SetRecord], Value]


def _operation(name: str) -> Callable[[SetOperation], SetOperation]:
    def declare(operate: SetOperation) -> SetOperation:
        @SET.prototype.method(name)
        def method(realm: Realm, this: Value, other: Value) -> Value:
            return operate(realm, this_collection(this, "Set", name), SetRecord(realm, other, name))

        return operate

    return declare


def _members(realm: Realm, collection: KeyedCollection) -> Iterator[Value]:
    for member, _ in collection.pairs():
        realm.spend(ENTRY_COST)
        yield member


def _new_set(realm: Realm, members: Iterable[Value]) -> KeyedCollection:
    made = KeyedCollection(realm.intrinsic(SET.prototype), "Set")
    for member in members:
        made.add(member)
    return made


@_operation("union")
def union(realm: Realm, own: KeyedCollection, other: SetRecord) -> Value:
    others = other.members()
    result = _new_set(realm, _members(realm, own))
    for member in others:
        result.add(member)
    return result


@_operation("intersection")
def intersection(realm: Realm, own: KeyedCollection, other: SetRecord) -> Value:
    if len(own.entries) <= other.size:
        return _new_set(realm, filter(other.holds, _members(realm, own)))
    return _new_set(realm, filter(own.holds, other.members()))


@_operation("difference")
def difference(realm: Realm, own: KeyedCollection, other: SetRecord) -> Value:
    result = _new_set(realm, _members(realm, own))
    for member in filter(other.holds, _members(realm, result)) if len(own.entries) <= other.size else other.members():
        result.remove(member)
    return result


@_operation("symmetricDifference")
def symmetric_difference(realm: Realm, own: KeyedCollection, other: SetRecord) -> Value:
    others = other.members()
    result = _new_set(realm, _members(realm, own))
    for member in others:
        if own.holds(member):
            result.remove(member)
        else:
            result.add(member)
    return result


@_operation("isSubsetOf")
def is_subset_of(realm: Realm, own: KeyedCollection, other: SetRecord) -> Value:
    return len(own.entries) <= other.size and all(map(other.holds, _members(realm, own)))


@_operation("isSupersetOf")
def is_superset_of(realm: Realm, own: KeyedCollection, other: SetRecord) -> Value:
    return len(own.entries) >= other.size and not other.any_member(lambda member: not own.holds(member))


@_operation("isDisjointFrom")
def is_disjoint_from(realm: Realm, own: KeyedCollection, other: SetRecord) -> Value:
    if len(own.entries) <= other.size:
        return not any(map(other.holds, _members(realm, own)))
    return not other.any_member(own.holds)
