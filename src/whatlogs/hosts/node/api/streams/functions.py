"""`stream.pipeline` and `stream.finished`, with a callback and in `stream/promises`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from whatlogs.engine.core import Blueprint, JSObject, Promise, Realm, Throw, Value
from whatlogs.engine.core.conversions import is_callable, is_nullish, to_boolean
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import create_list_from_array_like
from whatlogs.engine.core.properties import DataProperty
from whatlogs.hosts.node.api.arguments import missing_arguments, require_function
from whatlogs.hosts.node.api.context import registered_symbol
from whatlogs.hosts.node.api.events.signals import read_options
from whatlogs.hosts.node.api.streams.ending import EndOfStream, is_readable
from whatlogs.hosts.node.api.streams.methods import STREAM
from whatlogs.hosts.node.api.streams.pipeline import Pipeline, is_iterable
from whatlogs.hosts.node.api.streams.stream import Done, Stream
from whatlogs.hosts.node.api.timers.functions import PROMISIFY_CUSTOM
from whatlogs.model.notices import not_modelled

__all__ = ["STREAM", "STREAM_PROMISES"]

STREAM_PROMISES = Blueprint("node:stream/promises", enumerable=True)


def _stages(realm: Realm, given: Sequence[Value]) -> list[Value]:
    is_list = len(given) == 1 and isinstance(given[0], JSObject) and given[0].is_array()
    stages = create_list_from_array_like(realm, given[0]) if is_list else list(given)
    if not stages[1:]:
        raise missing_arguments(realm, "streams")
    return stages


def _watch(realm: Realm, stream: Value, given: Value, done: Done, callback: JSObject | None = None) -> EndOfStream:
    options, signal = read_options(realm, None if is_nullish(given) else given)
    if not isinstance(stream, Stream):
        raise not_modelled("finished(object)")
    if options.get("error") is False:
        raise not_modelled("finished(stream, { error })")
    readable, writable = (
        bool(side) if is_nullish(asked := options.get(name)) else to_boolean(asked)
        for name, side in (("readable", stream.reader), ("writable", stream.writer))
    )
    return EndOfStream(stream, done, readable=readable, writable=writable, signal=signal, callback=callback)


def pipeline(realm: Realm, this: Value, *arguments: Value) -> Value:
    callback = require_function(realm, arguments[-1] if arguments else None, "streams[stream.length - 1]")
    joined = Pipeline(realm, lambda error, value: callback.call(None, (error, value)), callback)
    return joined.connect(_stages(realm, arguments[:-1]))


def finished(realm: Realm, this: Value, stream: Value, options: Value, last: Value) -> Value:
    options, last = (None, options) if last is None else (options, last)
    callback = require_function(realm, last, "callback")
    watcher = _watch(realm, stream, options, lambda error: callback.call(stream, (error,) if error else ()), callback)
    return NativeFunction(realm, lambda realm, this: watcher.cancel(), "cleanup")


def _promising(realm: Realm, api: str, start: Callable[[Callable[[Value, Value], None]], object]) -> Promise:
    promise = Promise(realm, api)
    try:
        start(lambda error, value: promise.resolve(value) if error is None else promise.reject(error))
    except Throw as thrown:
        promise.reject(thrown.value(realm))
    return promise


@STREAM_PROMISES.method("finished")
def finished_promise(realm: Realm, this: Value, stream: Value, options: Value) -> Value:
    cleans_up = isinstance(options, JSObject) and options.get("cleanup") is True

    def start(settle: Callable[[Value, Value], None]) -> None:
        def done(error: Value) -> None:
            if cleans_up:
                watcher.cancel()
            settle(error, None)

        watcher: EndOfStream = _watch(realm, stream, options, done)

    return _promising(realm, "finished", start)


@STREAM_PROMISES.method("pipeline")
def pipeline_promise(realm: Realm, this: Value, *arguments: Value) -> Value:
    def start(settle: Callable[[Value, Value], None]) -> None:
        last = arguments[-1] if arguments else None
        has_options = type(last) is JSObject and not is_iterable(realm, last)
        options, signal = read_options(realm, last if has_options else None)
        stages = _stages(realm, arguments[:-1] if has_options else arguments)
        output = Pipeline(realm, settle).connect(stages, signal, ends=options.get("end") is not False)
        if is_callable(stages[-1]) and isinstance(output, Stream) and is_readable(output):
            output.invoke("resume")

    return _promising(realm, "pipeline", start)


def _declare(name: str, behaviour: Callable[..., Value], function_name: str) -> None:
    def make(realm: Realm) -> Value:
        function = NativeFunction(realm, behaviour, function_name)
        promise_form = realm.intrinsic(STREAM_PROMISES).get(name)
        function.slots[registered_symbol(realm, PROMISIFY_CUSTOM)] = DataProperty(promise_form, enumerable=True)
        return function

    STREAM.lazy(name, make)


_declare("pipeline", pipeline, "pipeline")
_declare("finished", finished, "eos")
STREAM.lazy("promises", lambda realm: realm.intrinsic(STREAM_PROMISES))
