"""The typed array classes: https://tc39.es/ecma262/#sec-typedarray-objects"""

from __future__ import annotations

from whatlogs.engine.builtins.array.elements import Elements
from whatlogs.engine.builtins.binary.array_buffer import is_node_buffer, to_index
from whatlogs.engine.builtins.binary.data_view import BAD_START
from whatlogs.engine.builtins.binary.element_types import ELEMENT_TYPES
from whatlogs.engine.builtins.binary.typed_methods import METHODS, copy_into, create, fill_from, new_typed_array
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.arrays import TypedArray
from whatlogs.engine.core.buffers import ArrayBuffer, ElementType
from whatlogs.engine.core.conversions import is_constructor, is_nullish
from whatlogs.engine.core.describe import describe
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.iteration import get_iterator, get_iterator_from_method
from whatlogs.engine.core.operations import (
    get_method,
    get_prototype_from_constructor,
    ordinary_has_instance,
    require_callable,
    to_object,
)
from whatlogs.engine.core.values import HAS_INSTANCE, ITERATOR
from whatlogs.model.messages import Message
from whatlogs.model.notices import not_modelled

BAD_LENGTH = "Invalid typed array length: {}"

# It has no global name, so it goes by the path that the recorded names have for it.
TYPED_ARRAY = ClassBlueprint("Uint8Array.__proto__")
TYPED_ARRAY.value("name", "TypedArray", writable=False)
TYPED_ARRAY.species()
TYPED_ARRAY.prototype.include(METHODS)


@TYPED_ARRAY.constructor()
def construct_abstract(realm: Realm, new_target: JSObject) -> Value:
    raise type_error("Abstract class TypedArray not directly constructable")


@TYPED_ARRAY.method(HAS_INSTANCE)
def has_instance(realm: Realm, this: Value, value: Value) -> Value:
    if is_node_buffer(value):
        raise not_modelled("Buffer instanceof Uint8Array")
    return ordinary_has_instance(this, value)


@TYPED_ARRAY.method("of", length=0)
def of(realm: Realm, this: Value, *items: Value) -> Value:
    return fill_from(realm, create(realm, _require_constructor(this), float(len(items))), items)


@TYPED_ARRAY.method("from", length=1)
def from_(realm: Realm, this: Value, source: Value, mapper: Value, this_argument: Value) -> Value:
    constructor = _require_constructor(this)
    convert = None if mapper is None else require_callable(mapper)
    items = _elements(realm, source)
    values = (items.get(index) for index in range(items.length))
    mapped = (convert.call(this_argument, (v, float(index))) if convert else v for index, v in enumerate(values))
    return fill_from(realm, create(realm, constructor, float(items.length)), mapped)


def _require_constructor(this: Value) -> JSObject:
    if not is_constructor(this):
        raise type_error(Message.NOT_A_CONSTRUCTOR(callee=describe(this)))
    return this


def _elements(realm: Realm, source: Value) -> Elements:
    """What an iterable yields, or the elements of an array-like."""
    if is_nullish(source):
        get_iterator(realm, source)  # throws, in V8's words
    method = get_method(realm, source, ITERATOR)
    items = realm.new_array(get_iterator_from_method(realm, source, method).rest()) if method else source
    return Elements(realm, to_object(realm, items))


def _on_buffer(prototype: JSObject, element: ElementType, buffer: ArrayBuffer, start: Value, length: Value) -> Value:
    """https://tc39.es/ecma262/#sec-initializetypedarrayfromarraybuffer"""
    misaligned = f"of {element.name}Array should be a multiple of {element.size}"
    offset = to_index(start, BAD_START)
    if offset % element.size:
        raise range_error(f"start offset {misaligned}")
    count = None if length is None else to_index(length, BAD_LENGTH)
    buffer.require_attached("Construct")
    if count is None:
        if buffer.max_length is None and len(buffer.data) % element.size:
            raise range_error(f"byte length {misaligned}")
        if offset > len(buffer.data):
            raise range_error(BAD_START.format(offset))
    elif offset + count * element.size > len(buffer.data):
        raise range_error(BAD_LENGTH.format(count))
    return TypedArray(prototype, element, buffer, offset, None if count is None else count * element.size)


def _typed_array_class(name: str) -> ClassBlueprint:
    blueprint, element = ClassBlueprint(f"{name}Array", extends=TYPED_ARRAY), ELEMENT_TYPES[name]
    for holder in (blueprint, blueprint.prototype):
        holder.constant("BYTES_PER_ELEMENT", float(element.size))

    @blueprint.constructor(length=3, without_new=Message.BUILTIN_WITHOUT_NEW(name=blueprint.name, kind="typed array"))
    def construct(realm: Realm, new_target: JSObject, source: Value, start: Value, length: Value) -> Value:
        prototype = get_prototype_from_constructor(realm, new_target, blueprint.prototype)
        if isinstance(source, ArrayBuffer):
            return _on_buffer(prototype, element, source, start, length)
        if isinstance(source, TypedArray):
            source.require_in_bounds(realm, "Construct")
            return copy_into(realm, new_typed_array(realm, element, source.length, prototype), source)
        if not isinstance(source, JSObject):
            return new_typed_array(realm, element, to_index(source, BAD_LENGTH), prototype)
        items = _elements(realm, source)
        array = new_typed_array(realm, element, items.length, prototype)
        return fill_from(realm, array, map(items.get, range(items.length)))

    return blueprint


INT8, INT16, INT32, BIG_INT64 = map(_typed_array_class, ("Int8", "Int16", "Int32", "BigInt64"))
UINT8, UINT16, UINT32, BIG_UINT64 = map(_typed_array_class, ("Uint8", "Uint16", "Uint32", "BigUint64"))
FLOAT16, FLOAT32, FLOAT64 = map(_typed_array_class, ("Float16", "Float32", "Float64"))
UINT8_CLAMPED = _typed_array_class("Uint8Clamped")
