"""The baseline: a file of known mistakes, which do not fail a check. docs/checking.md defines its format."""

from __future__ import annotations

import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from whatlogs.model.records import NamedTuple
from whatlogs.model.verdicts import FileReport, Status, Verdict
from whatlogs.notes.fixing.saving import save
from whatlogs.notes.settings import BadFileError, stored_text

VERSION = 1
LONGEST_TEXT = 200  # characters


class Entry(NamedTuple):
    """One known mistake. It has no line number, so that it survives edits elsewhere in the file."""

    path: str
    status: str
    claim: str
    actual: str


class Baseline:
    def __init__(self, file: Path, *, may_be_new: bool = False) -> None:
        self.file = file
        self._folder = os.path.realpath(file.parent)
        if os.path.exists(file):
            self._entries = Counter(_read(file))
        elif may_be_new:
            self._entries = Counter()
        else:
            raise BadFileError(file, None, "no-baseline")

    def mark_known(self, reports: list[FileReport]) -> list[Entry]:
        """Marks one verdict as known for each entry, and returns the stale entries, which match none."""
        unused = self._about(reports)
        for report in reports:
            for verdict in report.verdicts:
                if verdict.can_fail(strict=True) and unused[entry := self._entry(verdict)]:
                    unused[entry] -= 1
                    verdict.is_known = True
        return sorted(unused.elements())

    def update(self, reports: list[FileReport], *, strict: bool) -> int:
        """Writes the file and returns how many entries it has. Those of files that were not checked stay."""
        entries = self._entries - self._about(reports)
        for report in filter(_is_whole, reports):
            entries.update(self._entry(each) for each in report.verdicts if each.can_fail(strict=strict))
        rows = ",".join(
            f"\n    {json.dumps(each._asdict(), ensure_ascii=False)}" for each in sorted(entries.elements())
        )
        try:
            save(self.file, f'{{\n  "version": {VERSION},\n  "known": [{rows}\n  ]\n}}\n')
        except OSError as error:
            raise BadFileError(self.file, None, "unwritable", cause=error.strerror or type(error).__name__) from None
        self._entries = entries
        return entries.total()

    def _about(self, reports: list[FileReport]) -> Counter[Entry]:
        """The entries that this check can speak for: those of the files that it read, and of files that are gone."""
        checked = {self._name(report.path): _is_whole(report) for report in reports}
        return Counter(
            entry
            for entry in self._entries.elements()
            if checked.get(entry.path, not os.path.exists(os.path.join(self._folder, entry.path)))
        )

    def _name(self, path: str) -> str:
        file = Path(os.path.realpath(path))
        name = os.path.relpath(file, self._folder) if file.anchor == Path(self._folder).anchor else file
        return os.fsencode(Path(name).as_posix()).decode(errors="backslashreplace")

    def _entry(self, verdict: Verdict) -> Entry:
        actual = verdict.actual if verdict.status is Status.WRONG else None
        claim = _condensed(line.text for line in verdict.excerpt)
        return Entry(self._name(verdict.path), verdict.status.value, claim, _condensed(actual or ()))


def _is_whole(report: FileReport) -> bool:
    return not any(verdict.is_error for verdict in report.verdicts)


def _condensed(lines: Iterable[str]) -> str:
    """The lines with plain spacing. A checksum stands for the end of a long text."""
    data = "\n".join(" ".join(line.split()) for line in lines).encode(errors="backslashreplace")
    text = data.decode()
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…{hashlib.sha256(data).hexdigest()[:12]}"


def _read(file: Path) -> list[Entry]:
    try:
        data = json.loads(stored_text(file))
    except json.JSONDecodeError as error:
        raise BadFileError(file, error.lineno, "syntax", form="JSON", cause=error.msg) from None
    except (ValueError, RecursionError):
        raise BadFileError(file, None, "not-a-baseline") from None
    if not isinstance(data, dict) or type(data.get("version")) is not int:
        raise BadFileError(file, None, "not-a-baseline")
    if data["version"] != VERSION:
        raise BadFileError(file, None, "version", version=VERSION)
    if not isinstance(data.get("known"), list) or not all(map(_is_entry, data["known"])):
        raise BadFileError(file, None, "not-a-baseline")
    return [Entry(*(row[name].encode(errors="replace").decode() for name in Entry._fields)) for row in data["known"]]


def _is_entry(row: object) -> bool:
    return isinstance(row, dict) and all(isinstance(row.get(name), str) for name in Entry._fields)
