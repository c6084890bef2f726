"""The readable side of a stream: its buffer, and when it calls `_read` (Node's internal/streams/readable.js)."""

from __future__ import annotations

import codecs
from collections import deque

from whatlogs.engine.core import NULL, Throw, Value
from whatlogs.engine.core.conversions import to_string
from whatlogs.hosts.node.api.buffer import UTF8, Buffer, new_buffer
from whatlogs.hosts.node.api.streams.stream import Stream, as_buffer
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_units


class Chunks:
    """The buffer of a readable stream. Objects count as one each, text by its length, and the rest by its bytes."""

    def __init__(self, stream: Stream, *, holds_objects: bool) -> None:
        self.holds_objects = holds_objects
        self.length = 0
        self._realm = stream.realm
        self._items: deque[Value] = deque()

    def size_of(self, chunk: Value) -> int:
        if self.holds_objects:
            return 1
        return chunk.size if isinstance(chunk, Buffer) else len(to_string(chunk))

    def first_size(self) -> int:
        return self.size_of(self._items[0])

    def add(self, chunk: Value) -> None:
        self._items.append(chunk)
        self.length += self.size_of(chunk)

    def take(self, size: int) -> Value:
        self.length -= size
        if size == self.first_size():
            return self._items.popleft()
        parts: list[Value] = []
        while size:
            part = self._items.popleft()
            if self.size_of(part) > size:
                self._items.appendleft(self._slice(part, slice(size, None)))
                part = self._slice(part, slice(size))
            parts.append(part)
            size -= self.size_of(part)
        if isinstance(parts[0], str):
            return "".join(map(to_string, parts))
        return new_buffer(self._realm, b"".join(part.data for part in parts if isinstance(part, Buffer)))

    def _slice(self, chunk: Value, span: slice) -> Value:
        return new_buffer(self._realm, chunk.data[span]) if isinstance(chunk, Buffer) else to_string(chunk)[span]


class ReadableSide:
    def __init__(self, stream: Stream, high_water_mark: int, *, holds_objects: bool) -> None:
        self.stream = stream
        self.high_water_mark = high_water_mark
        self.chunks = Chunks(stream, holds_objects=holds_objects)
        self.flowing: bool | None = None
        self.paused: bool | None = None
        self.ended = self.end_emitted = False
        self.is_in_hook = True  # inside `_read`, or before the first one: a pushed chunk is buffered, not emitted
        self.has_data_listener = self.has_readable_listener = False
        self.pipes = 0
        self.awaited_drains: set[object] = set()
        self._decoder: codecs.IncrementalDecoder | None = None
        self._reading = self._reading_ahead = self._resume_scheduled = False
        self._needs_readable = self._readable_scheduled = self._owes_readable_at_end = False

    def start(self) -> None:
        if self._needs_readable:
            self._read_ahead_soon()

    def set_encoding(self, encoding: Value) -> None:
        if to_string(encoding).lower() not in UTF8 or self.chunks.holds_objects or self._decoder:
            raise not_modelled(f"stream.setEncoding('{to_string(encoding)}')")
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        if isinstance(held := self.chunks.length and self.chunks.take(self.chunks.length), Buffer):
            text = to_units(self._decoder.decode(held.data, final=self.ended))
            if text:  # empty while a character is incomplete
                self.chunks.add(text)

    def push(self, chunk: Value, encoding: Value = None) -> bool:
        stream = self.stream
        if chunk is NULL:
            self._reading = False
            self._on_end_of_data()
            return False
        if not self.chunks.holds_objects:
            try:
                chunk = as_buffer(stream.realm, "" if chunk is None else chunk, encoding)
            except Throw as thrown:
                stream.fail(thrown.value(stream.realm))
                return False
        if self.chunks.size_of(chunk):
            if self.ended:
                stream.fail(stream.new_error("ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF"))
            if stream.destroyed or stream.error:
                return False
            if self._decoder and isinstance(chunk, Buffer):
                chunk = to_units(self._decoder.decode(chunk.data))
        self._reading = False
        if self.chunks.size_of(chunk):
            self._add(chunk)
        self._read_ahead_soon()
        return not self.ended and self.chunks.length < max(self.high_water_mark, 1)

    def read(self, asked: int | None = None) -> Value:
        chunks, stream = self.chunks, self.stream
        if asked and asked > self.high_water_mark:
            self.high_water_mark = 1 << (asked - 1).bit_length()
        if asked != 0:
            self._readable_scheduled = self._owes_readable_at_end = False
        size = self._available(asked)
        is_full = chunks.length >= max(self.high_water_mark, 1)
        only_emits_readable = asked == 0 and self._needs_readable and (is_full or self.ended)
        if only_emits_readable or (size == 0 and self.ended):
            if self.ended and not chunks.length:
                self._emit_end_soon()
            elif only_emits_readable:
                self._emit_readable_soon()
            return NULL
        wants_more = self._needs_readable or not chunks.length or chunks.length - size < self.high_water_mark
        if wants_more and self._can_call_read_hook():
            self._call_read_hook()
            size = size if self._reading else self._available(asked)
        chunk = chunks.take(size) if size else NULL
        if size:
            self.awaited_drains.clear()
        elif chunks.length <= self.high_water_mark:
            self._needs_readable = True
        if not chunks.length and not self.ended:
            self._needs_readable = True
        elif not chunks.length and asked != size:
            self._emit_end_soon()
        if size and not stream.error_emitted and not stream.close_emitted:
            stream.emit("data", chunk)
        return chunk

    def listen_for_readable(self) -> None:
        if self.end_emitted or self.has_readable_listener:
            return
        self.has_readable_listener = self._needs_readable = True
        self.flowing = self._readable_scheduled = False
        if self.chunks.length or self._owes_readable_at_end:
            self._owes_readable_at_end = False
            self._emit_readable_soon()
        if not self.chunks.length and not self._reading:
            self.stream.tick(lambda: self.read(0))

    def recount_readable_listeners(self) -> None:
        self.has_readable_listener = bool(self.stream.invoke("listenerCount", "readable"))
        if self._resume_scheduled and self.paused is False:
            self.flowing = True
        elif self.has_data_listener:
            self.resume()
        elif not self.has_readable_listener:
            self.flowing = None

    def resume(self) -> None:
        if not self.flowing:
            self.flowing = not self.has_readable_listener
            if not self._resume_scheduled:
                self._resume_scheduled = True
                self.stream.tick(self._start_flowing)
        self.paused = False

    def pause(self) -> None:
        if self.flowing is not False:
            self.flowing = False
            self.stream.emit("pause")
        self.paused = True

    def _available(self, asked: int | None) -> int:
        length = self.chunks.length
        if asked == 0 or not length:
            return 0
        if self.chunks.holds_objects:
            return 1
        if asked is None:
            return self.chunks.first_size() if self.flowing else length
        return asked if asked <= length else (length if self.ended else 0)

    def _can_call_read_hook(self) -> bool:
        stream = self.stream
        return stream.constructed and not (self._reading or self.ended or stream.destroyed or stream.error)

    def _call_read_hook(self) -> None:
        self._reading = self.is_in_hook = True
        self._needs_readable |= not self.chunks.length
        try:
            self.stream.invoke("_read", float(self.high_water_mark))
        except Throw as thrown:
            self.stream.fail(thrown.value(self.stream.realm))
        self.is_in_hook = False

    def _add(self, chunk: Value) -> None:
        if self.flowing and self.has_data_listener and not self.is_in_hook and not self.chunks.length:
            self.awaited_drains.clear()
            self.stream.emit("data", chunk)
        else:
            self.chunks.add(chunk)
            if self._needs_readable:
                self._emit_readable_soon()

    def _on_end_of_data(self) -> None:
        if self.ended:
            return
        if self._decoder and (rest := self._decoder.decode(b"", final=True)):
            self.chunks.add(rest)
        self.ended = True
        if not self.is_in_hook:
            self._needs_readable, self._readable_scheduled = False, True
            self._emit_readable()
        elif self.flowing or self._needs_readable or self.stream.invoke("listenerCount", "readable"):
            self._emit_readable_soon()
        else:
            self._owes_readable_at_end = True

    def _emit_readable_soon(self) -> None:
        self._needs_readable = False
        if not self._readable_scheduled:
            self._readable_scheduled = True
            self.stream.tick(self._emit_readable)

    def _emit_readable(self) -> None:
        stream = self.stream
        if not stream.destroyed and not stream.error and (self.chunks.length or self.ended):
            stream.emit("readable")
            self._readable_scheduled = False
        self._needs_readable |= not self.flowing and not self.ended and self.chunks.length <= self.high_water_mark
        self._flow()

    def _read_ahead_soon(self) -> None:
        if self.stream.constructed and not self._reading_ahead and not self._reading:
            self._reading_ahead = True
            self.stream.tick(self._read_ahead)

    def _read_ahead(self) -> None:
        while not self.ended and not self._reading:
            length = self.chunks.length
            if length >= self.high_water_mark and (length or not self.flowing):
                break
            self.read(0)
            if length == self.chunks.length:
                break
        self._reading_ahead = False

    def _start_flowing(self) -> None:
        if not self._reading:
            self.read(0)
        self._resume_scheduled = False
        self.stream.emit("resume")
        self._flow()
        if self.flowing and not self._reading:
            self.read(0)

    def _flow(self) -> None:
        while self.flowing and self.read() is not NULL:
            pass

    def _emit_end_soon(self) -> None:
        if not self.end_emitted:
            self.stream.tick(self._emit_end)

    def _emit_end(self) -> None:
        stream = self.stream
        if not (stream.error or stream.close_emitted or self.end_emitted or self.chunks.length):
            self.end_emitted = True
            stream.emit("end")
            if not stream.writer or stream.writer.finished:
                stream.invoke("destroy")
