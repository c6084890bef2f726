"""The members of the stream classes. Importing this module completes them."""

from __future__ import annotations

from collections.abc import Callable

from whatlogs.engine.core import NULL, Blueprint, JSObject, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean, to_length
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import enumerable_own_keys, require_callable, require_receiver
from whatlogs.engine.core.values import ASYNC_DISPOSE, ASYNC_ITERATOR, MISSING, Missing
from whatlogs.hosts.node.api.arguments import coded_error
from whatlogs.hosts.node.api.buffer import Buffer
from whatlogs.hosts.node.api.events import emitter
from whatlogs.hosts.node.api.events.listeners import listeners_of
from whatlogs.hosts.node.api.process import PROCESS
from whatlogs.hosts.node.api.streams.classes import (
    DUPLEX,
    PASS_THROUGH,
    READ_HOOKS,
    READABLE,
    STREAM,
    TRANSFORM,
    WRITABLE,
    Transform,
    new_stream,
)
from whatlogs.hosts.node.api.streams.iteration import IterableSource, StreamIterator
from whatlogs.hosts.node.api.streams.piping import Pipe, pipe_to_console
from whatlogs.hosts.node.api.streams.readable import ReadableSide
from whatlogs.hosts.node.api.streams.stream import Stream
from whatlogs.hosts.node.api.streams.writable import WritableSide
from whatlogs.model.notices import not_modelled

__all__ = ["STREAM"]

SHARED = Blueprint("stream", enumerable=True)
WRITING = Blueprint("writable", enumerable=True)
READING = READABLE.prototype


def reader_of(this: Value) -> ReadableSide:
    if not isinstance(this, Stream) or not isinstance(this.reader, ReadableSide):
        raise not_modelled("Readable.call(this)")
    return this.reader


def _writer_of(this: Value) -> WritableSide:
    if not isinstance(this, Stream) or not isinstance(this.writer, WritableSide):
        raise not_modelled("Writable.call(this)")
    return this.writer


def _is_usable(stream: Stream) -> bool:
    return not stream.destroyed and not stream.error


def _not_implemented(realm: Realm, hook: str) -> Throw:
    return coded_error(realm, "Error", "ERR_METHOD_NOT_IMPLEMENTED", f"The {hook}() method is not implemented")


@SHARED.method("destroy")
def destroy(realm: Realm, this: Value, error: Value, callback: Value) -> Value:
    if callback is not None:
        raise not_modelled("stream.destroy(error, callback)")
    require_receiver(this, Stream, "destroy").destroy(error if to_boolean(error) else None)
    return this


@SHARED.method("_destroy")
def tear_down(realm: Realm, this: Value, error: Value, callback: Value) -> None:
    require_callable(callback).call(None, (error,))


@SHARED.method(ASYNC_DISPOSE)
def async_dispose(realm: Realm, this: Value) -> None:
    raise not_modelled("stream[Symbol.asyncDispose]")


SHARED.getter("destroyed")(lambda realm, this: require_receiver(this, Stream, "destroyed").destroyed)
SHARED.getter("closed")(lambda realm, this: require_receiver(this, Stream, "closed").closed)
SHARED.getter("errored")(lambda realm, this: require_receiver(this, Stream, "errored").error or NULL)


@READABLE.method("from")
def readable_from(realm: Realm, this: Value, iterable: Value, given: Value) -> Value:
    is_one_chunk = isinstance(iterable, str | Buffer)
    options = realm.new_object({"objectMode": True, "highWaterMark": None if is_one_chunk else 1.0})
    if isinstance(given, JSObject):
        options.slots.update({key: given.get(key) for key in enumerable_own_keys(given)})
    reader = reader_of(new_stream(realm, realm.intrinsic(READING), options, READ_HOOKS))

    def read_whole(realm: Realm, this: Value) -> None:
        reader.push(iterable)
        reader.push(NULL)

    if is_one_chunk:
        reader.stream.slots["_read"] = NativeFunction(realm, read_whole)
    else:
        IterableSource(reader, iterable)
    return reader.stream


@READING.method("_read")
def read_hook(realm: Realm, this: Value, size: Value) -> None:
    raise _not_implemented(realm, "_read")


@READING.method("on")
def on(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    reader = reader_of(this)
    emitter.add_listener(realm, this, name, listener)
    if name == "data":
        reader.has_data_listener = True
        if reader.flowing is not False:
            reader.resume()
    elif name == "readable":
        reader.listen_for_readable()
    return this


@READING.method("removeListener")
def remove_listener(realm: Realm, this: Value, name: Value, listener: Value) -> Value:
    reader = reader_of(this)
    emitter.remove_listener(realm, this, name, listener)
    if name == "readable":
        reader.stream.tick(reader.recount_readable_listeners)
    elif name == "data" and not listeners_of(realm, this, name):
        reader.has_data_listener = False
    return this


@READING.method("removeAllListeners", length=1)
def remove_all_listeners(realm: Realm, this: Value, name: Value | Missing = MISSING) -> Value:
    reader = reader_of(this)
    emitter.remove_all_listeners(realm, this, name)
    if name in ("readable", MISSING):
        reader.stream.tick(reader.recount_readable_listeners)
    return this


def _declare_chaining(name: str, steps: Callable[[ReadableSide, Value], None]) -> None:
    @READING.method(name)
    def method(realm: Realm, this: Value, argument: Value = None) -> Value:
        steps(reader_of(this), argument)
        return this


@READING.method("pipe")
def pipe(realm: Realm, this: Value, target: Value, options: Value) -> Value:
    reader, process = reader_of(this), realm.intrinsic(PROCESS)
    if isinstance(target, Stream) and isinstance(target.writer, WritableSide):
        Pipe(reader, target.writer, ends=not isinstance(options, JSObject) or options.get("end") is not False).connect()
    elif isinstance(target, JSObject) and target in (process.get("stdout"), process.get("stderr")):
        pipe_to_console(reader, target)
    else:
        raise not_modelled("stream.pipe(object)")
    return target


READING.alias("addListener", "on")
READING.alias("off", "removeListener")
_declare_chaining("pause", lambda reader, _: reader.pause())
_declare_chaining("resume", lambda reader, _: reader.resume())
_declare_chaining("setEncoding", ReadableSide.set_encoding)
READING.method("push")(lambda realm, this, chunk, encoding: reader_of(this).push(chunk, encoding))
READING.method("read")(lambda realm, this, size: reader_of(this).read(None if is_nullish(size) else to_length(size)))
READING.method("isPaused")(lambda realm, this: bool(reader_of(this).paused) or reader_of(this).flowing is False)
READING.method(ASYNC_ITERATOR)(lambda realm, this: StreamIterator(reader_of(this)))
READING.getter("readable")(lambda realm, this: not reader_of(this).end_emitted and _is_usable(this))
READING.getter("readableEnded")(lambda realm, this: reader_of(this).end_emitted)
READING.getter("readableFlowing")(lambda realm, this: NULL if (flowing := reader_of(this).flowing) is None else flowing)
READING.getter("readableHighWaterMark")(lambda realm, this: float(reader_of(this).high_water_mark))
READING.getter("readableLength")(lambda realm, this: float(reader_of(this).chunks.length))


@WRITING.method("_write")
def write_hook(realm: Realm, this: Value, chunk: Value, encoding: Value, callback: Value) -> None:
    stream = _writer_of(this).stream
    if not stream.has("_writev"):
        raise _not_implemented(realm, "_write")
    stream.invoke("_writev", realm.new_array([realm.new_object({"chunk": chunk, "encoding": encoding})]), callback)


def _split_callback(*arguments: Value) -> tuple[Value, Value, JSObject | None]:
    """Splits `(chunk, encoding, callback)`, where the callback may come earlier in place of the others."""
    for index, argument in enumerate(arguments):
        if is_callable(argument):
            chunk, encoding = (*arguments[:index], NULL, NULL)[:2]
            return chunk, encoding, argument
    return arguments[0], arguments[1], None


@WRITING.method("write")
def write(realm: Realm, this: Value, chunk: Value, encoding: Value, callback: Value) -> Value:
    _, encoding, function = _split_callback(None, encoding, callback)
    return _writer_of(this).write(chunk, encoding, function) is True


@WRITING.method("end")
def end(realm: Realm, this: Value, chunk: Value, encoding: Value, callback: Value) -> Value:
    _writer_of(this).end(*_split_callback(chunk, encoding, callback))
    return this


@WRITING.method("cork")
def cork(realm: Realm, this: Value) -> None:
    _writer_of(this).corks += 1


WRITING.value("_writev", NULL)
WRITING.method("uncork")(lambda realm, this: _writer_of(this).uncork())
WRITING.getter("writable")(lambda realm, this: not _writer_of(this).ending and _is_usable(this))
WRITING.getter("writableEnded")(lambda realm, this: _writer_of(this).ending)
WRITING.getter("writableFinished")(lambda realm, this: _writer_of(this).finished)
WRITING.getter("writableHighWaterMark")(lambda realm, this: float(_writer_of(this).high_water_mark))
WRITING.getter("writableLength")(lambda realm, this: float(_writer_of(this).length))
READING.include(SHARED)
WRITABLE.prototype.include(SHARED, WRITING)
DUPLEX.prototype.include(SHARED, WRITING)


@TRANSFORM.prototype.method("_transform")
def transform_hook(realm: Realm, this: Value, chunk: Value, encoding: Value, callback: Value) -> None:
    raise _not_implemented(realm, "_transform")


@PASS_THROUGH.prototype.method("_transform")
def pass_through(realm: Realm, this: Value, chunk: Value, encoding: Value, callback: Value) -> None:
    require_callable(callback).call(None, (NULL, chunk))


@TRANSFORM.prototype.method("_write")
def transform_chunk(realm: Realm, this: Value, chunk: Value, encoding: Value, given: Value) -> None:
    stream, callback = require_receiver(this, Transform, "_write"), require_callable(given)
    reader, writer = reader_of(stream), _writer_of(stream)
    length = reader.chunks.length

    def done(realm: Realm, this: Value, error: Value, result: Value) -> None:
        if to_boolean(error):
            callback.call(None, (error,))
            return
        if not is_nullish(result):
            stream.invoke("push", result)
        if reader.ended:
            stream.tick(lambda: callback.call(None, ()))
        elif writer.ended or reader.chunks.length == length or reader.chunks.length < reader.high_water_mark:
            callback.call(None, ())
        else:
            stream.pending_callback = callback

    stream.invoke("_transform", chunk, encoding, NativeFunction(realm, done))


@TRANSFORM.prototype.method("_read")
def release_write(realm: Realm, this: Value) -> None:
    stream = require_receiver(this, Transform, "_read")
    callback, stream.pending_callback = stream.pending_callback, None
    if callback:
        callback.call(None, ())


@TRANSFORM.prototype.method("_final")
def flush(realm: Realm, this: Value, callback: Value) -> None:
    stream = require_receiver(this, Transform, "_final")

    def done(realm: Realm, this: Value, error: Value, result: Value) -> None:
        if not to_boolean(error):
            if not is_nullish(result):
                stream.invoke("push", result)
            stream.invoke("push", NULL)
        if is_callable(callback):
            callback.call(None, (error,))
        elif to_boolean(error):
            stream.fail(error)

    if stream.has("_flush") and not stream.destroyed:
        stream.invoke("_flush", NativeFunction(realm, done))
    else:
        done(realm, None, None, None)
