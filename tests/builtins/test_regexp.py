import pytest

from whatlogs import solve

CASES = {
    "lastIndex": (
        "const r = /a/g; log(r.test('aa'), r.test('aa'), r.lastIndex, r.test('aa'), r.lastIndex)",
        ["true true 2 false 0"],
    ),
    "sticky": (
        "const r = /b/y; log(r.test('ab')); r.lastIndex = 1; log(r.test('ab'), r.lastIndex)",
        ["false", "true 2"],
    ),
    "groups": (
        "const m = /(?<x>b)(c)?/d.exec('ab'); log([...m], m.index, m.groups.x, m.indices[1])",
        ["[ 'b', 'b', undefined ] 1 b [ 1, 2 ]"],
    ),
    "text before lastIndex counts": (
        "log('aaa'.replace(/^a/g, '-'), 'ab c'.match(/\\b./g), 'aaa'.replace(/(?<=aa)|a/g, '-'))",
        ["-aa [ 'a', ' ', 'c' ] ---a-"],
    ),
    "indices count units": (
        "log('中😀x'.search(/x/), '中😀x'.search(/x/u), '😀'.match(/./g).length, '😀'.match(/./gu))",
        ["3 3 2 [ '😀' ]"],
    ),
    "surrogates": (
        "log(/^\\ud83d[\\udc00-\\udfff]$/.test('😀'), /^[\\0-\\uffff]+$/.test('😀'), /^[😀]$/.test('😀'))",
        ["true true false"],
    ),
    "replacement": (
        "log('ab'.replace(/(a)(?<z>b)/, '$2$<z>$10$3'), 'a-b'.replace(/-(.)/g, (_, c) => c.toUpperCase()))",
        ["bba0$3 aB"],
    ),
    "split": (
        "log('a1b22c'.split(/(\\d)+/), 'abc'.split(/(?:)/, 2), ''.split(/x*/))",
        ["[ 'a', '1', 'b', '2', 'c' ] [ 'a', 'b' ] []"],
    ),
    "matchAll": (
        "log([...'a1b2'.matchAll(/\\d/g)].map(m => m.index)); 'a'.matchAll(/a/)",
        ["[ 1, 3 ]", "TypeError: String.prototype.matchAll called with a non-global RegExp argument"],
    ),
    "nested repeats": (
        "log('12345678901234567890'.replace(/\\B(?=(\\d{3})+$)/g, ','))",
        ["12,345,678,901,234,567,890"],
    ),
    "source and flags": (
        "log(new RegExp('/[/]\\n', 'ig'), RegExp().source); new RegExp('a', 'gg')",
        ["/\\/[/]\\n/gi (?:)", "SyntaxError: Invalid flags supplied to RegExp constructor 'gg'"],
    ),
    "invalid pattern": ("new RegExp('(a')", ["SyntaxError: Invalid regular expression: /(a/: Unterminated group"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_regexp(logged, code, expected):
    assert logged(code) == expected


def test_a_catastrophic_match_is_refused_and_the_next_one_runs(logged):
    answer = solve("/^(a|aa)+$/.test('a'.repeat(99) + '!')", runtime="node")
    assert not answer.outcomes
    assert "regular expression" in answer.message
    assert logged("log(/^(a|aa)+$/.test('a'.repeat(99)))") == ["true"]
