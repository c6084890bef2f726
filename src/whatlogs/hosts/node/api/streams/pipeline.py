"""Joins streams, iterables and functions, and destroys them all if one fails (Node's internal/streams/pipeline.js)."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from whatlogs.engine.core import JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.async_iteration import async_close, get_async_iterator
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean
from whatlogs.engine.core.coroutines import Await, Coroutine, Steps, start_async
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.iteration import require_result
from whatlogs.engine.core.operations import get_v, invoke
from whatlogs.engine.core.values import ASYNC_ITERATOR, ITERATOR, Key
from whatlogs.hosts.node.api.arguments import coded_error
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.promises import Subscriptions
from whatlogs.hosts.node.api.events.signals import abort_error, on_abort
from whatlogs.hosts.node.api.streams.classes import PASS_THROUGH, TRANSFORM_HOOKS, new_stream
from whatlogs.hosts.node.api.streams.ending import EndOfStream, is_readable, is_writable, premature_close
from whatlogs.hosts.node.api.streams.readable import ReadableSide
from whatlogs.hosts.node.api.streams.stream import Done, Stream
from whatlogs.hosts.node.api.streams.writable import WritableSide
from whatlogs.hosts.web.abort import AbortSignal
from whatlogs.model.notices import not_modelled

API = "pipeline"


def is_iterable(realm: Realm, value: Value, keys: tuple[Key, ...] = (ASYNC_ITERATOR, ITERATOR)) -> bool:
    return not is_nullish(value) and any(is_callable(get_v(realm, value, key)) for key in keys)


def _is_premature(error: Value) -> bool:
    return isinstance(error, JSObject) and error.get("code") == "ERR_STREAM_PREMATURE_CLOSE"


def _is_side_effect(error: Value) -> bool:
    """Such an error gives way to the one that caused it."""
    return _is_premature(error) or (isinstance(error, JSObject) and error.get("name") == "AbortError")


class Pipeline:
    """`done` gets the error and the last function's result, in a tick. `callback` is the puzzle's function in it."""

    def __init__(self, realm: Realm, done: Callable[[Value, Value], object], callback: JSObject | None = None) -> None:
        self._realm, self._callback = realm, callback
        self._done: Callable[[Value, Value], object] | None = done
        self._error: Value = None
        self._value: Value = None
        self._unfinished = 0
        self._destroyers: deque[Done] = deque()
        self._after_success: list[Callable[[], object]] = []  # frees a last stream that can still be read
        self._stage_signal = AbortSignal(realm)
        self._stop_listening: Callable[[], None] = lambda: None

    def connect(self, stages: list[Value], signal: AbortSignal | None = None, *, ends: bool = True) -> Value:
        """Gives the last stream."""
        self._stop_listening = on_abort(signal, self._fail)
        source: Value = None
        for index, stage in enumerate(stages):
            following = stages[index + 1 : index + 2]
            is_last, end = not following, bool(following) or ends
            if isinstance(stage, Stream):
                if any(isinstance(each, Stream) and each.destroyed for each in following):
                    message = "Cannot pipe to a closed or destroyed stream"
                    raise coded_error(self._realm, "Error", "ERR_STREAM_UNABLE_TO_PIPE", message)
                self._watch(stage, is_first=index == 0, is_last=is_last, end=end)
            if is_callable(stage):
                source = self._call(stage, [source] if index else [], is_last=is_last, end=end)
            elif index:
                source = self._join(source, stage, is_last=is_last, end=end)
            elif is_iterable(self._realm, stage):
                source = stage
            else:
                raise not_modelled("pipeline(object, …)")
        if signal and signal.aborted:
            self._tick(lambda: self._fail(abort_error(signal)))
        return source

    def _tick(self, steps: Callable[[], object], callback: JSObject | None = None) -> None:
        node_host(self._realm).drain.next_tick(API, steps, callback)

    def _finish(self, error: Value) -> None:
        self._unfinished -= 1
        self._fail(error, is_final=self._unfinished == 0)

    def _fail(self, error: Value, *, is_final: bool = False) -> None:
        if to_boolean(error) and (self._error is None or _is_side_effect(self._error)):
            self._error = error
        if self._error is None and not is_final:
            return
        while self._destroyers:
            self._destroyers.popleft()(self._error)
        self._stop_listening()
        self._stage_signal.signal_abort(None)
        if is_final and (done := self._done):
            self._done, error, value = None, self._error, self._value
            for step in self._after_success if error is None else ():
                step()
            self._tick(lambda: done(error, value), self._callback)

    def _watch(self, stream: Stream, *, is_first: bool, is_last: bool, end: bool) -> None:
        outlives = is_last and is_readable(stream)
        if end:
            self._destroy_on_failure(stream, readable=not is_last, writable=not is_first, outlives=outlives)

        def on_error(arguments: Value) -> None:
            if not _is_side_effect(error := get_v(self._realm, arguments, "0")):
                self._fail(error)

        events = Subscriptions(self._realm, stream)
        events.listen("error", on_error)
        if outlives:
            self._after_success.append(events.end)

    def _destroy_on_failure(self, stream: Stream, *, readable: bool, writable: bool, outlives: bool) -> None:
        is_over = False

        def note(error: Value) -> None:
            nonlocal is_over
            is_over = error is None

        def destroy(error: Value) -> None:
            if not is_over:
                message = "Cannot call pipe after a stream was destroyed"
                stream.fail(error or stream.new_error("ERR_STREAM_DESTROYED", message))

        watcher = EndOfStream(stream, note, readable=readable, writable=writable)
        self._destroyers.append(destroy)
        if outlives:
            self._after_success.append(watcher.cancel)

    def _call(self, function: JSObject, source: list[Value], *, is_last: bool, end: bool) -> Value:
        realm = self._realm
        result = function.call(None, (*source, realm.new_object({"signal": self._stage_signal})))
        is_promise = is_last and isinstance(result, JSObject) and is_callable(result.get("then"))
        if not is_promise and not is_iterable(
            realm, result, (ASYNC_ITERATOR,) if source else (ASYNC_ITERATOR, ITERATOR)
        ):
            raise not_modelled("pipeline(() => object)")
        if not is_last:
            return result
        options = realm.new_object({"objectMode": True})
        output = new_stream(realm, realm.intrinsic(PASS_THROUGH.prototype), options, TRANSFORM_HOOKS)

        def fulfilled(realm: Realm, this: Value, value: Value) -> None:
            self._value = value
            if not is_nullish(value):
                output.invoke("write", value)
            if end:
                output.invoke("end")
            self._tick(lambda: self._finish(None))

        def rejected(realm: Realm, this: Value, error: Value) -> None:
            output.invoke("destroy", error)
            self._tick(lambda: self._finish(error))

        if is_promise:
            self._unfinished += 1
            invoke(realm, result, "then", NativeFunction(realm, fulfilled), NativeFunction(realm, rejected))
        else:
            self._join(result, output, is_last=False, end=end, iterates=True)
        self._destroy_on_failure(output, readable=False, writable=True, outlives=True)
        return output

    def _join(self, source: Value, target: Value, *, is_last: bool, end: bool, iterates: bool = False) -> Stream:
        if not isinstance(target, Stream) or not target.writer:
            raise not_modelled("pipeline(…, object)")
        if isinstance(source, Stream) and isinstance(source.reader, ReadableSide) and not iterates:
            watcher = self._pipe(source.reader, target, end=end)
            if is_last and is_readable(target):
                self._after_success.append(watcher.cancel)
        elif is_iterable(self._realm, source):
            self._unfinished += 1
            start_async(Coroutine(self._realm, Pump(target, self._finish).run(source, end=end)), API)
        else:
            raise not_modelled("pipeline(writable, …)")
        return target

    def _pipe(self, reader: ReadableSide, target: Stream, *, end: bool) -> EndOfStream:
        realm, source, has_ended = self._realm, reader.stream, False
        on_source = Subscriptions(realm, source)

        def end_target(_: Value = None) -> None:
            nonlocal has_ended
            has_ended = True
            target.invoke("end")

        def source_is_over(error: Value) -> None:
            if _is_premature(error) and reader.ended and not source.error:
                on_source.listen("end", lambda _: self._finish(None))
                on_source.listen("error", lambda arguments: self._finish(get_v(realm, arguments, "0")))
            else:
                self._finish(error)

        self._unfinished += 2
        Subscriptions(realm, target).listen(
            "close", lambda _: None if has_ended else self._fail(premature_close(target))
        )
        source.invoke("pipe", target, realm.new_object({"end": False}))
        if not end:
            self._finish(None)
        elif reader.end_emitted and not source.error:
            self._tick(end_target)
        else:
            on_source.listen("end", end_target)
        EndOfStream(source, source_is_over, readable=True, writable=False)
        return EndOfStream(target, self._finish, readable=False, writable=True)


class Pump:
    """Writes what an iterable gives to a stream, and waits whenever that is full."""

    def __init__(self, target: Stream, finish: Done) -> None:
        self._target, self._finish = target, finish
        self._error: Value = None
        self._waiting: Promise | None = None

    def run(self, iterable: Value, *, end: bool) -> Steps[Value]:
        target, realm = self._target, self._target.realm
        events = Subscriptions(realm, target)
        events.listen("drain", lambda _: self._resume(None))
        watcher = EndOfStream(target, self._resume, readable=False, writable=True)
        try:
            if isinstance(target.writer, WritableSide) and target.writer.needs_drain and is_writable(target):
                yield self._wait()
            yield from self._write_all(iterable)
            if end:
                target.invoke("end")
                yield self._wait()
            self._finish(None)
        except Throw as thrown:
            error = thrown.value(realm)
            if self._error is not None and self._error is not error:
                raise not_modelled("pipeline(): AggregateError") from None
            self._finish(error)
        watcher.cancel()
        events.end()
        return None

    def _write_all(self, iterable: Value) -> Steps[None]:
        record = get_async_iterator(self._target.realm, iterable, API, lambda _: "iterable is not async iterable")
        while not to_boolean((result := require_result((yield Await(record.call_next(), API)))).get("done")):
            chunk = result.get("value")
            try:
                if not to_boolean(self._target.invoke("write", chunk)):
                    yield self._wait()
            except Throw:
                with suppress(Throw):
                    yield from async_close(record, API)
                raise

    def _wait(self) -> Await:
        self._waiting = promise = Promise(self._target.realm, API)
        if self._error is not None:
            self._resume(None)
        return Await(promise, API)

    def _resume(self, error: Value) -> None:
        self._error = self._error if error is None else error
        waiting, self._waiting = self._waiting, None
        if waiting:
            (waiting.resolve if self._error is None else waiting.reject)(self._error)
