"""Reads `whatlogs.toml`, which holds the settings of `check`. docs/checking.md defines its format."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from whatlogs.frontend.puzzle_file import read_text
from whatlogs.model import limits
from whatlogs.model.notices import Refusal
from whatlogs.notes.finding.ignore_rules import IgnoreRules, Pattern
from whatlogs.runtimes import NAMES

FILE_NAME = "whatlogs.toml"
VERSION = 1
SCRIPT_EXTENSIONS = (".js", ".cjs")
SYNTAX_ERROR = re.compile(r"(.*?)(?: \(at (?:line (\d+), column \d+|end of document)\))?", re.DOTALL)


class BadFileError(Exception):
    """A settings or baseline file that cannot be used. `problem` names a sentence of the wording's `check` topic."""

    def __init__(self, path: Path, line: int | None, problem: str, **details: object) -> None:
        super().__init__(problem)
        self.path, self.line, self.problem, self.details = path, line, problem, details


@dataclass(frozen=True)
class Settings:
    exclude: IgnoreRules | None = None
    runtime: tuple[str, ...] = ()
    strict: bool = False
    prelude: Path | None = None
    baseline: Path | None = None
    fuel: float = 1

    def excludes(self, path: str) -> bool:
        return bool(self.exclude and self.exclude.covers(Path(os.path.abspath(path)), os.path.isdir(path)))


def find_settings(folder: Path) -> Settings:
    """The settings in the nearest folder at or above this one, or else the defaults."""
    files = (each / FILE_NAME for each in (folder, *folder.parents))
    file = next(filter(os.path.lexists, files), None)
    return _SettingsFile(file).settings() if file else Settings()


def stored_text(file: Path) -> str:
    """The text of a settings, prelude or baseline file."""
    if os.path.exists(file) and not os.path.isfile(file):  # a pipe could keep us waiting for ever
        raise BadFileError(file, None, "not-regular")
    try:
        return read_text(file, 10 * limits.NOTE_BYTES).removeprefix("\ufeff")
    except Refusal as refusal:
        raise BadFileError(file, None, "unreadable", notice=refusal.notice) from None


def _is_in_plain_sight(file: Path, folder: Path) -> bool:
    """Whether the file is inside the folder's repository and not hidden, after following links.

    The settings may come from a stranger's pull request, and a report can show what a file holds.
    """
    folder, file = Path(os.path.realpath(folder)), Path(os.path.realpath(file))
    root = next((each for each in (folder, *folder.parents) if os.path.exists(each / ".git")), folder)
    if not file.is_relative_to(root):
        return False
    return not any(part.startswith(".") for part in file.relative_to(os.path.commonpath([folder, file])).parts)


class _SettingsFile:
    def __init__(self, file: Path) -> None:
        if not _is_in_plain_sight(file, file.parent):
            raise BadFileError(file, None, "link-out-of-sight")
        self._file = file
        self._text = stored_text(file)

    def settings(self) -> Settings:
        table = self._table()
        version = table.pop("version", VERSION)
        if type(version) is not int or version != VERSION:
            raise self._error("version", "version", version=VERSION)
        readers: dict[str, Callable[[Any], Any]] = {
            "exclude": self._exclude,
            "runtime": self._runtime,
            "strict": self._strict,
            "prelude": self._prelude,
            "baseline": lambda value: self._path("baseline", value),
            "fuel": self._fuel,
        }
        keys = ["version", *readers]
        for key in table:
            if key not in readers:
                if close := get_close_matches(key, keys, 1):
                    raise self._error(key, "misspelt-key", close=close[0])
                raise self._error(key, "unknown-key", keys=", ".join(keys))
        return Settings(**{key: readers[key](value) for key, value in table.items()})

    def _table(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self._text)
        except (ValueError, RecursionError) as error:
            match = SYNTAX_ERROR.fullmatch(str(error))
            line = int(match[2]) if match and match[2] else self._text.rstrip().count("\n") + 1
            raise BadFileError(self._file, line, "syntax", form="TOML", cause=match and match[1]) from None

    def _error(self, key: str, problem: str, **details: object) -> BadFileError:
        """An error at the key's line, which tomllib does not keep."""
        found = re.search(rf"""^[ \t\["']*{re.escape(key)}["' \t]*[=.\]]""", self._text, re.MULTILINE)
        line = self._text.count("\n", 0, found.start()) + 1 if found else None
        return BadFileError(self._file, line, problem, key=key, **details)

    def _exclude(self, value: object) -> IgnoreRules:
        if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
            raise self._error("exclude", "needs-list")
        patterns = []
        for each in value:
            try:
                patterns.append(Pattern(each))
            except (ValueError, re.error):
                raise self._error("exclude", "bad-pattern", pattern=each) from None
        return IgnoreRules(self._file.parent, patterns)

    def _runtime(self, value: object) -> tuple[str, ...]:
        names = value if isinstance(value, list) else [value]
        if not all(isinstance(name, str) and name in NAMES for name in names):
            raise self._error("runtime", "needs-runtime", runtimes=", ".join(NAMES))
        return tuple(dict.fromkeys(map(str, names)))

    def _strict(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise self._error("strict", "needs-boolean")
        return value

    def _fuel(self, value: float) -> float:
        if not limits.is_fuel_factor(value):
            raise self._error("fuel", "needs-factor", most=limits.MOST_FUEL_FACTOR)
        return value

    def _prelude(self, value: object) -> Path:
        file = self._path("prelude", value)
        if not (os.path.realpath(file).lower().endswith(SCRIPT_EXTENSIONS) and os.path.isfile(file)):
            raise self._error("prelude", "needs-script")
        return file

    def _path(self, key: str, value: object) -> Path:
        if not isinstance(value, str) or not value or "\0" in value:
            raise self._error(key, "needs-path")
        if not _is_in_plain_sight(self._file.parent / value, self._file.parent):
            raise self._error(key, "out-of-sight")
        return self._file.parent / value
