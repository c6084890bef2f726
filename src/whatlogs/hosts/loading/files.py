"""The files that one puzzle can load: those it writes, those given with it, those beside it, and packages."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Callable
from pathlib import Path, PurePath
from typing import Literal
from urllib.parse import unquote

from whatlogs.frontend import survey
from whatlogs.frontend.puzzle_file import is_page
from whatlogs.hosts.loading import builds, disk, resolution
from whatlogs.hosts.loading.disk import SOURCE_EXTENSIONS, Fence, Forbidden
from whatlogs.hosts.loading.packages import PackageFile, find_package
from whatlogs.hosts.loading.resolution import Manifest
from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal
from whatlogs.model.source import Library, Source, Surroundings

Kind = Literal["import", "require", "url"]
Format = Literal["module", "commonjs", "json"]
Written = Callable[[str], str | None]  # the text of a file on the in-memory disk, by its name from the puzzle's folder

FORMATS: dict[str, Format] = {
    ".json": "json", ".mjs": "module", ".mts": "module", ".vue": "module", ".cjs": "commonjs", ".cts": "commonjs",
}  # fmt: skip
OTHER_EXTENSION = re.compile(r"\.(?:css|s[ac]ss|less|svg|png|jpe?g|gif|txt|md|html?|ya?ml|toml|wasm|node|pem|key)$")
STYLE_SHEET = re.compile(r"(?<!\.module)\.(?:css|s[ac]ss|less)$")
NO_CODE = Source("", "style.css")  # what a bundler leaves of a style sheet
LONGEST_SPECIFIER = 1000


class Files:
    """Finds files for all the runs of a puzzle. One file is always the same `Source` object.

    A file's name is its path from the puzzle's folder, with `/`. The puzzle's own file is found too.
    """

    def __init__(self, main: Source, surroundings: Surroundings) -> None:
        self._main = main
        self._surroundings = surroundings
        self._folder = Path(os.path.realpath(surroundings.folder or os.curdir))
        self._fence = Fence(Path(surroundings.root)) if surroundings.root else None
        self._names = {main: surroundings.name or PurePath(main.path).name}
        self._names.update({source: posixpath.normpath(source.path) for source in surroundings.given})
        self._by_name = {name: source for source, name in self._names.items()}
        self._written: dict[tuple[str, str], Source] = {}
        self._formats: dict[Source, Format] = {}
        self.loaded: dict[Source, None] = {}  # the puzzle's other files that were found, in order
        self.libraries: dict[Library, None] = {}  # those that the puzzle's own code asked for

    def find(
        self,
        specifier: str,
        importer: Source,
        *,
        kind: Kind,
        is_browser: bool,
        folder: str | None = None,
        written: Written | None = None,
    ) -> Source | None:
        """The file that a specifier names, or None if there is certainly none. Built-in modules are the host's.

        Raises a `Refusal` if the file may not be read, or if its package is not installed. `folder` is the absolute
        path that this run's machine gives the puzzle's folder (`__dirname`), so that absolute paths and `file:` URLs
        inside it are found. `written` is asked first for each name that is tried.
        """
        try:
            if "\0" in specifier or "\\" in specifier or len(specifier) > LONGEST_SPECIFIER:
                raise Forbidden
            if kind == "url" or resolution.is_path(specifier) or specifier.startswith("file:"):
                found = self._by_path(specifier, importer, kind, is_browser, folder, written)
            else:
                found = self._in_package(specifier, importer, kind, is_browser)
        except (Forbidden, ValueError, OSError):  # the last two for names that no file system takes
            raise Refusal(Problem.FILE_FORBIDDEN, name=specifier) from None
        if found and found.library and not importer.library:
            self.libraries[found.library] = None
        elif found and not found.library and found not in (self._main, NO_CODE, *self._written.values()):
            self.loaded[found] = None
        return found

    def name_of(self, source: Source) -> str:
        """The path of a file from the puzzle's folder, such as `lib/shop.js` or `node_modules/vue/index.js`."""
        return source.path if source.library else self._names.get(source, self._names[self._main])

    def format_of(self, source: Source) -> Format:
        """How Node runs a file: by its extension, then by the nearest package.json, then by its syntax."""
        if source not in self._formats:
            self._formats[source] = self.declared_format(source) or _format_by_syntax(source)
        return self._formats[source]

    def declared_format(self, source: Source) -> Format | None:
        name = self.name_of(source)
        if by_extension := FORMATS.get(posixpath.splitext(name)[1]):
            return by_extension
        declared = source.package.declared_type(source.name) if isinstance(source, PackageFile) else self._type(name)
        return "module" if declared == "module" else "commonjs" if declared == "commonjs" else None

    def _type(self, name: str) -> object:
        folder = posixpath.dirname(name) or "."
        try:
            while not (manifest := self._manifest_in(folder)):
                if not self._fence and folder.endswith(".."):
                    return None
                folder = posixpath.normpath(f"{folder}/..")
        except Forbidden:
            return None
        return manifest.get("type")

    def _manifest_in(self, folder: str) -> Manifest:
        name = posixpath.normpath(f"{folder}/package.json")
        if name in self._by_name:
            return resolution.parse_manifest(self._by_name[name].text)
        real = self._fence.file(self._place(name)) if self._fence else None
        return resolution.parse_manifest(disk.read(real, name, limits.SOURCE_BYTES) if real else None)

    def _by_path(
        self,
        specifier: str,
        importer: Source,
        kind: Kind,
        is_browser: bool,
        folder: str | None,
        written: Written | None,
    ) -> Source | None:
        path = specifier if kind == "require" else unquote(re.split(r"[?#]", specifier)[0]).removeprefix("file://")
        if isinstance(importer, PackageFile):
            inner = posixpath.join(posixpath.dirname(importer.name), path)
            return importer.package.file(inner, resolution.NODE_EXTENSIONS)
        if re.match(r"//|[a-zA-Z][a-zA-Z+.-]*:", path):
            raise Forbidden
        if not path.startswith("/"):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(self.name_of(importer)), path))
        elif is_browser:
            name = posixpath.normpath(path).lstrip("/")  # the puzzle's folder is what the server serves
        elif folder and posixpath.normpath(path).startswith(f"{folder}/"):
            name = posixpath.relpath(path, folder)
        else:
            raise Forbidden
        extensions: tuple[str, ...] = ()
        if is_browser and kind != "url" and not is_page(self._main):
            if STYLE_SHEET.search(name):
                return NO_CODE
            extensions = resolution.BUNDLER_EXTENSIONS
        elif kind == "require" or (kind == "url" and not is_browser):
            extensions = resolution.NODE_EXTENSIONS
        is_folder = extensions and (path.endswith("/") or posixpath.basename(path) in {".", ".."})
        for candidate in resolution.candidates(name + "/" * bool(is_folder), extensions, self._manifest_in):
            if found := self._file(candidate, written):
                return found
        if self._is_kept_secret(name):
            raise Refusal(Problem.JSON_IN_A_CHECK, name=specifier)
        if OTHER_EXTENSION.search(name) or self._has_other_file(name):
            raise Forbidden
        may_exist = not self._fence or self._surroundings.is_excerpt
        may_be_json = self._surroundings.is_checked and ".json" in extensions and not name.endswith(SOURCE_EXTENSIONS)
        if (may_exist or may_be_json) and not self._is_misspelt(name):
            raise Refusal(Problem.FILE_NOT_GIVEN, name=specifier)
        return None

    def _is_kept_secret(self, name: str) -> bool:
        return self._surroundings.is_checked and name.lower().endswith(".json")

    def _has_other_file(self, name: str) -> bool:
        """Whether the name is of a file that is not source, which the real runtime might load."""
        return bool(self._fence and os.path.isfile(self._fence.locate(self._place(name))))

    def _is_misspelt(self, name: str) -> bool:
        """Whether a given file is meant, but named in a way that the runtime does not take."""
        return any(name + extension in self._by_name for extension in SOURCE_EXTENSIONS)

    def _place(self, name: str) -> Path:
        return Path(os.path.normpath(self._folder / name))

    def _file(self, name: str, written: Written | None) -> Source | None:
        if written and (text := written(name)) is not None:
            if (name, text) not in self._written:
                self._written[name, text] = Source(text, name)
                self._names[self._written[name, text]] = name
            return self._written[name, text]
        if name in self._by_name or not self._fence:
            return self._by_name.get(name)
        if self._is_kept_secret(name) or not (real := self._fence.file(self._place(name))):
            return None
        name = PurePath(os.path.relpath(real, self._folder)).as_posix()
        if name not in self._by_name:
            self._by_name[name] = Source(disk.read(real, name, limits.SOURCE_BYTES), name)
            self._names[self._by_name[name]] = name
        return self._by_name[name]

    def _in_package(self, specifier: str, importer: Source, kind: Kind, is_browser: bool) -> Source | None:
        conditions = {kind, "production", "browser" if is_browser else "node"}
        name, subpath = resolution.split_package(specifier)
        if isinstance(importer, PackageFile):
            if specifier.startswith("#"):
                target = resolution.mapped(importer.package.manifest.get("imports"), specifier, conditions)
                return importer.package.file(target, ()) if target else None
            start = importer.package.root
        else:
            start = self._folder
        if name in builds.PARTS_OF_VUE and find_package("vue", start):
            name = "vue"
        if not (package := find_package(name, start)):
            raise Refusal(Problem.PACKAGE_MISSING, name=name)
        return package.entry(subpath, conditions)


def _format_by_syntax(source: Source) -> Format:
    # Lowering a large library twice is slow, and most of them show at a glance that they are not modules.
    hint = r"(?m)(?:^|[;}])\s*(?:import\s*[\w{*'\"]|export\b)" if source.library else r"import|export\b|await"
    return "module" if re.search(hint, source.text) and survey(source).module_syntax else "commonjs"
