"""The files to check under some paths."""

from __future__ import annotations

import codecs
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from whatlogs.notes.finding.snippets import MARKDOWN_EXTENSIONS, PUZZLE_EXTENSIONS, TEXT_EXTENSIONS

EXTENSIONS = (*PUZZLE_EXTENSIONS, *MARKDOWN_EXTENSIONS, *TEXT_EXTENSIONS)
ALWAYS_SKIPPED = (".*/", "node_modules/", "*.min.js", "*.d.ts")


class Ignore(NamedTuple):
    folder: Path
    patterns: GitIgnoreSpec

    def verdict(self, path: Path, is_folder: bool) -> bool | None:
        if not path.is_relative_to(self.folder):
            return None
        return self.patterns.check_file(path.relative_to(self.folder).as_posix() + "/" * is_folder).include


def files_under(paths: Iterable[str], excluded: Iterable[str] = ()) -> list[str]:
    """A file that is named is checked whatever `.gitignore` says, but not if it is `excluded`."""
    patterns = GitIgnoreSpec.from_lines(excluded)
    found: dict[str, str] = {}
    for name in paths:
        top = Path(os.path.abspath(name))
        exclusions = [Ignore(folder, patterns) for folder in (Path.cwd(), top if top.is_dir() else top.parent)]
        if top.is_dir():
            ignores = [Ignore(top, GitIgnoreSpec.from_lines(ALWAYS_SKIPPED)), *_ignores_above(top)]
            files = [Path(name, file.relative_to(top)) for file in _walk(top, ignores, exclusions)]
        else:
            files = [] if any(each.verdict(top, False) for each in exclusions) else [Path(name)]
        for file in files:
            found.setdefault(os.path.realpath(file), str(file))
    return list(found.values())


def _ignores_in(folder: Path) -> list[Ignore]:
    file, spec = folder / ".gitignore", GitIgnoreSpec.from_lines([])
    with suppress(OSError):
        for line in file.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines() if file.is_file() else ():
            with suppress(ValueError):  # git too passes over a bad pattern
                spec += GitIgnoreSpec.from_lines([os.fsdecode(line)])
    return [Ignore(folder, spec)] if len(spec) else []


def _ignores_above(top: Path) -> list[Ignore]:
    """Those of the enclosing repository, unless they ignore the very folder that was asked for."""
    folders = [top, *top.parents]
    root = next((index for index, folder in enumerate(folders) if os.path.exists(folder / ".git")), 0)
    ignores = (ignore for folder in reversed(folders[1 : root + 1]) for ignore in _ignores_in(folder))
    return [ignore for ignore in ignores if not ignore.verdict(top, True)]


def _walk(folder: Path, ignores: list[Ignore], exclusions: list[Ignore]) -> Iterator[Path]:
    ignores = [*ignores, *_ignores_in(folder)]
    try:
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=os.fsencode)  # the same order in every locale
    except OSError:
        yield folder  # to be reported as unreadable
        return
    for entry in entries:
        path, is_folder = Path(entry), entry.is_dir(follow_symlinks=False)
        if not is_folder and path.suffix.lower() not in EXTENSIONS:
            continue
        verdicts = (ignore.verdict(path, is_folder) for ignore in reversed(ignores))
        if next((v for v in verdicts if v is not None), False) or any(e.verdict(path, is_folder) for e in exclusions):
            continue
        if is_folder:
            yield from _walk(path, ignores, exclusions)
        elif entry.is_file(follow_symlinks=False) or os.path.isfile(path):
            yield path
