"""Errors are thrown by id, and each engine's table words them."""

from pathlib import Path
from string import Formatter

import pytest

import whatlogs
from whatlogs.model.messages import Message
from whatlogs.runtimes.node10_messages import MESSAGES

NODE10 = {
    "[1].map(new (class Foo {}))": "#<Foo> is not a function",
    "[1].map([])": "[object Array] is not a function",
    "new Set(Symbol('x'))": "Symbol(x) is not iterable",
    "let object = 1; object()": "object is not a function",
    "null['{a}']": "Cannot read property '{a}' of null",
    "eval('1 +* 2')": "Unexpected token *",
}


@pytest.mark.parametrize(("code", "message"), NODE10.items())
def test_node10_words_an_error_from_its_parameters(code: str, message: str) -> None:
    answer = whatlogs.solve(f"try {{ {code} }} catch (error) {{ console.log(error.message) }}", runtime="node10")
    assert [list(outcome.lines) for outcome in answer.outcomes] == [[message]]


def test_node10_templates_ask_only_for_parameters_that_are_given() -> None:
    for message in Message:
        names = {name for _, name, _, _ in Formatter().parse(message.value) if name}
        if names & {"typed", "nullish"}:
            names.add("value")
        assert "{" not in (MESSAGES.word(message(**dict.fromkeys(names, "x"))) or "")


# What Node 24 says depends on the construct that the stray token interrupts.
STRAY_TOKENS = {
    "f(null ?? 0 || 1)": "missing ) after argument list",
    "f(a ? 1 : null ?? 0 || 1)": "missing ) after argument list",
    "f(a ? null ?? 0 || 1 : 1)": "Unexpected token '||'",
    "f([1 || 0 ?? 1])": "Unexpected token '??'",
    "`${null ?? 0 || 1}`": "Missing } in template expression",
    "function f() { a = { b: await c } }": "Unexpected identifier 'c'",
    "function f() { x ? await c : 1 }": "Unexpected identifier 'c'",
    "f(() => { if (a) await c })": Message.AWAIT_OUTSIDE_ASYNC.value,
}


@pytest.mark.parametrize(("code", "message"), STRAY_TOKENS.items())
def test_a_stray_token_is_reported_by_what_it_interrupts(code: str, message: str) -> None:
    assert whatlogs.solve(code, runtime="node").outcomes[0].errors == [f"SyntaxError: {message}"]


BY_RUNTIME = [
    ("node", "new URL()", 'The "url" argument must be specified'),
    ("node10", "new URL()", "Invalid URL: undefined"),
    ("browser", "new URL()", "Failed to construct 'URL': 1 argument required, but only 0 present."),
    ("node", "Object.getOwnPropertyNames(Math).slice(0, 4)", "abs,acos,acosh,asin"),
    ("node", "Reflect.ownKeys(function () {})", "length,name,arguments,caller,prototype"),
    ("node26", "Reflect.ownKeys(function () {})", "length,name,prototype"),
    ("browser", "[Reflect.ownKeys(function () {}), function () {}.caller === null]", "length,name,prototype,true"),
]


@pytest.mark.parametrize(("runtime", "code", "printed"), BY_RUNTIME)
def test_follows_the_runtime(runtime: str, code: str, printed: str) -> None:
    answer = whatlogs.solve(f"try {{ console.log(String({code})) }} catch (e) {{ console.log(e.message) }}", runtime)
    assert [outcome.lines for outcome in answer.outcomes] == [[printed]]


def test_a_namespace_has_no_keys_to_list_in_a_dead_zone(tmp_path: Path) -> None:
    source = """import * as self from './main.mjs';
        try { Object.keys(self) } catch (e) { console.log(e.name + ': ' + e.message) }
        export let late = 1;"""
    (main := tmp_path / "main.mjs").write_text(source)
    answer = whatlogs.solve(source, "node-esm", path=str(main), files=tmp_path)
    assert [outcome.lines for outcome in answer.outcomes] == [
        ["ReferenceError: Cannot access 'late' before initialization"]
    ]
