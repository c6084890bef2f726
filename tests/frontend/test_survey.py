"""What the front end tells the choice of runtime, and the highlighter."""

import pytest

from whatlogs.frontend import survey, tokens
from whatlogs.model.source import Source


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("f()\nimport a from 'm'", ("import", 2)),
        ("import.meta.url", ("import", 1)),
        ("export {}; await a", ("export", 1)),
        ("{ await a }", ("await", 1)),
        ("await (async () => {})()", ("await", 1)),
        ("import 'm'; let a, a", ("import", 1)),
        ("async () => await a; import('m')", None),
        ("function f() { await a }", None),
        ("var await; await (a)", None),
        ("f(", None),
    ],
)
def test_module_syntax(code, expected):
    found = survey(Source(code)).module_syntax
    assert (found and (found[0], found[1].line)) == expected


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("process.nextTick(() => window.a); process", ["process", "window"]),
        ("f(a); function f({b: a = c}) {}", ["c"]),
        ("typeof window; window; ({a, b: undefined})", ["a"]),
        ("let module; return require", ["require"]),
        ("import a from 'm'; a(b)", ["b"]),
    ],
)
def test_free_names(code, names):
    assert list(survey(Source(code)).free_names) == names


def test_tokens():
    code = "const 名 = await p.catch(`a${1}b`, /'/) // c\n'open"
    assert [(code[start:end], style) for start, end, style in tokens(Source(code))] == [
        ("const", "keyword"),
        ("await", "keyword"),
        ("`a${", "string"),
        ("1", "number"),
        ("}b`", "string"),
        ("/'/", "string"),
        ("// c", "comment"),
    ]
