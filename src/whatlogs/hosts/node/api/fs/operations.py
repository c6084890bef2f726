"""What each `fs` function does, in its callback, promise and sync forms. A `yield` ends one thread pool job."""

from __future__ import annotations

import posixpath
from collections.abc import Callable
from typing import TYPE_CHECKING

from whatlogs.engine.core import ClassBlueprint, JSObject, Realm, Value
from whatlogs.engine.core.arrays import check_array_size
from whatlogs.engine.core.conversions import is_nullish, to_boolean, to_string
from whatlogs.engine.core.operations import enumerable_own_keys, require_receiver
from whatlogs.engine.core.properties import UnmodelledProperty, same_value
from whatlogs.engine.core.values import TO_STRING_TAG, Arguments
from whatlogs.hosts.node.api.arguments import invalid_type, refuse_construction
from whatlogs.hosts.node.api.buffer import decode, new_buffer, to_bytes
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.fs.disk import Disk, Entry
from whatlogs.hosts.node.api.path import resolved
from whatlogs.hosts.node.loop.pool import Work, one_job
from whatlogs.model.lazy import lazy_module
from whatlogs.model.notices import Assumption, not_modelled
from whatlogs.model.records import NamedTuple

if TYPE_CHECKING:
    from whatlogs.hosts.node.api import url
else:
    url = lazy_module("hosts.node.api.url")

CHUNK_BYTES = 512 * 1024  # the most that one job reads, or writes for a promise
UNMODELLED_STATS = "dev mode nlink uid gid rdev blksize ino blocks atimeMs mtimeMs ctimeMs birthtimeMs"


class FileKind(JSObject):
    def __init__(self, prototype: JSObject, entry: Entry) -> None:
        super().__init__(prototype)
        self.is_folder = entry.is_folder


def _file_kind_class(name: str) -> ClassBlueprint:
    blueprint = ClassBlueprint(name, enumerable=True)
    declare = blueprint.prototype.method
    declare("isFile")(lambda realm, this: not require_receiver(this, FileKind, "isFile").is_folder)
    declare("isDirectory")(lambda realm, this: require_receiver(this, FileKind, "isDirectory").is_folder)
    declare("isSymbolicLink")(lambda realm, this: False)
    refuse_construction(blueprint, f"fs.{name}")
    return blueprint


STATS, DIRENT = _file_kind_class("Stats"), _file_kind_class("Dirent")


class Stats(FileKind):
    def __init__(self, realm: Realm, entry: Entry) -> None:
        super().__init__(realm.intrinsic(STATS.prototype), entry)
        for key in (*UNMODELLED_STATS.split(), "size"):
            self.slots[key] = UnmodelledProperty(f"stats.{key}", enumerable=True)
        if not entry.is_folder:
            self.slots["size"] = float(len(entry.data))


class Dirent(FileKind):
    def __init__(self, call: Call, folder: str, name: str) -> None:
        super().__init__(call.realm.intrinsic(DIRENT.prototype), call.disk.find(f"{folder}/{name}", "scandir"))
        self.slots["name"] = name
        if not call.is_legacy:
            self.slots["parentPath"] = folder


class Call:
    """The arguments of one call. They are checked when it is made, and the work is done later."""

    def __init__(self, realm: Realm, api: str, arguments: Arguments, *, promised: bool = False) -> None:
        self.realm = realm
        self.api = api
        self.promised = promised
        self.disk = node_host(realm).state(Disk)
        self.is_legacy = node_host(realm).version.legacy_files
        self.is_at_one_go = node_host(realm).version.whole_files_take_one_job
        self._arguments = arguments

    def argument(self, index: int) -> Value:
        return self._arguments[index] if index < len(self._arguments) else None

    def path(self, index: int = 0) -> str:
        path = self.argument(index)
        if isinstance(path, float):
            raise not_modelled(f"{self.api}(fd)")
        if isinstance(path, JSObject) and path.get(TO_STRING_TAG) == "URL":
            return url.file_url_to_path(self.realm, None, path)
        if not isinstance(path, str):
            expected = "of type string or an instance of Buffer or URL"
            raise invalid_type(self.realm, "path", path, expected, "one of type string, Buffer, or URL")
        if "\0" in path:
            raise not_modelled(f"{self.api}('\\0')")
        return path

    def refuse_mode(self, index: int) -> None:
        """Stops the run at a `mode` argument: files here have no permissions, and a copy always replaces."""
        mode = self.argument(index)
        if not is_nullish(mode) and not same_value(mode, 0.0):
            raise not_modelled(f"{self.api}(…, mode)")

    def options(self, index: int, *modelled: str) -> dict[str, Value]:
        given = self.argument(index)
        if isinstance(given, float | bool) and "mode" not in modelled:
            raise not_modelled(f"{self.api}(…, {to_string(given)})")
        if not isinstance(given, JSObject):
            return {"encoding": given} if isinstance(given, str) else {}
        options = {str(key): given.get(key) for key in enumerable_own_keys(given)}
        for key, value in options.items():
            if key not in modelled and value is not None:
                raise not_modelled(f"{self.api}(…, {{ {key} }})")
        return options


def as_content(realm: Realm, data: bytes, encoding: Value) -> Value:
    realm.spend(len(data) // 16)
    return new_buffer(realm, data) if is_nullish(encoding) else decode(data, encoding)


def read_file(call: Call) -> Work:
    path, encoding = call.path(), call.options(1, "encoding").get("encoding")

    def work() -> Work:
        entry = call.disk.find(path, "open")
        if call.is_at_one_go and not entry.is_folder and len(entry.data) <= CHUNK_BYTES:
            return as_content(call.realm, entry.data, encoding)
        yield
        if not call.is_at_one_go:
            yield  # fstat
        data = entry.data
        yield
        for _ in range(CHUNK_BYTES, len(data), CHUNK_BYTES):
            yield
        if call.promised and call.is_legacy and data:
            yield  # a second read finds the end
        if entry.is_folder:
            raise call.disk.error("EISDIR", "read")
        return as_content(call.realm, data, encoding)

    return work()


def write_flag(call: Call, flag: Value) -> str:
    """Reduces a flag to `w` or `a`. A plus only allows reading as well."""
    if flag not in ("w", "w+", "a", "a+"):
        raise not_modelled(f"{call.api}(…, {{ flag }})")
    return to_string(flag)[0]


def write_file(call: Call, flag: Value = "w") -> Work:
    path, options = call.path(), call.options(2, "encoding", "flag", "mode")
    content = to_string(call.argument(1)) if call.is_legacy else call.argument(1)
    data, flag = to_bytes(call.realm, content, "data", options.get("encoding")), options.get("flag") or flag
    flag = write_flag(call, flag)

    def work() -> Work:
        entry = call.disk.open_to_write(path)
        if flag == "w":
            entry.data = b""
        is_one_job = call.is_at_one_go and not (call.promised and len(data) > CHUNK_BYTES)
        if not is_one_job:
            yield
        if data or not call.promised:
            check_array_size(len(entry.data) + len(data))
            call.realm.spend(len(entry.data) // 256)
            entry.data = data + entry.data[len(data) :] if flag == "w" else entry.data + data
            if not is_one_job:
                for _ in range(0, len(data), CHUNK_BYTES) if call.promised else [0]:
                    yield
        return None

    return work()


def stat(call: Call) -> Work:
    path, syscall = call.path(), "lstat" if "lstat" in call.api else "stat"
    call.options(1)
    return one_job(lambda: Stats(call.realm, call.disk.find(path, syscall)))


def access(call: Call) -> Work:
    path = call.path()
    call.refuse_mode(1)

    def work() -> None:
        call.disk.find(path, "access")

    return one_job(work)


def read_directory(call: Call) -> Work:
    path = call.path()
    with_types = to_boolean(call.options(1, "encoding", "withFileTypes").get("withFileTypes"))

    def work() -> Value:
        entry = call.disk.find(path, "scandir")
        if not entry.is_folder:
            raise call.disk.error("ENOTDIR", "scandir", path)
        names = call.disk.names_in(path)
        if entry.is_given:
            call.realm.note(Assumption.VARIES, what=f"{call.api}('{path}')")
        return call.realm.new_array(Dirent(call, path, name) if with_types else name for name in names)

    return one_job(work)


def make_directory(call: Call) -> Work:
    path, is_recursive = call.path(), to_boolean(call.options(1, "recursive", "mode").get("recursive"))

    def work() -> Value:
        missing: list[str] = []
        parent = path.rstrip("/")
        while not call.disk.holds(parent) and (is_recursive or not missing):
            missing.append(parent)
            parent = posixpath.dirname(parent)
        if not path:
            raise call.disk.error("ENOENT", "mkdir", path)
        if not missing and not (is_recursive and call.disk.find(path, "mkdir").is_folder):
            raise call.disk.error("EEXIST", "mkdir", path)
        for each in reversed(missing):
            call.disk.put(each, Entry(is_folder=True), "mkdir")
        return resolved(call.realm, missing[-1]) if is_recursive and missing and not call.is_legacy else None

    return one_job(work)


def remove_directory(call: Call) -> Work:
    path = call.path()
    call.options(1)

    def work() -> None:
        if not call.disk.find(path, "rmdir").is_folder:
            raise call.disk.error("ENOTDIR", "rmdir", path)
        if call.disk.names_in(path):
            raise call.disk.error("ENOTEMPTY", "rmdir", path)
        call.disk.remove(path)

    return one_job(work)


def unlink(call: Call) -> Work:
    path = call.path()

    def work() -> None:
        if call.disk.find(path, "unlink").is_folder:
            raise call.disk.error("EISDIR", "unlink", path)
        call.disk.remove(path)

    return one_job(work)


def transfer(call: Call, syscall: str) -> Work:
    path, dest = call.path(), call.path(1)
    call.refuse_mode(2)

    def work() -> None:
        entry = call.disk.find(path, syscall, dest)
        if entry.is_folder:
            raise not_modelled(f"{call.api}(folder)")
        data = entry.data
        call.disk.open_to_write(dest).data = data
        if syscall == "rename" and call.disk.place(path) != call.disk.place(dest):
            call.disk.remove(path)

    return one_job(work)


class FileOperation(NamedTuple):
    prepare: Callable[[Call], Work]
    writes: bool = False


OPERATIONS = {
    "access": FileOperation(access),
    "appendFile": FileOperation(lambda call: write_file(call, "a"), writes=True),
    "copyFile": FileOperation(lambda call: transfer(call, "copyfile"), writes=True),
    "lstat": FileOperation(stat),
    "mkdir": FileOperation(make_directory, writes=True),
    "readdir": FileOperation(read_directory),
    "readFile": FileOperation(read_file),
    "rename": FileOperation(lambda call: transfer(call, "rename"), writes=True),
    "rmdir": FileOperation(remove_directory, writes=True),
    "stat": FileOperation(stat),
    "unlink": FileOperation(unlink, writes=True),
    "writeFile": FileOperation(write_file, writes=True),
}
