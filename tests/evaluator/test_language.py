"""Messages and orders are those of the real runtimes."""

import pytest

from whatlogs import solve

NODES = ("node", "browser")
PRINTS = {
    "reading from undefined": (["node10"], "undefined.x", "TypeError: Cannot read property 'x' of undefined"),
    "the dead zone": (["node10"], "x; let x", "ReferenceError: x is not defined"),
    "bad JSON": (["node10"], "JSON.parse('{a:1}')", "SyntaxError: Unexpected token a in JSON at position 1"),
    "no cause yet": (["node10"], "log(new Error('a', { cause: 1 }).cause)", "undefined"),
    "newer syntax in eval": (["node10"], "eval('a ?? 1')", "SyntaxError: Unexpected token ?"),
    "a boolean comparator": (["node10"], "log([3, 1, 2].sort((a, b) => a > b).join())", "1,2,3"),
    "a long sort without ties": (["node10"], "log([...'lkjihgfedcba'].sort().join(''))", "abcdefghijkl"),
    "a run is taken first": (["node"], "[3, 1, 2].sort((a, b) => (log(a, b), a - b))", "1 3|2 1|2 3|2 1"),
    "no run is taken": (["browser"], "[3, 1, 2].sort((a, b) => (log(a, b), a - b))", "1 3|2 3|2 1"),
    "a nested pattern": (
        NODES,
        "var { p: { a } } = {}",
        "TypeError: Cannot read properties of undefined (reading 'a')",
    ),
    "a literal source": (NODES, "var [a] = null", "TypeError: null is not iterable"),
    "a call as source": (
        NODES,
        "const f = () => 1; for (const x of f());",
        "TypeError: f is not a function or its return value is not iterable",
    ),
    "a pattern in a loop": (NODES, "for (const [k, v] of [1]);", "TypeError: .for is not iterable"),
    "a missing semicolon": (["node"], "let x = 1; (x, x)()", "TypeError: (x , x) is not a function"),
    "spread arguments": (
        NODES,
        "Math.max(...{})",
        "TypeError: Spread syntax requires ...iterable[Symbol.iterator] to be a function",
    ),
    "a detached call": (["node", "node10"], "const c = log.call; c()", "TypeError: c is not a function"),
    "a detached call, explained": (
        ["browser"],
        "const c = log.call; c()",
        "TypeError: Function.prototype.call was called on undefined, which is undefined and not a function",
    ),
    "another kind of iterator": (
        NODES,
        "new Map().keys().next.call([].keys())",
        "TypeError: Method Map Iterator.prototype.next called on incompatible receiver [object Array Iterator]",
    ),
    "an idle function has no caller": (NODES, "function f() {} log(f.caller, f.arguments)", "null null"),
    "a late message": (
        ["node"],
        "try { null.x } catch (e) { e.message = 'b'; log(e.stack.slice(0, 12)) }",
        "TypeError: b",
    ),
    "the first message": (["browser"], "const e = Error('a'); e.message = 'b'; log(e.stack.slice(0, 8))", "Error: a"),
    "typed arrays narrow": (
        ["node"],
        "const u = new Uint8Array([257, -1, 1.9]); u[5] = 1; u[0]++; log(u, u[5], [...u])",
        "Uint8Array(3) [ 2, 255, 1 ] undefined [ 2, 255, 1 ]",
    ),
    "typed arrays clamp": (
        ["node10"],
        "log(new Uint8ClampedArray([300, 1.5, 2.5]))",
        "Uint8ClampedArray [ 255, 2, 2 ]",
    ),
    "appending leaves copies alone": (
        NODES,
        "let s = 'x'.repeat(3000); const t = s; s += 'y'; s += 1; log(t.length, s.slice(-3))",
        "3000 xy1",
    ),
}
STOPS = {
    "the caller of a running function": ("node", "(function f() { f.caller })()", "Function.caller"),
    "ties in an unstable sort": ("node10", "[...Array(11).keys()].sort((a, b) => (a % 2) - (b % 2))", "sort"),
    "a match that printing overwrote": ("node", "/(a)/.test('a'); console.log({ a: 1 }); RegExp.$1", "RegExp.$1"),
    "Buffer as a typed array": ("node", "Buffer.from('a') instanceof Uint8Array", "Buffer"),
    "new on an unknown value": ("browser", "fetch('/').then(r => r.json()).then(b => new b.A())", "body.A"),
    "an unknown callback": ("browser", "fetch('/').then(r => r.json()).then(b => [1].map(b.f))", "body.f"),
}
ASSUMES = {
    "frames read as data": ("log(new Error().stack.length)", "error.stack"),
    "frames destructured": ("const { stack } = new Error(); log(stack)", "error.stack"),
    "a printed error": ("log(new Error('a'))", None),
    "a last digit": ("log(Math.exp(1) * 2)", "Math.exp"),
    "a rounded result": ("log(Math.exp(1).toFixed(3))", None),
    "an exact result": ("log(Math.log2(8), Math.sqrt(2))", None),
}
TOO_NEW_FOR_NODE10 = {
    "function f() { a?.b }": "Unexpected token .",
    "a ?? 1": "Unexpected token ?",
    "a ||= 1": "Unexpected token =",
    "class A { x = 1 }": "Unexpected token =",
    "class A { #x }": "Invalid or unexpected token",
    "class A { static {} }": "Unexpected token {",
    "1_000": "Invalid or unexpected token",
}
MISSPELT = {
    "let a = ;": ("Unexpected token ';'", "Unexpected token ;"),
    "let a = b c": ("Unexpected identifier 'c'", "Unexpected identifier"),
}


def run(code, runtime):
    return solve(f"const log = console.log; try {{ {code}\n}} catch (e) {{ log(String(e)) }}", runtime)


@pytest.mark.parametrize(("runtimes", "code", "expected"), PRINTS.values(), ids=PRINTS)
def test_prints(runtimes, code, expected):
    for runtime in runtimes:
        assert [outcome.lines for outcome in run(code, runtime).outcomes] == [expected.split("|")]


@pytest.mark.parametrize(("runtime", "code", "named"), STOPS.values(), ids=STOPS)
def test_stops_rather_than_guess(runtime, code, named):
    answer = run(code, runtime)
    assert not answer.outcomes
    assert named in answer.message


@pytest.mark.parametrize(("code", "named"), ASSUMES.values(), ids=ASSUMES)
def test_names_an_assumption_only_where_it_shows(code, named):
    assumptions = run(code, "node").assumptions
    assert [named in sentence for sentence in assumptions] == ([True] if named else [])


@pytest.mark.parametrize(("code", "message"), TOO_NEW_FOR_NODE10.items())
def test_node10_runs_nothing_of_a_file_with_newer_syntax(code, message):
    (outcome,) = solve(f"console.log(1); {code}", "node10").outcomes
    assert (outcome.lines, outcome.uncaught) == ([], [f"SyntaxError: {message}"])


@pytest.mark.parametrize(("code", "messages"), MISSPELT.items())
def test_each_node_words_a_syntax_error_in_its_own_way(code, messages):
    uncaught = [solve(code, runtime).outcomes[0].uncaught for runtime in ("node", "node10")]
    assert uncaught == [[f"SyntaxError: {message}"] for message in messages]


def test_devtools_names_an_object_after_its_maker():
    code = "function Parent() {} function Child() {} Child.prototype = new Parent(); log(new Child())"
    assert [run(code, runtime).outcomes[0].lines for runtime in NODES] == [["Parent {}"], ["Child {}"]]
