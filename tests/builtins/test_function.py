import pytest

CASES = {
    "the first bind wins": ("function f(a, b) { log(this.x, a, b) } f.bind({x: 1}, 2).bind({x: 3}, 4)()", ["1 2 4"]),
    "bind derives name and length": (
        "const g = function f(a, b) {}.bind(null, 1); log(g.name, g.length)",
        ["bound f 1"],
    ),
    "new ignores the bound receiver": (
        "function F() {} const B = F.bind({}); log(new B() instanceof F, new F() instanceof B)",
        ["true true"],
    ),
    "apply takes an array-like": ("log.apply(null, {length: 2, 0: 'a'})", ["a undefined"]),
    "call can call itself": ("log.call.call(function () { log(this.x) }, {x: 1})", ["1"]),
    "toString gives the source": (
        "log(String(a  =>  a), String(Object.keys))",
        ["a  =>  a function keys() { [native code] }"],
    ),
    "the constructor compiles text": (
        "const f = new Function('a', 'b', 'return a + b'); log(f(1, 2), f.name)",
        ["3 anonymous"],
    ),
    "indirect eval is global": ("const local = 1; log((0, eval)('typeof local'), (0, eval)(5))", ["undefined 5"]),
    "an arrow has no caller": ("try { (() => {}).caller } catch (e) { log(e.name) }", ["TypeError"]),
    "apply needs a list": ("log.apply(null, 1)", ["TypeError: CreateListFromArrayLike called on non-object"]),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_function(logged, code, expected):
    assert logged(code) == expected
