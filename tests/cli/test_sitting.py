"""The prompt that follows a paste at a terminal."""

import pytest
from cli.terminals import WHATLOGS, Terminal, needs_pty

pytestmark = needs_pty

PUZZLE = "setTimeout(() => console.log('it is late'));\nconsole.log('early');\n\x04"
CLEAR = "\x0c"


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Terminal([*WHATLOGS, "--brief"], HOME=str(tmp_path), PROMPT_TOOLKIT_NO_CPR="1") as terminal:
        terminal.press("", "Ctrl-D")
        terminal.press(PUZZLE, "whatlogs>")
        yield terminal


def answer(terminal, keys, expected):
    """Types at a clean prompt, and waits for the answer and the next prompt."""
    terminal.press(CLEAR + keys, expected)
    terminal.wait_for_ending("whatlogs>")


def test_commands_ask_about_the_paste_and_only_an_export_is_saved(terminal, tmp_path):
    answer(terminal, "why it is late\r", "setTimeout")
    answer(terminal, "compare\r", "Node")
    terminal.press("step\r", "step 1 of")
    terminal.press("q", "whatlogs>")
    answer(terminal, "export out.md\r", "Wrote")
    terminal.press("\x04")
    assert terminal.exit_status() == 0
    assert [file.name for file in tmp_path.iterdir()] == ["out.md"]
    assert "it is late" in (tmp_path / "out.md").read_text()


def test_mistakes_do_not_end_it(terminal):
    for keys, expected in {
        "why #9\r": "#2 it is late",
        "why 'open\r": "not closed",
        "export\r": "export FILE ",
        "runtime deno\r": "node-esm",
        "let a; let a\r": "SyntaxError",
        "half a line\x03help\r": "Step through",
    }.items():
        answer(terminal, keys, expected)


@pytest.mark.parametrize("marks", ["\x1b[200~{}\x1b[201~", "{}\r"], ids=["bracketed", "plain"])
def test_the_next_paste_is_one_puzzle(terminal, marks):
    answer(terminal, marks.format("step = 6;\rconsole.log(step * 7007)"), "42042")


@pytest.mark.parametrize("option", ["-q", "--json"])
def test_output_for_programs_has_no_prompt(option):
    with Terminal([*WHATLOGS, option]) as terminal:
        terminal.press("", "Ctrl-D")
        terminal.press(PUZZLE)
        assert terminal.exit_status() == 0
