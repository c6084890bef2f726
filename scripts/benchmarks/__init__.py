"""What the parts of `scripts/benchmark.py` share."""

from __future__ import annotations

import compileall
import subprocess
from pathlib import Path
from typing import NamedTuple

FIRST_RELEASE = "4baeb4a"  # the commit of version 0.1.0


class Row(NamedTuple):
    work: str
    measured: str
    target: str
    holds: bool


def first_release(scratch: Path) -> Path:
    """Takes the source of version 0.1.0 from git, and gives the folder to put on PYTHONPATH to run it."""
    folder = scratch / "0.1.0"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "src"], cwd=Path(__file__).parents[2])
        folder.mkdir()
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        compileall.compile_dir(folder, quiet=1)  # as pip does when it installs
    return folder / "src"
