import pytest

CASES = {
    "toFixed is exact": (
        "log(1.005.toFixed(2), 2.5.toFixed(), (-1e-7).toFixed(2), 1e21.toFixed(), 0.1.toFixed(20))",
        ["1.00 3 -0.00 1e+21 0.10000000000000000555"],
    ),
    "toPrecision": (
        "log(99.99.toPrecision(3), 1234.5.toPrecision(2), 0.00001.toPrecision(2), 0..toPrecision(3))",
        ["100 1.2e+3 0.000010 0.00"],
    ),
    "toExponential": (
        "log(12345..toExponential(), 0.00015.toExponential(1), 0..toExponential(2))",
        ["1.2345e+4 1.5e-4 0.00e+0"],
    ),
    "radix": (
        "log(255.5.toString(16), 0.1.toString(3), (-5).toString(2), 1e21.toString(36))",
        ["ff.8 0.0022002200220022002200220022002201 -101 5v1j4f4ds7c000"],
    ),
    "digits out of range": ("1..toFixed(101)", ["RangeError: toFixed() digits argument must be between 0 and 100"]),
    "radix out of range": ("1..toString(1)", ["RangeError: toString() radix argument must be between 2 and 36"]),
    "parseInt": (
        "log(['1', '2', '3'].map(parseInt), parseInt(' -0x1Fg'), parseInt(1e-7), parseInt('-0'))",
        ["[ 1, NaN, NaN ] -31 1 -0"],
    ),
    "parseFloat": ("log(parseFloat('1.5e2px'), parseFloat('-Infinity!'), parseFloat('x'))", ["150 -Infinity NaN"]),
    "only the global tests convert": (
        "log(isNaN('x'), Number.isNaN('x'), isFinite('1'), Number.isSafeInteger(2 ** 53))",
        ["true false true false"],
    ),
    "conversion": ("log(Number(), Number(undefined), Number(2n), new Number('3'))", ["0 NaN 2 [Number: 3]"]),
    "grouping": (
        "log(1234567.0005.toLocaleString(), (-0).toLocaleString(), 1000..toLocaleString('en-US'))",
        ["1,234,567.001 -0 1,000"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_number(logged, code, expected):
    assert logged(code) == expected
