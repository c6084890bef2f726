import shlex

import pytest
from cli.terminals import WHATLOGS, Terminal, needs_pty

from whatlogs.cli import main
from whatlogs.frontend.highlight import tokens
from whatlogs.model.source import Source
from whatlogs.quiz.spoilers import code_lines
from whatlogs.render.terminal.stepper.cursor import Cursor
from whatlogs.render.terminal.stepper.frame import Frame
from whatlogs.render.terminal.stepper.source_pane import SourcePane
from whatlogs.render.text import CONTROLS
from whatlogs.render.wording import Wording, languages
from whatlogs.solver import Options, solve_source

RIGHT, LEFT, HOME, END = "\x1b[C", "\x1b[D", "\x1b[H", "\x1b[F"
PUZZLE = """\
setTimeout(() => console.log('乙'));
Promise.resolve().then(() => console.log('then'));
console.log('甲');
// Output: hidden
"""
RACE = "setTimeout(() => console.log('T')); setImmediate(() => console.log('I'))"
AWKWARD = "\tfunction 函数() { console.log('汉字\\x1b[2J\\n[b]\x1b\u202e'.repeat(9)) }\nqueueMicrotask(函数); throw 1"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "a.js").write_text(PUZZLE, encoding="utf-8")
    (tmp_path / "race.js").write_text(RACE, encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def frame_of(code, language="en"):
    words = Wording(language)
    cursor = Cursor(solve_source(Source(code), Options(trace=True)), words)
    return Frame(cursor, SourcePane(tokens, code_lines), words)


def text_of(frame):
    return "\n".join(line.plain for line in frame.lines(80, 24))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("width", "height"), [(80, 24), (200, 60), (41, 15), (20, 6), (3, 2), (1, 1)])
def test_every_step_fills_the_screen_exactly_and_safely(language, width, height):
    frame = frame_of(AWKWARD, language)
    for position in range(frame.cursor.track.last + 2):
        frame.cursor.shows_help = position > frame.cursor.track.last
        frame.cursor.track.go_to(position)
        lines = frame.lines(width, height)
        assert [line.cell_len for line in lines] == [width] * height
        assert not any(CONTROLS.search(line.plain) or {"\t", "\n"} & set(line.plain) for line in lines)


FAR_AWAY = {"down": "x = 1;\n" * 200, "along a line": "x = 1; " * 200}


@pytest.mark.parametrize("filler", FAR_AWAY.values(), ids=FAR_AWAY)
def test_the_source_scrolls_to_the_marked_expression(filler):
    frame = frame_of(f"{filler}console.log(7); {filler}")
    frame.cursor.track.to_printed_line(1)
    lines = frame.lines(80, 24)
    marked = (line.plain[span.start : span.end] for line in lines for span in line.spans if "underline" in span.style)
    assert "".join(marked) == "log(7)"
    assert sum(line.plain.startswith("▶") for line in lines) == 1


def test_only_the_queues_in_use_are_shown_and_not_the_answer():
    screen = text_of(frame_of(PUZZLE))
    assert "Microtasks" in screen and "Tasks" in screen
    assert not any(word in screen for word in ("nextTick", "Immediates", "Waiting", "hidden"))


def test_a_long_queue_is_counted():
    frame = frame_of("for (let i = 0; i < 1000; i++) queueMicrotask(() => {}); console.log(1)")
    frame.cursor.track.to_printed_line(1)
    row = next(row for row in text_of(frame).splitlines() if row.startswith("Microtasks"))
    assert row.count(" M") + int(row.rpartition("+")[2]) == 1000


def test_it_needs_a_terminal(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["step", "a.js", "--lang", "en"])
    assert stop.value.code == 2
    assert "needs a terminal" in capsys.readouterr().err


@needs_pty
def test_the_keys_in_a_terminal():
    with Terminal([*WHATLOGS, "step", "a.js"], NO_COLOR="1") as terminal:
        terminal.press("", "step 1 of", "the script starts", "q quit")
        terminal.press(LEFT + RIGHT, "step 2 of", "▶1", "Tasks       T1")
        assert terminal.screen.buffer[2][4].underscore and terminal.screen.buffer[2][4].fg == "default"
        terminal.press("llh", "step 3 of")
        terminal.press("n", "prints: 甲", "▶3")
        terminal.press("n", "prints: then")
        terminal.press("N", "prints: 甲")
        terminal.press("i", "Iteration 2")
        terminal.press("?", "One step back")
        terminal.press("?" + END, "(the end)", "│  乙")
        terminal.press(HOME, "step 1 of")
        assert "│  乙" not in terminal.text
        terminal.press("q")
        assert terminal.exit_status() == 0


@needs_pty
def test_it_survives_a_resize():
    with Terminal([*WHATLOGS, "step", "a.js", "--lang", "zh"]) as terminal:
        terminal.press("", "第 1/")
        terminal.press("n", "输出：甲", "q 退出")
        terminal.resize(30, 8)
        terminal.press("", "输出：甲", "←/→  ? 帮助")
        terminal.resize(120, 40)
        terminal.press("", "输出：甲", "─" * 120, "q 退出")
        assert "q 退出" in terminal.text.splitlines()[39]


@needs_pty
def test_a_piped_race_has_both_outcomes():
    with Terminal(["sh", "-c", f"cat race.js | {shlex.join(WHATLOGS)} step"]) as terminal:
        terminal.press("", "output 1 of 2")
        terminal.press("n", "prints: ", "q quit")
        other = "I" if "prints: T" in terminal.text else "T"
        terminal.press("o" + HOME + "n", "output 2 of 2", f"prints: {other}")
        terminal.press("\x03")
        assert terminal.exit_status() == 0


@needs_pty
def test_a_page_with_no_script_is_refused():
    with Terminal([*WHATLOGS, "step"]) as terminal:
        terminal.press("", "Ctrl-D")
        terminal.press("<p>hi</p>\n\x04", "nothing to step through")
        assert terminal.exit_status() == 1


@needs_pty
def test_a_pasted_puzzle():
    with Terminal([*WHATLOGS, "step"]) as terminal:
        terminal.press("", "Ctrl-D")
        terminal.press("console.log(6 * 7)\n\x04", "step 1 of 3")
        terminal.press("n", "prints: 42")
