"""The `DataView` class: https://tc39.es/ecma262/#sec-dataview-objects"""

from __future__ import annotations

from whatlogs.engine.builtins.binary.array_buffer import to_index
from whatlogs.engine.builtins.binary.element_types import ELEMENT_TYPES
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.buffers import ArrayBuffer, DataView, ElementType
from whatlogs.engine.core.conversions import to_boolean
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.operations import get_prototype_from_constructor, require_receiver

BAD_START, BAD_LENGTH = "Start offset {} is outside the bounds of the buffer", "Invalid DataView length {}"
OUTSIDE = "Offset is outside the bounds of the DataView"

DATA_VIEW = ClassBlueprint("DataView")
DATA_VIEW.prototype.tag("DataView")


@DATA_VIEW.constructor(length=1)
def construct(realm: Realm, new_target: JSObject, buffer: Value, start: Value, length: Value) -> Value:
    if isinstance(buffer, Unknown):
        buffer.refuse()
    if not isinstance(buffer, ArrayBuffer):
        raise type_error("First argument to DataView constructor must be an ArrayBuffer")
    offset = to_index(start, BAD_START)
    buffer.require_attached("DataView")
    if offset > len(buffer.data):
        raise range_error(BAD_START.format(offset))
    size = None if length is None else to_index(length, BAD_LENGTH)
    if offset + (size or 0) > len(buffer.data):
        raise range_error(BAD_LENGTH.format(size))
    return DataView(get_prototype_from_constructor(realm, new_target, DATA_VIEW.prototype), buffer, offset, size)


@DATA_VIEW.prototype.getter("buffer")
def get_buffer(realm: Realm, this: Value) -> Value:
    return require_receiver(this, DataView, "DataView.prototype.buffer").buffer


@DATA_VIEW.prototype.getter("byteLength")
def get_byte_length(realm: Realm, this: Value) -> Value:
    return float(_measurable(realm, this, "byteLength").byte_length)


@DATA_VIEW.prototype.getter("byteOffset")
def get_byte_offset(realm: Realm, this: Value) -> Value:
    return float(_measurable(realm, this, "byteOffset").offset)


def _measurable(realm: Realm, this: Value, name: str) -> DataView:
    view = require_receiver(this, DataView, f"DataView.prototype.{name}")
    view.require_in_bounds(realm, f"get DataView.prototype.{name}")
    return view


def _declare_access(element: ElementType) -> None:
    def locate(realm: Realm, view: DataView, index: int, method: str) -> slice:
        view.require_in_bounds(realm, method)
        if index + element.size > view.byte_length:
            raise range_error(OUTSIDE)
        return slice(view.offset + index, view.offset + index + element.size)

    @DATA_VIEW.prototype.method(f"get{element.name}", length=1)
    def get(realm: Realm, this: Value, position: Value, little_endian: Value) -> Value:
        view = require_receiver(this, DataView, method := f"DataView.prototype.get{element.name}")
        place = locate(realm, view, to_index(position, OUTSIDE), method)
        data = view.buffer.data[place]
        return element.decode(data if to_boolean(little_endian) else data[::-1])

    @DATA_VIEW.prototype.method(f"set{element.name}", length=2)
    def put(realm: Realm, this: Value, position: Value, value: Value, little_endian: Value) -> Value:
        view = require_receiver(this, DataView, method := f"DataView.prototype.set{element.name}")
        index, data = to_index(position, OUTSIDE), element.encode(value)
        view.buffer.data[locate(realm, view, index, method)] = data if to_boolean(little_endian) else data[::-1]
        return None


for _element in ELEMENT_TYPES.values():
    if _element.name != "Uint8Clamped":
        _declare_access(_element)
