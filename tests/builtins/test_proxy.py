import pytest

CASES = {
    "assignment goes through three traps": (
        "new Proxy({}, new Proxy({}, {get: (_, trap) => log(trap)})).a = 1",
        ["set", "getOwnPropertyDescriptor", "defineProperty"],
    ),
    "spread asks for keys, then each value": (
        "({...new Proxy({a: 1}, new Proxy({}, {get: (_, trap) => log(trap)}))})",
        ["ownKeys", "getOwnPropertyDescriptor", "get"],
    ),
    "push sets the element, then the length": ("new Proxy([], {set: (_, key) => !log(key)}).push(1)", ["0", "length"]),
    "a proxy traps for its heirs": ("log(Object.create(new Proxy({}, {get: (_, key) => key})).a)", ["a"]),
    "calls are trapped": (
        "const p = new Proxy(class {}, {apply: (...a) => a[2], construct: (...a) => a[1]}); log(p(1), new p(2))",
        ["[ 1 ] [ 2 ]"],
    ),
    "an array shows through": ("log(Array.isArray(new Proxy([], {})), typeof new Proxy(log, {}))", ["true function"]),
    "a revoked proxy throws": (
        "const {proxy, revoke} = Proxy.revocable({}, {}); revoke(); proxy.a",
        ["TypeError: Cannot perform 'get' on a proxy that has been revoked"],
    ),
    "a refused write throws in strict code": (
        "(() => { 'use strict'; new Proxy({}, {set() {}}).a = 1 })()",
        ["TypeError: 'set' on proxy: trap returned falsish for property 'a'"],
    ),
    "a fixed key cannot be left out": (
        "Reflect.ownKeys(new Proxy([], {ownKeys: () => []}))",
        ["TypeError: 'ownKeys' on proxy: trap result did not include 'length'"],
    ),
    "a frozen value cannot be misreported": (
        "try { new Proxy(Object.freeze({a: 1}), {get: () => 2}).a } catch (e) { log(e.name) }",
        ["TypeError"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), CASES.values(), ids=CASES)
def test_proxy(logged, code, expected):
    assert logged(code) == expected
