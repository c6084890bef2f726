"""Waiting for a stream to end, finish or fail (Node's internal/streams/end-of-stream.js)."""

from __future__ import annotations

from whatlogs.engine.core import JSObject, Value
from whatlogs.engine.core.operations import get_v
from whatlogs.hosts.node.api.events.promises import Subscriptions
from whatlogs.hosts.node.api.events.signals import abort_error, on_abort
from whatlogs.hosts.node.api.streams.readable import ReadableSide
from whatlogs.hosts.node.api.streams.stream import Done, Stream
from whatlogs.hosts.node.api.streams.writable import WritableSide
from whatlogs.hosts.web.abort import AbortSignal


def is_readable(stream: Stream) -> bool:
    return stream.get("readable") is True


def is_writable(stream: Stream) -> bool:
    return stream.get("writable") is True


def premature_close(stream: Stream) -> Value:
    return stream.new_error("ERR_STREAM_PREMATURE_CLOSE", "Premature close")


class EndOfStream:
    """Calls `done` once, when the sides that it is asked about are over. `callback` is the puzzle's function in it."""

    def __init__(
        self,
        stream: Stream,
        done: Done,
        *,
        readable: bool,
        writable: bool,
        signal: AbortSignal | None = None,
        callback: JSObject | None = None,
    ) -> None:
        self._stream, self._readable, self._writable = stream, readable, writable
        self._done: Done | None = done
        self._context = stream.realm.async_context
        self._waits_for_close = not stream.closed and (readable, writable) == (bool(stream.reader), bool(stream.writer))
        self._ended, self._finished = self._has_ended(), self._has_finished()
        self._events = events = Subscriptions(stream.realm, stream)
        if self._is_already_over():
            error = self._error_at_close() if stream.closed else stream.error
            events.listen("error", lambda _: None)
            stream.tick(lambda: self._report(error), callback)
        elif signal and signal.aborted:
            stream.tick(lambda: self._report(abort_error(signal)), callback)
        else:
            events.listen("end", self._on_end)
            events.listen("finish", self._on_finish)
            events.listen("error", lambda arguments: self._report(get_v(stream.realm, arguments, "0")))
            events.listen("close", lambda _: self._report(self._error_at_close()))
            events.undo.append(on_abort(signal, self._abort))

    def cancel(self) -> None:
        self._done = None
        self._events.end()

    def _report(self, error: Value) -> None:
        realm, done, self._done = self._stream.realm, self._done, None
        if done:
            outer, realm.async_context = realm.async_context, self._context
            try:
                done(error)
            finally:
                realm.async_context = outer

    def _abort(self, error: Value) -> None:
        if self._done:
            self._events.end()
            self._report(error)

    def _has_ended(self) -> bool:
        reader = self._stream.reader
        if not isinstance(reader, ReadableSide) or self._stream.error:
            return False
        return reader.end_emitted or (reader.ended and not reader.chunks.length)

    def _has_finished(self) -> bool:
        writer = self._stream.writer
        if not isinstance(writer, WritableSide):
            return False
        return writer.finished or (not self._stream.error and writer.ended and not writer.length)

    def _is_already_over(self) -> bool:
        stream, writer = self._stream, self._stream.writer
        if stream.closed:
            return True
        if not self._readable and isinstance(writer, WritableSide) and not self._waits_for_close:
            return (self._finished or not is_writable(stream)) and not writer.owes_callbacks
        if not self._writable and stream.reader and not self._waits_for_close:
            return self._ended or not is_readable(stream)
        return False

    def _error_at_close(self) -> Value:
        stream = self._stream
        is_unread = self._readable and stream.reader and not (self._ended or self._has_ended())
        is_unwritten = self._writable and not (self._finished or self._has_finished())
        return stream.error or (premature_close(stream) if is_unread or is_unwritten else None)

    def _on_end(self, _: Value) -> None:
        self._ended = True
        self._side_is_over(other_too=not self._writable or self._finished)

    def _on_finish(self, _: Value) -> None:
        self._finished = True
        self._side_is_over(other_too=not self._readable or self._ended)

    def _side_is_over(self, *, other_too: bool) -> None:
        self._waits_for_close &= not self._stream.destroyed
        if other_too and not self._waits_for_close:
            self._report(None)
