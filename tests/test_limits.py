from pathlib import Path

import pytest

from whatlogs import solve
from whatlogs.model import limits

FINISHES = {
    "a million pushes": ("const a = []; for (let i = 0; i < 1e6; i++) a.push(i); console.log(a.length)", "1000000"),
    "a million appends": ("let s = ''; for (let i = 0; i < 1e6; i++) s += 'x'; console.log(s.length)", "1000000"),
    "strings that are let go": ("for (let i = 0; i < 600; i++) 'x'.repeat(1e6); console.log('end')", "end"),
    "fib(27)": ("function f(n) { return n < 2 ? n : f(n - 1) + f(n - 2) } console.log(f(27))", "196418"),
    "8,000 frames": ("const f = n => n && 1 + f(n - 1); console.log(f(8000))", "8000"),
    "8,000 frames with a try": (
        "function f(n) { try { return n && 1 + f(n - 1) } finally {} } console.log(f(8000))",
        "8000",
    ),
    "6,000 async frames": ("const f = async n => n && 1 + await f(n - 1); f(6000).then(console.log)", "6000"),
    "a wait with a break": (
        "const start = Date.now(); for (let i = 0; ; i++) if (new Date() - start > 5000) break; console.log('end')",
        "end",
    ),
}
ENDLESS = {
    "recursion that catches": "function f() { try { f() } catch { f() } } f()",
    "recursion in finally": "function f() { try { f() } finally { f() } } f()",
    "a growing heap": "const a = []; for (;;) a.push(Array(1e5).fill(0))",
    "huge strings": "const s = 'x'.repeat(1e7); for (let i = 0; ; i++) s + i",
    "comparing long strings": "const s = 'x'.repeat(1e7), t = s.slice(1) + 'x'; while (s === t);",
    "dividing BigInts": "const x = 3n ** 100000n, y = 7n ** 30000n; for (;;) x / y",
    "counting with a BigInt": "for (let x = 1n << 900000n; ; ) x++",
    "a long prototype chain": "let o = {}; for (let i = 0; i < 5e3; i++) o = Object.create(o); for (;;) o.x",
    "a huge URL": "new URL('https://example.com/' + 'x'.repeat(1e7))",
    "a growing query": "const { searchParams } = new URL('https://example.com'); for (;;) searchParams.append('a', 1)",
    "the keys of holes": "const a = Array(1e6); for (;;) Object.keys(a)",
}
# Each makes a million items, which take 8 MB.
LARGE_ARRAYS = {
    "slices": "big.slice()",
    "concatenations": "[].concat(big)",
    "a set length": "Object.assign([], { length: 1e6 })",
    "a far index": "Object.assign([], { 999999: 1 })",
    "typed arrays": "new Float64Array(1e6)",
}
REFUSED = {
    "source": (" " * limits.SOURCE_BYTES + "1", limits.SOURCE_BYTES),
    "nesting": ("[" * 20_000 + "]" * 20_000, limits.NESTING),
    "a string": ("'x'.repeat(1e8)", limits.STRING_UNITS),
    "an appended string": ("let s = 'x'.repeat(15e6); s += s", limits.STRING_UNITS),
    "kept strings": ("const a = []; for (;;) a.push('*'.repeat(1e6))", limits.STRING_MEGABYTES),
    "a string's history": ("let s = ''; for (const a = []; ; a.push(s)) s += 'one more'", limits.STRING_MEGABYTES),
    "kept templates": ("const s = 'x'.repeat(1e5); for (const a = []; ; ) a.push(`${s}!`)", limits.STRING_MEGABYTES),
    "an array": ("Array(1e7).fill(0)", limits.ARRAY_ITEMS),
    "a typed array": ("new Uint8Array(1e9)", limits.ARRAY_ITEMS),
    "a buffer": ("new ArrayBuffer(1e9)", limits.ARRAY_ITEMS),
    "a BigInt": ("2n ** 10000000n", limits.BIGINT_BITS),
}


@pytest.mark.parametrize(("code", "line"), FINISHES.values(), ids=FINISHES)
def test_heavy_but_honest_work_finishes(code, line):
    (outcome,) = solve(code, "node").outcomes
    assert (outcome.lines, outcome.endless) == ([line], False)


@pytest.mark.parametrize("code", ENDLESS.values(), ids=ENDLESS)
def test_an_endless_program_is_cut_off(code):
    (outcome,) = solve(f"console.log('start'); {code}", "node").outcomes
    assert (outcome.lines, outcome.endless) == (["start"], True)


@pytest.mark.parametrize("array", LARGE_ARRAYS.values(), ids=LARGE_ARRAYS)
def test_the_fuel_ends_before_large_arrays_fill_the_memory(array):
    code = f"const big = Array(1e6).fill(0); for (let i = 0; i < 60; i++) {array}; console.log('end')"
    (outcome,) = solve(code, "node").outcomes
    assert (outcome.lines, outcome.endless) == ([], True)


@pytest.mark.parametrize(("code", "limit"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_limit(code, limit):
    answer = solve(code, "node")
    assert not answer.outcomes
    assert f"{limit:,}" in answer.message


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[1] / "docs" / "limits.md").read_text("utf-8")
    assert [name for name, value in vars(limits).items() if name.isupper() and f"{value:,} " not in manual] == []
