"""Finds programs of several files, which a note names in comments or in the titles of its fences."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from whatlogs.frontend.named_files import ENTRY_NAMES, file_in_label, loaded_stems, stem
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.notes.finding.blocks import trimmed

if TYPE_CHECKING:
    from whatlogs.notes.finding.snippets import Snippet

UNNAMED = "snippet"
FURTHEST = 12  # snippets between a file and one that imports it
MOST_FILES = 24  # snippets in one program


class File(NamedTuple):
    """One file of a program. Its lines are those of the note, without the marks of a quote or list around them."""

    name: str
    lines: list[Span]

    @property
    def span(self) -> Span:
        return Span(self.lines[0].source, self.lines[0].start, self.lines[-1].end)


@dataclass
class _Part:
    """The files of one snippet, and the places of the snippets that it is linked with."""

    files: list[File]
    imports: list[int] = field(default_factory=list)
    importers: list[int] = field(default_factory=list)


class Programs:
    """The files that a note's snippets hold, and which of them refer to each other."""

    def __init__(self, snippets: list[Snippet]) -> None:
        self._snippets = snippets
        self._parts = [_Part(_files_in(snippet)) for snippet in snippets]
        holders: dict[str, set[int]] = defaultdict(set)
        for index, part in enumerate(self._parts):
            for file in part.files:
                holders[stem(file.name)].add(index)
        for index, snippet in enumerate(snippets):
            # The nearest holder is meant, and one under the same heading before any other.
            nearby = [index, *(index + side * step for step in range(1, FURTHEST + 1) for side in (-1, 1))]
            for name in sorted(loaded_stems(snippet.code)):
                found = [other for other in nearby if other in holders.get(name, ())]
                found.sort(key=lambda other: snippets[other].section != snippet.section)
                if found and found[0] != index:
                    self._parts[index].imports.append(found[0])
                    self._parts[found[0]].importers.append(index)

    def all_files(self, section: int) -> list[File]:
        """Every named file under one heading."""
        parts = (part for part, each in zip(self._parts, self._snippets, strict=True) if each.section == section)
        return [file for part in parts for file in part.files if stem(file.name) != UNNAMED]

    def files(self, index: int) -> list[File]:
        """The files of the program that a snippet is part of, with the entry first; none if there is just one."""
        chain = [index]
        while len(chain) < MOST_FILES and (
            importers := [each for each in self._parts[chain[-1]].importers if each not in chain]
        ):
            chain.append(importers[0])
            for each in importers[1:]:  # in a cycle, prefer the file that nothing imports
                if self._parts[chain[-1]].importers and not self._parts[each].importers:
                    chain[-1] = each
        members = chain[::-1]
        for member in members:  # it grows as imports are found
            members += [each for each in self._parts[member].imports if each not in members][
                : MOST_FILES - len(members)
            ]
        files = [file for member in members for file in self._parts[member].files]
        if len(files) < 2:
            return []
        imported = {name for member in members for name in loaded_stems(self._snippets[member].code)}
        entry = max(
            reversed(self._parts[members[0]].files),
            key=lambda file: (stem(file.name) not in imported, stem(file.name) in ENTRY_NAMES),
        )
        return [entry, *(file for file in files if file is not entry)]


def _files_in(snippet: Snippet) -> list[File]:
    """The snippet cut at each comment that names a file. A stretch with no code in it is not a file."""
    first_line = snippet.lines[0].line
    starts, code_before = {0: snippet.title or UNNAMED + snippet.extension}, 0
    for comment in () if snippet.is_page else snippet.comments:
        name = None if comment.beside_code else file_in_label(comment.text.text)
        if name and comment.code_line < snippet.last_code_line:
            if comment.code_line == code_before:
                starts[max(starts)] = name
            else:
                starts[comment.text.line - first_line], code_before = name, comment.code_line
    ends = [*list(starts)[1:], len(snippet.lines)]
    return [
        File(name, trimmed(snippet.lines[start:end])) for (start, name), end in zip(starts.items(), ends, strict=True)
    ]
