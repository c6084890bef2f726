"""The evaluator's shortcuts give what the standard's steps give, at the edges where they must step aside."""

import pytest

from whatlogs import solve

TEN = "const a = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];"  # long enough for a callback to be prepared
SHORTCUTS = {
    "an operand in its dead zone": (
        "let k = 0; for (const f of [() => x + 1, () => x + k, () => x.p, () => x[k], () => x++, () => x = 1]) "
        "try { f() } catch (e) { k += e instanceof ReferenceError } let x; log(k)",
        "6",
    ),
    "a sum reads its variable first": ("let s = 1; s += (s = 5, 2); s += 'a'; log(s)", "3a"),
    "a constant is not counted up": ("try { for (const i = 0; i < 2; i++); } catch (e) { log(e.name) }", "TypeError"),
    "a counter that stops being a number": ("for (let i = 0; i < 3; i++) { i = String(i); log(i) }", "0 1 2"),
    "with hides a nearby variable": ("let x = 1, o = {p: 1}; with ({x: 5, o: {p: 7}}) log(x + 1, o.p)", "6 7"),
    "a remainder at its edges": (
        "for (const x of [-4, 1 / 0, 5]) log(1 / (x % 2), x % 0)",
        "-Infinity NaN NaN NaN 1 NaN",
    ),
    "a path through a getter": ("const o = {get p() { return {q: 1} }, r: {}}; log(o.p.q, o.r.q)", "1 undefined"),
    "undefined can be a parameter": ("log((undefined => 1 === undefined)(1))", "true"),
    "an inherited getter gets the receiver": (
        "const o = Object.create(Object.create({get p() { return this.q }})); o.q = 3; log(o.p)",
        "3",
    ),
    "a long chain": ("let o = {p: 1}; for (let i = 0; i < 9; i++) o = Object.create(o); log(o.p, ++o.p)", "1 2"),
    "a new property meets a setter on Object.prototype": (
        "Object.defineProperty(Object.prototype, 'p', {set(v) { log('set', v) }, configurable: true});"
        "const o = new (class { constructor() { this.p = 1 } }); delete Object.prototype.p; log(o.p)",
        "set 1 undefined",
    ),
    "no new property on a sealed object": (
        "const o = Object.seal({q: 1}); o.p = 1; o.q++; log(o.p, o.q)",
        "undefined 2",
    ),
    "V8 converts a key twice": ("const o = {p: 1}; o[{toString() { log('k'); return 'p' }}]++; log(o.p)", "k k 2"),
    "a hole reads the prototype": (
        "Array.prototype[1] = 5; const a = [0, , 2], i = 1; log(a[i], a[-i])",
        "5 undefined",
    ),
    "surplus arguments fill no variable": (f"{TEN} log(a.map(x => {{ var v; return v }})[3])", "undefined"),
    "missing arguments": (f"{TEN} log(a.map((x, i, all, more) => more)[3], ((x, y) => y)(1))", "undefined undefined"),
    "variables start afresh": (f"{TEN} log(a.map(x => {{ var v; const was = v; v = x; return was }})[3])", "undefined"),
    "closures keep their own element": (f"{TEN} log(a.map(x => () => x)[3]())", "3"),
    "a callback that calls itself": (
        f"{TEN} const f = (x) => x > 8 ? a.slice(0, 9).map(f)[2] + x : x; log(a.map(f)[9])",
        "11",
    ),
    "a callback shortens the array": (f"{TEN} log(a.map(x => (a.length = 2, x)).join())", "0,1,,,,,,,,"),
    "a callback freezes the array": (f"{TEN} log(a.reduce((sum, x) => (Object.freeze(a), sum + x)))", "45"),
    "a callback's this": (f"{TEN} log(a.map(function () {{ return this.p }}, {{p: 4}})[3])", "4"),
    "a class is no callback": (f"{TEN} try {{ a.map(class {{}}) }} catch (e) {{ log(e.name) }}", "TypeError"),
    "callbacks overflow the stack": (
        f"{TEN} const f = () => a.some(f); try {{ f() }} catch (e) {{ log(e.name) }}",
        "RangeError",
    ),
    "bare calls do not lend their this": (
        "function f() { 'use strict'; return this } log(f(), f.call(1), f(), f.call(null))",
        "undefined 1 undefined null",
    ),
}

ANSWERED = {
    "a million calls": (
        "const seen = {count: 0}; function note(n) { seen.count += n }"
        "for (let i = 0; i < 1e6; i++) note(2); console.log(seen.count)",
        "2000000",
    ),
    "a million calls that fill an array": (
        "const a = []; function keep(n) { a.push(n) } for (let i = 0; i < 1e6; i++) keep(i); console.log(a.length)",
        "1000000",
    ),
    "a million calls of a longer function": (
        "let n = 0, sum = 0; const rounds = 1e6;"
        "function work(i) { const x = i * 2; if (x % 3 === 0) { n++ } return x + 1 }"
        "for (let i = 0; i < rounds; i++) sum += work(i); console.log(sum, n)",
        "1000000000000 333334",
    ),
    "a sort of 100,000 numbers": (
        "const a = Array.from({length: 1e5}, () => Math.random()); a.sort((x, y) => x - y); console.log(a[0] < a[9e4])",
        "true",
    ),
    "a sort of 100,000 objects": (
        "const a = []; for (let i = 0; i < 1e5; i++) a.push({id: i, key: Math.floor(Math.random() * 1e6)});"
        "a.sort((x, y) => x.key - y.key); console.log(a.length)",
        "100000",
    ),
    "a sort of 100,000 items as strings": (
        "console.log(Array.from({length: 1e5}, (_, i) => (i * 7919) % 1e5).sort()[2])",
        "10",
    ),
}


@pytest.mark.parametrize("runtime", ["node", "browser"])
@pytest.mark.parametrize(("code", "expected"), SHORTCUTS.values(), ids=SHORTCUTS)
def test_shortcut(code, expected, runtime):
    (outcome,) = solve(f"const log = (...all) => console.log(all.map(String).join(' ')); {code}", runtime).outcomes
    assert " ".join(outcome.lines) == expected


def test_scripts_share_their_variables():
    page = "<script>let n = 1; const read = () => n;</script>"
    (outcome,) = solve("n++; console.log(read(), (0, eval)('n += 1'), read())", "browser", page=page).outcomes
    assert list(outcome.lines) == ["2 3 3"]


@pytest.mark.parametrize(("code", "expected"), ANSWERED.values(), ids=ANSWERED)
def test_long_work_is_answered_by_default(code, expected):
    (outcome,) = solve(code, "node").outcomes
    assert (list(outcome.lines), outcome.endless) == ([expected], False)
