import pytest

CASES = {
    "keys of different types differ": ("log(new Map([[1], [true], [1n], ['1']]).size)", ["4"]),
    "NaN is one key and so is zero": ("log([...new Map([[NaN], [0 / 0], [-0], [0]]).keys()])", ["[ NaN, 0 ]"]),
    "an update keeps its place": ("log(...new Map([['a', 1], ['b', 2]]).set('a', 3))", ["[ 'a', 3 ] [ 'b', 2 ]"]),
    "iteration sees changes": (
        "const m = new Map([[1], [2], [3]]); for (const [k] of m) { log(k); m.delete(2); m.set(4) }",
        ["1", "3", "4"],
    ),
    "iteration survives clear": (
        "const m = new Map([[1], [2]]), i = m.keys(); i.next(); m.clear(); m.set(3); log(...i)",
        ["3"],
    ),
    "a finished iterator stays finished": (
        "const m = new Map(), i = m.keys(); i.next(); m.set(1); log(i.next())",
        ["{ value: undefined, done: true }"],
    ),
    "forEach gives the value first": ("new Map([['k', 'v']]).forEach((a, b) => log(a, b))", ["v k"]),
    "groups keep their keys": (
        "log(Map.groupBy([1, 2, 3], n => n > 1))",
        ["Map(2) { false => [ 1 ], true => [ 2, 3 ] }"],
    ),
    "entries are objects": ("new Map([1])", ["TypeError: Iterator value 1 is not an entry object"]),
    "a set is no map": (
        "Map.prototype.get.call(new Set())",
        ["TypeError: Method Map.prototype.get called on incompatible receiver #<Set>"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_map(logged, code, expected):
    assert logged(code) == expected
