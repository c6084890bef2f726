"""The `path` module, as on Linux and macOS: https://nodejs.org/api/path.html"""

from __future__ import annotations

import posixpath

from whatlogs.engine.core import Blueprint, Realm, Value
from whatlogs.hosts.node.api.arguments import require_string
from whatlogs.hosts.node.api.machine import read_machine

PATH = Blueprint("node:path", enumerable=True)
PATH.value("sep", "/")
PATH.value("delimiter", ":")
PATH.lazy("posix", lambda realm: realm.intrinsic(PATH))


def absolute(folder: str, *paths: str) -> str:
    return _normalize(posixpath.join(folder, *paths))


def resolved(realm: Realm, *paths: str) -> str:
    """An absolute path for the puzzle to see, which may show the working directory."""
    is_anchored = any(path.startswith("/") for path in paths)
    return absolute("/" if is_anchored else read_machine(realm, "process.cwd()").folder, *paths)


def _normalize(path: str) -> str:
    return posixpath.normpath(path).replace("//", "/")


@PATH.method("resolve")
def resolve(realm: Realm, this: Value, *paths: Value) -> Value:
    return resolved(realm, *(require_string(realm, path, f"paths[{index}]") for index, path in enumerate(paths)))


@PATH.method("normalize")
def normalize(realm: Realm, this: Value, given: Value) -> Value:
    path = require_string(realm, given, "path")
    return _normalize(path).rstrip("/") + "/" if path.endswith("/") else _normalize(path)


@PATH.method("isAbsolute")
def is_absolute(realm: Realm, this: Value, path: Value) -> Value:
    return require_string(realm, path, "path").startswith("/")


@PATH.method("join")
def join(realm: Realm, this: Value, *paths: Value) -> Value:
    return normalize(realm, this, "/".join(filter(None, (require_string(realm, path, "path") for path in paths))))


@PATH.method("relative")
def relative(realm: Realm, this: Value, origin: Value, target: Value) -> Value:
    start = resolved(realm, require_string(realm, origin, "from"))
    end = resolved(realm, require_string(realm, target, "to"))
    return "" if start == end else posixpath.relpath(end, start)


@PATH.method("dirname")
def dirname(realm: Realm, this: Value, given: Value) -> Value:
    path = require_string(realm, given, "path")
    return path.rstrip("/").rpartition("/")[0] or ("/" if path.startswith("/") else ".")


@PATH.method("basename")
def basename(realm: Realm, this: Value, path: Value, suffix: Value) -> str:
    name = require_string(realm, path, "path").rstrip("/").rpartition("/")[2]
    if suffix is None or (suffix == name and suffix != path):
        return name
    return name.removesuffix(require_string(realm, suffix, "suffix"))


@PATH.method("extname")
def extname(realm: Realm, this: Value, path: Value) -> Value:
    name = basename(realm, this, path, None)
    return name[name.rfind(".") :] if name.rfind(".") > 0 and name != ".." else ""
