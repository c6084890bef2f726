"""The sources that run for a snippet."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from whatlogs.frontend.named_files import FILE_OPTION, Program, entry_among, loaded_stems, named_file, stem
from whatlogs.model.source import Source, Span
from whatlogs.notes.finding.blocks import lines_of

if TYPE_CHECKING:
    from whatlogs.notes.finding.snippets import Snippet

SAYS_IT_LOADS = re.compile(r"(?i)\b(?:imports|requires)\b|引入|导入")
CHANGES_THE_ORDER = re.compile(r"(?i)\b(?:after|last|later|revers|not|dynamic|second\b.*\bfirst)|之[前后]|动态|没有|不")


def readable_folder(note: str, folders: Iterable[str] = ()) -> str | None:
    """The widest of the checked folders that holds a note, or else its own. None if that is a link that leads out."""
    path, here = Path(os.path.abspath(note)), Path.cwd()
    holders = (Path(os.path.abspath(folder)) for folder in folders)
    root = min((each for each in holders if each in path.parents), default=path.parent)
    leads_out = root.is_relative_to(here) and not Path(os.path.realpath(root)).is_relative_to(os.path.realpath(here))
    return None if leads_out else str(root)


def text_in_place(lines: list[Span]) -> str:
    """The code on the lines that it has in the note, and in its columns, unless spaces would change a string."""
    text, number = "", 1
    keeps_columns = not any("`" in line.text or line.text.endswith("\\") for line in lines)
    for line in lines:
        text += "\n" * (line.line - number) + " " * (line.column - 1 if keeps_columns else 0) + line.text
        number = line.line
    return text + "\n"


def program_of(snippet: Snippet) -> Program | None:
    """The program of a snippet that has `files`, or None if the note does not tell which file starts it."""
    files = [named_file(file.name, text_in_place(file.lines)) for file in snippet.files]
    entry = entry_among(files, snippet.surroundings) or _described_entry(snippet, files)
    return Program(entry, tuple(file for file in files if file is not entry)) if entry else None


def has_one_reading(snippet: Snippet, program: Program) -> bool:
    """Whether the note shows the entry, and no other version of any file that a claim could be about."""
    shown = {file.lines[0] for file in snippet.files}
    stems = {stem(file.name) for file in snippet.files}
    others = snippet.note.programs.all_files(snippet.section)
    has_rival = any(file.lines[0] not in shown and stem(file.name) in stems for file in others)
    return not has_rival and any(file.name == program.entry.path for file in snippet.files)


def _described_entry(snippet: Snippet, files: list[Source]) -> Source | None:
    """An entry that the note only describes, as in "main.js imports a.js and then b.js"."""
    given = sorted(file.path for file in files)
    if len(set(given)) < len(given) or any(loaded_stems(file.text) for file in files):
        return None
    for line in lines_of(snippet.before):
        entry, *names = FILE_OPTION.findall(line.text) or [""]
        if sorted(names) == given and SAYS_IT_LOADS.search(line.text) and not CHANGES_THE_ORDER.search(line.text):
            statement = "require('./{}');" if "require" in line.text else "import './{}';"
            return Source("\n" * (line.line - 1) + " ".join(map(statement.format, names)), entry)
    return None
