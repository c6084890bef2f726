"""Installed packages: the nearest node_modules, then NODE_PATH. Each file is read once in a process."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from whatlogs.hosts.loading import builds, disk, resolution
from whatlogs.hosts.loading.disk import Fence, Forbidden
from whatlogs.hosts.loading.resolution import Manifest
from whatlogs.model import limits
from whatlogs.model.source import Library, Source

NAME = re.compile(r"(?:@[A-Za-z0-9][\w.-]{0,100}/)?[A-Za-z0-9][\w.-]{0,100}", re.ASCII)
VERSION = re.compile(r"\d{1,9}\.\d{1,9}\.\d{1,9}[\w.+-]{0,60}", re.ASCII)
FOLDER = "node_modules"


class PackageFile(Source):
    def __init__(self, text: str, package: Package, name: str) -> None:
        super().__init__(text, f"{FOLDER}/{package.library.name}/{name}")
        self.library = package.library
        self.package = package
        self.name = name  # inside the package


class Package:
    def __init__(self, name: str, root: Path) -> None:
        self._fence = Fence(root)
        self._files: dict[Path, PackageFile] = {}
        self._manifests: dict[str, Manifest] = {}
        self.root = root
        self.manifest = self.manifest_in(".")
        version = str(self.manifest.get("version"))
        self.library = Library(name, version if VERSION.fullmatch(version) else "")

    def entry(self, subpath: str, conditions: Collection[str]) -> PackageFile | None:
        """The file that the package gives to others for a subpath such as `.` or `./client`."""
        if build := builds.chosen_build(*self.library, subpath):
            return self.file(build, ())
        if self.manifest.get("exports") is not None:
            target = resolution.mapped(self.manifest["exports"], subpath, conditions)
            return self.file(target, ()) if target else None
        browser = self.manifest.get("browser")
        if subpath == "." and "browser" in conditions and isinstance(browser, str):
            return self.file(browser, resolution.NODE_EXTENSIONS)
        return self.file("./" if subpath == "." else subpath, resolution.NODE_EXTENSIONS)

    def file(self, name: str, extensions: tuple[str, ...]) -> PackageFile | None:
        for candidate in resolution.candidates(name, extensions, self.manifest_in):
            if real := self._find(candidate):
                if real not in self._files:
                    inner = real.relative_to(self.root).as_posix()
                    text = disk.read(real, f"{self.library.name}/{inner}", limits.PACKAGE_FILE_BYTES)
                    self._files[real] = PackageFile(builds.prepared(self.library.name, inner, text), self, inner)
                return self._files[real]
        return None

    def manifest_in(self, folder: str) -> Manifest:
        if folder not in self._manifests:
            real = self._find(f"{folder}/package.json")
            text = disk.read(real, "package.json", limits.PACKAGE_FILE_BYTES) if real else None
            self._manifests[folder] = resolution.parse_manifest(text)
        return self._manifests[folder]

    def declared_type(self, name: str) -> object:
        """The `type` in the package.json nearest to a file."""
        if builds.is_made_commonjs(self.library.name, name):
            return "commonjs"
        while name := posixpath.dirname(name):
            if manifest := self.manifest_in(name):
                return manifest.get("type")
        return self.manifest.get("type")

    def _find(self, name: str) -> Path | None:
        return self._fence.file(Path(os.path.normpath(self.root / name)))


def find_package(name: str, start: Path) -> Package | None:
    """The installed package that code in the folder `start` gets."""
    if not NAME.fullmatch(name):
        raise Forbidden
    for folder in _package_folders(start):
        if "/" in name and os.path.islink((folder / name).parent):  # even a look through it would tell what is there
            raise Forbidden
        root = Path(os.path.realpath(folder / name))
        if root != folder / name and not _is_in_store(root, name, folder):
            raise Forbidden
        if os.path.isdir(root):
            return _package(name, root)
    return None


def _is_in_store(root: Path, name: str, folder: Path) -> bool:
    """Whether a link is like pnpm's, which leads to a package of that name deeper in the same node_modules."""
    store = next((each for each in (*reversed(folder.parents), folder) if each.name == FOLDER), folder)
    return root.is_relative_to(store) and root.as_posix().endswith(f"/{FOLDER}/{name}")


def _package_folders(start: Path) -> Iterator[Path]:
    """A node_modules that is itself a link could lead anywhere, so it counts only if NODE_PATH names it."""
    nearest = (folder / FOLDER for folder in (start, *start.parents) if folder.name != FOLDER)
    yield from (folder for folder in nearest if Path(os.path.realpath(folder)) == folder)
    yield from (Path(os.path.realpath(each)) for each in os.environ.get("NODE_PATH", "").split(os.pathsep) if each)


@cache
def _package(name: str, root: Path) -> Package:
    return Package(name, root)
