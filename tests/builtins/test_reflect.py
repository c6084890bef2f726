import pytest

CASES = {
    "get takes a receiver": ("log(Reflect.get({get a() { return this.b }}, 'a', {b: 1}))", ["1"]),
    "set writes to the receiver": ("const a = {}, b = {}; Reflect.set(a, 'x', 1, b); log(a, b)", ["{} { x: 1 }"]),
    "failure is reported, not thrown": (
        "const o = Object.freeze({a: 1}); log(Reflect.set(o, 'a', 2), Reflect.deleteProperty(o, 'a'))",
        ["false false"],
    ),
    "construct takes new.target": ("class A {} class B {} log(Reflect.construct(A, [], B))", ["B {}"]),
    "a target is an object": ("Reflect.ownKeys('a')", ["TypeError: Reflect.ownKeys called on non-object"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_reflect(logged, code, expected):
    assert logged(code) == expected
