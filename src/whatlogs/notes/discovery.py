"""The files to check under some paths."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from whatlogs.notes.finding.ignore_rules import IgnoreRules, Pattern, is_ignored
from whatlogs.notes.finding.snippets import ASCIIDOC_EXTENSIONS, MARKDOWN_EXTENSIONS, PUZZLE_EXTENSIONS, TEXT_EXTENSIONS

EXTENSIONS = (*PUZZLE_EXTENSIONS, *MARKDOWN_EXTENSIONS, *ASCIIDOC_EXTENSIONS, *TEXT_EXTENSIONS)
ALWAYS_SKIPPED = (".*/", "node_modules/", "*.min.js", "*.d.ts")


def files_under(paths: Iterable[str], excluded: Iterable[str] = ()) -> list[str]:
    """The notes and puzzle files there. A named file counts whatever `.gitignore` says, but not if it is `excluded`."""
    patterns = list(map(Pattern, excluded))
    found: dict[str, str] = {}
    for name in paths:
        top = Path(os.path.abspath(name))
        exclusions = [IgnoreRules(folder, patterns) for folder in (Path.cwd(), top if top.is_dir() else top.parent)]
        if any(each.covers(top, top.is_dir()) for each in exclusions):
            continue
        if top.is_dir():
            exclusions.append(IgnoreRules(top, list(map(Pattern, ALWAYS_SKIPPED))))
            files = [Path(name, file.relative_to(top)) for file in _walk(top, _ignores_above(top), exclusions)]
        else:
            files = [Path(name)]
        for file in files:
            found.setdefault(os.path.realpath(file), str(file))
    return list(found.values())


def _ignores_in(folder: Path) -> list[IgnoreRules]:
    patterns = []
    for file in (folder / ".git" / "info" / "exclude", folder / ".gitignore"):
        with suppress(OSError):
            for line in file.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines() if file.is_file() else ():
                with suppress(ValueError, re.error):  # git too passes over a bad pattern
                    patterns.append(Pattern(os.fsdecode(line)))
    return [IgnoreRules(folder, patterns)] if patterns else []


def _ignores_above(top: Path) -> list[IgnoreRules]:
    """The enclosing repository's rules, nearest first, without those that ignore the folder that was asked for."""
    folders = [top, *top.parents]
    root = next((index for index, folder in enumerate(folders) if os.path.exists(folder / ".git")), 0)
    ignores = [ignore for folder in folders[1 : root + 1] for ignore in _ignores_in(folder)]
    if any(is_ignored(ignores, folder, True) for folder in folders[:root]):
        return [ignore for ignore in ignores if not ignore.covers(top, True)]
    return ignores


def _walk(folder: Path, ignores: list[IgnoreRules], exclusions: list[IgnoreRules]) -> Iterator[Path]:
    is_repository = os.path.exists(folder / ".git")  # the rules of one around it do not reach inside
    ignores = _ignores_in(folder) + ([] if is_repository else ignores)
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
        if is_ignored(ignores, path, is_folder) or any(each.verdict(path, is_folder) for each in exclusions):
            continue
        if is_folder:
            yield from _walk(path, ignores, exclusions)
        elif entry.is_file(follow_symlinks=False) or os.path.isfile(path):
            yield path
