import pytest

CASES = {
    "conversion": (
        "log(BigInt('0x10'), BigInt(true), BigInt(1e21)); BigInt(1.5)",
        [
            "16n 1n 1000000000000000000000n",
            "RangeError: The number 1.5 cannot be converted to a BigInt because it is not an integer",
        ],
    ),
    "bad text": ("BigInt('1n')", ["SyntaxError: Cannot convert 1n to a BigInt"]),
    "no new": ("new BigInt(1)", ["TypeError: BigInt is not a constructor"]),
    "wrapping": (
        "log(BigInt.asIntN(8, 255n), BigInt.asUintN(8, -1n), BigInt.asIntN(0, 5n), BigInt.asIntN(64, -3n))",
        ["-1n 255n 0n -3n"],
    ),
    "digits": (
        "log((-255n).toString(16), (36n ** 9n).toString(36), (10n ** 7n).toLocaleString())",
        ["-ff 1000000000 10,000,000"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_bigint(logged, code, expected):
    assert logged(code) == expected
