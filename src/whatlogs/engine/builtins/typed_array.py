"""Typed arrays, without the buffers behind them: https://tc39.es/ecma262/#sec-typedarray-objects"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from whatlogs.engine.builtins.array import ARRAY
from whatlogs.engine.builtins.math import to_float32
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.arrays import TypedArray, check_array_size, reserve_items
from whatlogs.engine.core.conversions import to_integer_or_infinity, to_number, to_string
from whatlogs.engine.core.describe import peek
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.iteration import get_iterator_from_method
from whatlogs.engine.core.numbers import uint32
from whatlogs.engine.core.operations import (
    create_list_from_array_like,
    get_method,
    get_prototype_from_constructor,
    ordinary_has_instance,
    require_receiver,
)
from whatlogs.engine.core.values import HAS_INSTANCE, ITERATOR, TO_STRING_TAG
from whatlogs.model.notices import not_modelled

# These do to a typed array just what they do to any array-like object.
GENERIC_METHODS = (
    *("at", "entries", "every", "fill", "find", "findIndex", "findLast", "findLastIndex", "forEach", "includes"),
    *("indexOf", "join", "keys", "lastIndexOf", "reduce", "reduceRight", "reverse", "some", "toString", "values"),
)

# It has no global name, so it goes by the path that the recorded names have for it.
TYPED_ARRAY = ClassBlueprint("Uint8Array.__proto__")
TYPED_ARRAY.value("name", "TypedArray", writable=False)
TYPED_ARRAY.prototype.members.update({key: ARRAY.prototype.members[key] for key in (*GENERIC_METHODS, ITERATOR)})


@TYPED_ARRAY.constructor()
def construct_abstract(realm: Realm, new_target: JSObject) -> Value:
    raise type_error("Abstract class TypedArray not directly constructable")


@TYPED_ARRAY.method(HAS_INSTANCE)
def has_instance(realm: Realm, this: Value, value: Value) -> Value:
    """Model: Node's Buffer is a Uint8Array, but ours is not built on this one."""
    if isinstance(value, JSObject) and peek(value, TO_STRING_TAG) == "Uint8Array":
        raise not_modelled("Buffer instanceof Uint8Array")
    return ordinary_has_instance(this, value)


@TYPED_ARRAY.prototype.getter("length")
def length(realm: Realm, this: Value) -> Value:
    return float(len(require_receiver(this, TypedArray, "get TypedArray.prototype.length").items))


@TYPED_ARRAY.prototype.getter(TO_STRING_TAG)
def tag(realm: Realm, this: Value) -> Value:
    return this.kind if isinstance(this, TypedArray) else None


def _initial_items(realm: Realm, source: Value, narrow: Callable[[float], float]) -> list[float]:
    if isinstance(source, JSObject):
        method = get_method(realm, source, ITERATOR)
        values = (
            get_iterator_from_method(realm, source, method).rest()
            if method
            else create_list_from_array_like(realm, source)
        )
        return [narrow(to_number(value)) for value in values]
    if (size := to_integer_or_infinity(source)) < 0:
        raise range_error(f"Invalid typed array length: {to_string(source)}")
    check_array_size(size)
    reserve_items(realm, 0, int(size))
    return [0.0] * int(size)


def _typed_array_class(kind: str, size: int, narrow: Callable[[float], float]) -> ClassBlueprint:
    blueprint = ClassBlueprint(kind, extends=TYPED_ARRAY)
    for holder in (blueprint, blueprint.prototype):
        holder.constant("BYTES_PER_ELEMENT", float(size))

    @blueprint.constructor(length=3)
    def construct(realm: Realm, new_target: JSObject, source: Value) -> Value:
        prototype = get_prototype_from_constructor(realm, new_target, blueprint.prototype)
        return TypedArray(prototype, kind, _initial_items(realm, source, narrow), narrow)

    return blueprint


def _wrap(bits: int, lowest: int, number: float) -> float:
    return float((uint32(number) - lowest) % (1 << bits) + lowest)


def _clamp(number: float) -> float:
    return float(round(min(number, 255))) if number > 0 else 0.0


INT8 = _typed_array_class("Int8Array", 1, partial(_wrap, 8, -(2**7)))
INT16 = _typed_array_class("Int16Array", 2, partial(_wrap, 16, -(2**15)))
INT32 = _typed_array_class("Int32Array", 4, partial(_wrap, 32, -(2**31)))
UINT8 = _typed_array_class("Uint8Array", 1, partial(_wrap, 8, 0))
UINT8_CLAMPED = _typed_array_class("Uint8ClampedArray", 1, _clamp)
UINT16 = _typed_array_class("Uint16Array", 2, partial(_wrap, 16, 0))
UINT32 = _typed_array_class("Uint32Array", 4, partial(_wrap, 32, 0))
FLOAT32 = _typed_array_class("Float32Array", 4, to_float32)
FLOAT64 = _typed_array_class("Float64Array", 8, float)
