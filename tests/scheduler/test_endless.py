import pytest

from whatlogs import solve
from whatlogs.cli import main
from whatlogs.model import limits
from whatlogs.model.notices import Remark
from whatlogs.model.source import Source
from whatlogs.runtimes import runtime_named
from whatlogs.scheduler import running
from whatlogs.solver import Options, solve_source

LITTLE = 0.01  # of the budget, which is enough to look for a proof


def likeliest(code, runtime, **options):
    return solve_source(Source(code), Options(runtime_named(runtime), fuel=LITTLE, **options)).runs[0]


PROVED = {
    "an empty loop": "while (true) {}",
    "a loop with no test": "for (;;);",
    "a loop in a function": "function spin() { do {} while (1) } spin()",
    "waiting for a timer": "let done = false; setTimeout(() => { done = true }); while (!done) {}",
    "waiting on a property": "const s = { done: false }; setTimeout(() => { s.done = true }); while (!s.done) {}",
    "waiting on a function": "var done; const isDone = () => done; while (!isDone()) {}",
    "counting": "let i = 0; while (true) { i++ }",
    "printing a count": "for (let i = 0; ; i++) console.log(`round ${i}`, i * 2)",
    "a state that recurs": "let x = 0; while (x !== 5) x = (x + 2) % 12",
    "an inner loop that ends": "while (true) for (let i = 0; i < 3; i++) {}",
    "promise jobs": "setTimeout(() => {}); function loop() { Promise.resolve().then(loop) } loop()",
    "queueMicrotask": "const loop = n => queueMicrotask(() => { console.log(n); loop(n + 1) }); loop(0)",
    "awaiting a flag": "let done; setTimeout(() => { done = true }); (async () => { while (!done) await null })()",
    "an interval": "let n = 0; setInterval(() => console.log(++n), 1000)",
    "an interval after a timeout": "setInterval(() => {}, 10); setTimeout(() => console.log('once'), 25)",
    "a chain of timeouts": "function again() { setTimeout(again) } again()",
    "traffic lights": """const sleep = ms => new Promise(resolve => setTimeout(resolve, ms));
        (async () => { for (;;) { console.log('red'); await sleep(30); console.log('green'); await sleep(10) } })()""",
}
PROVED_IN_NODE = {
    "ticks": "function loop() { process.nextTick(loop) } loop()",
    "immediates": "function loop() { setImmediate(loop) } loop()",
}
# Each of these ends, or fails, long after the place where a proof is looked for.
FINITE = {
    "a late break": "let i = 0; while (true) { if (++i > 1e7) break }",
    "a count that is rounded": "let i = 0, big = 0; while (!big) { i++; big = Math.floor(i / 1e7) }",
    "a count that is shifted": "let i = 0, big = 0; while (!big) { i++; big = i >> 24 }",
    "a count that is masked": "let i = 0, big = 0; while (!big) { i++; big = 1 << 24; big &= i }",
    "a count that is handed on": "let i = 0; const over = n => n > 1e7; while (!over(i++));",
    "a count in a property": "const s = { i: 0 }; while (s.i++ < 1e7);",
    "a count in a getter": "let i = 0; const s = { get done() { return ++i > 1e7 } }; while (!s.done);",
    "a count in valueOf": "let i = 0; const s = { valueOf: () => ++i > 1e7 }; while (s == false);",
    "a builtin as valueOf": "const a = Array(5e4).fill(1); a.valueOf = a.pop; while (a > 0);",
    "a builtin as a getter": """const a = Array(5e4).fill(1);
        Object.defineProperty(globalThis, 'next', { get: a.pop.bind(a) }); while (next);""",
    "a builtin behind with": """const a = Array(5e4).fill(1);
        with (Object.defineProperty({}, 'next', { get: a.pop.bind(a) })) while (next);""",
    "a count in eval code": "eval('var i = 0; function more() { return ++i < 1e7 }'); while (more());",
    "a string that grows": "let s = ''; while (true) s += 'x'",
    "a BigInt that grows": "let n = 1n; while (true) n += 1n",
    "popping": "const a = Array(5e4).fill(1); while (a.pop());",
    "destructuring": "const it = Array(5e4).fill(1).values(); let x = 1; while (x) [x] = it",
    "a linked list": """let node = JSON.parse('{"next":'.repeat(2000) + 'null' + '}'.repeat(2000));
        while (node) node = node.next; for (const _ of Array(5e4));""",
    "chance": "while (Math.random() > 1e-7);",
    "the clock": "const end = Date.now() + 1e9; while (Date.now() < end);",
    "forEach": "Array(5e4).fill(0).forEach(() => {})",
    "for of": "for (const x of Array(5e4)) {}",
    "for of with await": "(async () => { for (const x of Array(5e4)) await null })()",
    "for await": "(async () => { for await (const x of Array(5e4)) {} })()",
    "fromAsync": "Array.fromAsync(Array(5e4), () => 0)",
    "microtasks queued before": "Array(1500).fill(() => { for (let i = 0; i < 30; i++); }).forEach(queueMicrotask)",
    "a queue that grows": "function loop() { queueMicrotask(loop); queueMicrotask(loop) } loop()",
    "a chain that grows": "const loop = () => Promise.resolve().then(loop); loop()",
    "counted microtasks": "let n = 0; function loop() { if (n++ < 1e6) queueMicrotask(loop) } loop()",
    "an interval that is cleared late": "const id = setInterval(() => {}, 1); setTimeout(clearInterval, 1e9, id)",
    "a slow interval clears it": "const id = setInterval(() => {}, 1), o = setInterval(() => clearInterval(id), 1e9)",
    "a signal": "const id = setInterval(() => {}, 1); AbortSignal.timeout(1e9).onabort = () => clearInterval(id)",
    "a late flag": "let on = true; setTimeout(() => { on = false }, 1e9); (function f() { on && setTimeout(f) })()",
}


@pytest.mark.parametrize("runtime", ["node", "browser"])
@pytest.mark.parametrize("code", PROVED.values(), ids=PROVED)
def test_a_run_that_repeats_is_proved_endless(code, runtime):
    run = likeliest(code, runtime, trace=True)
    assert run.outcome.endless
    assert run.never_ends


@pytest.mark.parametrize("code", PROVED_IN_NODE.values(), ids=PROVED_IN_NODE)
def test_nodes_own_queues_are_proved_endless(code):
    assert likeliest(code, "node").never_ends


@pytest.mark.parametrize("code", FINITE.values(), ids=FINITE)
def test_a_run_that_only_looks_steady_is_not(code):
    run = likeliest(code, "browser" if "Timeout" in code else "node")
    assert run.outcome.endless
    assert not run.never_ends


@pytest.fixture
def fuel_spent(monkeypatch):
    """The fuel of each run that is made."""
    spent, run_in = [], running.run_in

    def counted(world, puzzle):
        spent.append((run := run_in(world, puzzle)).fuel_spent)
        return run

    monkeypatch.setattr(running, "run_in", counted)
    return spent


def test_a_proved_run_takes_a_small_share_of_the_budget(fuel_spent):
    solve_source(Source("while (true) {}"), Options(trace=True, remark_on_other_runtimes=True))
    assert sum(fuel_spent) < limits.FUEL / 8


UNPROVED = "for (let i = 1; [i][0]; i++) if (i % 300 === 0) console.log([i].join())"


@pytest.mark.parametrize("command", ["solve", "compare"])
def test_the_budget_is_spent_once_in_a_command(command, fuel_spent, tmp_path):
    (file := tmp_path / "endless.js").write_text("console.log('a'); while ([1][0]) {}")
    with pytest.raises(SystemExit):
        main([command, str(file), "--fuel", "0.15"])
    assert sum(each > limits.FUEL * 0.1 for each in fuel_spent) == 1


def test_an_effect_that_renders_for_ever_is_cut_off_early(packages, fuel_spent):
    packages()
    code = """import { useEffect, useState } from 'react';
        function App() {
            const [n, setN] = useState(0); useEffect(() => { console.log(n); setN(n + 1) }); return <p />
        }"""
    outcome = solve(code).outcomes[0]
    assert (outcome.lines[:3], outcome.endless) == (["0", "1", "2"], True)
    assert sum(fuel_spent) < limits.FUEL / 2


def test_a_line_that_is_printed_late_is_traced():
    code = "const a = []; for (let i = 0; i < 1e5; i++) a[0] = i; console.log('late'); while (a.push(0)) a.pop()"
    solution = solve_source(Source(code), Options(trace=True, fuel=0.3))
    assert solution.runs[0].outcome.lines == ["late"]


LONG = "const a = []; for (let i = 0; i < 5e4; i++) a[0] = i; console.log(a[0])"


def test_fuel_multiplies_the_budget():
    cut, whole = solve(LONG, fuel=0.001), solve(LONG, fuel=0.5)
    assert (cut.outcomes[0].endless, cut.remarks) == (True, ["If it is only long, --fuel 0.01 allows it more work."])
    assert (whole.outcomes[0].lines, whole.remarks) == (["49999"], [])


@pytest.mark.parametrize("fuel", [0, -1, 1001, float("nan"), float("inf"), "2", True, None])
def test_bad_fuel_is_refused(fuel):
    with pytest.raises(ValueError, match="fuel must be a number"):
        solve("1", fuel=fuel)


NO_ADVICE = {
    "proved": ("while (true) {}", 1),
    "too much output": ("const s = 'x'.repeat(1e6); while ([1][0]) console.log(s)", 1),
    "an open port": ("new MessageChannel().port1.onmessage = () => {}", 1),
    "no such option": (UNPROVED, None),
}


@pytest.mark.parametrize(("code", "fuel"), NO_ADVICE.values(), ids=NO_ADVICE)
def test_more_fuel_is_not_advised_where_it_cannot_help(code, fuel):
    solution = solve_source(Source(code), Options(runtime_named("node"), fuel=fuel, most_fuel=limits.FUEL // 20))
    assert solution.runs[0].outcome.endless
    assert Remark.MORE_FUEL not in [each.code for each in solution.remarks]
