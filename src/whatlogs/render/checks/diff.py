"""`--diff`: the rewrite as a patch."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import unified_diff

from whatlogs.verdicts import FileReport


def diff_lines(report: FileReport) -> Iterator[str]:
    if report.rewritten:
        before, after = (re.findall(r".*\n|.+", text) for text in report.rewritten)
        for line in unified_diff(before, after, report.path, report.path):
            yield line if line.endswith("\n") else line + "\n\\ No newline at end of file\n"
