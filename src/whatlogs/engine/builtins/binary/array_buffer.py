"""The `ArrayBuffer` class: https://tc39.es/ecma262/#sec-arraybuffer-objects"""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.builtins.indices import relative_index
from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.arrays import check_array_size
from whatlogs.engine.core.buffers import ArrayBuffer, View
from whatlogs.engine.core.conversions import to_integer_or_infinity
from whatlogs.engine.core.costs import BYTES_PER_UNIT
from whatlogs.engine.core.describe import describe, peek
from whatlogs.engine.core.errors import range_error, type_error
from whatlogs.engine.core.numbers import MAX_SAFE_INTEGER
from whatlogs.engine.core.operations import get_prototype_from_constructor, require_receiver, species_constructor
from whatlogs.engine.core.values import TO_STRING_TAG

WIDEST_ELEMENT = 8  # bytes

ARRAY_BUFFER = ClassBlueprint("ArrayBuffer")
ARRAY_BUFFER.species()
ARRAY_BUFFER.prototype.tag("ArrayBuffer")


def to_index(value: Value, complaint: str) -> int:
    """https://tc39.es/ecma262/#sec-toindex. The value replaces `{}` in the complaint."""
    index = to_integer_or_infinity(value)
    if not 0 <= index <= MAX_SAFE_INTEGER:
        raise range_error(complaint.format(describe(value)))
    return int(index)


def allocate(realm: Realm, size: int) -> bytearray:
    """Zeroed bytes, checked and paid for."""
    check_array_size(size / WIDEST_ELEMENT)
    realm.spend(size // BYTES_PER_UNIT)
    return bytearray(size)


def new_array_buffer(realm: Realm, size: int, start: bytes | bytearray = b"", most: int | None = None) -> ArrayBuffer:
    """A buffer that begins with as much of `start` as fits."""
    data = allocate(realm, size)
    data[: len(start)] = start[:size]
    return ArrayBuffer(realm.intrinsic(ARRAY_BUFFER.prototype), data, most)


def is_node_buffer(value: Value) -> bool:
    """Model: Node's Buffer is a Uint8Array, but ours is not built on this one."""
    return isinstance(value, JSObject) and not isinstance(value, View) and peek(value, TO_STRING_TAG) == "Uint8Array"


@ARRAY_BUFFER.constructor(length=1)
def construct(realm: Realm, new_target: JSObject, length: Value, options: Value) -> Value:
    size, most = to_index(length, "Invalid array buffer length"), None
    wanted = options.get("maxByteLength") if realm.engine.edition >= 2024 and isinstance(options, JSObject) else None
    if wanted is not None:
        most = to_index(wanted, "Invalid array buffer max length")
        if size > most:
            raise range_error("Invalid array buffer max length")
    prototype = get_prototype_from_constructor(realm, new_target, ARRAY_BUFFER.prototype)
    return ArrayBuffer(prototype, allocate(realm, size), most)


@ARRAY_BUFFER.method("isView")
def is_view(realm: Realm, this: Value, value: Value) -> Value:
    if isinstance(value, Unknown):
        value.refuse()
    return isinstance(value, View) or is_node_buffer(value)


@ARRAY_BUFFER.prototype.method("slice")
def slice_(realm: Realm, this: Value, start: Value, end: Value) -> Value:
    method = "ArrayBuffer.prototype.slice"
    buffer = require_receiver(this, ArrayBuffer, method)
    buffer.require_attached(method)
    length = len(buffer.data)
    first = relative_index(start, length)
    size = max(relative_index(end, length, length) - first, 0)
    species = species_constructor(buffer, realm.intrinsic(ARRAY_BUFFER))
    copy = require_receiver(species.construct((float(size),), species), ArrayBuffer, method)
    copy.require_attached(method)
    if copy is buffer:
        raise type_error("ArrayBuffer subclass returned this from species constructor")
    if len(copy.data) < size:
        raise type_error("ArrayBuffer subclass returned too short a buffer")
    buffer.require_attached(method)
    realm.spend(size // BYTES_PER_UNIT)
    part = buffer.data[first : first + size]
    copy.data[: len(part)] = part
    return copy


@ARRAY_BUFFER.prototype.method("resize")
def resize(realm: Realm, this: Value, length: Value) -> Value:
    method = "ArrayBuffer.prototype.resize"
    buffer = require_receiver(this, ArrayBuffer, method)
    if buffer.max_length is None:
        raise type_error(f"Method {method} called on incompatible receiver {describe(buffer)}")
    size = to_index(length, complaint := f"{method}: Invalid length parameter")
    buffer.require_attached(method)
    if size > buffer.max_length:
        raise range_error(complaint)
    buffer.data = new_array_buffer(realm, size, buffer.data).data
    return None


def _declare_transfer(name: str, *, stays_resizable: bool) -> None:
    @ARRAY_BUFFER.prototype.method(name, length=0)
    def transfer(realm: Realm, this: Value, length: Value) -> Value:
        buffer = require_receiver(this, ArrayBuffer, method := f"ArrayBuffer.prototype.{name}")
        size = len(buffer.data) if length is None else to_index(length, "Invalid array buffer length")
        buffer.require_attached(method)
        most = buffer.max_length if stays_resizable else None
        if most is not None and size > most:
            raise range_error("Invalid array buffer length")
        moved = new_array_buffer(realm, size, buffer.data, most)
        buffer.detach()
        return moved


def _declare_getter(name: str, read: Callable[[ArrayBuffer], Value]) -> None:
    @ARRAY_BUFFER.prototype.getter(name)
    def get(realm: Realm, this: Value) -> Value:
        return read(require_receiver(this, ArrayBuffer, f"ArrayBuffer.prototype.{name}"))


_declare_transfer("transfer", stays_resizable=True)
_declare_transfer("transferToFixedLength", stays_resizable=False)
_declare_getter("byteLength", lambda buffer: float(len(buffer.data)))
_declare_getter(
    "maxByteLength", lambda buffer: 0.0 if buffer.detached else float(buffer.max_length or len(buffer.data))
)
_declare_getter("resizable", lambda buffer: buffer.max_length is not None)
_declare_getter("detached", lambda buffer: buffer.detached)
