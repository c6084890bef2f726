import io
import json
import os
import re
import subprocess
import sys
from dataclasses import asdict

import pytest

import whatlogs
from whatlogs.cli import app, main, shortcut

PUZZLE = "setTimeout(() => console.log('乙')); console.log('甲')"
FILES = {
    "a.js": PUZZLE.encode(),
    "throws.js": b"console.log(1); throw new Error('boom')",
    "refused.js": b"console.log(1); new WebSocket('')",
    "escapes.js": rb"console.log('\x1b[2J\x9b\u2028')",
    "syntax.js": b"let a; let a",
    "empty.js": b"",
    "gbk.js": PUZZLE.encode("gbk"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")


@pytest.fixture
def run(capsys, monkeypatch):
    def run(command, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return (stop.value.code, *capsys.readouterr())

    return run


QUIET = {
    "solve is the default command": ("-q a.js", 0, "甲\n乙\n", ""),
    "options may follow files": ("solve a.js --quiet", 0, "甲\n乙\n", ""),
    "a throw is an answer": ("-q throws.js", 0, "1\n", "Uncaught Error: boom"),
    "so is an early error": ("-q syntax.js", 0, "", "syntax.js:1:12: SyntaxError"),
    "a refusal is not": ("-q refused.js", 1, "1\n", "WebSocket"),
    "an empty file": ("-q empty.js", 1, "", "empty.js: The input is empty"),
    "another encoding": ("-q gbk.js", 1, "", "not UTF-8"),
    "a folder": ("-q .", 2, "", "folder"),
    "other files go on": ("-q nowhere.js a.js", 2, "甲\n乙\n", "nowhere.js: There is no such file."),
    "in Chinese": ("-q --lang zh nowhere.js", 2, "", "文件不存在"),
    "a pipe gets the exact text": ("-q escapes.js", 0, "\x1b[2J\x9b\u2028\n", ""),
    "an unknown runtime": ("-q -r deno a.js", 2, "", "deno"),
    "an unknown language": ("-q --lang xx a.js", 2, "", "xx"),
    "two formats": ("-q --json a.js", 2, "", "--json"),
}


@pytest.mark.parametrize(("command", "status", "out", "complaint"), QUIET.values(), ids=QUIET)
def test_quiet(run, command, status, out, complaint):
    actual_status, actual_out, err = run(command)
    assert (actual_status, actual_out) == (status, out)
    assert complaint in err if complaint else not err


def test_a_terminal_gets_controls_spelled_out(run, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert run("-q escapes.js")[1] == "\\x1b[2J\\x9b\\u2028\n"


@pytest.mark.parametrize("command", ["-q", "-q -"])
def test_standard_input_may_have_a_fence(run, command):
    assert run(command, f"```js\n{PUZZLE}\n```\n") == (0, "甲\n乙\n", "")


def test_no_arguments_trace_standard_input(run):
    status, out, _ = run("", PUZZLE)
    assert status == 0
    assert "Iteration 2" in out


def test_json_is_one_line_per_file(run):
    status, out, _ = run("--json -r node a.js escapes.js empty.js")
    answered, escapes, empty = map(json.loads, out.splitlines())
    assert status == 1
    assert answered == {
        "path": "a.js",
        "runtime": "node",
        "complete": True,
        "assumptions": [],
        "message": None,
        "outcomes": [{"lines": ["甲", "乙"], "uncaught": [], "endless": False}],
        "remarks": [],
    }
    assert escapes["outcomes"][0]["lines"] == ["\x1b[2J\x9b\u2028"]
    assert empty["outcomes"] == []
    assert empty["message"].startswith("empty.js: ")


def test_trace_adds_the_events(run):
    events = json.loads(run("--json --trace a.js")[1])["events"]
    printed = [(event["text"], event["span"]["line"]) for event in events if event["event"] == "Printed"]
    assert printed == [("甲", 1), ("乙", 1)]


def test_python_callers_get_what_json_prints(run):
    assert asdict(whatlogs.solve(PUZZLE, runtime="node", path="a.js")) == json.loads(run("--json -r node a.js")[1])


@pytest.mark.parametrize("option", [{"runtime": "deno"}, {"lang": "xx"}])
def test_python_callers_are_told_of_a_bad_option(option):
    with pytest.raises(ValueError, match=next(iter(option.values()))):
        whatlogs.solve(PUZZLE, **option)


def test_completion_is_offered(run):
    assert "--install-completion" in run("--help")[1]


def test_version(run):
    assert run("--version")[1].startswith("whatlogs 0.")


LIBRARIES_LOADED = {"-q": set(), "--json": set(), "solve": {"rich"}, "--trace": {"rich", "typer"}}


@pytest.mark.parametrize(("option", "libraries"), LIBRARIES_LOADED.items())
def test_output_is_utf8_in_any_locale_and_loads_only_what_it_needs(option, libraries):
    command = [sys.executable, "-X", "importtime", "-m", "whatlogs", option, "a.js"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}, check=True)
    assert "甲".encode() in result.stdout
    assert b"\r" not in result.stdout
    assert set(re.findall(r"\| +(rich|typer)\b", result.stderr.decode())) == libraries


SHORTCUTS = (
    "",
    "a.js",
    "solve -",
    "solve a.js throws.js",
    "-q a.js --quiet",
    "--json a.js refused.js nowhere.js",
    "-r node10 a.js",
    "a.js --runtime node -r auto --lang zh",
)


@pytest.mark.parametrize("command", SHORTCUTS)
def test_the_shortcut_and_typer_agree(run, monkeypatch, command):
    assert shortcut.plain_request(command.split()) is not None
    quick = run(command, PUZZLE)
    monkeypatch.setattr(shortcut, "plain_request", lambda arguments: None)
    assert run(command, PUZZLE) == quick


@pytest.mark.parametrize("command", ["why a.js 1 2", "-q --json a.js", "-r deno a.js", "a.js -r", "--page b.html a.js"])
def test_the_shortcut_leaves_the_rest_to_typer(command):
    assert shortcut.plain_request(command.split()) is None


@pytest.mark.parametrize("command", app.COMMANDS)
@pytest.mark.parametrize(("locale", "example"), [("C", "Example: "), ("zh_CN.UTF-8", "示例：")])
def test_help_has_an_example_in_the_language_of_the_locale(run, monkeypatch, command, locale, example):
    monkeypatch.setenv("LC_ALL", locale)
    status, out, _ = run(f"{command} --help")
    assert (status, f"{example}whatlogs {command}" in out, "…" in out) == (0, True, False)


def test_narrow_chinese_help_loses_no_text(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    monkeypatch.setenv("COLUMNS", "70")
    out = run("check --help")[1]
    assert ("--baseline" in out, "…" in out) == (True, False)


@pytest.mark.parametrize("options", [[], ["-q"], ["--json"]])
def test_a_closed_pipe_ends_quietly(options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "whatlogs", *options], **pipes) as process:
        process.stdout.close()
        process.stdin.write(PUZZLE.encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 2)


def test_a_traced_puzzle_about_order_loads_no_slow_module(tmp_path):
    """Start-up is most of a run, and one stray import undoes the work that keeps these out of it."""
    (tmp_path / "order.js").write_text("setTimeout(() => console.log('b')); console.log('a');")
    program = "import sys, whatlogs.cli\ntry: whatlogs.cli.main(['order.js'])\nfinally: print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, check=True).stdout
    slow = {b"whatlogs.engine.provenance.recorder", b"whatlogs.hosts.node.host", b"whatlogs.render.answer_data"}
    assert b"whatlogs.render.summary" in loaded and slow.isdisjoint(loaded.split())
