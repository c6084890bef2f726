"""`--diff`: the rewrite as a patch."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from difflib import unified_diff
from pathlib import Path

from whatlogs.model.verdicts import FileReport


def diff_lines(report: FileReport) -> Iterator[str]:
    if report.rewritten:
        before, after = (re.findall(r".*\n|.+", text) for text in report.rewritten)
        for line in unified_diff(before, after, _header("a", report.path), _header("b", report.path)):
            yield line if line.endswith("\n") else line + "\n\\ No newline at end of file\n"


def _header(side: str, path: str) -> str:
    """A file's name in a patch, quoted as git does. Symlinks are resolved, as git and `patch` do not follow them."""
    file = Path(path).resolve()
    file = file.relative_to(Path.cwd() if file.is_relative_to(Path.cwd()) else file.anchor)
    name = os.fsencode(f"{side}/{file.as_posix()}").decode(errors="surrogateescape")
    quoted = re.sub(r'["\\\x00-\x1f\x7f\udc80-\udcff]', lambda match: f"\\{ord(match[0]) & 0xFF:03o}", name)
    return f'"{quoted}"' if quoted != name else name + "\t" * (" " in name)
