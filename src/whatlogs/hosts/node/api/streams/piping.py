"""`readable.pipe`: writes each chunk to the target, and pauses the source while the target is full."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import JSObject, Realm, Throw, Value
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import get_v, invoke
from whatlogs.hosts.node.api.events.promises import Subscriptions
from whatlogs.hosts.node.api.streams.readable import ReadableSide
from whatlogs.hosts.node.api.streams.writable import WritableSide


def pipe_to_console(reader: ReadableSide, console: JSObject) -> None:
    """Pipes to standard output, which always has room and is never ended."""
    source = reader.stream
    write = NativeFunction(source.realm, lambda realm, this, chunk: invoke(realm, console, "write", chunk))
    source.invoke("on", "data", write)
    if not reader.flowing:
        reader.resume()


class Pipe:
    def __init__(self, reader: ReadableSide, writer: WritableSide, *, ends: bool) -> None:
        self._reader, self._writer = reader, writer
        self._source, self._target = reader.stream, writer.stream
        realm = self._source.realm
        self._on_source, self._on_target = Subscriptions(realm, self._source), Subscriptions(realm, self._target)
        self._on_source_end: Callable[[], object] = (lambda: self._target.invoke("end")) if ends else self._unpipe
        self._on_error = NativeFunction(realm, self._fail)
        self._listens_for_drain = False

    def connect(self) -> None:
        source, target, realm = self._source, self._target, self._source.realm
        self._reader.pipes += 1
        if self._reader.end_emitted:
            source.tick(self._on_source_end)
        self._on_source.listen("end", lambda _: self._on_source_end())
        self._on_source.listen("data", lambda arguments: self._write(get_v(realm, arguments, "0")))
        target.invoke("prependListener", "error", self._on_error)
        self._on_target.listen("close", lambda _: self._unpipe())
        self._on_target.listen("finish", lambda _: self._unpipe())
        target.emit("pipe", source)
        if self._writer.needs_drain and not self._writer.ending and not target.destroyed:
            self._pause_until_drain()
        elif not self._reader.flowing:
            self._reader.resume()

    def _write(self, chunk: Value) -> None:
        try:
            if self._target.invoke("write", chunk) is False:
                self._pause_until_drain()
        except Throw as thrown:
            self._target.fail(thrown.value(self._target.realm))

    def _pause_until_drain(self) -> None:
        if self._on_source.undo:  # still piped
            self._reader.awaited_drains.add(self)
            self._reader.pause()
            if not self._listens_for_drain:
                self._listens_for_drain = True
                self._on_target.listen("drain", lambda _: self._on_drain())

    def _on_drain(self) -> None:
        reader = self._reader
        reader.awaited_drains.discard(self)
        if not reader.awaited_drains and reader.has_data_listener:
            reader.resume()

    def _unpipe(self) -> None:
        reader, target = self._reader, self._target
        if not self._on_target.end():
            return
        reader.pipes -= 1
        if not reader.pipes:
            reader.pause()
        was_awaited = self in reader.awaited_drains or (reader.pipes > 0 and self._listens_for_drain)
        target.emit("unpipe", self._source)
        self._on_source.end()
        target.invoke("removeListener", "error", self._on_error)
        if was_awaited and self._writer.needs_drain:
            self._on_drain()

    def _fail(self, realm: Realm, this: Value, error: Value) -> None:
        target = self._target
        self._unpipe()
        if target.invoke("listenerCount", "error"):
            return
        if target.error_emitted:
            target.emit("error", error)
        else:
            target.fail(error)
