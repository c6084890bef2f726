"""`Readable.from` and `for await` over a stream. Each wait takes as many microtasks as Node's own `await`."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import NULL, Blueprint, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.iteration import iterator_result
from whatlogs.engine.core.operations import get_v, invoke, require_callable, require_receiver
from whatlogs.engine.core.promises import HandlerReaction, Step, promise_resolve
from whatlogs.engine.core.values import ASYNC_ITERATOR, ITERATOR
from whatlogs.events import JobKind
from whatlogs.hosts.node.api.arguments import invalid_type, null_chunk_error
from whatlogs.hosts.node.api.events.promises import Subscriptions
from whatlogs.hosts.node.api.events.signals import new_abort_error
from whatlogs.hosts.node.api.streams.readable import ReadableSide
from whatlogs.hosts.node.api.streams.stream import Done, Stream
from whatlogs.model.notices import not_modelled

STREAM_ITERATOR = Blueprint("stream[Symbol.asyncIterator]()", parent="AsyncIteratorPrototype")


def _await(stream: Stream, value: Value, then: Done, fail: Done) -> None:
    realm = stream.realm

    def handler(steps: Done) -> JSObject:
        return Step(
            realm, lambda realm, this, result: _attempt(stream, steps, result, fail), JobKind.INTERNAL, "stream"
        )

    promise = promise_resolve(realm, realm.intrinsic("Promise"), value, "stream")
    assert isinstance(promise, Promise)
    promise.subscribe(HandlerReaction(realm, "stream", handler(then), handler(fail), None))


def _attempt(stream: Stream, steps: Done, value: Value, fail: Done) -> None:
    try:
        steps(value)
    except Throw as thrown:
        fail(thrown.value(stream.realm))


def _is_thenable(value: Value) -> bool:
    return isinstance(value, JSObject) and is_callable(value.get("then"))


class IterableSource:
    """The `_read` and `_destroy` of a stream made by `Readable.from`."""

    def __init__(self, reader: ReadableSide, iterable: Value) -> None:
        self._reader, self._stream, self._realm = reader, reader.stream, reader.stream.realm
        keys = () if is_nullish(iterable) else (ASYNC_ITERATOR, ITERATOR)
        key = next((key for key in keys if get_v(self._realm, iterable, key)), None)
        if key is None:
            raise invalid_type(self._realm, "iterable", iterable, "an instance of Iterable")
        self._iterator = invoke(self._realm, iterable, key)
        self._is_async = key is ASYNC_ITERATOR
        self._reading = False
        self._stream.slots["_read"] = NativeFunction(self._realm, self._read)
        self._stream.slots["_destroy"] = NativeFunction(self._realm, self._destroy)

    def _read(self, realm: Realm, this: Value) -> None:
        if not self._reading:
            self._reading = True
            _attempt(self._stream, lambda _: self._pull(), None, self._stream.fail)

    def _pull(self) -> None:
        if self._is_async:
            self._wait(invoke(self._realm, self._iterator, "next"), self._take)
        else:
            while self._take(invoke(self._realm, self._iterator, "next")):
                pass

    def _wait(self, value: Value, wants_more: Callable[[Value], bool]) -> None:
        _await(self._stream, value, lambda result: self._pull() if wants_more(result) else None, self._stream.fail)

    def _take(self, result: Value) -> bool:
        if to_boolean(get_v(self._realm, result, "done")):
            return self._reader.push(NULL)
        value = get_v(self._realm, result, "value")
        if self._is_async or not _is_thenable(value):
            return self._push(value)
        self._wait(value, self._push)
        return False

    def _push(self, value: Value) -> bool:
        if value is NULL:
            raise null_chunk_error(self._realm)
        self._reading = self._reader.push(value)
        return self._reading

    def _destroy(self, realm: Realm, this: Value, error: Value, callback: Value) -> None:
        stream, closed = self._stream, Promise(realm, "stream")

        def call(method: str, then: Done, *arguments: Value) -> None:
            def await_value(result: Value) -> None:
                _await(stream, get_v(realm, result, "value"), lambda _: then(result), closed.reject)

            _await(stream, invoke(realm, self._iterator, method, *arguments), await_value, closed.reject)

        def finish(result: Value) -> None:
            is_done = result is not None and to_boolean(get_v(realm, result, "done"))
            if not is_done and is_callable(get_v(realm, self._iterator, "return")):
                call("return", lambda _: closed.resolve(None))
            else:
                closed.resolve(None)

        def report(failure: Value) -> None:
            stream.tick(lambda: require_callable(callback).call(None, (failure or error,)))

        throws = error is not NULL and is_callable(get_v(realm, self._iterator, "throw"))
        _attempt(stream, lambda _: call("throw", finish, error) if throws else finish(None), None, closed.reject)
        _await(stream, closed, report, report)


class StreamIterator(JSObject):
    """The async iterator of a readable stream."""

    def __init__(self, reader: ReadableSide) -> None:
        self._reader, self._stream, self._realm = reader, reader.stream, reader.stream.realm
        super().__init__(self._realm.intrinsic(STREAM_ITERATOR))
        self._request: Promise | None = None
        self._wake: Promise | None = None
        self._error: Value = None
        self._is_listening = self._stream_done = self._iterator_done = False

    def next(self) -> Promise:
        request = self._begin_request()
        if self._iterator_done:
            self._resolve_request(None)
            return request
        if not self._is_listening:
            self._listen()
        self._read(None)
        return request

    def return_(self, value: Value) -> Promise:
        request = self._begin_request()
        self._stop(value)
        return request

    def _begin_request(self) -> Promise:
        if self._request:
            raise not_modelled("[iterator.next(), iterator.next()]")
        self._request = Promise(self._realm, "stream")
        return self._request

    def _listen(self) -> None:
        stream = self._stream
        if stream.destroyed:
            raise not_modelled("stream.destroy(); for await (… of stream)")
        self._is_listening = True
        events = Subscriptions(self._realm, stream)
        events.listen("readable", lambda _: self._wake_up())
        events.listen("error", lambda arguments: self._end(get_v(self._realm, arguments, "0")))
        events.listen("close", lambda _: self._end(None if self._reader.end_emitted else self._premature_close()))
        if stream.writer:  # a duplex stream does not close until its writable side finishes too
            events.listen("end", lambda _: self._end(None))

    def _premature_close(self) -> Value:
        return self._stream.error or self._stream.new_error("ERR_STREAM_PREMATURE_CLOSE", "Premature close")

    def _end(self, error: Value) -> None:
        if not self._stream_done:
            self._stream_done, self._error = True, error
            self._wake_up()

    def _wake_up(self) -> None:
        wake, self._wake = self._wake, None
        if wake:
            wake.resolve(None)

    def _read(self, _: Value) -> None:
        stream = self._stream
        chunk = NULL if stream.destroyed else self._reader.read()
        if _is_thenable(chunk):
            raise not_modelled("stream.push(promise)")
        if chunk is not NULL:
            self._resolve_request(chunk)
        elif self._error:
            self._fail(self._error)
        elif self._stream_done:
            self._stop(None)
        else:
            self._wake = Promise(self._realm, "stream")
            _await(stream, self._wake, self._read, self._fail)

    def _close(self) -> None:
        stream, was_over, self._iterator_done = self._stream, self._iterator_done, True
        if self._is_listening and not was_over:
            is_finished = self._reader.end_emitted and (not stream.writer or stream.writer.ending)
            stream.fail(None if is_finished else new_abort_error(self._realm))

    def _stop(self, value: Value) -> None:
        self._close()
        self._resolve_request(value)

    def _resolve_request(self, value: Value) -> None:
        self._take_request().resolve(iterator_result(self._realm, value, self._iterator_done))

    def _fail(self, error: Value) -> None:
        self._close()
        self._take_request().reject(error)

    def _take_request(self) -> Promise:
        request, self._request = self._request, None
        assert request
        return request


@STREAM_ITERATOR.method("next")
def next_chunk(realm: Realm, this: Value) -> Value:
    return require_receiver(this, StreamIterator, "next").next()


@STREAM_ITERATOR.method("return")
def return_(realm: Realm, this: Value, value: Value) -> Value:
    return require_receiver(this, StreamIterator, "return").return_(value)


@STREAM_ITERATOR.method("throw")
def throw(realm: Realm, this: Value) -> Value:
    raise not_modelled(f"{STREAM_ITERATOR.name}.throw")
