"""`Buffer`, as far as reading a file or a key needs it: https://nodejs.org/api/buffer.html"""

from __future__ import annotations

import base64
import re
from collections.abc import Callable
from functools import cached_property

from whatlogs.engine.core import Blueprint, ClassBlueprint, Realm, Value
from whatlogs.engine.core.arrays import TypedArray, check_array_size
from whatlogs.engine.core.buffers import View
from whatlogs.engine.core.conversions import to_integer_or_infinity, to_length, to_string, to_uint32
from whatlogs.engine.core.costs import CONVERTED_PER_UNIT
from whatlogs.engine.core.objects import ExoticObject
from whatlogs.engine.core.operations import create_list_from_array_like, invoke, require_receiver
from whatlogs.engine.core.properties import DataProperty, Descriptor, Property
from whatlogs.engine.core.values import ITERATOR, Key, array_index
from whatlogs.hosts.node.api.arguments import invalid_type
from whatlogs.hosts.node.api.context import node_host
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_text, to_units

SHOWN_BYTES = 50
UTF8 = ("utf8", "utf-8")

BUFFER = ClassBlueprint("Buffer", enumerable=True)
BUFFER.prototype.tag("Uint8Array")
BUFFER_MODULE = Blueprint("node:buffer", enumerable=True)
BUFFER_MODULE.lazy("Buffer", lambda realm: realm.intrinsic(BUFFER))


class Buffer(ExoticObject):
    """A run of bytes. `fill` gives them when they are first needed, since they may be costly, or not known."""

    def __init__(self, realm: Realm, size: int, fill: Callable[[], bytes]) -> None:
        super().__init__(realm.intrinsic(BUFFER.prototype))
        check_array_size(size)
        realm.spend(size // CONVERTED_PER_UNIT)
        self.size = size
        self._shows_hidden_count = not node_host(realm).version.legacy_files
        self._fill = fill

    @cached_property
    def data(self) -> bytes:
        return self._fill()

    def get_own_property(self, key: Key) -> Property | None:
        if (index := array_index(key)) is None:
            return super().get_own_property(key)
        return DataProperty(float(self.data[index]), enumerable=True) if index < self.size else None

    def define_own_property(self, key: Key, change: Descriptor) -> bool:
        if array_index(key) is not None:
            raise not_modelled("buffer[index] = …")
        return super().define_own_property(key, change)

    def own_keys(self) -> list[Key]:
        return [*map(str, range(self.size)), *super().own_keys()]

    def console_text(self) -> str:
        hidden = self.size - SHOWN_BYTES
        count = f"{hidden} more byte{'s' * (hidden > 1)}" if self._shows_hidden_count else ""
        more = f" ... {count}" if hidden > 0 else ""
        return f"<Buffer {self.data[:SHOWN_BYTES].hex(' ')}{more}>"


def new_buffer(realm: Realm, data: bytes) -> Buffer:
    return Buffer(realm, len(data), lambda: data)


def decode(data: bytes, encoding: Value) -> str:
    name = "utf8" if encoding is None else to_string(encoding).lower()
    if name in UTF8:
        return to_units(data.decode(errors="replace"))
    if name == "hex":
        return data.hex()
    if name == "base64":
        return base64.b64encode(data).decode()
    if name in ("latin1", "binary") or (name == "ascii" and data.isascii()):
        return data.decode("latin1")
    raise not_modelled(f"buffer.toString('{name}')")


def to_bytes(realm: Realm, value: Value, name: str, encoding: Value = None) -> bytes:
    if isinstance(value, Buffer):
        return value.data
    if isinstance(value, View):
        realm.spend(value.byte_length // CONVERTED_PER_UNIT)
        return bytes(value.read_bytes())
    if not isinstance(value, str):
        raise invalid_type(realm, name, value, "of type string or an instance of Buffer, TypedArray, or DataView")
    realm.spend(len(value) // CONVERTED_PER_UNIT)
    kind = "utf8" if encoding is None else to_string(encoding).lower()
    if kind in UTF8:
        return to_text(value).encode(errors="replace")
    # Model: only well-formed text. Node skips or stops at anything else.
    if kind == "hex" and len(value) % 2 == 0 and re.fullmatch("[0-9a-fA-F]*", value):
        return bytes.fromhex(value)
    if kind == "base64" and len(value) % 4 == 0 and re.fullmatch("[A-Za-z0-9+/]*={0,2}", value):
        return base64.b64decode(value)
    raise not_modelled(f"Buffer.from(…, '{kind}')")


@BUFFER.constructor(callable=True)
def construct(realm: Realm, new_target: Value) -> Value:
    raise not_modelled("new Buffer()")


@BUFFER.method("from", length=3)
def buffer_from(realm: Realm, this: Value, value: Value, encoding: Value) -> Value:
    if isinstance(value, str | Buffer):
        return new_buffer(realm, to_bytes(realm, value, "value", encoding))
    if not isinstance(value, ExoticObject) or not (value.is_array() or isinstance(value, TypedArray)):
        raise not_modelled("Buffer.from(object)")
    return new_buffer(realm, bytes(to_uint32(item) & 0xFF for item in create_list_from_array_like(realm, value)))


@BUFFER.method("isBuffer")
def is_buffer(realm: Realm, this: Value, value: Value) -> Value:
    return isinstance(value, Buffer)


@BUFFER.method("byteLength")
def byte_length(realm: Realm, this: Value, value: Value, encoding: Value) -> Value:
    return float(len(to_bytes(realm, value, "string", encoding)))


@BUFFER.method("concat")
def concat(realm: Realm, this: Value, parts: Value, length: Value) -> Value:
    buffers = [require_receiver(part, Buffer, "Buffer.concat") for part in create_list_from_array_like(realm, parts)]
    total = sum(part.size for part in buffers)
    size = total if length is None else to_length(length)
    check_array_size(total)
    return Buffer(realm, size, lambda: b"".join(part.data for part in buffers)[:size].ljust(size, b"\0"))


@BUFFER.prototype.getter("length")
@BUFFER.prototype.getter("byteLength")
def get_length(realm: Realm, this: Value) -> Value:
    return float(require_receiver(this, Buffer, "get TypedArray.prototype.length").size)


@BUFFER.prototype.method("toString")
def to_string_method(realm: Realm, this: Value, encoding: Value, start: Value, end: Value) -> Value:
    buffer = require_receiver(this, Buffer, "Buffer.prototype.toString")
    realm.spend(buffer.size // CONVERTED_PER_UNIT)
    first, last = (
        default if given is None else int(max(0, min(to_integer_or_infinity(given), buffer.size)))
        for given, default in ((start, 0), (end, buffer.size))
    )
    return decode(buffer.data[first:last], encoding)


@BUFFER.prototype.method("inspect")
def inspect(realm: Realm, this: Value) -> Value:
    return require_receiver(this, Buffer, "Buffer.prototype.inspect").console_text()


@BUFFER.prototype.method("toJSON")
def to_json(realm: Realm, this: Value) -> Value:
    return realm.new_object({"type": "Buffer", "data": _as_array(realm, this)})


@BUFFER.prototype.method(ITERATOR)
def values(realm: Realm, this: Value) -> Value:
    return invoke(realm, _as_array(realm, this), "values")


def _as_array(realm: Realm, this: Value) -> Value:
    buffer = require_receiver(this, Buffer, "Buffer.prototype.values")
    realm.spend(buffer.size)
    return realm.new_array(map(float, buffer.data))
