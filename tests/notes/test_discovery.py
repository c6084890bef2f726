import os
import sys
from pathlib import Path

import pytest

from whatlogs.notes.discovery import files_under

TREE = {
    ".git/HEAD": "",
    ".gitignore": "\ufeffbuild/\r\n!\r\n*.gen.md\r\n草稿.md\r\n",
    "notes/.gitignore": "!keep.gen.md\n/local.md\n",
    **dict.fromkeys(["A.MD", "b.png", "c.min.js", "草稿.md", "build/d.md", "node_modules/e.js", ".cache/f.js"], ""),
    **dict.fromkeys(["notes/keep.gen.md", "notes/x.gen.md", "notes/local.md", "notes/deep/local.md"], ""),
}
NOTES = ["notes/deep/local.md", "notes/keep.gen.md"]
CASES = {
    "every .gitignore counts": (["."], [], ["A.MD", *NOTES]),
    "so does one above": (["notes"], [], NOTES),
    "what is named is checked": (["build", "草稿.md"], [], ["build/d.md", "草稿.md"]),
    "a file is checked once": (["A.MD", ".", "./A.MD"], [], ["A.MD", *NOTES]),
    "an excluded folder": (["."], ["deep/"], ["A.MD", "notes/keep.gen.md"]),
    "an excluded path": (["notes"], ["notes/*.md"], ["notes/deep/local.md"]),
    "an excluded file that is named": (["notes/deep/local.md"], ["notes/"], []),
}


@pytest.fixture(autouse=True)
def tree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in TREE.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())


@pytest.mark.parametrize(("paths", "excluded", "expected"), CASES.values(), ids=CASES)
def test_files_under(paths, excluded, expected):
    assert [Path(file).as_posix() for file in files_under(paths, excluded)] == expected


@pytest.mark.skipif(sys.platform == "win32", reason="needs symlinks and pipes")
def test_loops_and_pipes_are_passed_over():
    os.symlink("..", "notes/up")
    os.symlink("loop.md", "notes/loop.md")
    os.mkfifo("notes/pipe.md")
    os.mkfifo("notes/deep/.gitignore")
    assert files_under(["notes"]) == NOTES
