import json
import os
import sys
from pathlib import Path

import pytest

from whatlogs.cli import main

WRONG = "```js\nconsole.log(1 + 1); // => 3\n```\n"
RIGHT = WRONG.replace("3", "2")
UNCHECKED = "```js\nconsole.log(double(2)); // => 4\n```\n"
IN_A_BROWSER = "```js\nconsole.log(typeof window); // => 'object'\n```\n"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    (tmp_path / "repository" / ".git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "repository")
    monkeypatch.setenv("LC_ALL", "C")

    def run(command, files=None):
        for name, text in (files or {}).items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, "utf-8")
        with pytest.raises(SystemExit) as stop:
            main(["check", *command.split()])
        return stop.value.code, "".join(capsys.readouterr())

    return run


SETTINGS = {
    "none": ("", WRONG, "", 1),
    "an exclude": ('exclude = ["a.md"]', WRONG, "", 0),
    "strict": ("strict = true", UNCHECKED, "", 1),
    "strict, overridden": ("strict = true", UNCHECKED, "--no-strict", 0),
    "a prelude": ('strict = true\nprelude = "lib/double.js"', UNCHECKED, "", 0),
    "a prelude, overridden": ('prelude = "lib/double.js"', UNCHECKED, "--prelude lib/triple.js", 1),
    "a runtime": ('version = 1\nruntime = "node"', IN_A_BROWSER, "", 1),
    "a runtime, overridden": ('runtime = "node"', IN_A_BROWSER, "--runtime auto", 0),
}


@pytest.mark.parametrize(("settings", "note", "options", "status"), SETTINGS.values(), ids=SETTINGS)
def test_settings(run, settings, note, options, status):
    files = {"lib/double.js": "const double = (n) => 2 * n;", "lib/triple.js": "const double = (n) => 3 * n;"}
    assert run(f"a.md {options}", files | {"whatlogs.toml": settings, "a.md": note})[0] == status


def test_settings_are_found_above_and_their_paths_start_there(run, monkeypatch):
    run(".", {"whatlogs.toml": 'exclude = ["/docs/a.md"]', "docs/a.md": WRONG, "docs/b.md": RIGHT})
    monkeypatch.chdir("docs")
    assert run(".") == (0, "1 file: 1 of 1 claim judged: 1 ok, 0 wrong, 0 racy.\n")


@pytest.mark.parametrize("code", ["const = 1;", "missing();"])
def test_a_broken_prelude_is_an_error(run, code):
    status, said = run("a.md --prelude b.js", {"a.md": RIGHT, "b.js": code})
    assert (status, said.startswith("b.js:")) == (2, True)


BAD_SETTINGS = {
    "excludes = []": "Did you mean `exclude`?",
    "[tool]": "unknown key `tool`. The keys are",
    'exclude = "drafts"': "must be a list",
    'strict = "yes"': "true or false",
    'runtime = "deno"': "must be one of browser",
    "runtime = [[]]": "must be one of browser",
    "version = 2": "only version 1",
    "strict = ": "not valid TOML",
    "prelude = 1": "must be a file's path",
    'prelude = "missing.js"': "that exists",
    'prelude = "a.md"': ".js or .cjs",
    'prelude = "../outside.js"': "inside the repository",
    'prelude = ".hidden/a.js"': "not hidden",
    'baseline = "../known.json"': "inside the repository",
}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("line", "cause"), BAD_SETTINGS.items())
def test_bad_settings_are_named_with_their_line(run, line, cause, language):
    files = {"whatlogs.toml": f"# Ours\n{line}\n", "a.md": RIGHT, "../outside.js": "", ".hidden/a.js": ""}
    status, said = run(f"a.md --lang {language}", files)
    assert (status, said.startswith("whatlogs.toml:2: "), cause in said or language == "zh") == (2, True, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs symlinks")
@pytest.mark.parametrize("target", ["../outside.js", ".hidden.js"])
@pytest.mark.parametrize("link", ["prelude.js", "whatlogs.toml"])
def test_a_link_shows_no_private_file(run, link, target):
    os.symlink(target, link)
    files = {"whatlogs.toml": 'prelude = "prelude.js"', target: "private = 1", "a.md": RIGHT}
    status, said = run("a.md -v", files)
    assert (status, "private" in said, "hidden" in said) == (2, False, True)


@pytest.fixture
def with_baseline(run):
    files = {"whatlogs.toml": 'baseline = "known.json"', "a.md": WRONG, "b.md": WRONG}
    assert run(". --update-baseline", files)[0] == 0
    return run


def test_the_baseline_format(with_baseline):
    row = '    {"path": "§.md", "status": "wrong", "claim": "console.log(1 + 1); // => 3", "actual": "2"}'
    rows = ",\n".join(row.replace("§", name) for name in "ab")
    assert Path("known.json").read_text() == f'{{\n  "version": 1,\n  "known": [\n{rows}\n  ]\n}}\n'


EDITS = {
    "text above": (f"# Title\n\n{RIGHT}\n# More\n\n{WRONG}", 0, False),
    "code in the same fence": (WRONG.replace("js\n", "js\nlet other;\n  "), 0, False),
    "other line ends": (WRONG.replace("\n", "\r\n"), 0, False),
    "a copy": (f"{WRONG}\n# Again\n\n{WRONG}", 1, False),
    "another mistake": (WRONG.replace("3", "4"), 1, True),
    "a correction": (RIGHT, 0, True),
}


@pytest.mark.parametrize(("note", "status", "is_stale"), EDITS.values(), ids=EDITS)
def test_a_baseline_after_an_edit(with_baseline, note, status, is_stale):
    code, said = with_baseline("a.md", {"a.md": note})
    assert (code, "1 entry of known.json is stale" in said) == (status, is_stale)


def test_an_update_keeps_files_that_were_not_checked_unless_they_are_gone(with_baseline):
    def paths():
        return [entry["path"] for entry in json.loads(Path("known.json").read_text())["known"]]

    with_baseline("a.md --update-baseline", {"a.md": RIGHT})
    assert paths() == ["b.md"]
    Path("b.md").write_bytes(b"\xff")
    assert (with_baseline(". --update-baseline")[0], paths()) == (2, ["b.md"])
    Path("b.md").unlink()
    with_baseline("a.md --update-baseline")
    assert paths() == []


def test_known_mistakes_fail_in_no_format(with_baseline):
    assert "::error" not in with_baseline(". --format github")[1]
    assert 'failures="0" skipped="2"' in with_baseline(". --format junit")[1]
    results = json.loads(with_baseline(". --format json")[1])["results"]
    assert [(each["status"], each["known"]) for each in results] == [("wrong", True)] * 2


@pytest.mark.parametrize("text", ["# Notes", "[]", '{"version": 2}', '{"version": 1, "known": [1]}'])
def test_another_file_is_not_overwritten(run, text):
    status, said = run("a.md --baseline b.json --update-baseline", {"a.md": WRONG, "b.json": text})
    assert (status, said.startswith("b.json:"), Path("b.json").read_text()) == (2, True, text)
