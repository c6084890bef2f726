import os
import random
import shutil
import subprocess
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


def test_an_allow_list_does_not_bring_back_what_is_always_skipped():
    Path(".gitignore").write_text("*\n!*/\n!*.js\n!local.md\n")
    assert [Path(file).as_posix() for file in files_under(["."])] == NOTES


GLOBS = ["*", "*/", "*.md", "a", "a/", "/a", "a/*", "a/**", "a/**/", "**/b", "a/**/x.md", "b/x.md", "/*", "/*/", "**"]
GLOBS += ["[xy].md", "[!x].md", "?.txt", "x.md  ", "\\#.md", "#.md", "*/b/", "b/*.txt", "a/b", "x.md/"]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_ignoring_agrees_with_git(monkeypatch):
    def git(*arguments):
        command = ["git", "-c", f"core.excludesFile={os.devnull}", *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()

    for folder in ("", "a", "b", "a/a", "a/b", "b/a", "a/b/a"):
        Path("repository", folder).mkdir()
        for name in ("x.md", "y.md", "#.md", "z.txt"):
            Path("repository", folder, name).touch()
    monkeypatch.chdir("repository")
    git("init")
    Path(".git/info").mkdir(exist_ok=True)
    chance = random.Random(0)

    def rules(most):
        return [chance.choice(["", "!"]) + glob for glob in chance.sample(GLOBS, chance.randint(0, most))]

    for case in [(["*", "!*/", "!*.md"], [], []), *((rules(5), rules(2), rules(1)) for _ in range(150))]:
        for name, lines in zip((".gitignore", "a/.gitignore", ".git/info/exclude"), case, strict=True):
            Path(name).write_text("\n".join(lines))
        listed = {name for name in git("ls-files", "--others", "--exclude-standard") if ".git" not in name}
        assert {Path(file).as_posix() for file in files_under(["."])} == listed, case
        if inside := {name for name in listed if name.startswith("a/b/")}:
            assert {Path(file).as_posix() for file in files_under(["a/b"])} == inside, case


@pytest.mark.skipif(sys.platform == "win32", reason="needs symlinks and pipes")
def test_loops_and_pipes_are_passed_over():
    os.symlink("..", "notes/up")
    os.symlink("loop.md", "notes/loop.md")
    os.mkfifo("notes/pipe.md")
    os.mkfifo("notes/deep/.gitignore")
    assert files_under(["notes"]) == NOTES
