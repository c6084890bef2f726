import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whatlogs import solve
from whatlogs.engine.evaluator import memoising
from whatlogs.events import Blocked, Called
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.source import Source
from whatlogs.runtimes import runtime_named
from whatlogs.scheduler import running
from whatlogs.scheduler.deep_stack import engine_settings
from whatlogs.solver import Options, solve_source

FIB = "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2) }"
F45 = "1134903170"
SHORTENED = {
    "a declaration": (f"{FIB} console.log(fib(45))", F45),
    "an arrow": ("const f = n => n < 2 ? n : f(n - 2) + f(n - 1); console.log(f(45))", F45),
    "a named expression": (
        "var g = function f(n) { if (n < 2) return n; return f(n - 1) + f(n - 2) }; console.log(g(45))",
        F45,
    ),
    "local variables": (
        "function f(n) { if (n < 2) return n; let a = f(n - 1); var b = f(n - 2); a += b; return a }"
        " console.log(f(45))",
        F45,
    ),
    "a switch and a default": (
        "function f(n, one = 1) { switch (n) { case 0: return 0; case 1: return one } return f(n - 1) + f(n - 2) }"
        " console.log(f(45))",
        F45,
    ),
    "a guard that throws": (
        "function f(n) { if (!Number.isInteger(n)) throw new TypeError(`bad ${n}`);"
        " return n < 2 ? n : f(n - 1) + f(n - 2) } console.log(f(45))",
        F45,
    ),
    "several arguments": (
        "const c = (n, k) => k === 0 || k === n ? 1 : c(n - 1, k - 1) + c(n - 1, k); console.log(c(34, 17))",
        "2333606220",
    ),
    "a call in a loop": (
        "function f(n) { let sum = 1; for (let i = 0; i < n; i++) sum += f(i); return sum } console.log(f(31))",
        "2147483648",
    ),
    "mutual recursion": (
        "const a = n => n < 2 ? n : b(n - 1) + b(n - 2), b = n => a(n); console.log(b(45))",
        F45,
    ),
    "outer constants and Math": (
        "const M = 1000, o = { one: 1 };"
        " const f = n => n < 2 ? Math.min(n, o.one) : (f(n - 1) + f(Math.floor(n - 2))) % M; console.log(f(45))",
        "170",
    ),
    "BigInts": ("const f = n => n < 2 ? BigInt(n) : f(n - 1) + f(n - 2); console.log(f(45))", F45 + "n"),
    "strings": (
        "const lcs = (a, b) => !a.length || !b.length ? 0 : a[0] === b.charAt(0) ? 1 + lcs(a.slice(1), b.slice(1))"
        " : Math.max(lcs(a.slice(1), b), lcs(a, b.slice(1))); console.log(lcs('abcdefghijklmnop!', 'ABCDEFGHIJKLMN!'))",
        "1",
    ),
    "a method": (
        "const o = { f(n) { return n < 2 ? n : this.f(n - 1) + this.f(n - 2) } }; console.log(o.f(45))",
        F45,
    ),
    "a static method": (
        "class A { static f(n) { return n < 2 ? n : this.f(n - 1) + A.f(n - 2) } } console.log(A.f(45))",
        F45,
    ),
    "a private method": (
        "class A { #f(n) { return n < 2 ? n : this.#f(n - 1) + this.#f(n - 2) } g() { return this.#f(45) } }"
        " console.log(new A().g())",
        F45,
    ),
    "a call counter": (
        "var calls = 0; function f(n) { calls++; return n < 2 ? n : f(n - 1) + f(n - 2) } f(45); console.log(calls)",
        "3672623805",
    ),
}


@pytest.mark.parametrize("runtime", ["node", "node-esm", "browser"])
@pytest.mark.parametrize(("code", "line"), SHORTENED.values(), ids=SHORTENED)
def test_long_pure_recursion_is_answered(code, line, runtime):
    assert [(each.lines, each.endless) for each in solve(code, runtime).outcomes] == [([line], False)]


def test_it_is_answered_in_a_worker():
    code = f"""
        const {{ Worker }} = require('worker_threads');
        const code = "{FIB} require('worker_threads').parentPort.postMessage(fib(45))";
        new Worker(code, {{ eval: true }}).on('message', console.log);
        setTimeout(() => console.log('meanwhile'), 500);"""
    assert [each.lines for each in solve(code, "node").outcomes] == [["meanwhile", F45]]


def test_it_takes_about_the_time_that_node_takes():
    code = f"""{FIB}
        setTimeout(() => console.log('overdue'), 1000);
        const start = Date.now(); fib(45); const seconds = (Date.now() - start) / 1000;
        setTimeout(() => console.log(seconds > 5 && seconds < 30), 5);"""
    assert solve(code, "node").outcomes[0].lines == ["overdue", "true"]


def test_what_would_take_years_is_cut_off():
    assert [(each.lines, each.endless) for each in solve(f"{FIB} console.log(fib(2000))").outcomes] == [([], True)]


def test_the_trace_shows_only_calls_that_ran_and_later_values_are_explained():
    code = f"{FIB} fib(45); console.log('1' + 1); fib(44)"
    run = solve_source(Source(code), Options(trace=True)).runs[0]
    plain = solve_source(Source(code.replace("45", "12").replace("44", "11")), Options(trace=True)).runs[0]
    assert sum(type(each) is Called for each in run.events) == sum(type(each) is Called for each in plain.events)
    assert any(type(each) is Blocked for each in run.events)
    assert run.provenance.lines[0]
    assert run.last_value == "701408733"


def observed(code, runtime):
    """All that a run shows, and the fuel that it spent."""
    with engine_settings():
        run = running.run(Puzzle(Source(code), runtime_named(runtime), False), Choices(), traced=False)
    notices = [each.identity for each in (*run.assumptions, run.refusal) if each]
    return (run.outcome, notices, run.busy), run.fuel_spent


def assert_same_as_plain(code, runtime="node"):
    """Gives the share of the fuel that was needed."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(memoising, "CALLS_BEFORE_PROOF", 2)
        (*shown, busy), fuel = observed(code, runtime)
        patch.setattr(memoising, "CALLS_BEFORE_PROOF", 10**9)
        plain, plain_fuel = observed(code, runtime)
    assert (*shown, pytest.approx(busy, rel=1e-9, abs=1e-9)) == plain
    return fuel / plain_fuel


SETUP = """
    var count = 0, ticks = 0, k = 1, big = 2 ** 53 - 40, half = 0.1, text = 'ab', alias = {};
    const fixed = 0, tick = () => ++ticks, twice = x => x * 2, setK = () => k++, readCount = () => count;
    const box = { plain: 3, get sly() { return tick() }, own() { return this.plain } }, sneaky = { valueOf: tick };
    const proxy = new Proxy({}, { get: tick }), heir = Object.create(proxy);
    let other = x => x;
    function swap() { other = x => x + ticks++ }
"""
PATCHES = [
    "",
    "Math.abs = tick;",
    "Math.abs = Math.random;",
    "Object.defineProperty(Math, 'abs', { get() { tick(); return Math.floor } });",
    "String.prototype.slice = tick;",
    "Object.defineProperty(String.prototype, '5', { get: tick });",
    "Object.defineProperty(Number.prototype, 'length', { get: tick });",
    "Object.setPrototypeOf(Number.prototype, proxy);",
    "k = sneaky;",
    "count = '';",
    "box.own = String.prototype.trim; box.toString = tick;",
]
LEAVES = st.sampled_from(
    [
        *("n", "x", "k", "1 / x", "`${x}`", "typeof x", "x === x", "-x", "0", "twice(n)", "other(n)", "count"),
        *("Math.abs(n)", "Math.sin(n)", "Math.random()", "Date.now() % 7", "tick()", "readCount()", "box.plain"),
        *("box.sly", "box.own()", "sneaky", "proxy.a", "heir.a", "text.slice(n)", "text[5]", "n.length", "this.k"),
        *("this.count", "missing", "g(n - 1, x)", "String(x).length", "arguments.length"),
    ]
)
STATEMENTS = st.sampled_from(
    [
        *("", "", "", "count++;", "count += 2;", "big++;", "half++;", "count += 0.1;", "if (n === 3) count++;"),
        *("if (n === 9) fixed++;", "if (n === 4) setK();", "if (n === 5) swap();", "k = n;", "{ let k = 2; k++; }"),
        *("if (n === 2) console.log(n);", "if (x === 9) throw new RangeError('no ' + n);", "x = x + 1;"),
        *("for (let i = 0; i < 3; i++) x += i;", "for (let i = 0; i < 300; i++);", "alias.n = n;"),
        "switch (k++) { case 0: let k; }",
    ]
)
ARGUMENTS = st.sampled_from(["x", "x", "0", "-0", "NaN", "1", "1n", "true", "'1'", "null", "undefined", "n", "sneaky"])


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(
    st.one_of(st.just(""), st.sampled_from(PATCHES)),
    STATEMENTS,
    LEAVES,
    st.tuples(ARGUMENTS, ARGUMENTS, ARGUMENTS),
    st.sampled_from(["node", "browser"]),
)
def test_a_memoised_run_is_the_plain_run(patch, statement, leaf, arguments, runtime):
    code = f"""{SETUP} {patch}
        function g(n, x) {{ return n < 0 ? x : f(n - 1, x) + g(n - 2, 1) }}
        function f(n, x) {{
            {statement}
            return n < 1 ? ({leaf}) + '' : (f(n - 1, {arguments[0]}) + f(n - 2, {arguments[1]})).slice(-400);
        }}
        for (const round of [0, 1]) {{
            try {{ console.log(f(7, {arguments[2]})) }} catch (error) {{ console.log(error.message) }}
            text += round;
        }}
        console.log(count, ticks, big, half, alias.n, k);"""
    assert_same_as_plain(code, runtime)


@pytest.mark.parametrize("patch", PATCHES)
@pytest.mark.parametrize("leaf", ["Math.abs(n)", "text.slice(n)", "text[5]", "n.length", "k", "box.own()"])
def test_patched_builtins_are_noticed(patch, leaf):
    code = f"{SETUP} {patch} const f = n => {{ count++; return n < 1 ? {leaf} + '' : f(n - 1) + f(n - 2) }};"
    assert_same_as_plain(code + "console.log(f(7), ticks, count)")


def test_the_comparison_is_with_a_run_that_remembers():
    assert assert_same_as_plain(f"{FIB} console.log(fib(16))") < 0.1


def test_an_input_that_changes_during_the_outermost_call_is_noticed():
    code = """let k = 0; const step = { valueOf: () => k++ };
        const f = (n, x) => n < 1 ? k + x : f(n - 1, x) + f(n - 1, 0); console.log(f(8, step))"""
    assert assert_same_as_plain(code) < 0.9


def test_a_remembered_call_still_overflows_a_deeper_stack():
    code = """const down = n => n ? down(n - 1) : 0;
        const f = n => n === -1 ? down(9000) : n === -2 ? f(300) + f(-1) + f(9000) : f(n - 1);
        try { console.log(f(-2)) } catch (error) { console.log(error.name) }"""
    assert [each.lines for each in solve(code, "node").outcomes] == [["RangeError"]]
