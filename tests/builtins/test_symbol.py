import pytest

CASES = {
    "disposal": ("log(Symbol.dispose, Symbol.asyncDispose)", ["Symbol(Symbol.dispose) Symbol(Symbol.asyncDispose)"]),
    "only registered symbols are shared": (
        "log(Symbol('a') === Symbol('a'), Symbol.for('a') === Symbol.for('a'))",
        ["false true"],
    ),
    "only registered symbols have a key": (
        "log(Symbol.keyFor(Symbol.for('a')), Symbol.keyFor(Symbol('a')))",
        ["a undefined"],
    ),
    "the description may be absent": (
        "log(Symbol().description, Symbol.iterator.description, Symbol('a').toString())",
        ["undefined Symbol.iterator Symbol(a)"],
    ),
    "a wrapper converts to its symbol": ("const s = Symbol(); log({[s]: 1}[Object(s)])", ["1"]),
    "it is no constructor": ("new Symbol()", ["TypeError: Symbol is not a constructor"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_symbol(logged, code, expected):
    assert logged(code) == expected
