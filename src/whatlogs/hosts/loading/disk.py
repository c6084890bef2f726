"""The guard on the real disk. Every file that a puzzle loads is read through a `Fence`."""

from __future__ import annotations

import os
from pathlib import Path

from whatlogs.frontend.puzzle_file import read_text
from whatlogs.model.notices import Problem, Refusal

SOURCE_EXTENSIONS = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx", ".vue", ".json")


class Forbidden(Exception):
    """The path may not be read. Whether anything is there has not been looked at, or is not told."""


class Fence:
    """A folder in which source files may be read, except hidden ones and those behind a link that leads out."""

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))

    def locate(self, path: Path) -> Path:
        """The real place of `path`, which is absolute and has no `..` in it. There may be nothing there."""
        if not self._holds(path):
            raise Forbidden
        real = self.root
        for name in path.relative_to(self.root).parts:  # step by step, so that no link leads out and back in
            real = Path(os.path.realpath(real / name))
            if not self._holds(real):
                raise Forbidden
        return real

    def file(self, path: Path) -> Path | None:
        """The real place of a source file, if there is one."""
        real = self.locate(path)
        if path.suffix.lower() not in SOURCE_EXTENSIONS or not os.path.isfile(real):
            return None
        if real.suffix != path.suffix:
            raise Forbidden  # a link that passes another kind of file off as source
        return real

    def _holds(self, path: Path) -> bool:
        inside = path.is_relative_to(self.root)
        return inside and not any(name.startswith(".") for name in path.relative_to(self.root).parts)


def read(file: Path, shown: str, limit: int) -> str:
    """The text of a file that a `Fence` has found."""
    try:
        return read_text(file, limit)
    except Refusal as refusal:
        if refusal.notice.code is Problem.SOURCE_TOO_LARGE:
            raise Refusal(Problem.FILE_TOO_LARGE, name=shown, limit=limit) from None
        raise Refusal(Problem.FILE_UNREADABLE, name=shown) from None
