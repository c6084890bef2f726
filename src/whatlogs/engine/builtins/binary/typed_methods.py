"""The methods of typed arrays: https://tc39.es/ecma262/#sec-properties-of-the-%typedarrayprototype%-object"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator

from whatlogs.engine.builtins.array import ARRAY
from whatlogs.engine.builtins.array.elements import Elements
from whatlogs.engine.builtins.array.sorting import require_comparator, sorted_items
from whatlogs.engine.builtins.binary.array_buffer import is_node_buffer, new_array_buffer
from whatlogs.engine.builtins.indices import existing_index, relative_index
from whatlogs.engine.core import Blueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.arrays import TypedArray, check_array_size
from whatlogs.engine.core.buffers import ElementType
from whatlogs.engine.core.conversions import to_boolean, to_integer_or_infinity, to_number
from whatlogs.engine.core.costs import BYTES_PER_UNIT, ITEM_PROPERTY_COST, SORTED_ITEM_COST
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.operations import require_callable, require_receiver, species_constructor, to_object
from whatlogs.engine.core.values import ITERATOR, TO_STRING_TAG
from whatlogs.model.notices import not_modelled

# These do to a typed array just what they do to any array-like object. Each has its `length`.
GENERIC_METHODS = {
    **dict.fromkeys(("entries", "keys", "values", "reverse", "toLocaleString"), 0),
    **dict.fromkeys(("at", "every", "find", "findIndex", "findLast", "findLastIndex", "forEach", "includes"), 1),
    **dict.fromkeys(("indexOf", "join", "lastIndexOf", "reduce", "reduceRight", "some"), 1),
    "copyWithin": 2,
}

METHODS = Blueprint("Uint8Array.__proto__.prototype")
# A copy of Array's methods that no puzzle can replace.
ARRAY_METHODS = Blueprint("%Array.prototype%")
ARRAY_METHODS.members.update({name: ARRAY.prototype.members[name] for name in GENERIC_METHODS})


def new_typed_array(realm: Realm, element: ElementType, length: int, prototype: JSObject | None = None) -> TypedArray:
    check_array_size(length)
    buffer = new_array_buffer(realm, length * element.size)
    return TypedArray(prototype or realm.intrinsic(f"{element.name}Array.prototype"), element, buffer, 0, None)


def create(realm: Realm, constructor: JSObject, *arguments: Value) -> TypedArray:
    """https://tc39.es/ecma262/#sec-typedarraycreatefromctor"""
    array = _validate(realm, constructor.construct(arguments, constructor), "constructor")
    if isinstance(length := arguments[0], float) and array.length < length:
        raise type_error("Derived TypedArray constructor created an array which was too small")
    return array


def fill_from(realm: Realm, array: TypedArray, values: Iterable[Value], start: int = 0) -> TypedArray:
    for index, value in enumerate(values, start):
        realm.spend(ITEM_PROPERTY_COST)
        array.put(index, value)
    return array


def copy_into(realm: Realm, array: TypedArray, source: TypedArray, start: int = 0) -> TypedArray:
    """The two may share a buffer, so the source is read in full first."""
    if array.element.is_bigint != source.element.is_bigint:
        raise type_error("Cannot mix BigInt and other types, use explicit conversions")
    if array.element is not source.element:
        return fill_from(realm, array, _items(realm, source), start)
    realm.spend(source.byte_length // BYTES_PER_UNIT)
    array.write_bytes(start * array.element.size, source.read_bytes())
    return array


def _items(realm: Realm, array: TypedArray) -> list[float]:
    realm.spend(array.length * SORTED_ITEM_COST)
    data = array.read_bytes()
    return [array.element.decode(data, offset) for offset in range(0, len(data), array.element.size)]


def _require_typed(this: Value) -> TypedArray:
    if isinstance(this, Unknown):
        this.refuse()
    if is_node_buffer(this):
        raise not_modelled("Buffer as a Uint8Array")
    if not isinstance(this, TypedArray):
        raise type_error("this is not a typed array.")
    return this


def _validate(realm: Realm, this: Value, method: str) -> TypedArray:
    array = _require_typed(this)
    array.require_in_bounds(realm, f"%TypedArray%.prototype.{method}")
    return array


def _species_create(realm: Realm, source: TypedArray, *arguments: Value) -> TypedArray:
    array = create(realm, species_constructor(source, realm.intrinsic(source.kind)), *arguments)
    if array.element.is_bigint != source.element.is_bigint:
        raise type_error("Content type mismatch")
    return array


def _declare_getter(name: str, read: Callable[[TypedArray], Value]) -> None:
    @METHODS.getter(name)
    def get(realm: Realm, this: Value) -> Value:
        return read(require_receiver(this, TypedArray, f"get TypedArray.prototype.{name}"))


def _declare_generic(name: str, length: int) -> None:
    @METHODS.method(name, length)
    def method(realm: Realm, this: Value, *arguments: Value) -> Value:
        """Model: Array's methods read the `length` property, and take elements lost on the way for holes."""
        array = _validate(realm, this, name)
        if array.get("length") != (before := array.length):
            raise not_modelled(f"{array.kind}.prototype.{name} (redefined length)")
        result = require_callable(realm.intrinsic(ARRAY_METHODS).get(name)).call(array, arguments)
        if array.length < before:
            raise not_modelled(f"{array.kind}.prototype.{name} (shrinking buffer)")
        return result


_declare_getter("buffer", lambda array: array.buffer)
_declare_getter("byteLength", lambda array: float(array.byte_length))
_declare_getter("byteOffset", lambda array: float(array.offset if array.in_bounds else 0))
_declare_getter("length", lambda array: float(array.length))
for _name, _length in GENERIC_METHODS.items():
    _declare_generic(_name, _length)
METHODS.alias(ITERATOR, "values")
METHODS.members["toString"] = ARRAY.prototype.members["toString"]


@METHODS.getter(TO_STRING_TAG)
def tag(realm: Realm, this: Value) -> Value:
    return this.kind if isinstance(this, TypedArray) else None


def _visit(realm: Realm, array: TypedArray, callback: Value, this: Value) -> Iterator[tuple[Value, Value]]:
    """Each element and the callback's result. The callback is checked at once."""
    call, items = require_callable(callback).call, map(Elements(realm, array, 0).get, range(array.length))
    return ((item, call(this, (item, float(index), array))) for index, item in enumerate(items))


@METHODS.method("map", length=1)
def map_(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    array = _validate(realm, this, "map")
    visits = _visit(realm, array, callback, this_argument)
    return fill_from(realm, _species_create(realm, array, float(array.length)), (result for _, result in visits))


@METHODS.method("filter", length=1)
def filter_(realm: Realm, this: Value, callback: Value, this_argument: Value) -> Value:
    array = _validate(realm, this, "filter")
    kept = [item for item, result in _visit(realm, array, callback, this_argument) if to_boolean(result)]
    return fill_from(realm, _species_create(realm, array, float(len(kept))), kept)


@METHODS.method("fill", length=1)
def fill(realm: Realm, this: Value, value: Value, start: Value, end: Value) -> Value:
    array = _validate(realm, this, "fill")
    length, data = array.length, array.element.encode(value)
    indices = range(relative_index(start, length), relative_index(end, length, length))
    _validate(realm, array, "fill")
    realm.spend(len(indices) * len(data) // BYTES_PER_UNIT)
    array.write_bytes(indices.start * len(data), data * len(indices))
    return array


@METHODS.method("set", length=1)
def set_(realm: Realm, this: Value, source: Value, position: Value) -> Value:
    array, start = _require_typed(this), to_integer_or_infinity(position)
    if start < 0:
        raise range_error("offset is out of bounds")
    room = _validate(realm, array, "set").length - start
    items = (
        _validate(realm, source, "set") if isinstance(source, TypedArray) else Elements(realm, to_object(realm, source))
    )
    if items.length > room:
        raise range_error("offset is out of bounds")
    if isinstance(items, TypedArray):
        copy_into(realm, array, items, int(start))
    else:
        fill_from(realm, array, map(items.get, range(items.length)), int(start))
    return None


def _span(array: TypedArray, start: Value, end: Value) -> range:
    length = array.length
    return range(relative_index(start, length), relative_index(end, length, length))


@METHODS.method("slice")
def slice_(realm: Realm, this: Value, start: Value, end: Value) -> Value:
    array = _validate(realm, this, "slice")
    indices, size = _span(array, start, end), array.element.size
    result = _species_create(realm, array, float(len(indices)))
    if indices:
        count = max(min(indices.stop, _validate(realm, array, "slice").length) - indices.start, 0)
        part = TypedArray(array, array.element, array.buffer, array.offset + indices.start * size, count * size)
        copy_into(realm, result, part)
    return result


@METHODS.method("subarray")
def subarray(realm: Realm, this: Value, start: Value, end: Value) -> Value:
    array = _require_typed(this)
    indices = _span(array, start, end)
    follows_buffer = end is None and array.fixed_size is None and array.buffer.max_length is not None
    offset = float(array.offset + indices.start * array.element.size)
    return _species_create(realm, array, array.buffer, offset, *(() if follows_buffer else (float(len(indices)),)))


def _sorted(realm: Realm, array: TypedArray, comparator: JSObject | None) -> Iterable[Value]:
    items = _items(realm, array)
    if comparator is None:  # by value, with -0 before 0 and NaN last
        return sorted(items, key=lambda n: (math.inf, 2.0) if math.isnan(n) else (n, math.copysign(1, n)))
    printed = realm.output.units
    result = sorted_items(realm, [*items], comparator)
    if realm.output.units != printed:  # V8 compares these in another order than an array's elements
        raise not_modelled(f"{array.kind}.prototype.sort (a comparator that prints)")
    return result


@METHODS.method("sort")
def sort(realm: Realm, this: Value, comparator: Value) -> Value:
    compare, array = require_comparator(comparator), _validate(realm, this, "sort")
    return fill_from(realm, array, _sorted(realm, array, compare))


@METHODS.method("toSorted")
def to_sorted(realm: Realm, this: Value, comparator: Value) -> Value:
    compare, array = require_comparator(comparator), _validate(realm, this, "toSorted")
    return fill_from(realm, new_typed_array(realm, array.element, array.length), _sorted(realm, array, compare))


@METHODS.method("toReversed")
def to_reversed(realm: Realm, this: Value) -> Value:
    array = _validate(realm, this, "toReversed")
    return fill_from(realm, new_typed_array(realm, array.element, array.length), reversed(_items(realm, array)))


@METHODS.method("with")
def with_(realm: Realm, this: Value, position: Value, value: Value) -> Value:
    array = _validate(realm, this, "with")
    length = array.length
    index, data = existing_index(to_number(position), length), array.element.encode(value)
    if index is None or index >= array.length:
        raise range_error("Invalid typed array index")
    result = copy_into(realm, new_typed_array(realm, array.element, length), array)
    result.write_bytes(index * len(data), data)
    return result
