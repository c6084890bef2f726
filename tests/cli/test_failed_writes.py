"""A write that fails ends in a message and exit status 2, and leaves every file as it was."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a limit on file size")

CODE = "console.log('a');\nconsole.log('b');\nconsole.log('c');\n"
NOTE = f"```js\n{CODE}```\n\nOutput: a, b\n\n# The end\n"
COMMANDS = ["a.js", "--json a.js", "compare a.js", "check a.md --diff --unsafe-fixes", "why a.js a b"]
COMMANDS += ["check a.md --format json", "export a.js -o out.md", "quiz --generate", "--help", "--version"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    Path("a.js").write_text(CODE)
    Path("a.md").write_text(NOTE)


def run(command, **options):
    command = [sys.executable, "-B", "-m", "whatlogs", *command.split()]
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, text=True, check=False, **options)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_output(command):
    with Path("/dev/full").open("w") as full:
        done = run(command, stdout=full)
    assert (done.returncode, done.stderr) == (2, "Standard output cannot be written: No space left on device\n")


CLOSED = {
    "output": (1, "check a.md --fix", "Standard output cannot be written"),
    "output, in Chinese": (1, "a.js --lang zh", "无法写入标准输出"),
    "input": (0, "-q -", "<stdin>"),
    "error": (2, "-q nowhere.js", ""),
}


@pytest.mark.parametrize(("descriptor", "command", "message"), CLOSED.values(), ids=CLOSED)
def test_a_closed_stream(descriptor, command, message):
    done = run(command, preexec_fn=lambda: os.close(descriptor))
    assert (done.returncode, done.stdout, done.stderr.startswith(message)) == (2, "", True)


FULL_DISK = {
    "a note": "check a.md --fix --unsafe-fixes",
    "a hard-linked note": "check linked.md --fix --unsafe-fixes",
    "a new export": "export a.js -o out.html",
    "an export over a file": "export a.js -o a.md --force",
    "an export over a hard link": "export a.js -o linked.md --force",
}


@pytest.mark.parametrize("command", FULL_DISK.values(), ids=FULL_DISK)
def test_a_full_disk(command):
    import resource

    Path("linked.md").write_text(NOTE)
    os.link("linked.md", "other-name.md")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    done = run(command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(NOTE) + 1,) * 2))
    assert (done.returncode, "File too large" in done.stdout + done.stderr) == (2, True)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
