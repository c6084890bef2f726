import pytest

CASES = {
    "duplicates are dropped": ("log(...new Set([1, '1', 1, NaN, NaN, -0]))", ["1 1 NaN 0"]),
    "a member added again is visited again": (
        "const s = new Set([1, 2]); let n = 0; s.forEach(v => { log(v); n++ || s.delete(v) && s.add(v) })",
        ["1", "2", "1"],
    ),
    "sets combine": (
        "const a = new Set('ab'), b = new Set('bc'); "
        "log(...a.union(b), ...a.difference(b), ...a.symmetricDifference(b))",
        ["a b c a a c"],
    ),
    "the smaller set orders an intersection": ("log(...new Set('abc').intersection(new Set('ba')))", ["b a"]),
    "sets compare": (
        "const a = new Set('a'), b = new Set('ab'); log(a.isSubsetOf(b), a.isSupersetOf(b), b.isDisjointFrom(a))",
        ["true false false"],
    ),
    "a map looks like a set": ("log(...new Set([1]).union(new Map([[2, 3]])))", ["1 2"]),
    "an array does not": ("new Set().union([])", ["TypeError: The .size property is NaN"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_set(logged, code, expected):
    assert logged(code) == expected
