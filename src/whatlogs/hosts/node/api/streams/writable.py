"""The writable side of a stream: one write runs, the others queue (Node's internal/streams/writable.js)."""

from __future__ import annotations

from collections import deque

from whatlogs.engine.core import NULL, JSObject, Value
from whatlogs.engine.core.conversions import is_nullish
from whatlogs.hosts.node.api.arguments import null_chunk_error
from whatlogs.hosts.node.api.streams.stream import Stream, as_buffer
from whatlogs.model.records import NamedTuple


class Write(NamedTuple):
    chunk: Value
    encoding: Value
    size: int
    callbacks: list[JSObject]


class WritableSide:
    def __init__(self, stream: Stream, high_water_mark: int, *, holds_objects: bool) -> None:
        self.stream = stream
        self.high_water_mark = high_water_mark
        self.holds_objects = holds_objects
        self.length = self.corks = 0
        self.ending = self.ended = self.finished = self.needs_drain = False
        self._queue: deque[Write] = deque()
        self._on_finish: list[JSObject] = []
        self._pending = 0  # callbacks that must run before `finish`
        self._batch: list[Write] = []  # synchronous writes with the same callback, which share one tick
        self._writing = self._is_in_hook = self._flushing = self._after_write_scheduled = self._final_called = False

    @property
    def owes_callbacks(self) -> bool:
        return self._pending > 0

    def start(self) -> None:
        if not self._writing:
            self._flush()
        self._finish_if_done(next_tick=False)

    def write(self, chunk: Value, encoding: Value, callback: JSObject | None) -> Value:
        """Writes or queues a chunk. Gives an error, or whether there is room for more."""
        stream, size = self.stream, 1
        if chunk is NULL:
            raise null_chunk_error(stream.realm)
        if not self.holds_objects:
            chunk = as_buffer(stream.realm, chunk, None if is_nullish(encoding) else encoding)
            encoding, size = "buffer", chunk.size
        if self.ending or stream.destroyed:
            late = stream.new_error("ERR_STREAM_WRITE_AFTER_END", "write after end")
            error = late if self.ending else self._destroyed_error("write")
            if callback:
                stream.tick(lambda: callback.call(None, (error,)), callback)
            stream.fail(error)
            return error
        write = Write(chunk, encoding, size, [callback] if callback else [])
        self._pending += 1
        self.length += size
        if self._writing or self.corks or stream.error or not stream.constructed:
            self._queue.append(write)
        else:
            self._perform(write, "_write", chunk, encoding)
        has_room = self.length < max(self.high_water_mark, 1)
        self.needs_drain |= not has_room
        return has_room and not stream.error and not stream.destroyed

    def uncork(self) -> None:
        if self.corks:
            self.corks -= 1
            if not self._writing:
                self._flush()

    def end(self, chunk: Value, encoding: Value, callback: JSObject | None) -> None:
        stream = self.stream
        written = None if is_nullish(chunk) else self.write(chunk, encoding, None)
        error: Value = written if isinstance(written, JSObject) else None
        self.corks = min(self.corks, 1)
        self.uncork()
        if not error and not self.ending and not stream.error:
            self.ending = True
            self._finish_if_done(next_tick=True)
            self.ended = True
        elif not error and self.finished:
            error = stream.new_error("ERR_STREAM_ALREADY_FINISHED", "Cannot call end after a stream was finished")
        elif not error and stream.destroyed:
            error = self._destroyed_error("end")
        if callback and (error := error or stream.error):
            stream.tick(lambda: callback.call(None, (error,)), callback)
        elif callback:
            self._on_finish.append(callback)

    def before_destroying(self) -> None:
        if self._queue or self._on_finish:
            self.stream.tick(self._fail_pending_callbacks)

    def _destroyed_error(self, method: str) -> Value:
        return self.stream.new_error("ERR_STREAM_DESTROYED", f"Cannot call {method} after a stream was destroyed")

    def _perform(self, write: Write, hook: str, *arguments: Value) -> None:
        self._writing = self._is_in_hook = True
        if self.stream.destroyed:
            self._was_written(write, self._destroyed_error("write"))
        else:
            self.stream.invoke(hook, *arguments, self.stream.callback(lambda error: self._was_written(write, error)))
        self._is_in_hook = False

    def _flush(self) -> None:
        stream, queue = self.stream, self._queue
        if stream.destroyed or self._flushing or self.corks or not stream.constructed:
            return
        self._flushing = True
        if len(queue) > 1 and stream.has("_writev"):
            realm, writes = stream.realm, list(queue)
            self._pending -= len(writes) - 1
            queue.clear()
            chunks = realm.new_array(realm.new_object({"chunk": w.chunk, "encoding": w.encoding}) for w in writes)
            callbacks = [callback for write in writes for callback in write.callbacks]
            self._perform(Write(chunks, "", self.length, callbacks), "_writev", chunks)
        while queue and not self._writing:
            write = queue.popleft()
            self._perform(write, "_write", write.chunk, write.encoding)
        self._flushing = False

    def _was_written(self, write: Write, error: Value) -> None:
        stream, is_sync = self.stream, self._is_in_hook
        self._writing = False
        self.length -= write.size
        if error:
            stream.error = stream.error or error
            if is_sync:
                stream.tick(lambda: self._after_failed_write(write, error))
            else:
                self._after_failed_write(write, error)
            return
        self._flush()
        if is_sync:
            self._after_write_soon(write)
        else:
            self._after_write([write])

    def _after_write_soon(self, write: Write) -> None:
        """Completes a synchronous write. It takes a tick only for a callback, a `drain` or in object mode."""
        if write.callbacks and self._batch and self._batch[0].callbacks == write.callbacks:
            self._batch.append(write)
            return
        # Node means to test for a destroyed stream here, but a misplaced bracket makes it test for object mode.
        needs_tick = (self.needs_drain and not self.length) or self.holds_objects
        if not write.callbacks and (self._after_write_scheduled or not needs_tick):
            self._pending -= 1
            self._finish_if_done(next_tick=True)
            return
        batch, self._after_write_scheduled = [write], True
        if write.callbacks:
            self._batch = batch

        def report() -> None:
            if write.callbacks:
                self._batch = []
            self._after_write(batch)

        self.stream.tick(report)

    def _after_write(self, writes: list[Write]) -> None:
        stream = self.stream
        self._after_write_scheduled = False
        if self.needs_drain and not (self.ending or stream.destroyed or self.length):
            self.needs_drain = False
            stream.emit("drain")
        for write in writes:
            self._pending -= 1
            _call_all(write.callbacks, NULL)
        if stream.destroyed:
            self._fail_pending_callbacks()
        self._finish_if_done(next_tick=True)

    def _after_failed_write(self, write: Write, error: Value) -> None:
        self._pending -= 1
        _call_all(write.callbacks, error)
        self._fail_pending_callbacks()
        self.stream.fail(error)

    def _fail_pending_callbacks(self) -> None:
        if self._writing:
            return
        while self._queue:
            write = self._queue.popleft()
            self.length -= write.size
            _call_all(write.callbacks, self.stream.error or self._destroyed_error("write"))
        self._call_end_callbacks(self.stream.error or self._destroyed_error("end"))

    def _call_end_callbacks(self, error: Value) -> None:
        callbacks, self._on_finish = self._on_finish, []
        _call_all(callbacks, error)

    def _is_done(self) -> bool:
        stream = self.stream
        is_busy = self._writing or self._queue or self.length
        return self.ending and stream.constructed and not (is_busy or self.finished or stream.destroyed or stream.error)

    def _finish_if_done(self, *, next_tick: bool) -> None:
        if not self._is_done():
            return
        stream = self.stream
        if not self._final_called:
            self._final_called = True
            if stream.has("_final"):
                self._pending += 1
                stream.run_hook("_final", stream.callback(self._was_finalised))
            else:
                stream.emit("prefinish")
        if self._pending == 0:
            self._pending += 1
            if next_tick:
                stream.tick(self._finish_unless_stopped)
            else:
                self._finish_unless_stopped()

    def _was_finalised(self, error: Value) -> None:
        self._pending -= 1
        if error:
            self._call_end_callbacks(error)
            self.stream.fail(error)
        elif self._is_done():
            self.stream.emit("prefinish")
            self._pending += 1
            self.stream.tick(self._finish)

    def _finish_unless_stopped(self) -> None:
        if self._is_done():
            self._finish()
        else:
            self._pending -= 1

    def _finish(self) -> None:
        stream = self.stream
        self._pending -= 1
        self.finished = True
        self._call_end_callbacks(NULL)
        stream.emit("finish")
        if not stream.reader or stream.reader.end_emitted:
            stream.invoke("destroy")


def _call_all(callbacks: list[JSObject], error: Value) -> None:
    for callback in callbacks:
        callback.call(None, (error,))
