import pytest

from whatlogs import solve

CASES = {
    "rounding": (
        "log(Math.round(-2.5), Math.round(0.49999999999999994), Math.ceil(-0.5), Math.trunc(-1.9))",
        ["-2 0 -0 -1"],
    ),
    "extremes": ("log(Math.max(), Math.min(0, -0), Math.max(1, NaN), Math.max('2', [3]))", ["-Infinity -0 NaN 3"]),
    "poles and overflow": (
        "log(Math.log(0), Math.sqrt(-1), Math.exp(1e3), Math.sinh(-1e3), Math.atanh(-1))",
        ["-Infinity NaN Infinity -Infinity -Infinity"],
    ),
    "roots": (
        "log(Math.cbrt(3375), Math.cbrt(2), Math.hypot(3, 4), Math.hypot(1, 2, 3), Math.hypot(NaN, Infinity))",
        ["15 1.2599210498948732 5 3.741657386773941 Infinity"],
    ),
    "narrow types": (
        "log(Math.fround(0.1), Math.fround(1e40), Math.imul(2 ** 31 - 1, 2), Math.clz32(1))",
        ["0.10000000149011612 Infinity -2 31"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_math(logged, code, expected):
    assert logged(code) == expected


def test_random_is_spread_out_and_declared():
    code = "console.log(new Set(Array.from({length: 200}, () => Math.floor(Math.random() * 10))).size)"
    answer = solve(code, runtime="node")
    assert answer.outcomes[0].lines == ["10"]
    assert "random" in " ".join(answer.assumptions)
