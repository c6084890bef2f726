"""Files that users stored with whatlogs 0.1.0 keep their meaning. Never edit or regenerate them.

That release wrote the `Output:` blocks and the exports in `0.1.0/`. The two notes there hold its directives.
"""

import io
import json
import shutil
from pathlib import Path

import pytest

from whatlogs.cli import main

STORED = Path(__file__).with_name("0.1.0")
VERDICTS = {
    "two-runtimes.js": {("ok", "node"), ("ok", "node10")},
    "race.js": {("ok", "node")},
    "uncaught.mjs": {("ok", "node-esm")},
    "click.html": {("ok", "browser")},
    "directives.md": {("ok", "node10"), ("wrong", "node")},
    "ignored.mdx": set(),
    "exports/note.md": {("ok", "browser")},
    "exports/race-zh.md": {("racy", "node")},
    "exports/page.html": set(),
}


@pytest.fixture(params=[b"\n", b"\r\n"], ids=["LF", "CRLF"])
def run(request, tmp_path, monkeypatch, capsys):
    """Runs a command in a copy of the files, with the line ends that git may have given them."""
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))
    monkeypatch.setenv("LC_ALL", "C")
    for file in Path().rglob("*.*"):
        file.write_bytes(file.read_bytes().replace(b"\n", request.param))

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return stop.value.code or 0, capsys.readouterr().out

    return run


@pytest.mark.parametrize(("name", "expected"), VERDICTS.items(), ids=VERDICTS)
def test_a_file_keeps_its_verdicts(run, name, expected):
    results = json.loads(run(f"check {name} --format json")[1])["results"]
    assert {(each["status"], each["runtime"]) for each in results if each["status"] != "unclaimed"} == expected


def test_there_is_nothing_to_fix(run):
    assert run("check . --exclude directives.md --diff") == (0, "")


@pytest.mark.parametrize(("level", "status"), [("hard", 0), ("easy", 1)])
def test_a_puzzle_keeps_its_level(run, monkeypatch, level, status):
    monkeypatch.setattr("sys.stdin", io.StringIO("skip\n"))
    assert run(f"quiz . --level {level}")[0] == status


@pytest.mark.parametrize(("added", "status"), [(b"", 0), (b"My own notes\n", 2)], ids=["untouched", "added to"])
@pytest.mark.parametrize("name", ["note.md", "page.html", "trace.json"])
def test_an_export_is_replaced_only_while_untouched(run, name, added, status):
    export = Path("exports", name)
    export.write_bytes(export.read_bytes() + added)
    assert run(f"export race.js -o exports/{name}")[0] == status
