import pytest

from whatlogs import solve

CASES = {
    "code units": (
        "const s = 'a😀'; log(s.length, [...s].length, s.charCodeAt(1), s.codePointAt(1), s.at(-3))",
        ["3 2 55357 128512 a"],
    ),
    "cutting": (
        "const s = 'abcdef'; log(s.slice(-2), s.substring(4, 1), s.substr(-3, 2), s.charAt(9) === '')",
        ["ef bcd de true"],
    ),
    "searching": (
        "log('abab'.lastIndexOf('a', 1), 'ab'.indexOf('', 9), 'abc'.endsWith('b', 2), 'ab'.includes('c'))",
        ["0 2 true false"],
    ),
    "split": (
        "log('a,b,,c'.split(',', 3), 'ab'.split(''), ''.split(','), 'ab'.split())",
        ["[ 'a', 'b', '' ] [ 'a', 'b' ] [ '' ] [ 'ab' ]"],
    ),
    "replacement patterns": (
        "log('abc'.replace('b', \"[$`$&$'$$$1]\"), 'ab'.replaceAll('', '-'))",
        ["a[abc$$1]c -a-b-"],
    ),
    "replacement function": ("log('a.a'.replaceAll('a', (found, index) => found + index))", ["a0.a2"]),
    "padding and trimming": (
        "log('5'.padStart(4, 'ab'), '5'.padEnd(2, '0'), '\\ufeff x\\n'.trim(), ' y'.trimLeft())",
        ["aba5 50 x y"],
    ),
    "repeat": ("log('ab'.repeat(2)); 'a'.repeat(-1)", ["abab", "RangeError: Invalid count value: -1"]),
    "too long for V8": ("'ab'.repeat(2 ** 30)", ["RangeError: Invalid string length"]),
    "case and normal forms": (
        "log('straße'.toUpperCase(), 'ΑΣ'.toLowerCase(), 'é'.normalize('NFD').length)",
        ["STRASSE ας 2"],
    ),
    "alphabetical order": (
        "log(['b', 'A', 'a', '_', '10', '9', 'B'].sort((a, b) => a.localeCompare(b)).join(''))",
        ["_109aAbB"],
    ),
    "statics": (
        "log(String.raw`a\\n${1}`, String.fromCharCode(65601), String(Symbol('s'))); String.fromCodePoint(-1)",
        ["a\\n1 A Symbol(s)", "RangeError: Invalid code point -1"],
    ),
    "no receiver": ("''.slice.call(null)", ["TypeError: String.prototype.slice called on null or undefined"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_string(logged, code, expected):
    assert logged(code) == expected


@pytest.mark.parametrize("code", ["'a'.repeat(1e8)", "''.padEnd(1e8)", "Array(1e8).join()"])
def test_a_string_past_the_limit_is_refused(code):
    answer = solve(code, runtime="node")
    assert not answer.outcomes
    assert "20000000" in answer.message.replace(",", "")


@pytest.mark.parametrize("code", ["'张'.localeCompare('李')", "'2'.localeCompare('10', 'en', {numeric: true})"])
def test_an_order_that_depends_on_the_locale_is_not_guessed(code):
    answer = solve(code, runtime="node")
    assert not answer.outcomes
    assert "localeCompare" in answer.message.replace(",", "")
