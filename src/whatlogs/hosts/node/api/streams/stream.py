"""What both sides of a stream share: being constructed, failing and being destroyed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, TypeAlias

from whatlogs.engine.core import NULL, JSObject, Realm, Throw, Unknown, Value
from whatlogs.engine.core.buffers import View
from whatlogs.engine.core.conversions import is_callable, to_boolean
from whatlogs.engine.core.costs import STREAM_STEP_COST
from whatlogs.engine.core.functions import NativeFunction
from whatlogs.engine.core.operations import invoke
from whatlogs.hosts.node.api.arguments import coded_error, invalid_type
from whatlogs.hosts.node.api.buffer import Buffer, new_buffer, to_bytes
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.events.emitter import initialise
from whatlogs.model.notices import not_modelled

Done: TypeAlias = Callable[[Value], object]  # a continuation; as an error-first callback, it gets None for success

HIGH_WATER_BYTES, HIGH_WATER_OBJECTS = 64 * 1024, 16


class Reader(Protocol):
    end_emitted: bool

    def start(self) -> None: ...


class Writer(Protocol):
    ending: bool
    finished: bool

    def start(self) -> None: ...

    def before_destroying(self) -> None: ...


class Stream(JSObject):
    def __init__(self, realm: Realm, prototype: JSObject, api: str = "stream") -> None:
        super().__init__(prototype)
        initialise(realm, self)
        self.realm = realm
        self.api = api
        self.reader: Reader | None = None
        self.writer: Writer | None = None
        self.error: Value = None
        self.constructed = True
        self.destroyed = self.closed = self.error_emitted = self.close_emitted = False

    def tick(self, steps: Callable[[], object], callback: JSObject | None = None) -> None:
        node_host(self.realm).drain.next_tick(self.api, steps, callback)

    def emit(self, name: str, *arguments: Value) -> None:
        self.invoke("emit", name, *arguments)

    def invoke(self, method: str, *arguments: Value) -> Value:
        self.realm.spend(STREAM_STEP_COST)
        return invoke(self.realm, self, method, *arguments)

    def has(self, method: str) -> bool:
        return is_callable(self.get(method))

    def new_error(self, code: str, message: str) -> Value:
        return coded_error(self.realm, "Error", code, message).value(self.realm)

    def callback(self, done: Done, *, may_repeat: bool = False) -> JSObject:
        """The error-first function that one of the puzzle's hooks is given."""
        called = False

        def call(realm: Realm, this: Value, error: Value) -> None:
            nonlocal called
            if not called:
                called = True
                done(error if to_boolean(error) else None)
            elif not may_repeat:
                self.fail(self.new_error("ERR_MULTIPLE_CALLBACK", "Callback called multiple times"))

        return NativeFunction(self.realm, call)

    def run_hook(self, method: str, *arguments: Value) -> None:
        """Calls one of the puzzle's hooks. The last argument is a callback, which also gets what the hook throws."""
        try:
            self.invoke(method, *arguments)
        except Throw as thrown:
            invoke(self.realm, arguments[-1], "call", None, thrown.value(self.realm))

    def construct_later(self) -> None:
        if self.has("_construct"):
            self.constructed = False
            done = self.callback(lambda error: self.tick(lambda: self._was_constructed(error)))
            self.tick(lambda: self.run_hook("_construct", done))

    def fail(self, error: Value) -> None:
        """Calls the `destroy` method, which the puzzle may have overridden."""
        if not self.destroyed:
            self.invoke("destroy", error)

    def destroy(self, error: Value) -> None:
        if self.destroyed:
            return
        if self.writer:
            self.writer.before_destroying()
        self.error = self.error or error
        self.destroyed = True
        if self.constructed:
            self._tear_down(error)

    def _was_constructed(self, error: Value) -> None:
        self.constructed = True
        if self.destroyed:
            if error and self.error:
                raise not_modelled("stream.destroy(error) && construct(error)")
            self._tear_down(error or self.error)
        elif error:
            self.fail(error)
        else:
            for side in (self.reader, self.writer):
                if side:
                    side.start()

    def _tear_down(self, error: Value) -> None:
        self.run_hook("_destroy", error or NULL, self.callback(self._was_torn_down, may_repeat=True))

    def _was_torn_down(self, error: Value) -> None:
        self.error = self.error or error
        self.closed = True

        def emit_error_and_close() -> None:
            if error:
                self.error_emitted = True
                self.emit("error", error)
            self.close_emitted = True
            self.emit("close")

        self.tick(emit_error_and_close)


def as_buffer(realm: Realm, chunk: Value, encoding: Value) -> Buffer:
    if isinstance(chunk, View | Unknown):
        raise not_modelled("stream.write(object)")
    if not isinstance(chunk, str | Buffer):
        raise invalid_type(realm, "chunk", chunk, "of type string or an instance of Buffer, TypedArray, or DataView")
    return chunk if isinstance(chunk, Buffer) else new_buffer(realm, to_bytes(realm, chunk, "chunk", encoding))
