"""Arrays and array-likes by index, so that each method is written once for both."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from whatlogs.engine.core import NULL, JSObject, Realm, Value
from whatlogs.engine.core.arrays import Array, check_array_size, reserve_items
from whatlogs.engine.core.conversions import is_constructor
from whatlogs.engine.core.costs import ITEM_DIRECT_COST, ITEM_PROPERTY_COST, ITEM_READ_COST
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.numbers import MAX_SAFE_INTEGER
from whatlogs.engine.core.operations import (
    create_data_property_or_throw,
    delete_property_or_throw,
    length_of_array_like,
    set_or_throw,
    to_object,
)
from whatlogs.engine.core.properties import Descriptor
from whatlogs.engine.core.values import MAX_ARRAY_LENGTH, MISSING, SPECIES, Key, Missing, array_index
from whatlogs.model.limits import ARRAY_ITEMS
from whatlogs.model.messages import Message


class Elements:
    """An array or array-like object, read and written by index. `length` is read once, as in the standard."""

    __slots__ = ("_items", "length", "realm", "target")

    def __init__(self, realm: Realm, target: JSObject, length: int | None = None) -> None:
        self.realm = realm
        self.target = target
        self.length = length_of_array_like(target) if length is None else length
        # An array empties this very list when it stops being dense.
        self._items = target.items if type(target) is Array else []

    def get(self, index: int) -> Value:
        if index < len(self._items) and (item := self._items[index]) is not MISSING:
            self.realm.spend(ITEM_DIRECT_COST)
            return item
        self.realm.spend(ITEM_READ_COST)
        return self.target.get(str(index))

    def find(self, index: int) -> Value | Missing:
        """The element at an index, or MISSING for a hole."""
        if index < len(self._items) and (item := self._items[index]) is not MISSING:
            self.realm.spend(ITEM_DIRECT_COST)
            return item
        self.realm.spend(ITEM_PROPERTY_COST)
        return self.target.get(str(index)) if self.target.has_property(str(index)) else MISSING

    def present(self, indices: Iterable[int] | None = None) -> Iterator[tuple[int, Value]]:
        items, skipping = self._items, False
        for index in range(self.length) if indices is None else indices:
            if skipping and items[index] is MISSING:
                self.realm.spend(1)
            elif (item := self.find(index)) is MISSING:
                skipping = self.plain() is not None  # no code can change that before the next element is yielded
            else:
                skipping = False
                yield index, item

    def all_present(self, *, backwards: bool = False) -> Iterator[tuple[int, Value]]:
        """As `present`, for a caller that goes to the end. An array without holes is paid for at once."""
        items, indices = self._items, range(self.length)[:: -1 if backwards else 1]
        if len(items) != self.length or MISSING in items:
            yield from self.present(indices)
            return
        self.realm.spend(ITEM_DIRECT_COST * len(items))
        for index in indices:
            item = items[index] if index < len(items) else MISSING  # the caller may have changed the array
            if item is not MISSING or (item := self.find(index)) is not MISSING:
                yield index, item

    def read(self, indices: range) -> list[Value]:
        check_array_size(len(indices))
        return [self.get(index) for index in indices]

    def put(self, index: int, value: Value | Missing) -> None:
        """Assigns, or deletes for MISSING."""
        direct = index < len(self._items) and self._items[index] is not MISSING
        self.realm.spend(ITEM_DIRECT_COST if direct else ITEM_PROPERTY_COST)
        if direct:
            self._items[index] = value
        elif value is MISSING:
            delete_property_or_throw(self.target, str(index))
        else:
            set_or_throw(self.target, str(index), value)

    def create(self, index: int, value: Value) -> None:
        items = self._items
        if index < len(items):
            items[index] = value
        elif index == len(items) and (items or (type(self.target) is Array and self.target.dense)):
            if index >= ARRAY_ITEMS:
                check_array_size(index + 1)
            items.append(value)
        else:
            self.realm.spend(ITEM_PROPERTY_COST)
            create_data_property_or_throw(self.target, str(index), value)

    def copy(self, source: Elements, start: int, stop: int, to: int) -> None:
        """Creates, from `to` on, the elements that `source` has in that range."""
        mine, theirs = self.plain(), source.plain()
        if mine is not None and theirs is not None and to == len(mine):
            reserve_items(self.realm, to, to + stop - start)
            mine += theirs[start:stop]
        else:
            for index, item in source.present(range(start, stop)):
                self.create(to + index - start, item)

    def move(self, start: int, to: int, count: int, *, backwards: bool) -> None:
        for offset in reversed(range(count)) if backwards else range(count):
            self.put(to + offset, self.find(start + offset))

    def set_length(self, length: int) -> None:
        if not (type(self.target) is Array and self.target.dense and length == len(self._items)):
            set_or_throw(self.target, "length", float(length))

    def plain(self) -> list[Value | Missing] | None:
        """The array's own list, if editing it directly has the same effect as the standard's steps."""
        target, root = self.target, self.realm.object_prototype
        if type(target) is not Array or not target.dense or len(target.items) != self.length:
            return None
        parent = target.prototype
        if type(parent) is not Array or parent.length or parent.prototype is not root:
            return None
        return None if _has_an_index(tuple(root.slots)) else target.items


@lru_cache(maxsize=1)  # Object.prototype's keys seldom change
def _has_an_index(keys: tuple[Key, ...]) -> bool:
    return any(array_index(key) is not None for key in keys)


def this_object(realm: Realm, this: Value, method: str) -> JSObject:
    """The receiver of an array method. V8 names the `method` in only some of the errors."""
    if method and (this is None or this is NULL):
        raise type_error(Message.ARRAY_METHOD_ON_NULLISH(method=method, base="undefined" if this is None else "null"))
    return to_object(realm, this)


def elements_of(realm: Realm, this: Value, method: str = "") -> Elements:
    return Elements(realm, this_object(realm, this, method))


def check_length(length: int) -> None:
    if length > MAX_ARRAY_LENGTH:
        raise range_error(Message.ARRAY_LENGTH())


def check_safe_length(length: int) -> None:
    if length > MAX_SAFE_INTEGER:
        raise type_error(Message.ARRAY_LENGTH.value)


def array_create(realm: Realm, length: float) -> Array:
    array = realm.new_array()
    if length:
        array.define_own_property("length", Descriptor(float(length)))
    return array


def array_species_create(source: Elements, length: int) -> Elements:
    """https://tc39.es/ecma262/#sec-arrayspeciescreate, but a plain array starts empty, to be appended to."""
    realm = source.realm
    constructor = source.target.get("constructor") if source.target.is_array() else None
    if isinstance(constructor, JSObject):
        species = constructor.get(SPECIES)
        constructor = None if species is NULL else species
    if constructor is None or constructor is realm.intrinsic("Array"):
        check_length(length)
        return Elements(realm, realm.new_array(), 0)
    if not is_constructor(constructor):
        raise type_error(Message.NOT_A_CONSTRUCTOR(callee="object.constructor[Symbol.species]"))
    return Elements(realm, constructor.construct((float(length),), constructor), length)
