import pytest

CASES = {
    "a call converts": ("log(Boolean(''), Boolean('0'), Boolean([]), Boolean(NaN))", ["false true true false"]),
    "a wrapper of false is truthy": (
        "const b = new Boolean(false); log(!!b, b.valueOf(), b + '')",
        ["true false false"],
    ),
    "methods need a boolean": (
        "Boolean.prototype.valueOf.call(1)",
        ["TypeError: Boolean.prototype.valueOf requires that 'this' be a Boolean"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_boolean(logged, code, expected):
    assert logged(code) == expected
