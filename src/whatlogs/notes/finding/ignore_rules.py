"""The patterns of a `.gitignore`, applied as git applies them.

pathspec lets a pattern that matches a folder decide for all that is inside it, which breaks allow-lists such as `*`,
`!*/`, `!*.md`. So it is only asked about one name at a time.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from pathspec import GitIgnoreSpec

from whatlogs.model.records import NamedTuple


class Pattern:
    """One line of the file. A malformed one raises ValueError."""

    def __init__(self, line: str) -> None:
        bare = line.rstrip(" ")
        line = "" if line.startswith("#") else line[: len(bare) + bare.endswith("\\")]  # an escaped space stays
        self.ignores = not line.startswith("!")
        self._only_folders = line.endswith("/")
        glob = line.removeprefix("!").removesuffix("/")
        names = glob.removeprefix("/").split("/") if "/" in glob else ["**", glob]
        if names[-1] == "**":
            names.append("*")  # `a/**` matches what is inside `a`, and not `a`
        # None stands for any number of folders.
        self._names = [None if name == "**" else GitIgnoreSpec.from_lines([name and f"/{name}"]) for name in names]

    def matches(self, parts: tuple[str, ...], is_folder: bool) -> bool:
        if self._only_folders and not is_folder:
            return False
        reached = {0}  # how many of the parts the names so far can cover
        for name in self._names:
            if name is None:
                reached = set(range(min(reached, default=len(parts)), len(parts)))
            else:
                reached = {count + 1 for count in reached if count < len(parts) and name.match_file(parts[count])}
        return len(parts) in reached


class IgnoreRules(NamedTuple):
    folder: Path
    patterns: list[Pattern]

    def verdict(self, path: Path, is_folder: bool) -> bool | None:
        """What the last pattern that matches the path itself says, if there is one."""
        parts = path.relative_to(self.folder).parts if path.is_relative_to(self.folder) else ()
        return next((each.ignores for each in reversed(self.patterns) if each.matches(parts, is_folder)), None)

    def covers(self, path: Path, is_folder: bool) -> bool:
        """Whether they ignore the path or a folder that holds it."""
        return bool(self.verdict(path, is_folder)) or any(self.verdict(parent, True) for parent in path.parents)


def is_ignored(rules: Iterable[IgnoreRules], path: Path, is_folder: bool) -> bool:
    """Whether git ignores the path. The first rules that match decide, so the nearest folder's come first."""
    verdicts = (each.verdict(path, is_folder) for each in rules)
    return next((verdict for verdict in verdicts if verdict is not None), False)
