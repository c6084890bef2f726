import pytest

CASES = {
    "helpers are lazy": (
        "[1, 2, 3].values().map(n => (log('map', n), n)).take(2).forEach(n => log(n))",
        ["map 1", "1", "map 2", "2"],
    ),
    "helpers chain": (
        "log([1, 2, 3, 4].values().drop(1).filter(n => n % 2 === 0).flatMap(n => [n, n]).toArray())",
        ["[ 2, 2, 4, 4 ]"],
    ),
    "reduce counts from the second value": ("log([5, 6].values().reduce((sum, n, index) => sum + n + index))", ["12"]),
    "a search closes its source": (
        "function* g() { try { yield 1 } finally { log('closed') } } log(g().find(n => n))",
        ["closed", "1"],
    ),
    "a throw closes the source": (
        "function* g() { try { yield 1 } finally { log('closed') } } g().map(() => { throw 'a' }).next()",
        ["closed", "a"],
    ),
    "from lends the helpers": ("let n = 0; log(...Iterator.from({next: () => ({value: n++})}).take(2))", ["0 1"]),
    "a limit is not negative": ("[].values().take(-1)", ["RangeError: -1 must be positive"]),
    "the class is abstract": ("new Iterator()", ["TypeError: Abstract class Iterator not directly constructable"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_iterator(logged, code, expected):
    assert logged(code) == expected
