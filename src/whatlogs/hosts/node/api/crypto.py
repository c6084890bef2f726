"""The part of https://nodejs.org/api/crypto.html that puzzles use to keep the thread pool busy."""

from __future__ import annotations

from functools import lru_cache, partial

from whatlogs.engine.core import Blueprint, Realm, Unknown, Value
from whatlogs.engine.core.costs import HASH_COST
from whatlogs.hosts.node.api.arguments import out_of_range, require_callback, require_integer, require_string
from whatlogs.hosts.node.api.buffer import Buffer, to_bytes
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.loop.pool import FILE_JOB_TIME, JobTime, call_back, one_job
from whatlogs.model.notices import not_modelled
from whatlogs.native import hashing

DIGEST_BYTES = {"md5": 16, "sha1": 20, "sha224": 28, "sha256": 32, "sha384": 48, "sha512": 64}
HASHES_PER_MS = 5000
MOST_HASHES = 1_000_000  # the bytes of a key that needs more hashes are not computed
LARGEST = 2**31 - 1

CRYPTO = Blueprint("node:crypto", enumerable=True)


@CRYPTO.method("pbkdf2")
def pbkdf2(
    realm: Realm, this: Value, password: Value, salt: Value, iterations: Value, size: Value, digest: Value, done: Value
) -> None:
    key, duration = _derive(realm, password, salt, iterations, size, digest)
    callback = require_callback(realm, done)
    time = JobTime(duration, (duration / 2, duration * 2)) if duration > 1 else FILE_JOB_TIME
    then = partial(call_back, realm, callback)
    node_host(realm).pool.submit("crypto.pbkdf2", one_job(lambda: key), then, callback, time)


@CRYPTO.method("pbkdf2Sync")
def pbkdf2_sync(
    realm: Realm, this: Value, password: Value, salt: Value, iterations: Value, size: Value, digest: Value
) -> Value:
    key, duration = _derive(realm, password, salt, iterations, size, digest)
    realm.clock.work(duration)
    return key


@CRYPTO.method("randomBytes")
def random_bytes(realm: Realm, this: Value, size: Value, done: Value) -> Value:
    noise = Buffer(realm, _to_count(realm, size, "size", 0), Unknown("crypto.randomBytes()", printable=False).refuse)
    if done is None:
        return noise
    callback = require_callback(realm, done)
    then = partial(call_back, realm, callback)
    node_host(realm).pool.submit("crypto.randomBytes", one_job(lambda: noise), then, callback)
    return None


def _derive(
    realm: Realm, password: Value, salt: Value, iterations: Value, size: Value, digest: Value
) -> tuple[Buffer, float]:
    """The key, and how many ms it takes."""
    name = require_string(realm, digest, "digest").lower()
    if name not in DIGEST_BYTES:
        raise not_modelled(f"crypto.pbkdf2(…, '{name}')")
    password_bytes, salt_bytes = to_bytes(realm, password, "password"), to_bytes(realm, salt, "salt")
    rounds, length = _to_count(realm, iterations, "iterations", 1), _to_count(realm, size, "keylen", 0)
    hashes = rounds * -(-length // DIGEST_BYTES[name])

    def fill() -> bytes:
        if hashes > MOST_HASHES:
            Unknown("crypto.pbkdf2()", printable=False).refuse()
        realm.spend(HASH_COST * hashes)
        return _pbkdf2_hmac(name, password_bytes, salt_bytes, rounds, length) if length else b""

    return Buffer(realm, length, fill), hashes / HASHES_PER_MS


_pbkdf2_hmac = lru_cache(maxsize=32)(hashing.pbkdf2_hmac)  # every run of a race asks for the same keys


def _to_count(realm: Realm, value: Value, name: str, least: int) -> int:
    value = require_integer(realm, value, name)
    if not least <= value <= LARGEST:
        raise out_of_range(realm, name, f">= {least} && <= {LARGEST}", value)
    return int(value)
