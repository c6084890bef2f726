"""Buffers of bytes, and the views of them: https://tc39.es/ecma262/#sec-arraybuffer-objects"""

from __future__ import annotations

from collections.abc import Callable
from struct import Struct
from typing import TYPE_CHECKING

from whatlogs.engine.core.errors import type_error
from whatlogs.engine.core.objects import JSObject
from whatlogs.engine.core.values import Value
from whatlogs.model.records import NamedTuple

if TYPE_CHECKING:
    from whatlogs.engine.core.realm import Realm


class ElementType(NamedTuple):
    """How one kind of number is stored, little-endian. `convert` makes a value fit the `layout`."""

    name: str
    layout: Struct
    convert: Callable[[Value], float]
    is_bigint: bool = False

    @property
    def size(self) -> int:
        return self.layout.size

    def encode(self, value: Value) -> bytes:
        return self.layout.pack(self.convert(value))

    def decode(self, data: bytes | bytearray, offset: int = 0) -> float:
        (number,) = self.layout.unpack_from(data, offset)
        return int(number) if self.is_bigint else float(number)


class ArrayBuffer(JSObject):
    """Bytes. Only a resizable buffer has a `max_length`."""

    detached = False

    def __init__(self, prototype: JSObject, data: bytearray, max_length: int | None = None) -> None:
        super().__init__(prototype)
        self.data = data
        self.max_length = max_length

    @property
    def byte_length(self) -> int:
        return len(self.data)

    def detach(self) -> None:
        self.data, self.detached = bytearray(), True

    def require_attached(self, method: str) -> None:
        if self.detached:
            raise type_error(f"Cannot perform {method} on a detached ArrayBuffer")


class View(JSObject):
    """Part of a buffer. With no `fixed_size` it reaches to the end, wherever a resize moves that."""

    def __init__(self, prototype: JSObject, buffer: ArrayBuffer, offset: int, fixed_size: int | None) -> None:
        super().__init__(prototype)
        self.buffer = buffer
        self.offset = offset
        self.fixed_size = fixed_size

    @property
    def in_bounds(self) -> bool:
        return not self.buffer.detached and self.offset + (self.fixed_size or 0) <= len(self.buffer.data)

    @property
    def byte_length(self) -> int:
        if not self.in_bounds:
            return 0
        return len(self.buffer.data) - self.offset if self.fixed_size is None else self.fixed_size

    def require_in_bounds(self, realm: Realm, method: str) -> None:
        if not self.in_bounds:
            raise type_error(f"Cannot perform {method} on a {realm.engine.unusable_buffer} ArrayBuffer")

    def read_bytes(self) -> bytearray:
        return self.buffer.data[self.offset : self.offset + self.byte_length]

    def write_bytes(self, start: int, data: bytes | bytearray) -> None:
        """Overwrites from `start`, and drops what does not fit."""
        count = max(min(len(data), self.byte_length - start), 0)
        self.buffer.data[self.offset + start : self.offset + start + count] = data[:count]


class DataView(View):
    pass
