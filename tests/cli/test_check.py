import io
import json
import multiprocessing
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from whatlogs.cli import main, progress
from whatlogs.model import limits
from whatlogs.notes import batch
from whatlogs.notes.checking import Fixing, check_file
from whatlogs.render.checks import sentences
from whatlogs.render.wording import Wording

CODE = "setTimeout(() => console.log('c'));\nconsole.log('a');\nconsole.log('b');\n"
RIGHT, WRONG = (f"```js\n{CODE}// Output: {order}\n```\n" for order in ("a, b, c", "c, a, b"))
FILES = {
    "right.md": RIGHT.encode(),
    "wrong.md": WRONG.encode(),
    "racy.js": b"setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));\n// Output:\n// t\n// i\n",
    "unchecked.js": b"console.log(missing);\n// Output:\n// 1\n",
    "gbk.md": "笔记".encode("gbk"),
    "odd,%.js": b"console.log('<&> 50% \\x1b[2J \\uffff');\n// Output:\n// x\n",
}
STATUSES = {
    "right.md": 0,
    "wrong.md": 1,
    "wrong.md --diff": 1,
    "wrong.md --fix": 0,
    "racy.js unchecked.js": 0,
    "right.md gbk.md": 2,
    "wrong.md gbk.md --fix": 2,
    "right.md gbk.md --exclude gbk.md": 0,
    "racy.js --strict": 1,
    "unchecked.js --strict": 1,
    "wrong.md --exclude *.md": 0,
    "empty": 2,
    "wrong.md --unsafe-fixes": 2,
    "wrong.md --interactive": 2,
    "wrong.md --update-baseline": 2,
    "wrong.md --baseline missing.json": 2,
    "missing.md": 2,
    "right.md --format yaml": 2,
    "right.md --diff --format json": 2,
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")


@pytest.fixture
def run(capsys):
    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(["check", *command.split()])
        return (stop.value.code, *capsys.readouterr())

    return run


def many(count):
    Path("many").mkdir()
    paths = [str(Path("many", f"{number:02}.md")) for number in range(count)]
    for path in paths:
        Path(path).write_text(RIGHT)
    return paths


@pytest.mark.parametrize(("command", "status"), STATUSES.items())
def test_exit_status(run, command, status):
    assert run(command)[0] == status


def test_success_is_one_line(run):
    assert run("right.md") == (0, "1 file: 1 of 1 claim judged: 1 ok, 0 wrong, 0 racy.\n", "")


def test_a_reordering_is_a_moved_line(run):
    assert run("wrong.md")[1].splitlines()[:10] == [
        "wrong.md:5: wrong: the order differs",
        "  5 | // Output: c, a, b",
        "    |            ^^^^^^^",
        "  claimed: c → a → b",
        "  printed: a → b → c (browser)",
        "    - c   ← claimed here",
        "      a",
        "      b",
        "    + c   ← printed here",
        "  see why: whatlogs solve wrong.md:2 -r browser",
    ]
    assert run("wrong.md --lang zh")[1].startswith("wrong.md:5: 答案有误：顺序不对\n")


@pytest.mark.parametrize(("platform", "place"), [("linux", "'a&b.md':2"), ("win32", '"a&b.md:2"')])
def test_the_suggested_command_is_quoted_for_the_system_s_shell(run, monkeypatch, platform, place):
    Path("wrong.md").rename("a&b.md")
    monkeypatch.setattr(sentences, "sys", SimpleNamespace(platform=platform))
    assert f"whatlogs solve {place} -r browser" in run("a&b.md")[1]


def test_only_verbose_lists_what_was_not_checked(run):
    assert "unchecked.js" not in run("unchecked.js")[1]
    assert run("unchecked.js -v")[1].startswith("unchecked.js:3: unchecked: ")


def test_verbose_passes_over_plain_definitions(run):
    Path("a.md").write_text("# A\n```js\nconst f = () => 1;\n```\n# B\n```js\nconsole.log(1);\n```\n")
    assert run("a.md -v")[1].splitlines() == [
        "a.md:7: no output is claimed",
        "1 file: no claims were found. 2 snippets claim nothing.",
    ]


def test_carets_stay_under_a_claim_after_wide_text(run):
    Path("a.md").write_text("```js\n\tconsole.log('苹果'.length); // => 3\n```\n", "utf-8")
    source, carets = run("a.md")[1].splitlines()[1:3]
    assert carets.index("^") == source.rindex("3") + len("苹果")


def test_a_value_is_fixed_after_a_yes(run, monkeypatch):
    note = "```js\nconsole.log(1); // => {}\nconsole.log(2); // => {}\nconsole.log(3); // => {}\n```\n"
    Path("a.md").write_text(note.format(7, 8, 9))
    assert "--unsafe-fixes" in run("a.md --fix")[1]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\ny\nq\n"))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    assert (run("a.md -i")[0], Path("a.md").read_text()) == (1, note.format(7, 2, 9))
    assert (run("a.md --fix --unsafe-fixes")[0], Path("a.md").read_text()) == (0, note.format(1, 2, 3))


def test_a_log_gets_progress_during_a_slow_file(monkeypatch):
    def slow():
        yield "first"
        while "whatlogs: 1 of 2 files checked" not in log.getvalue() and next(waits, None):
            threading.Event().wait(0.01)
        yield "second"

    log, waits = io.StringIO(), iter(range(1, 3000))
    monkeypatch.setattr(sys, "stderr", log)
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.001)
    assert list(progress.shown(slow(), 2, Wording())) == ["first", "second"]
    assert "whatlogs: 1 of 2 files checked" in log.getvalue()


def test_fix_says_what_it_did_once(run):
    out = run("wrong.md --fix")[1]
    assert out.startswith("wrong.md:5: fixed\n")
    assert "explanation" in out
    assert Path("wrong.md").read_text() == RIGHT
    assert run("wrong.md --fix") == run("right.md")


def test_json(run):
    report = json.loads(run("wrong.md --format json")[1])
    place = {"path": "wrong.md", "line": 2, "end_line": 5, "claim_line": 5, "status": "wrong", "runtime": "browser"}
    place |= {"known": False, "fix": "safe"}
    assert report["results"] == [place | {"claimed": [*"cab"], "actual": [*"abc"], "reason": "the order differs"}]
    assert report["summary"] == {"ok": 0, "wrong": 1, "racy": 0, "unclaimed": 0, "unchecked": 0}


def test_github(run):
    error, warning, unread, summary = run("odd,%.js racy.js gbk.md right.md --format github")[1].splitlines()
    assert error.startswith("::error file=odd%2C%25.js,line=3,title=whatlogs::odd,%25.js:3: wrong")
    assert "%0Aprinted: <&> 50%25 \\x1b[2J" in error
    assert warning.startswith("::warning file=racy.js,line=4,title=whatlogs::racy.js:4: racy")
    assert unread.startswith("::error file=gbk.md,line=1,title=whatlogs::gbk.md:1: error")
    assert summary == "whatlogs: 3 of 3 claims judged: 1 ok, 1 wrong, 1 racy."


def test_github_paths_start_at_the_repository(run, monkeypatch):
    Path(".git").mkdir()
    Path("empty", "a.md").write_text(WRONG)
    monkeypatch.chdir("empty")
    lines = run("a.md ../wrong.md --format github")[1].splitlines()
    assert [line.split(",")[0] for line in lines[:2]] == ["::error file=empty/a.md", "::error file=wrong.md"]


UNREAD = {
    "UTF-16": ("a.md", RIGHT.encode("utf-16"), "UTF-8"),
    "UTF-16 with no BOM": ("a.md", RIGHT.encode("utf-16-le"), "UTF-8"),
    "a long note": ("a.md", b" " * (limits.NOTE_BYTES + 1), "limit"),
    "a long puzzle": ("a.js", b"console.log(1);" + b" " * limits.SOURCE_BYTES + b"\n// Output:\n// 1\n", "limit"),
}


@pytest.mark.parametrize("form", ["text", "json", "github", "junit"])
@pytest.mark.parametrize("case", UNREAD)
def test_a_file_that_was_not_read_is_an_error(run, case, form):
    name, data, cause = UNREAD[case]
    Path(name).write_bytes(data)
    status, out, err = run(f"right.md {name} --format {form}")
    message = (out if form == "text" else err).splitlines()[0]
    assert (status, message.startswith(f"{name}:"), cause in message) == (2, True, True)


@pytest.mark.parametrize(
    "function", ["scheduler.running.run", "notes.judging.judge.judge_values", "notes.checking.find_snippets"]
)
def test_a_bug_of_ours_is_an_error(run, monkeypatch, function):
    monkeypatch.setattr(f"whatlogs.{function}", lambda *arguments, **options: 1 / 0)
    status, out, _ = run("right.md")
    assert (status, out.startswith("right.md:"), "ZeroDivisionError" in out) == (2, True, True)


def test_a_worker_that_keeps_dying_is_an_error(run, monkeypatch):
    def dying(tasks, fixing, workers):
        raise batch.BrokenProcessPool

    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(batch, "_in_workers", dying)
    many(batch.FEWEST_FILES_FOR_WORKERS)
    status, out, _ = run("many")
    assert (status, out.count("error: the process that was checking this file died")) == (2, 12)


def test_a_script_gets_its_output_only_on_request(run):
    Path("script.js").write_text(CODE)
    run("script.js --fix")
    assert "+// Output:" in run("script.js --add-output --diff")[1]
    assert Path("script.js").read_text() == CODE
    run("script.js --add-output")
    assert Path("script.js").read_text() == CODE + "// Output:\n// a\n// b\n// c\n"


def test_junit(run):
    root = ElementTree.fromstring(run(". --format junit")[1].encode())
    assert root.attrib == {"name": "whatlogs", "tests": "6", "failures": "3", "skipped": "1"}
    assert "<&> 50% \\x1b[2J" in root.find("*[@name='odd,%.js']//failure").text


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("text", [WRONG, "\ufeff" + WRONG.replace("\n", "\r\n"), WRONG.rstrip()])
def test_git_applies_the_diff(run, text):
    file = Path("empty", "我的 笔记.md")
    file.write_bytes(text.encode())
    patch = run("empty --diff")[1]
    assert file.read_bytes() == text.encode()
    subprocess.run(["git", "-c", "core.autocrlf=false", "apply"], input=patch.encode(), check=True)
    assert file.read_bytes() == text.replace("c, a, b", "a, b, c").encode()


def test_workers_and_an_ascii_locale_change_nothing(run):
    many(batch.FEWEST_FILES_FOR_WORKERS)
    Path("笔记.MD").write_text(WRONG)
    Path("草稿.md").write_text(WRONG)
    Path(".gitignore").write_text("草稿.md", "utf-8")
    ascii_only = os.environ | {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "whatlogs", "check", ".", "--format", "json"]
    done = subprocess.run(command, env=ascii_only, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stdout, done.stderr) == run(". --format json")
    assert json.loads(done.stdout)["results"][-1]["path"] == "笔记.MD"


def test_a_long_note_is_shared_among_the_workers(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    filler = "Some words. " * (batch.ORDINARY_NOTE_BYTES // 12)
    Path("long.md").write_text(f"# Title\n\n{filler}\n\n{WRONG}\n" * batch.FEWEST_FILES_FOR_WORKERS)
    Path("latin.md").write_bytes(b"\xe9 " * batch.ORDINARY_NOTE_BYTES)
    reports = batch.check_files(["long.md", "latin.md"], Fixing.OFF)
    first = next(reports)
    assert len(multiprocessing.active_children()) == 2
    shared = {each.path: [(v.line, v.status) for v in each.verdicts] for each in (first, *reports)}
    assert shared == {path: [(v.line, v.status) for v in check_file(path).verdicts] for path in shared}
    assert len(shared["long.md"]) == batch.FEWEST_FILES_FOR_WORKERS


def test_a_killed_worker_loses_no_file(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    paths = many(40)
    reports = batch.check_files(paths, Fixing.OFF)
    first = next(reports)
    multiprocessing.active_children()[0].kill()
    assert sorted((each.path, each.verdicts[0].status) for each in (first, *reports)) == [(p, "ok") for p in paths]


@pytest.mark.skipif(sys.platform != "linux", reason="needs pipes, and names that are not UTF-8")
def test_odd_files(run):
    os.mkfifo("pipe.md")
    assert run("pipe.md") == (2, "", "pipe.md is neither a regular file nor a folder.\n")
    Path(os.fsdecode(b"empty/\xff\n.md")).write_text(WRONG)
    assert run("empty")[1].startswith("empty/\\xff\\n.md:5: wrong")
    assert run("empty --diff")[1].startswith('--- "a/empty/\\377\\012.md"\n')
