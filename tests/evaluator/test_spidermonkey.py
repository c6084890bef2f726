"""Firefox's engine. `spidermonkey.json` holds function bodies, each with what it gave or threw in Firefox 153."""

import json
from pathlib import Path

import pytest

import whatlogs

RECORDED = json.loads(Path(__file__).with_name("spidermonkey.json").read_text("utf-8"))
PROBE = """(async () => {
  try { console.log('= ' + String(await Function(%s)())) } catch (e) { console.log(e.name + ': ' + e.message) }
})()"""
WORDING = "may word it otherwise"
RARE_ERROR = "let e; try { 'a'.normalize('x') } catch (error) { e = error }; "
ASSUMES = {
    "a printed error": (f"{RARE_ERROR} console.log(e)", WORDING),
    "a searched message": (f"{RARE_ERROR} console.log(e.message.includes('form'))", WORDING),
    "a message's length": (f"{RARE_ERROR} console.log(String(e).length)", WORDING),
    "an uncaught error": (f"{RARE_ERROR} throw e", WORDING),
    "a syntax error": ("var a b", WORDING),
    "a stack": ("console.log(new Error('a').stack)", "error.stack"),
    "a line number": ("console.log(new Error('a').lineNumber)", "error.lineNumber"),
    "a function's keys": ("console.log(Reflect.ownKeys(class { static a() {} }).join())", "own keys"),
    "a deep stack": ("const f = n => n && 1 + f(n - 1); console.log(f(20000))", "real stack"),
}
CERTAIN = {
    "an error's class": (f"{RARE_ERROR} console.log(e.name)", ["RangeError"], []),
    "a redeclaration": ("let a; var a", [], ["SyntaxError: redeclaration of let a"]),
    "a full-width comma": ("f(1，2)", [], ["SyntaxError: illegal character U+FF0C"]),
    "a global": ("this.x.y", [], ["""TypeError: can't access property "y", this.x is undefined"""]),
    "endless recursion": (
        "function f(n) { const m = [n, n].length; return f(m) + 1 } f(0)",
        [],
        ["InternalError: too much recursion"],
    ),
}


def probe(body: str) -> tuple[str, list[str]]:
    answer = whatlogs.solve(PROBE % json.dumps(body), "firefox")
    (outcome,) = answer.outcomes
    return "\n".join(outcome.lines), answer.assumptions


def test_gives_what_firefox_gave() -> None:
    assert {body: probe(body) for body in RECORDED["exact"]} == {
        body: (result, []) for body, result in RECORDED["exact"].items()
    }


def test_a_rarer_error_has_its_class_and_assumes_its_words() -> None:
    for body, real in RECORDED["assumed"].items():
        printed, assumptions = probe(body)
        assert printed.partition(":")[0] == real.partition(":")[0], body
        assert printed == real or any(WORDING in assumption for assumption in assumptions), body


@pytest.mark.parametrize(("code", "words"), ASSUMES.values(), ids=ASSUMES)
def test_names_what_it_assumes(code: str, words: str) -> None:
    (assumption,) = whatlogs.solve(code, "firefox").assumptions
    assert words in assumption


@pytest.mark.parametrize(("code", "lines", "errors"), CERTAIN.values(), ids=CERTAIN)
def test_assumes_nothing_where_it_knows(code: str, lines: list[str], errors: list[str]) -> None:
    answer = whatlogs.solve(code, "firefox")
    assert [(outcome.lines, outcome.errors) for outcome in answer.outcomes] == [(lines, errors)]
    assert answer.assumptions == []


@pytest.mark.parametrize("text", ["2020-1", "2020-01-02t10:00z", "2020/1/2 25:00", "2020-00-01"])
def test_refuses_a_date_that_engines_read_differently(text: str) -> None:
    assert "Date.parse" in whatlogs.solve(f"console.log(Date.parse('{text}'))", "firefox").message
