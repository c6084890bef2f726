"""A verdict says no more than is known, and a puzzle file's block is exact."""

import pytest

from whatlogs.model.notices import Problem
from whatlogs.model.records import replace
from whatlogs.notes.checking import Fixing, check_file, check_text
from whatlogs.notes.judging import trials
from whatlogs.solver import solve_source

CASES = "console.log('a'); console.log('A');"
THROWS = "console.log('a'); throw new Error('boom');"
DECLARED = "// @runtime node\n"
STUCK = "console.log('a'); console.log('b'); setTimeout(() => console.log('c')); while (true);"
TICKS = "let n = 0; setInterval(() => console.log(++n), 1000);"
FIB = "const fib = n => n < 2 ? n : fib(n - 1) + fib(n - 2);\nconsole.log(fib(25));"
BLOCKS = {
    "the exact lines": (CASES, ["a", "A"], "ok"),
    "another case": (CASES, ["A", "a"], "wrong"),
    "other punctuation": ("console.log('a: b');", ["a b"], "wrong"),
    "blank and indented lines": ("console.log('a\\n\\n  b');", ["a", "", "  b"], "ok"),
    "remarks in a note's manner": (CASES, ["'a'", "'A' (at once)"], "ok"),
    "remarks around another case": (CASES, ["'A' (first)", "'a' (second)"], "unchecked"),
    "quotes in a declared puzzle": (DECLARED + CASES, ["'a'", "'A'"], "wrong"),
    "the error": (THROWS, ["a", "Uncaught Error: boom"], "ok"),
    "a rejection as the browser shows it": ("console.log(1); Promise.reject(2);", [1, "Uncaught (in promise) 2"], "ok"),
    "another message": (THROWS, ["a", "Uncaught Error: other"], "wrong"),
    "an error left out": (THROWS, ["a"], "wrong"),
    "a TypeError left out": ("console.log('a'); null.x;", ["a"], "wrong"),
    "a helper that is missing": ("console.log('a'); helper();", ["a"], "unchecked"),
    "an error that never comes": (CASES, ["a", "A", "Uncaught Error: boom"], "wrong"),
    "lines after the cut": (STUCK, ["a", "b", 999, "c"], "unchecked"),
    "no lines after the cut": (STUCK, ["a", "b"], "unchecked"),
    "the beginning of a run that is cut off": (TICKS, [1, 2, 3, "..."], "ok"),
    "long work": (FIB, [75025], "ok"),
    "a false value after long work": (DECLARED + FIB, [999], "wrong"),
}


def statuses(text, name):
    return [verdict.status for verdict in check_text(text, name).verdicts]


def puzzle(code, lines):
    return f"{code}\n// Output:\n" + "".join(f"// {line}\n" for line in lines)


@pytest.mark.parametrize(("code", "lines", "status"), BLOCKS.values(), ids=BLOCKS)
def test_a_block(code, lines, status):
    assert statuses(puzzle(code, lines), "a.js") == [status]


NOTES = {
    "a claim that reaches the cut": (f"{STUCK}\n// Output: a, b", "unchecked"),
    "a claim past the cut": (f"{STUCK}\n// Output: a, b, 999, c", "unchecked"),
    "a beginning": (f"{TICKS}\n// Output: 1, 2, 3, ...", "ok"),
    "a margin after long work": (f"{FIB} // 75025", "ok"),
}


@pytest.mark.parametrize(("code", "status"), NOTES.values(), ids=NOTES)
def test_a_note(code, status):
    assert statuses(f"```js\n{code}\n```\n", "a.md") == [status]


RACE = DECLARED + "setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));"
INCOMPLETE = {
    "the order that was found": (CASES, ["a", "A"], "ok"),
    "another order": (CASES, ["A", "a"], "unchecked"),
    "all the orders that were found": (RACE, ["t", "i", "Or:", "i", "t"], "racy racy"),
    "an order that was found, and one that was not": (CASES, ["a", "A", "Or:", "A", "a"], "ok unchecked"),
}


@pytest.mark.parametrize(("code", "lines", "status"), INCOMPLETE.values(), ids=INCOMPLETE)
def test_an_incomplete_search_confirms_but_does_not_refute(monkeypatch, code, lines, status):
    monkeypatch.setattr(trials, "solve_source", lambda *puzzle: replace(solve_source(*puzzle), complete=False))
    report = check_text(puzzle(code, lines), "a.js", Fixing.WRITE)
    assert ([verdict.status for verdict in report.verdicts], report.rewritten) == (status.split(), None)


HALF_LOADED = {
    "import": {
        "main.js": "import a from './a.js';\nimport b from './b.js';\nconsole.log(b); // 70\n",
        **dict.fromkeys(("a.js", "b.js"), "import c from './c.js';\nexport default c;"),
        "c.js": "import icon from 'url:../icon.svg';\nexport default 70;",
    },
    "require": {
        "main.js": "const a = require('./c.js');\nconst b = require('./c.js');\nconsole.log(b.n); // 70\n",
        "c.js": "exports.n = 60;\nrequire('node:cluster');\nexports.n = 70;",
    },
}


@pytest.mark.parametrize("files", HALF_LOADED.values(), ids=HALF_LOADED)
def test_a_module_that_stopped_half_way_is_not_used_by_later_statements(tmp_path, monkeypatch, files):
    monkeypatch.chdir(tmp_path)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (verdict,) = check_file("main.js").verdicts
    assert verdict.status == "unchecked"
    assert verdict.notice.code in (Problem.FILE_FORBIDDEN, Problem.NOT_MODELLED)
