import json
import subprocess

import pytest
from cli.terminals import WHATLOGS, Terminal, needs_pty

LONG = "const a = [];\nfor (let i = 0; i < 5e4; i++) a[0] = i;\nconsole.log(a[0]);\n"
ENDLESS = "while ([1][0]) {}"


def whatlogs(folder, *arguments):
    return subprocess.run([*WHATLOGS, *arguments], cwd=folder, capture_output=True, encoding="utf-8", input="")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "long.js").write_text(LONG)
    (tmp_path / "endless.js").write_text(ENDLESS)
    (tmp_path / "note.md").write_text(f"```js\n{LONG}```\n\nOutput:\n\n```\n49999\n```\n")
    return tmp_path


@pytest.mark.parametrize("command", ["solve long.js", "compare long.js", "why long.js #1", "quiz long.js"])
def test_each_command_takes_the_budget(folder, command):
    enough, too_little = (whatlogs(folder, *command.split(), "--fuel", each) for each in ("1", "0.001"))
    assert too_little.returncode != 2 or command.startswith("why")
    assert enough.stdout != too_little.stdout


def test_an_export_takes_it(folder):
    whatlogs(folder, "export", "long.js", "-o", "out.md", "--fuel", "0.001")
    assert "fuel 0.01 allows" in (folder / "out.md").read_text(encoding="utf-8")


def test_the_advice_is_in_chinese_too(folder):
    assert "可以用 --fuel 0.01" in whatlogs(folder, "-q", "long.js", "--fuel", "0.001", "--lang", "zh").stderr


@pytest.mark.parametrize("value", ["0", "-1", "nan", "inf", "1001", "lots"])
def test_a_bad_value_is_a_usage_error(folder, value):
    result = whatlogs(folder, "long.js", "--fuel", value)
    assert (result.returncode, result.stdout) == (2, "")
    assert "Invalid value" in result.stderr


def test_check_reads_it_from_the_settings_and_the_option_wins(folder):
    (folder / "whatlogs.toml").write_text("fuel = 0.001\n")
    cut, whole = (whatlogs(folder, "check", "note.md", "--format", "json", *more) for more in ([], ["--fuel", "1"]))
    assert '"status": "unchecked"' in json.dumps(json.loads(cut.stdout))
    assert "--fuel 0.01" in cut.stdout
    assert '"status": "ok"' in json.dumps(json.loads(whole.stdout))


def test_a_bad_setting_names_its_line(folder):
    (folder / "whatlogs.toml").write_text('strict = true\nfuel = "2"\n')
    result = whatlogs(folder, "check", "note.md")
    assert (result.returncode, result.stderr.partition(" must")[0]) == (2, "whatlogs.toml:2: `fuel`")


@needs_pty
@pytest.mark.parametrize("files", [["endless.js"], ["long.js", "endless.js"]], ids=["alone", "in a batch"])
def test_a_terminal_shows_progress_and_ctrl_c_erases_it(folder, files):
    command = [*WHATLOGS, "-q", "--fuel", "1000", *(str(folder / each) for each in files)]
    with Terminal(["sh", "-c", 'trap : INT; "$@"; echo "status $?"', "sh", *command]) as terminal:
        terminal.press("", "of the allowed work is used")
        terminal.press("\x03", "status 130")
        assert "allowed work" not in terminal.text
        assert not terminal.screen.cursor.hidden
