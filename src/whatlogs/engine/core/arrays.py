"""Array exotic objects: https://tc39.es/ecma262/#sec-array-exotic-objects"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from whatlogs.engine.core.buffers import ArrayBuffer, ElementType, View
from whatlogs.engine.core.conversions import to_number, to_uint32
from whatlogs.engine.core.costs import ITEMS_PER_UNIT, OWN_KEY_COST, SPARSE_ITEM_COST
from whatlogs.engine.core.errors import range_error
from whatlogs.engine.core.fuel import charge
from whatlogs.engine.core.numbers import number_to_string, string_to_number
from whatlogs.engine.core.objects import ExoticObject, JSObject, to_slot
from whatlogs.engine.core.properties import DataProperty, Descriptor, Property, apply_descriptor
from whatlogs.engine.core.values import MISSING, Key, Missing, Value, array_index
from whatlogs.model import limits
from whatlogs.model.messages import Message
from whatlogs.model.notices import Problem, Refusal, not_modelled

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm

LONGEST_GAP = 100_000


def check_array_size(length: float) -> None:
    if length > limits.ARRAY_ITEMS:
        raise Refusal(Problem.ARRAY_TOO_LONG, limit=limits.ARRAY_ITEMS)


def reserve_items(realm: Realm, length: int, new_length: int) -> None:
    """Checks and pays for a list that is about to grow in one step."""
    check_array_size(new_length)
    realm.spend(max(new_length - length, 0) // ITEMS_PER_UNIT)


class Array(ExoticObject):
    """While it is `dense`, `items` holds every element, with MISSING for holes, and may be edited directly.

    A long gap, an element with unusual attributes, or losing extensibility moves the elements to `slots` for good.
    """

    class_name = "Array"
    dense = True
    _sparse_length = 0
    _length_writable = True

    def __init__(self, realm: Realm, prototype: JSObject | None, items: Iterable[Value | Missing] = ()) -> None:
        self._realm = realm
        self.prototype = prototype
        self.slots = {}
        self.items = list(items)

    @property
    def length(self) -> int:
        return len(self.items) if self.dense else self._sparse_length

    def can_append(self, root: JSObject, index: int | None = None) -> bool:
        """Whether no prototype, up to Object.prototype as `root`, can have the next element, or that at `index`."""
        parent = self.prototype
        if not self.dense or type(parent) is not Array or parent.items or parent.prototype is not root:
            return False
        return not parent._sparse_length and f"{len(self.items) if index is None else index}" not in root.slots

    def append(self, item: Value) -> None:
        if len(self.items) >= limits.ARRAY_ITEMS:
            check_array_size(len(self.items) + 1)
        self.items.append(item)

    def is_array(self) -> bool:
        return True

    def prevent_extensions(self) -> bool:
        self._make_sparse()
        return super().prevent_extensions()

    def get_own_property(self, key: Key) -> Property | None:
        if key == "length":
            return DataProperty(float(self.length), self._length_writable, configurable=False)
        if (item := self._item(key)) is not MISSING:
            return DataProperty(item, enumerable=True)
        return super().get_own_property(key)

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        if key == "length":
            return float(self.length)
        item = self._item(key) if type(key) is str and key.isdigit() else MISSING
        return JSObject.get(self, key, receiver) if item is MISSING else item

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if key == "length":
            return self._define_length(change)
        index = array_index(key)
        if index is None:
            return super().define_own_property(key, change)
        can_grow = self.extensible and (index < self.length or self._length_writable)
        changed = apply_descriptor(self.get_own_property(key), change, can_grow)
        if changed is None:
            return False
        slot = to_slot(changed)
        if index >= self.length:
            self._grow(index + 1)
        if self.dense and not isinstance(slot, Property):
            self.items[index] = slot
        else:
            self._make_sparse()
            self.slots[key] = slot
        return True

    def delete(self, key: Key) -> bool:
        if (index := array_index(key)) is not None and index < len(self.items):
            self.items[index] = MISSING
            return True
        return super().delete(key)

    def own_keys(self) -> list[Key]:
        self._realm.step(OWN_KEY_COST * len(self.items))
        stored = super().own_keys()
        split = sum(array_index(key) is not None for key in stored)
        elements = (str(index) for index, item in enumerate(self.items) if item is not MISSING)
        return [*elements, *stored[:split], "length", *stored[split:]]

    def _item(self, key: Key) -> Value | Missing:
        index = array_index(key)
        return self.items[index] if index is not None and index < len(self.items) else MISSING

    def _define_length(self, change: Descriptor) -> bool:
        """https://tc39.es/ecma262/#sec-arraysetlength"""
        length = self.length
        if change.value is not MISSING:
            length = to_uint32(change.value)
            if length != to_number(change.value):
                raise range_error(Message.ARRAY_LENGTH())
            change = change._replace(value=float(length))
        if apply_descriptor(self.get_own_property("length"), change, extensible=True) is None:
            return False
        if length > self.length:
            self._grow(length)
        elif length < self.length:
            self._shrink(length)
        if change.writable is False:
            self._make_sparse()
            self._length_writable = False
        return self.length == length

    def _grow(self, length: int) -> None:
        if length - self.length > LONGEST_GAP and length > limits.ARRAY_ITEMS:
            self._make_sparse()
        if self.dense:
            reserve_items(self._realm, len(self.items), length)
            self.items.extend([MISSING] * (length - len(self.items)))
        else:
            self._sparse_length = length

    def _shrink(self, length: int) -> None:
        if self.dense:
            del self.items[length:]
            return
        self._realm.step(OWN_KEY_COST * len(self.slots))
        removed = (index for key in self.slots if (index := array_index(key)) is not None and index >= length)
        for index in sorted(removed, reverse=True):
            if not self.delete(str(index)):
                length = index + 1
                break
        self._sparse_length = length

    def _make_sparse(self) -> None:
        if self.dense:
            self._realm.spend(len(self.items) + SPARSE_ITEM_COST * (len(self.items) - self.items.count(MISSING)))
            self.slots.update((str(index), item) for index, item in enumerate(self.items) if item is not MISSING)
            self._sparse_length, self.dense = len(self.items), False
            self.items.clear()


class TypedArray(View, ExoticObject):
    """A buffer seen as an array of numbers: https://tc39.es/ecma262/#sec-typedarray-exotic-objects"""

    def __init__(
        self, prototype: JSObject, element: ElementType, buffer: ArrayBuffer, offset: int, fixed_size: int | None
    ) -> None:
        super().__init__(prototype, buffer, offset, fixed_size)
        self.element = element
        self.kind = f"{element.name}Array"

    @property
    def byte_length(self) -> int:
        return self.length * self.element.size

    @property
    def length(self) -> int:
        return super().byte_length // self.element.size

    def put(self, index: int | None, value: Value) -> None:
        """Converts the value, and then stores it if there is such an element."""
        data = self.element.encode(value)
        if index is not None and index < self.length:
            start = self.offset + index * len(data)
            self.buffer.data[start : start + len(data)] = data

    def get_own_property(self, key: Key) -> Property | None:
        if (index := self._index(key)) is None:
            return super().get_own_property(key)
        item = self.element.decode(self.buffer.data, self.offset + index * self.element.size)
        return DataProperty(item, enumerable=True)

    def has_property(self, key: Key) -> bool:
        return self._index(key) is not None if _is_numeric(key) else super().has_property(key)

    def get(self, key: Key, receiver: Value | Missing = MISSING) -> Value:
        if (own := self.get_own_property(key)) is None and _is_numeric(key):
            return None
        return own.value if isinstance(own, DataProperty) else super().get(key, receiver)

    def set(self, key: Key, value: Value, receiver: Value) -> bool:
        if not _is_numeric(key):
            return super().set(key, value, receiver)
        if receiver is not self:
            return self._index(key) is None or super().set(key, value, receiver)
        self.put(array_index(key), value)
        return True

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if not _is_numeric(key):
            return super().define_own_property(key, change)
        if self._index(key) is None or change != Descriptor(change.value, True, True, True):
            raise not_modelled(f"Object.defineProperty({self.kind}, {key})")
        if change.value is not MISSING:
            self.put(array_index(key), change.value)
        return True

    def delete(self, key: Key) -> bool:
        return self._index(key) is None and super().delete(key)

    def own_keys(self) -> list[Key]:
        charge(OWN_KEY_COST * self.length)
        return [*map(str, range(self.length)), *super().own_keys()]

    def _index(self, key: Key) -> int | None:
        index = array_index(key)
        return index if index is not None and index < self.length else None


def _is_numeric(key: Key) -> bool:
    """https://tc39.es/ecma262/#sec-canonicalnumericindexstring"""
    if not isinstance(key, str) or key[:1] not in "0123456789-IN":
        return False
    return array_index(key) is not None or key == "-0" or number_to_string(string_to_number(key)) == key
