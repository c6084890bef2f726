import pytest

CASES = {
    "escape and unescape": ("log(escape('a é中+'), unescape('%u4E2D%41%u1%'))", ["a%20%E9%u4E2D+ 中A%u1%"]),
    "encoding": (
        "log(encodeURI('/a b?中=😀#'), encodeURIComponent(\"/a+!'\"))",
        ["/a%20b?%E4%B8%AD=%F0%9F%98%80# %2Fa%2B!'"],
    ),
    "decoding": ("log(decodeURI('%2f%E4%B8%AD%25'), decodeURIComponent('%2f%F0%9F%98%80').length)", ["%2f中% 3"]),
    "a lone surrogate": ("encodeURI('\\ud800')", ["URIError: URI malformed"]),
    "a cut escape": ("decodeURI('%E4%B8')", ["URIError: URI malformed"]),
    "a bare percent sign": ("decodeURIComponent('100%')", ["URIError: URI malformed"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_uri(logged, code, expected):
    assert logged(code) == expected
