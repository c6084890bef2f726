"""Node 10's `fs.createReadStream`, in flowing mode: opening, each read and closing are separate pool jobs."""

from __future__ import annotations

import codecs
from collections.abc import Callable

from whatlogs.engine.core import ClassBlueprint, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_length, to_string
from whatlogs.engine.core.operations import invoke, require_receiver
from whatlogs.engine.core.values import ASYNC_ITERATOR, Key
from whatlogs.hosts.node.api.arguments import refuse_construction
from whatlogs.hosts.node.api.buffer import UTF8, new_buffer
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.emitter import EMITTER, initialise
from whatlogs.hosts.node.api.events.listeners import HostEmitter, listeners_of
from whatlogs.hosts.node.api.fs.disk import Entry
from whatlogs.hosts.node.api.fs.operations import Call
from whatlogs.hosts.node.api.machine import file_descriptor
from whatlogs.hosts.node.loop.pool import frameless, one_job
from whatlogs.model.notices import not_modelled
from whatlogs.model.utf16 import to_units

CHUNK_BYTES = 64 * 1024
UNMODELLED_EVENTS = ("readable", "resume", "pause")

READ_STREAM = ClassBlueprint("FileReadStream", extends=EMITTER, enumerable=True)
refuse_construction(READ_STREAM, "fs.ReadStream")


class ReadStream(HostEmitter):
    def __init__(self, call: Call) -> None:
        super().__init__(call.realm.intrinsic(READ_STREAM.prototype))
        self._call, self._realm, self._host = call, call.realm, node_host(call.realm)
        self._path, options = call.path(), call.options(1, "encoding", "highWaterMark")
        self._chunk_bytes = to_length(options.get("highWaterMark")) or CHUNK_BYTES
        self._decoder: codecs.IncrementalDecoder | None = None
        self._entry = Entry()
        self._position = 0
        self._busy = True  # a job is under way
        self._flowing = self._destroyed = False
        initialise(self._realm, self)
        self.slots["path"] = self._path
        self.set_encoding(options.get("encoding"))
        self._submit(self._open, self._opened)

    def console_text(self) -> str:
        raise not_modelled("console.log(ReadStream)")

    def set_encoding(self, encoding: Value) -> None:
        if is_nullish(encoding):
            return
        if to_string(encoding).lower() not in UTF8:
            raise not_modelled(f"stream.setEncoding('{to_string(encoding)}')")
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def listener_added(self, name: Key) -> None:
        if name in UNMODELLED_EVENTS:
            raise not_modelled(f"stream.on('{name}')")
        if name == "data":
            self.resume()

    def resume(self) -> None:
        if not self._flowing:
            self._flowing = True
            if not self._busy:
                self._tick(self._start_next_job)

    def destroy(self) -> None:
        if not self._destroyed:
            self._destroyed = True
            self._start_next_job()

    def _start_next_job(self) -> None:
        if self._busy:
            return
        if self._destroyed:
            self._submit(lambda: None, lambda _: self._emit("close"))
        elif self._flowing:
            self._submit(self._read, self._was_read)

    def _open(self) -> None:
        self._entry = self._call.disk.find(self._path, "open")

    def _opened(self, _: Value) -> None:
        self._emit("open", file_descriptor(self._realm, is_seen=bool(listeners_of(self._realm, self, "open"))))
        self._emit("ready")
        self._finish_job()

    def _read(self) -> Value:
        if self._entry.is_folder:
            raise not_modelled("fs.createReadStream(folder)")
        chunk = self._entry.data[self._position : self._position + self._chunk_bytes]
        self._position += len(chunk)
        if not chunk:
            return None
        return to_units(self._decoder.decode(chunk)) if self._decoder else new_buffer(self._realm, chunk)

    def _was_read(self, chunk: Value) -> None:
        if chunk is None and not self._destroyed:
            self._tick(self._end)
            return
        if chunk != "" and not self._destroyed:
            self._emit("data", chunk)
        self._finish_job()

    def _end(self) -> None:
        self._emit("end")
        self._destroyed = True
        self._finish_job()

    def _finish_job(self) -> None:
        self._busy = False
        self._start_next_job()

    def _submit(self, work: Callable[[], Value], then: Callable[[Value], object]) -> None:
        def done(result: Value | Throw) -> None:
            if isinstance(result, Throw):
                self._emit("error", frameless(self._realm, result))
            else:
                then(result)

        self._busy = True
        self._host.pool.submit(self._call.api, one_job(work), done)

    def _tick(self, steps: Callable[[], object]) -> None:
        self._host.drain.next_tick(self._call.api, steps)

    def _emit(self, name: str, *arguments: Value) -> None:
        invoke(self._realm, self, "emit", name, *arguments)


@READ_STREAM.prototype.method(ASYNC_ITERATOR)
def iterate(realm: Realm, this: Value) -> Value:
    raise not_modelled("for await (… of stream)")


@READ_STREAM.prototype.method("setEncoding")
def set_encoding(realm: Realm, this: Value, encoding: Value) -> Value:
    require_receiver(this, ReadStream, "setEncoding").set_encoding(encoding)
    return this


@READ_STREAM.prototype.method("resume")
def resume(realm: Realm, this: Value) -> Value:
    require_receiver(this, ReadStream, "resume").resume()
    return this


@READ_STREAM.prototype.method("destroy")
def destroy(realm: Realm, this: Value, error: Value) -> Value:
    if not is_nullish(error):
        raise not_modelled("stream.destroy(error)")
    require_receiver(this, ReadStream, "destroy").destroy()
    return this


@READ_STREAM.prototype.method("close")
def close(realm: Realm, this: Value, callback: Value) -> None:
    if is_callable(callback):
        raise not_modelled("stream.close(callback)")
    destroy(realm, this, None)
