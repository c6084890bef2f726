"""Snippets of notes, pastes with choices or labels, `rules`, and the help's own words."""

import io
import json
import sys

import pytest

from whatlogs.cli import app, main
from whatlogs.model.rules.values import ValueRule
from whatlogs.quiz.examples import every_rule
from whatlogs.quiz.value_examples import VALUE_EXAMPLES

NOTE = """\
# Continued
```js
function double(n) { console.log('in'); return n * 2 }
console.log('earlier')
```
```js
console.log(double(2))
```
# Quoted
> ```js
> console.log(`a
> b`)
> ```
# Node
<!-- whatlogs: runtime=node -->
```js
console.log(typeof window)
```
# Page
```html
<p id="p">hi</p>
```
```js
console.log(document.querySelector('#p').textContent)
```
# Types
```ts
const n: number = 1
console.log(n)
```
# Refused
```js
new WebSocket('')
```
"""


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    (tmp_path / "n.md").write_text(NOTE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")

    def run(command, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return (stop.value.code, *capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("line", "printed"),
    [(3, "earlier"), (7, "in\n4"), (8, "in\n4"), (11, "a\nb"), (17, "undefined"), (24, "hi"), (28, "1")],
)
def test_a_line_picks_a_snippet(run, line, printed):
    assert run(f"-q n.md:{line}")[:2] == (0, printed + "\n")


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("n.md:7", 0, " 7 │ console.log(double(2))"),
        ("n.md:7", 0, "ran first (from line 3)"),
        ("n.md:33", 1, "n.md:33:"),
        ("n.md:99", 2, "nearest begins at line 33"),
        ("none.md:1", 2, "none.md:1"),
        ("compare n.md:7", 0, "4"),
        ("why n.md:7 in 4", 0, "before"),
        ("export n.md:7 -o out.html", 0, "out.html"),
        ("export n.md:7 -o out.md", 2, "needs earlier ones"),
        ("export n.md:3 -o n.md --force", 2, "n.md"),
        ("rules", 0, "typeof-quirk"),
        ("rules float-rounding", 0, "0.30000000000000004"),
        ("rules executor-is-synchronous", 0, "new Promise"),
        ("rules hoist", 2, "var-is-hoisted, function-is-hoisted"),
        ("rules await-suspens", 2, "await-suspends"),
        ("quiz --rule this-arow", 2, "this-arrow"),
        ("--brief -q n.md:3", 2, "--brief"),
    ],
)
def test_commands(run, tmp_path, command, status, said):
    result, out, err = run(command)
    assert (result, said in out + err, (tmp_path / "n.md").read_text()) == (status, True, NOTE)


@pytest.mark.parametrize(
    ("paste", "printed", "said"),
    [
        ("console.log('x');\nsetTimeout(() => console.log('y'));\n\nA) x y\nB) y x", ["x", "y"], "Choice A"),
        ("console.log(1); b\n- A: `1` and `undefined`\n- B: `1` and `ReferenceError`", ["1"], "Choice B"),
        ("console.log(1, 2)\nA、2，1\nB、1，2\n答案：B", ["1 2"], "Choice B"),
        ("console.log(1 + '2')\nA. 12\nB. '12'", ["12"], "cannot tell"),
        ("console.log(Math.random() < 0.5 ? '' : '', 1)\nA) 2\nB) 3", [" 1"], "cannot tell"),
        ("A: console.log(1)\nB: console.log(2)", ["1", "2"], ""),
        ("console.log(`\nA) x\nB) y`)", ["", "A) x", "B) y"], ""),
        ("console.log({\nA: 1,\nB: 2}.B)", ["2"], ""),
        ("javascript复制代码console.log(1);", ["1"], ""),
        ("js\nCopy code\nconsole.log(1);复制代码", ["1"], ""),
        ("console.log('复制代码')", ["复制代码"], ""),
    ],
)
def test_pastes(run, paste, printed, said):
    assert json.loads(run("--json", paste)[1])["outcomes"][0]["lines"] == printed
    remarks = run("-q", paste)[2]
    assert said in remarks if said else not remarks


def test_an_exported_snippet_begins_with_its_code(run, tmp_path):
    assert run("export n.md:17 -o out.md")[0] == 0
    assert "```js\nconsole.log(typeof window)" in (tmp_path / "out.md").read_text()


def test_every_rule_about_values_has_an_example():
    assert set(VALUE_EXAMPLES) == set(ValueRule) <= set(every_rule())


@pytest.mark.parametrize("command", ["", *app.COMMANDS])
def test_chinese_help_has_no_english_headings(run, monkeypatch, command):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    out = run(f"{command} --help")[1]
    english = ("<bool>", "Usage", "Options", "Arguments", "Commands", "Show this", "default:", "required")
    assert "用法：" in out and [word for word in english if word in out] == []
