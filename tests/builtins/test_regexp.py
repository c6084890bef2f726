import pytest

from whatlogs import solve

CASES = {
    "escaping": ("log(RegExp.escape('a.b c-1'))", [r"\x61\.b\x20c\x2d1"]),
    "the last match": (
        "/(b)(x)?(c)/.test('abcd'); /z/.test(''); "
        "log([RegExp.$1, RegExp.$2, RegExp['$+'], RegExp['$`'], RegExp.$_] + '')",
        ["b,,c,a,abcd"],
    ),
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
    "braces after \\u count without u": (
        r"log(/\u{7a}/.test('z'), /\u{7a}/u.test('z'), /^\u{2}$/.test('uu'), /[\u{7a}]/.test('{'))",
        ["false true true true"],
    ),
    "lenient escapes": (
        r"log(/^\101\8\c1\k\p{L}$/.test('A8\\c1kp{L}'), /^[\c1][\d-a](a)\1\2$/.test('\x11-aa\x02'))",
        ["true true"],
    ),
    "case never crosses into ASCII without u": (
        r"log(/s/i.test('ſ'), /s/iu.test('ſ'), /ı/i.test('I'), /\w/i.test('ſ'), /[^s]/i.test('ſ'))",
        ["false true false false true"],
    ),
    "case is ignored in classes and backreferences": (
        r"log(/[à-ÿ]/i.test('Ÿ'), /(σ)\1/i.exec('xςΣ')[0], /ᾀ/i.test('ᾈ'), /[^a-z]/i.test('Q'), /[Z-a]/i.test('z'))",
        ["true ςΣ false false true"],
    ),
    "modifiers": ("log(/(?i:a)b/.test('中Ab'), /(?i:a)b/.test('AB'))", ["true false"]),
    "v implies u": (
        r"log(/ß/iv.test('ẞ'), /[\b]/v.test('b'), /[\w--\d]/v.exec('1a')[0]); RegExp('\\a', 'v')",
        ["true false a", r"SyntaxError: Invalid regular expression: /\a/v: Invalid escape"],
    ),
    "escapes under u": (r"log(/[\W_]/iu.test('s'), /[\W_]/iu.test('-'), /\ud83d*/u.test('a'))", ["false true true"]),
    "a boundary cannot repeat": (
        r"RegExp('\\b+')",
        [r"SyntaxError: Invalid regular expression: /\b+/: Nothing to repeat"],
    ),
    "an optional group in a loop is taken once": (
        r"log(/^(?:(a|ab)?c?,)+$/.test('ab,abab,'), /^(\w(?:[\w-]*\w)?\.)+$/.exec('a-b.c.')[1])",
        ["false c."],
    ),
}
REFUSED = {
    "a modifier with a letter beyond ASCII": "/(?i:s)/.test('ſ')",
    "a counted loop in a loop": "/(?:(?:a+)+){2}b/.test('aab')",
    "an empty loop in a loop": "new RegExp('(?:(?:a?)?)*b').test('a')",
    "an empty match inside a pair": r"/\B/u.exec('c😀')",
    "a class of strings": r"/\p{RGI_Emoji}/v.exec('👍🏽')",
    "a complement in any case": r"/\P{Lu}/iv.test('A')",
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_regexp(logged, code, expected):
    assert logged(code) == expected


@pytest.mark.parametrize("code", REFUSED.values(), ids=REFUSED)
def test_what_the_library_gets_wrong_is_refused(code):
    answer = solve(code, runtime="node")
    assert not answer.outcomes
    assert "model" in answer.message


def test_node_10_has_older_flags_and_messages():
    code = "for (const flags of 'dg') try { RegExp('(', flags) } catch (error) { console.log(error.message) }"
    assert list(solve(code, runtime="node10").outcomes[0].lines) == [
        "Invalid flags supplied to RegExp constructor 'd'",
        "Invalid regular expression: /(/: Unterminated group",
    ]
    assert not solve("RegExp('(?i:a)')", runtime="node10").outcomes


def test_a_catastrophic_match_is_refused_and_the_next_one_runs(logged):
    answer = solve("/^(a|aa)+$/.test('a'.repeat(99) + '!')", runtime="node")
    assert not answer.outcomes
    assert "regular expression" in answer.message
    assert logged("log(/^(a|aa)+$/.test('a'.repeat(99)))") == ["true"]
