"""https://nodejs.org/api/process.html"""

from __future__ import annotations

from whatlogs.hosts.node.access import host_of
from whatlogs.hosts.node.arguments import coded_error, invalid_type, require_callback
from whatlogs.notices import not_modelled
from whatlogs.runtime.blueprints import Blueprint
from whatlogs.runtime.conversions import is_callable
from whatlogs.runtime.jobs import Job
from whatlogs.runtime.realm import Realm
from whatlogs.runtime.unknown import Unknown
from whatlogs.runtime.values import NULL, Value

PROCESS = Blueprint("process", enumerable=True)
PROCESS.tag("process")


@PROCESS.method("nextTick")
def next_tick(realm: Realm, this: Value, callback: Value, *arguments: Value) -> None:
    function = require_callback(realm, callback)
    host_of(realm).drain.ticks.push(Job(realm, "process.nextTick", lambda: function.call(None, arguments), function))


def _declare_stream(key: str) -> None:
    name = f"process.{key}"
    stream = Blueprint(name)
    PROCESS.lazy(key, lambda realm: realm.intrinsic(stream))

    @stream.method("write")
    def write(realm: Realm, this: Value, chunk: Value, encoding: Value, callback: Value) -> Value:
        if isinstance(encoding, str) and encoding.lower() not in ("utf8", "utf-8"):
            raise not_modelled(f"{name}.write(…, '{encoding}')")
        realm.output.write(_require_text(realm, chunk))
        done = encoding if is_callable(encoding) else callback
        if is_callable(done):
            host = host_of(realm)
            arguments = () if host.version.legacy_errors else (NULL,)
            host.drain.ticks.push(Job(realm, f"{name}.write", lambda: done.call(None, arguments), done))
        return True


def _require_text(realm: Realm, chunk: Value) -> str:
    if isinstance(chunk, str):
        return chunk
    if isinstance(chunk, Unknown):
        return chunk.placeholder()
    if chunk is NULL:
        raise coded_error(realm, "TypeError", "ERR_STREAM_NULL_VALUES", "May not write null values to stream")
    expected = "of type string or an instance of Buffer, TypedArray, or DataView"
    raise invalid_type(realm, "chunk", chunk, expected, "one of type string or Buffer")


_declare_stream("stdout")
_declare_stream("stderr")
