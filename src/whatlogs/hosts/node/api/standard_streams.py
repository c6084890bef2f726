"""`process.stdout` and `process.stderr`. A write is done at once, and calls back in a tick."""

from __future__ import annotations

from whatlogs.engine.core import NULL, Blueprint, JSObject, Realm, Unknown, Value
from whatlogs.engine.core.conversions import is_callable
from whatlogs.hosts.node.api.arguments import invalid_type, null_chunk_error
from whatlogs.hosts.node.api.buffer import UTF8, Buffer, decode
from whatlogs.hosts.node.api.context import node_host
from whatlogs.model.notices import not_modelled


class DirectWrites:
    def __init__(self, realm: Realm) -> None:
        self.units = 0  # how much output came from `write`, not from the console


class StandardStream(JSObject):
    """stdout or stderr. Consecutive writes with the same callback share a tick (`onwrite` in streams/writable.js)."""

    def __init__(self, realm: Realm, parent: JSObject | None, name: str) -> None:
        super().__init__(parent)
        self._realm = realm
        self._name = name
        self._batch: list[JSObject] = []
        self._printed_at_batch = 0

    def call_back(self, done: JSObject) -> None:
        host = node_host(self._realm)
        host.version.refuse_unmodelled("process.stdout.write(…, callback)")
        # The console passes a callback of its own, so that a line from it ends the batch.
        printed = self._realm.output.units - host.state(DirectWrites).units
        joins = self._batch and self._batch[0] is done and printed == self._printed_at_batch
        if joins and host.version.batches_write_callbacks:
            self._batch.append(done)
            return
        batch = self._batch = [done]
        self._printed_at_batch = printed

        def report() -> None:
            self._batch = []
            for callback in batch:
                callback.call(None, () if host.version.legacy_errors else (NULL,))

        host.drain.next_tick(f"{self._name}.write", report, done)


def _stream(name: str) -> Blueprint:
    blueprint = Blueprint(name, allocate=lambda realm, parent: StandardStream(realm, parent, name))

    @blueprint.method("write")
    def write(realm: Realm, this: Value, chunk: Value, encoding: Value, callback: Value) -> Value:
        if not isinstance(this, StandardStream):
            raise not_modelled(f"{name}.write.call()")
        if isinstance(encoding, str) and encoding.lower() not in UTF8:
            raise not_modelled(f"{name}.write(…, '{encoding}')")
        text, before = _require_text(realm, chunk), realm.output.units
        realm.output.write(text)
        node_host(realm).state(DirectWrites).units += realm.output.units - before
        done = encoding if is_callable(encoding) else callback
        if is_callable(done):
            this.call_back(done)
        return True

    return blueprint


def _require_text(realm: Realm, chunk: Value) -> str:
    if isinstance(chunk, str):
        return chunk
    if isinstance(chunk, Unknown):
        return chunk.placeholder()
    if chunk is NULL:
        raise null_chunk_error(realm)
    if isinstance(chunk, Buffer):
        return decode(chunk.data, None)
    expected = "of type string or an instance of Buffer, TypedArray, or DataView"
    raise invalid_type(realm, "chunk", chunk, expected, "one of type string or Buffer")


STDOUT, STDERR = _stream("process.stdout"), _stream("process.stderr")
