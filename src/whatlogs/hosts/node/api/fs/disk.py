"""A disk in memory. It starts with the puzzle's own file, in a folder that is also the working directory."""

from __future__ import annotations

import posixpath
from pathlib import PurePosixPath

from whatlogs.engine.core import Realm, Throw
from whatlogs.hosts.node.api.context import node_host
from whatlogs.hosts.node.api.machine import own_path, this_machine
from whatlogs.hosts.node.api.path import absolute
from whatlogs.model.choices import FILE_TEXTS, Variation
from whatlogs.model.notices import Assumption

ERRORS = {  # Linux's numbers
    "ENOENT": (-2, "no such file or directory"),
    "EEXIST": (-17, "file already exists"),
    "ENOTDIR": (-20, "not a directory"),
    "EISDIR": (-21, "illegal operation on a directory"),
    "ENOTEMPTY": (-39, "directory not empty"),
}


class Entry:
    def __init__(self, data: bytes = b"", *, is_folder: bool = False, is_given: bool = False) -> None:
        self.data = data
        self.is_folder = is_folder
        self.is_given = is_given  # it was there before the puzzle ran, so a real one may hold more


class Disk:
    def __init__(self, realm: Realm) -> None:
        source = node_host(realm).puzzle.source
        self._realm = realm
        machine = this_machine(realm)
        self._folder = machine.folder
        given = map(PurePosixPath, (machine.folder, machine.temporary_folder, "/tmp"))
        folders = (str(folder) for deepest in given for folder in (deepest, *deepest.parents))
        self._entries = {folder: Entry(is_folder=True, is_given=True) for folder in folders}
        self._entries[own_path(realm, machine)] = Entry(source.text.encode(errors="replace"), is_given=True)
        self._removed: set[str] = set()

    def place(self, path: str) -> str:
        return absolute(self._folder, path)

    def look(self, path: str, *, wants_folder: bool = False) -> Entry | None:
        if self._walk_error(path):
            return None
        entry = self._entries.get(self.place(path))
        text = FILE_TEXTS.get(int(self._realm.choices.setting(Variation.FILES)))
        if entry is None and text and not wants_folder and self._may_exist(path):
            entry = self._entries[self.place(path)] = Entry(text.encode(), is_given=True)
        if entry is None:
            self._note_missing(path)
        return entry

    def find(self, path: str, syscall: str, dest: str | None = None) -> Entry:
        if entry := self.look(path, wants_folder=syscall in ("scandir", "rmdir", "mkdir")):
            return entry
        raise self.error(self._walk_error(path) or "ENOENT", syscall, path, dest)

    def holds(self, path: str) -> bool:
        """Whether a path exists. Unlike `look` it notes no assumption, as suits a path that is about to be made."""
        return self.place(path) in self._entries

    def put(self, path: str, entry: Entry, syscall: str) -> Entry:
        if code := self._walk_error(path):
            raise self.error(code, syscall, path)
        place = self.place(path)
        parent = self._entries.get(posixpath.dirname(place))
        if parent is None:
            self.look(posixpath.dirname(path), wants_folder=True)
        if parent is None or not parent.is_folder:
            raise self.error("ENOTDIR" if parent else "ENOENT", syscall, path)
        self._entries[place] = entry
        return entry

    def open_to_write(self, path: str) -> Entry:
        if path.endswith("/"):
            raise self.error("EISDIR", "open", path)
        if code := self._walk_error(path):
            raise self.error(code, "open", path)
        entry = self._entries.get(self.place(path)) or self.put(path, Entry(), "open")
        if entry.is_folder:
            raise self.error("EISDIR", "open", path)
        return entry

    def remove(self, path: str) -> None:
        """Removes a file, or a folder with all that is in it."""
        for place in (self.place(path), *self._below(path)):
            del self._entries[place]
            self._removed.add(place)

    def names_in(self, path: str) -> list[str]:
        return sorted(posixpath.basename(p) for p in self._below(path) if posixpath.dirname(p) == self.place(path))

    def error(self, code: str, syscall: str, path: str | None = None, dest: str | None = None) -> Throw:
        number, meaning = ERRORS[code]
        places = {name: place for name, place in (("path", path), ("dest", dest)) if place is not None}
        quoted = " ->".join(f" '{place}'" for place in places.values())
        error = self._realm.new_error("Error", f"{code}: {meaning}, {syscall}{quoted}")
        error.slots.update({"errno": float(number), "code": code, "syscall": syscall})
        error.slots.update(places.items())
        return Throw(error)

    def _walk_error(self, path: str) -> str | None:
        """The error code from walking `path` folder by folder, as the system does without normalising it."""
        steps = path.split("/")
        self._realm.spend(len(steps) * (1 + len(path) // 16))
        for count in range(1, len(steps)):
            prefix = "/".join(steps[:count]) or "/"
            passed = self._entries.get(self.place(prefix))
            if passed and not passed.is_folder:
                return "ENOTDIR"
            if not passed and ".." in steps[count:]:
                self._note_missing(prefix)
                return "ENOENT"
        return None if path else "ENOENT"

    def _may_exist(self, path: str) -> bool:
        """Whether a real disk could hold a path that this one lacks."""
        place = self.place(path)
        parent = self._entries.get(posixpath.dirname(place))
        return place not in self._removed and (parent is None or parent.is_given)

    def _note_missing(self, path: str) -> None:
        if self._may_exist(path):
            self._realm.note(Assumption.NO_SUCH_FILE, path=path)

    def _below(self, path: str) -> list[str]:
        self._realm.spend(len(self._entries))
        prefix = self.place(path).rstrip("/") + "/"
        return [place for place in self._entries if place.startswith(prefix) and place != "/"]
