"""The callback, synchronous and promise form of each `fs` operation: https://nodejs.org/api/fs.html"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from whatlogs.engine.core import Blueprint, Promise, Realm, Throw, Value
from whatlogs.hosts.node.api.arguments import require_callback
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.fs.disk import Disk
from whatlogs.hosts.node.api.fs.legacy_read_stream import ReadStream
from whatlogs.hosts.node.api.fs.operations import OPERATIONS, Call, FileOperation
from whatlogs.hosts.node.loop.pool import call_back, frameless, one_job
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import not_modelled

if TYPE_CHECKING:
    from whatlogs.hosts.node.api.fs import streams
else:
    streams = lazy_module("hosts.node.api.fs.streams")

SYNC_CALL_TIME = 0.03  # ms

FS = Blueprint("node:fs", enumerable=True)
FS_PROMISES = Blueprint("node:fs.promises", enumerable=True)
FS.lazy("promises", lambda realm: realm.intrinsic(FS_PROMISES))


def _declare(name: str, operation: FileOperation) -> None:
    @FS.method(name)
    def with_callback(realm: Realm, this: Value, *arguments: Value) -> None:
        callback = require_callback(realm, arguments[-1] if len(arguments) > 1 else None, "cb")
        work = operation.prepare(Call(realm, f"fs.{name}", arguments[:-1]))
        then = partial(call_back, realm, callback)
        node_host(realm).pool.submit(f"fs.{name}", work, then, callback, writes=operation.writes)

    @FS.method(f"{name}Sync")
    def synchronously(realm: Realm, this: Value, *arguments: Value) -> Value:
        work = operation.prepare(Call(realm, f"fs.{name}Sync", arguments))
        _begin_sync_call(realm)
        try:
            while True:
                next(work)
        except StopIteration as end:
            result: Value = end.value
            return result

    @FS_PROMISES.method(name)
    def with_promise(realm: Realm, this: Value, *arguments: Value) -> Value:
        api = f"fs.promises.{name}"
        promise = Promise(realm, api)

        def settle(result: Value | Throw) -> None:
            if isinstance(result, Throw):
                is_legacy = node_host(realm).version.legacy_errors
                promise.reject(frameless(realm, result) if is_legacy else result.value(realm))
            else:
                promise.resolve(result)

        try:
            work = operation.prepare(Call(realm, api, arguments, promised=True))
        except Throw as thrown:
            settle(thrown)
        else:
            node_host(realm).pool.submit(api, work, settle, writes=operation.writes)
        return promise


def _begin_sync_call(realm: Realm) -> None:
    node_host(realm).pool.catch_up()
    realm.clock.advance(SYNC_CALL_TIME)


for _name, _operation in OPERATIONS.items():
    _declare(_name, _operation)


def _exists(realm: Realm, path: Value) -> bool:
    try:
        return node_host(realm).state(Disk).look(Call(realm, "fs.exists", (path,)).path()) is not None
    except Throw:
        return False


@FS.method("existsSync")
def exists_sync(realm: Realm, this: Value, path: Value) -> Value:
    _begin_sync_call(realm)
    return _exists(realm, path)


@FS.method("exists")
def exists(realm: Realm, this: Value, path: Value, given: Value) -> None:
    host, callback = node_host(realm), require_callback(realm, given, "cb")
    work = one_job(lambda: _exists(realm, path))
    host.pool.submit("fs.exists", work, lambda found: callback.call(None, (found is True,)), callback)


@FS.method("createReadStream")
def create_read_stream(realm: Realm, this: Value, path: Value, options: Value) -> Value:
    call = Call(realm, "fs.createReadStream", (path, options))
    return ReadStream(call) if call.is_legacy else streams.create_read_stream(call)


@FS.method("createWriteStream")
def create_write_stream(realm: Realm, this: Value, path: Value, options: Value) -> Value:
    call = Call(realm, "fs.createWriteStream", (path, options))
    if call.is_legacy:
        raise not_modelled(call.api)
    return streams.create_write_stream(call)
