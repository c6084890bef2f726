import io
import re
import sys
from pathlib import Path

import pytest
from cli.terminals import WHATLOGS, Terminal, needs_pty

from whatlogs.cli import main
from whatlogs.cli.quiz_files import puzzles_in
from whatlogs.frontend.puzzle_file import read_source
from whatlogs.quiz.guesses import Marker
from whatlogs.quiz.questions import Wanted, from_puzzles, library
from whatlogs.solver import Options, solve_source

PUZZLE = """\
// @level easy
setTimeout(() => console.log('time out')); // spoiler
/* spoiler
   spoiler */
Promise.resolve().then(() => console.log('then', 1));
console.log('Start');
// Output:
// spoiler
"""
PAGE = """\
<!-- @click #b -->
<button id="b">don't // hide this</button>
<script>b.onclick = () => console.log('<!-- kept -->') // spoiler
</script>
<!-- Output: spoiler -->
"""


def logs(*lines):
    return "".join(f"console.log({line});" for line in lines)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    Path("own/sub").mkdir(parents=True)
    Path("notes").mkdir()
    Path("notes/n.md").write_text(NOTE, encoding="utf-8")
    for name, text in {"own/a.js": PUZZLE, "own/sub/b.js": PUZZLE, "page.html": PAGE}.items():
        Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def quiz(capsys, monkeypatch):
    def run(options, answers="", code=None):
        if code:
            Path("p.js").write_text(code, encoding="utf-8")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(answers.encode())))
        with pytest.raises(SystemExit) as stop:
            main(["quiz", *options.split()])
        return stop.value.code, " ".join("".join(capsys.readouterr()).split())

    return run


RACE = "setTimeout(() => console.log('T')); setImmediate(() => console.log('I'))"
DEAD_ZONE = "console.log(a); console.log(b); var a = 1; let b = 2"
THROWS = "console.log('A'); throw new Error('lost')"
TICK = "Promise.resolve().then(() => console.log('P')); process.nextTick(() => console.log('T'))"
RIGHT = {
    "an error by name": (DEAD_ZONE, "undefined ReferenceError"),
    "in another engine's words": (DEAD_ZONE, "undefined, Uncaught ReferenceError: b is not defined"),
    "an error in Chinese": (DEAD_ZONE, "undefined，报错"),
    "the puzzle's own error": (THROWS, "A -> Error: lost"),
    "nothing but an error": ("console.log(b); let b", "throws a ReferenceError"),
    "a printed line that looks like an error": (logs("'A'", "'TypeError'"), "A TypeError"),
    "spaces": (PUZZLE, "Start then 1 time out"),
    "commas, quotes and case": (PUZZLE, "'start', \"THEN 1\", `time out`"),
    "arrows": (PUZZLE, "Start -> then 1 => time out →"),
    "full-width": (PUZZLE, "“Start”，then　１、time out。"),
    "a BOM and CRLF": (PUZZLE, "\ufeffStart then 1 time out\r"),
    "letters run together": (logs("'A'", "'C'", "'B'"), "acb"),
    "an array": (logs("[1, 2]", "'a: b'"), "[1,2] a b"),
    "a blank line": (logs(1, "''", 2), "1 2"),
    "one order of a race": (RACE, "T I"),
    "the other": (RACE, "I T"),
    "an uncaught error is left out": ("console.log(1); throw 2", "1"),
    "a line that looks like a command": (logs("'quit'"), "quit"),
}


@pytest.mark.parametrize(("code", "guess"), RIGHT.values(), ids=RIGHT)
def test_a_right_guess(quiz, code, guess):
    status, shown = quiz("p.js", guess + "\n", code)
    assert status == 0 and "Score: 1 of 1" in shown and "revisit" not in shown


WRONG = {
    "a value": ("for (var i = 0; i < 2; i++) setTimeout(() => console.log(i))", "0 1", "[closure-shares-variable]"),
    "a value that a later line has": (logs("[] == false", "1 > 2"), "false true", "[loose-equality]"),
    "a missed error": (DEAD_ZONE, "undefined undefined", "[temporal-dead-zone]"),
    "another error": (DEAD_ZONE, "undefined TypeError", 'the error is not "TypeError"'),
    "another message": (THROWS, "A, Error: found", 'the error is not "Error: found"'),
    "an error that is not thrown": (logs(1), "1 TypeError", '"TypeError" is not printed'),
    "a line after the error": (THROWS, "A Error B", "is not printed"),
    "an error too soon": (DEAD_ZONE, "ReferenceError", 'Printed line 1 is "undefined"'),
    "a wrong array": (logs("[1, 2]"), "[3, 4]", '"[3, 4]" is not printed'),
    "another runtime's answer": (TICK, "P T", "right in another runtime: Node 24 (ES module)."),
    "swapped": (PUZZLE, "Start time out then 1", 'line 2 is "then 1", not "time out"'),
    "its rule": (PUZZLE, "Start time out then 1", "Rules to revisit ※ Queued microtasks"),
    "left out": (PUZZLE, "Start, time out", 'left out printed line 2, "then 1"'),
    "stops short": (PUZZLE, "Start then 1", 'there is more: printed line 3 is "time out"'),
    "never printed": (PUZZLE, "Start, then 2, time out", '"then 2" is not printed. Printed line 2'),
    "extra at the end": (PUZZLE, "Start then 1 time out bye", '"bye" is not printed. The output ends'),
    "repeated": (PUZZLE, "Start Start then 1", '"Start" is not printed again'),
    "repeated at the end": (logs(1, 2), "1 2 2", '"2" is not printed again. The output ends'),
    "one line begins another": (logs("'a'", "'a end'"), "a end, a", 'line 1 is "a", not "a end"'),
    "case that matters": (logs("'a'", "'A'"), "A a", 'line 1 is "a", not "A"'),
    "a sign": (logs(-1, 1), "1 -1", 'line 1 is "-1", not "1"'),
    "digits are not split": (logs(12, 3), "1 23", '"1 23" is not printed'),
    "the nearest order of a race": (RACE, "I I", 'Printed line 2 is "T"'),
    "control characters": (logs(1, 2), "1 \x1b[2J", r'"\x1b['),
}


@pytest.mark.parametrize(("code", "guess", "told"), WRONG.values(), ids=WRONG)
def test_a_wrong_guess(quiz, code, guess, told):
    status, shown = quiz("p.js", guess + "\n", code)
    assert status == 0 and "Score: 0 of 1" in shown and told in shown and "\x1b" not in shown


def test_stopping_where_another_runtime_crashes_is_not_its_answer(quiz):
    assert "another runtime" not in quiz("p.js", "1\n", "console.log(1); process.nextTick(() => console.log(2))")[1]


def test_a_miss_names_no_api_that_the_code_lacks(quiz):
    code = "(async () => { await 0; console.log('A') })(); Promise.resolve().then(() => console.log('B'))"
    shown = quiz("p.js", "B A\n", code)[1]
    assert "[one-microtask-queue]" in shown and "queueMicrotask" not in shown


NOTE = """\
# Spoiler

```js
const base = 40;
```

```js
console.log(base + 2); // 42, a spoiler
```

Output: spoiler
"""
SITTINGS = {
    "a note": ("notes/n.md", "42\n", "Score: 1 of 1 "),
    "a line of a note": ("notes/n.md:8", "42\n", "Score: 1 of 1 "),
    "a rule of order": ("--rule await-in-node10", "", "· Node 10"),
    "a rule for values": ("--topic objects --rule sort-compares-strings", "", ".sort()"),
    "a folder of notes": ("notes", "skip\n", "n.md:8"),
    "skip": ("own", "skip\nStart then 1 time out\n", "Score: 1 of 1, and 1 skipped"),
    "quit": ("own", "Start\nquit\nStart\n", "Score: 0 of 1 "),
    "the input ends": ("own", "Start then 1 time out", "Score: 1 of 1 "),
    "count": ("own --count 1", "Start\nStart\n", "Score: 0 of 1 "),
    "a subfolder is a topic": ("own --topic sub", "Start\nStart\n", "no more puzzles"),
    "a click is stated": ("page.html", "", "a person clicks #b"),
    "only comments are hidden": ("page.html", "", "hide this</button> 2 │ <script>b.onclick = () => console.log('<!--"),
    "the library": ("--topic node --level hard", "", "· hard"),
    "the generator": ("--generate --topic promises --level easy -r node10", "", "Node 10 · easy"),
    "Chinese": ("own --lang zh", "跳过\nStart\n", "得分：0/1，跳过 1 题"),
}


@pytest.mark.parametrize(("options", "answers", "told"), SITTINGS.values(), ids=SITTINGS)
def test_a_session(quiz, options, answers, told):
    status, shown = quiz(options, answers)
    assert status == 0 and told in shown
    assert not re.search("spoiler|@level|@runtime|@click", shown)


@pytest.mark.parametrize("source", ["", "--generate"])
def test_the_seed_repeats_a_quiz(quiz, source):
    first = quiz(f"{source} --count 2", "skip\nskip\n")
    seed = re.search(r"--seed \d+", first[1])[0]
    assert quiz(f"{source} --count 2 {seed}", "skip\nskip\n") == first
    assert quiz(f"{source} --seed 1")[1].replace("seed 1", "seed 2") != quiz(f"{source} --seed 2")[1]


REFUSED = {
    "a missing path": ("nowhere", None, 2, "nowhere: "),
    "an unknown topic": ("--topic nope", None, 2, "promises"),
    "one that the runtime lacks": ("--generate --topic node -r browser", None, 2, "no topic"),
    "no snippet at that line": ("notes/n.md:11", None, 2, "notes/n.md:11: "),
    "a rule that no puzzle shows": ("own --rule key-order", None, 1, "no puzzle here fits"),
    "two sources": ("own --generate", None, 2, "--generate"),
    "no such level": ("own --level brutal", None, 1, "no puzzle here fits"),
    "random": ("p.js", "console.log(Math.random())", 1, "certain answer"),
    "endless": ("p.js", "setInterval(() => console.log(1))", 1, "certain answer"),
    "not modelled": ("p.js", "console.log(1); new WebSocket('')", 1, "certain answer"),
    "silent": ("p.js", "let a", 1, "certain answer"),
}


@pytest.mark.parametrize(("options", "code", "expected", "told"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_asked(quiz, options, code, expected, told):
    status, shown = quiz(options, "", code)
    assert status == expected and told in shown


def test_hiding_comments_changes_no_bundled_answer_and_each_can_be_typed():
    questions = list(from_puzzles(puzzles_in(library().glob("*/*")), Wanted(None, None, None), seed=0))
    assert len(questions) > 90
    for question in questions:
        outcomes = [run.outcome for run in solve_source(read_source(Path(question.place)), Options()).runs]
        assert [run.outcome for run in question.solution.runs] == outcomes, question.place
        assert "Output" not in question.solution.source.text
        assert all(Marker(question.solution).mark(" ".join(each.lines)).is_right for each in outcomes)


@needs_pty
def test_a_session_in_a_terminal():
    with Terminal([*WHATLOGS, "quiz", "own"]) as terminal:
        terminal.press("", "Puzzle 1", "What does it print?\n>")
        terminal.press("Start\n", "one line at a time")
        terminal.press("time out\nthen 1\n\n", 'not "time out"', "Press Enter")
        terminal.resize(60, 30)
        terminal.press("\n", "Puzzle 2", "What does it print?\n>")
        terminal.press("start，then 1，time out\n", "✓ Right.", "Score: 1 of 2", "[microtasks-before-tasks]")
        assert terminal.exit_status() == 0


@needs_pty
@pytest.mark.parametrize("key", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_leaving_early_gives_the_score_so_far(key):
    with Terminal([*WHATLOGS, "quiz", "own"]) as terminal:
        terminal.press("", "What does it print?\n>")
        terminal.press("Start then 1 time out\n", "Puzzle 2", "'Start');\n\nWhat does it print?\n>\n")
        terminal.press(key, "Score: 1 of 1")
        assert terminal.exit_status() == 0
