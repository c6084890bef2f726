"""`fs.createReadStream` and `fs.createWriteStream`: opening, each chunk and closing are separate pool jobs."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import NULL, ClassBlueprint, Realm, Throw, Value
from whatlogs.engine.core.arrays import check_array_size
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_length, to_string
from whatlogs.engine.core.functions import Behaviour, NativeFunction
from whatlogs.engine.core.operations import create_list_from_array_like, get_v, require_callable, require_receiver
from whatlogs.engine.core.properties import UnmodelledProperty
from whatlogs.hosts.node.api.arguments import refuse_construction
from whatlogs.hosts.node.api.buffer import UTF8, new_buffer
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.listeners import listeners_of
from whatlogs.hosts.node.api.fs.disk import Entry
from whatlogs.hosts.node.api.fs.operations import Call, write_flag
from whatlogs.hosts.node.api.machine import file_descriptor
from whatlogs.hosts.node.api.streams.classes import READ_HOOKS, READABLE, WRITABLE, WRITE_HOOKS, new_stream
from whatlogs.hosts.node.api.streams.methods import reader_of, write_hook
from whatlogs.hosts.node.api.streams.stream import Done, Stream, as_buffer
from whatlogs.hosts.node.loop.pool import frameless, one_job
from whatlogs.model.notices import not_modelled

READ_STREAM = ClassBlueprint("FileReadStream", extends=READABLE, enumerable=True)
WRITE_STREAM = ClassBlueprint("FileWriteStream", extends=WRITABLE, enumerable=True)


class OpenFile:
    def __init__(self, call: Call, kind: ClassBlueprint, settings: dict[str, Value], flags: Value) -> None:
        self._call, self._realm, self._path, self._flags = call, call.realm, call.path(), flags
        self._entry: Entry | None = None
        self._position = 0
        self._is_busy = False
        self._when_idle: Callable[[], object] | None = None
        is_read = kind is READ_STREAM
        self._counter = "bytesRead" if is_read else "bytesWritten"
        hooks: dict[str, Behaviour] = {
            "construct": self._open,
            "destroy": self._close,
            "read": self._read,
            "writev": self._write,
        }
        options = self._realm.new_object(settings)
        options.slots.update({name: NativeFunction(self._realm, hook) for name, hook in hooks.items()})
        prototype = self._realm.intrinsic(kind.prototype)
        self.stream = new_stream(self._realm, prototype, options, READ_HOOKS if is_read else WRITE_HOOKS, call.api)
        self.stream.slots.update({"path": self._path, "flags": flags, self._counter: 0.0})
        for name in ("fd", "mode", "start", "pos", *(["end"] * is_read)):
            self.stream.slots[name] = UnmodelledProperty(f"stream.{name}", enumerable=True)

    def _submit(self, work: Callable[[], Value], then: Done, fail: Done) -> None:
        def done(result: Value | Throw) -> object:
            self._is_busy = False
            return fail(frameless(self._realm, result)) if isinstance(result, Throw) else then(result)

        self._is_busy = True
        node_host(self._realm).pool.submit(self._call.api, one_job(work), done, writes=self._flags != "r")

    def _open(self, realm: Realm, this: Value, callback: Value) -> None:
        disk, function = self._call.disk, require_callable(callback)

        def work() -> None:
            self._entry = disk.find(self._path, "open") if self._flags == "r" else disk.open_to_write(self._path)
            if self._flags == "w":
                self._entry.data = b""

        def opened(_: Value) -> None:
            function.call(None, ())
            self.stream.emit("open", file_descriptor(realm, is_seen=bool(listeners_of(realm, self.stream, "open"))))
            self.stream.emit("ready")

        self._submit(work, opened, lambda error: function.call(None, (error,)))

    def _read(self, realm: Realm, this: Value, size: Value) -> None:
        def work() -> Value:
            assert self._entry
            if self._entry.is_folder:
                raise self._call.disk.error("EISDIR", "read")
            data = self._entry.data[self._position : self._position + to_length(size)]
            self._position += len(data)
            return new_buffer(realm, data) if data else NULL

        def was_read(chunk: Value) -> None:
            if self._when_idle:
                self._when_idle()
            else:
                self.stream.slots[self._counter] = float(self._position)
                reader_of(self.stream).push(chunk)

        self._submit(work, was_read, self.stream.fail)

    def _write(self, realm: Realm, this: Value, writes: Value, callback: Value) -> None:
        chunks = (get_v(realm, write, "chunk") for write in create_list_from_array_like(realm, writes))
        data, function = b"".join(as_buffer(realm, chunk, None).data for chunk in chunks), require_callable(callback)

        def work() -> None:
            assert self._entry
            old = self._entry.data
            start = len(old) if self._flags == "a" else self._position
            check_array_size(start + len(data))
            realm.spend(len(old) // 256)
            self._entry.data = old[:start].ljust(start, b"\0") + data + old[start + len(data) :]
            self._position += len(data)

        def was_written(_: Value) -> None:
            if self._when_idle:
                raise not_modelled("writeStream.write(…); writeStream.destroy()")
            self.stream.slots[self._counter] = float(self._position)
            function.call(None, ())

        self._submit(work, was_written, self.stream.fail)

    def _close(self, realm: Realm, this: Value, error: Value, callback: Value) -> None:
        def closed(_: Value) -> None:
            require_callable(callback).call(None, (error,))

        if self._entry is None:
            closed(None)
        elif self._is_busy:
            self._when_idle = lambda: self._submit(lambda: None, closed, closed)
        else:
            self._submit(lambda: None, closed, closed)


def create_read_stream(call: Call) -> Stream:
    options = call.options(1, "encoding", "highWaterMark", "flags")
    if options.pop("flags", None) not in (None, "r"):
        raise not_modelled(f"{call.api}(…, {{ flags }})")
    return OpenFile(call, READ_STREAM, options, "r").stream


def create_write_stream(call: Call) -> Stream:
    options = call.options(1, "encoding", "highWaterMark", "flags")
    flags, encoding = options.get("flags") or "w", options.get("encoding")
    if not is_nullish(encoding) and to_string(encoding).lower() not in UTF8:
        raise not_modelled(f"{call.api}(…, {{ encoding }})")
    stream = OpenFile(call, WRITE_STREAM, options, write_flag(call, flags)).stream
    stream.slots["flags"] = flags
    return stream


def _declare(blueprint: ClassBlueprint, closing_method: str) -> None:
    refuse_construction(blueprint, f"fs.{blueprint.name.removeprefix('File')}")

    @blueprint.prototype.method("close")
    def close(realm: Realm, this: Value, callback: Value) -> None:
        if is_callable(callback):
            raise not_modelled("stream.close(callback)")
        require_receiver(this, Stream, "close").invoke(closing_method)


WRITE_STREAM.prototype.method("_write")(write_hook)
_declare(READ_STREAM, "destroy")
_declare(WRITE_STREAM, "end")
