import pytest

from whatlogs import solve

PREVIEWS = {
    "1, 'a', -0, 2n": "1 a -0 2n",
    "'%s=%d%c!', 'a', '2.5', 'color: red', 3": "a=2! 3",
    "new Promise(() => {})": "Promise {<pending>}",
    "Promise.resolve('a')": "Promise {<fulfilled>: 'a'}",
    "Promise.resolve([1, 2])": "Promise {<fulfilled>: Array(2)}",
    "[], [1]": "[] [1]",
    "[1, 'a', undefined, null]": "(4) [1, 'a', undefined, null]",
    "[1, , 3], Array(3)": "(3) [1, empty, 3] (3) [empty × 3]",
    "[[1, 2], {}, () => {}, Promise.resolve()]": "(4) [Array(2), {…}, ƒ, Promise]",
    "{f() {}, a: 1, c: {}}": "{a: 1, c: {…}, f: ƒ}",
    "{a: 1, b: 2, c: 3, d: 4, e: 5, f: 6}": "{a: 1, b: 2, c: 3, d: 4, e: 5, …}",
    "new (class Foo { x = 1 })()": "Foo {x: 1}",
    "new Map([['a', 1]]), new Set([1, 2])": "Map(1) {'a' => 1} Set(2) {1, 2}",
    "function foo(a){return a}": "ƒ foo(a){return a}",
    "async function bar(){}, ()=>1": "async ƒ bar(){} ()=>1",
    "new Error('boom')": "Error: boom",
    "new DOMException('a', 'AbortError')": "AbortError: a",
    "new (class A { #x = 1; #m() {} })()": "A {#x: 1}",
    "new Proxy([1], {})": "Proxy(Array) {0: 1}",
    "window": "Window {window: Window, self: Window, document: document, name: '', location: Location, …}",
}


@pytest.mark.parametrize(("arguments", "expected"), PREVIEWS.items())
def test_preview(arguments, expected):
    assert solve(f"console.log({arguments})", runtime="browser").outcomes[0].lines == [expected]


def test_groups_do_not_indent():
    assert solve("console.group('a'); console.log('b')", runtime="browser").outcomes[0].lines == ["a", "b"]
