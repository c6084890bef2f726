import pytest

CASES = {
    "a registry": (
        "const r = new FinalizationRegistry(log); r.register({}, 1, r); log(r.unregister(r), r.unregister(r))",
        ["true false"],
    ),
    "keys go by identity": (
        "const k = {}, m = new WeakMap([[k, 1]]); log(m.get(k), m.get({}), m.delete(k), m.has(k))",
        ["1 undefined true false"],
    ),
    "a primitive is never present": ("log(new WeakSet().has(1), new WeakMap().get(1))", ["false undefined"]),
    "a reference gives its target": ("log(new WeakRef(log).deref() === log)", ["true"]),
    "a primitive is no key": ("new WeakMap().set(1, 1)", ["TypeError: Invalid value used as weak map key"]),
    "a registered symbol is no member": (
        "new WeakSet([Symbol('a'), Symbol.for('a')])",
        ["TypeError: Invalid value used in weak set"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_weak(logged, code, expected):
    assert logged(code) == expected
