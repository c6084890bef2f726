"""The reasons that a traced run gives for its values."""

from pathlib import Path

import pytest

from whatlogs.analysis.summary import summary_of
from whatlogs.analysis.values import reasons_for, reasons_for_error
from whatlogs.frontend.puzzle_file import read_source
from whatlogs.model.source import Source
from whatlogs.render.values import sentences
from whatlogs.render.wording import Wording, languages
from whatlogs.solver import Options, solve_source

PUZZLES = Path(__file__).parents[1] / "puzzles"

# The first reason for the last printed line.
FIRST_REASONS = {
    "a repeated key": ("log({ a: 1, a: 2 })", "last-duplicate-wins"),
    "a getter and a setter": ("log({ get a() { return 1 }, set a(v) {} }.a)", None),
    "a repeated parameter": ("function f(a, a) { log(a) } f(1, 2)", "last-duplicate-wins"),
    "a rest parameter": ("function f(a, ...b) { log(b) } f(1)", "rest-collects-arguments"),
    "a tag": ("const t = (s, v) => v; log(t`a${1}`)", "tag-gets-the-pieces"),
    "a missing break": ("switch (1) { case 1: log(1); case 2: log(2) }", "switch-falls-through"),
    "a default that runs on": ("switch (3) { default: log(1); case 2: log(2) }", "switch-falls-through"),
    "cases that share code": ("switch (1) { case 0: log(0); case 1: case 2: log(2) }", None),
    "through a yield": ("function* g() { yield typeof null } log(g().next().value)", "typeof-quirk"),
    "a chain that stops": ("const o = null; log(o?.a.b)", "missing-is-undefined"),
    "through a chain that stops": ("function f() {} log(f()?.a)", "no-return-value"),
    "a setter alone": ("const o = { set a(v) {} }; log(o.a)", "missing-is-undefined"),
    "a static namesake": ("class A { static m() { log(1) } m() {} } A.m()", "static-or-instance"),
    "an own namesake": ("class A { m() {} } const a = new A(); a.m = () => log(1); a.m()", "prototype-lookup"),
    "a write to a string": ("let s = 'ab'; s[0] = 'x'; log(s)", "write-ignored"),
    "a shallow freeze": ("const o = Object.freeze({ a: {} }); o.a.b = 1; log(o.a.b)", "write-ignored"),
    "a changed const": ("const o = {}; o.a = 1; log(o.a); o = 1", "const-fixes-the-name"),
    "a splice in a loop": ("var l = [1, 2]; for (var i = 0; i < l.length; i++) l.splice(i, 1); log(l)", "array-length"),
    "a maximum of nothing": ("log(Math.max())", "method-result"),
    "a fresh default": ("function f(a = []) { a.push(1); return a } f(); log(f())", "default-only-for-undefined"),
    "an arrow given a this": ("const f = () => log(this.n); f.call({ n: 1 })", "this-arrow"),
    "a closed generator": (
        "function* f() { yield 1; yield 2 } const g = f(); for (const x of g) break; log(g.next())",
        "generator-finishes",
    ),
    "new.target": ("function F() { log(new.target) } F()", "this-new"),
    "a deleted parameter": ("(function (n) { delete n; log(n) })(7)", "delete-removes-own-property"),
    "a reassigned parameter": (
        "function f(p) { p.v = 1; p = {}; p.v = 2 } var o = {}; f(o); log(o.v)",
        "assignment-rebinds",
    ),
    "through a return": ("function f() { return '1' + 1 } log(f())", "plus-concatenates"),
    "through an argument": ("const f = (x) => log(x); f('3' - 1)", "converts-to-number"),
    "through a property": ("const o = { a: typeof null }; log(o.a)", "typeof-quirk"),
    "through a template": ("log(`${0.1 + 0.2}`)", "float-rounding"),
    "through a branch": ("if ([] == false) log('yes')", "loose-equality"),
    "through a branch not taken": (
        "function f() { if ({} === {}) return 1; return 2 } log(f())",
        "compared-by-identity",
    ),
    "through an await": ("async function f() {} (async () => log(await f()))()", "no-return-value"),
    "through a catch": ("try { x; let x } catch (e) { log(e.name) }", "temporal-dead-zone"),
    "to a builtin handler": ("Promise.resolve(1).then(2).then(console.log)", "skipped-link"),
    "a write across an await": (
        "let t = 0; const f = async () => { t += await 1; log(t) }; f(); t = 5",
        "evaluation-order",
    ),
    "a detached method": ("const o = { f() { return this.x } }; log((0, o.f)())", "this-plain-call"),
    "a callback that never ran": ("let n = 0; Array(2).forEach(() => n++); log(n)", "array-holes"),
    "a write that went astray": ("const o = { a: 1, f: () => { this.a = 2 } }; o.f(); log(o.a)", "this-arrow"),
    "an index as a test": ("if (['a'].indexOf('a')) log(1); else log(2)", "truthiness"),
    "a running total": ("let n = 0; [1, 2].forEach((x) => { n += x }); log(n)", None),
    "a strict comparison": ("log(1 === '1')", "strict-equality"),
    "an async call": ("const f = async () => 1; log(f())", "async-returns-promise"),
    "a link with an async handler": ("const p = Promise.resolve().then(async () => 1); p.then(() => log(p))", None),
    "a finished generator": ("function* g() { return 1 } log(g().next())", "generator-finishes"),
    "a repeated member": ("const s = new Set(); s.add(NaN); s.add(NaN); log(s.size)", "set-holds-each-once"),
    "arguments in an arrow": ("try { (() => arguments)() } catch (e) { log(e.name) }", "this-arrow"),
    "a pattern with no argument": ("try { (({ a }) => a)() } catch (e) { log(e.name) }", "missing-is-undefined"),
    "a deleted property": ("const o = { a: 1 }; delete o.a; log(o.a)", "delete-removes-own-property"),
    "a lost constructor": ("function F() {} F.prototype = {}; log(new F().constructor === F)", "prototype-lookup"),
    "a loss inside JSON": ("log(JSON.stringify({ a: [undefined] }))", "json-loses-values"),
    "a property that JSON kept": ("log(JSON.parse(JSON.stringify({ a: NaN, b: 1 })).b)", None),
    "a second sort": ("const a = [9, 10]; a.sort(); a.sort((x, y) => x - y); log(a[0])", None),
    "plain arithmetic": ("const n = 2; log(n * 3)", None),
    "a label": ("log('count: ' + 1)", None),
    "another property": ("const o = { a: typeof null, b: 1 }; log(o.b)", None),
    "an overwritten value": ("let a = '1' + 1; a = 2; log(a)", None),
    "a write before the second name": ("const a = {}; a.x = 1; const b = a; log(b.x)", None),
    "a write that eval hid": ("var a = '1' + 1; eval('a = 2'); log(a)", None),
}
# The rule and case of the first reason for the last printed line, where one rule has several.
FIRST_CASES = {
    "let x; log(x)": "missing-is-undefined.unassigned",
    "let x = undefined; log(x)": None,
    "const [a, b] = [1]; log(b)": "missing-is-undefined.element",
    "const [a] = [undefined]; log(a)": None,
    "const { a } = { b: 1 }; log(a)": "missing-is-undefined.property",
    "function f() { (() => log(arguments[0]))(2) } f(1)": "this-arrow.outer-arguments",
    "log((() => {}).prototype)": "this-arrow.prototype",
    "const F = () => {}; try { new F() } catch (e) { log(e.name) }": "this-arrow.new",
    "const n = 1, o = { n: 2, f() { log(n) } }; o.f()": "lexical-scope.property",
    "const o = { n: 2, f(n) { log(n) } }; o.f(1)": None,
    "let x = 1; function f(x, y = x) { log(y) } f(2)": "lexical-scope.default-parameter",
    "let x = 1; function f(y = x) { let x = 2; log(y) } f()": "lexical-scope.default-body",
    "function f(x, y = () => { x = 2 }) { var x = 3; y(); log(x) } f()": "inner-variable.body",
    "let x = 1; { let x = 2; log(x) }": "inner-variable.hides",
    "let a = 1; function f(b) { b = 2 } f(a); log(a)": "assignment-rebinds.copy",
    "const o = { valueOf() { log('v'); return 1 } }; void +o": "to-primitive.called",
    "const o = { valueOf() { log('v') } }; o.valueOf.call(o)": None,
    "[1, 2].forEach((n) => { if (n === 1) return; log(n) })": "method-result.went-on",
    "[1, 2].forEach((n) => log(n))": None,
    "function f() { try { return 1 } finally { log('f') } } f()": "finally-overrides.after-return",
    "try { throw 1 } finally { log('f') }": "finally-overrides.after-error",
    "try { throw 1 } catch {} finally { log('f') }": None,
    "try { try { throw 1 } catch {} } finally { log('f') }": None,
    "Promise.reject(1).catch(() => 2).then((v) => log(v))": "errors-become-rejections.recovered",
    "new Promise(() => { throw Error() }).catch((e) => log(e.name))": "errors-become-rejections.executor",
    "log(new Promise(() => {}).then())": "then-on-pending.printed",
    "log(Promise.resolve().then())": "then-on-settled.printed",
    "log(new Promise((resolve) => resolve(1)))": "executor-is-synchronous.printed",
    "Promise.all([Promise.resolve(typeof null), 1]).then((v) => log(v))": "typeof-quirk.null",
    "Promise.all([Promise.resolve(typeof null), 1]).then((v) => log(v[1]))": None,
    "Promise.race([1, Promise.resolve(typeof null)]).then((v) => log(v))": None,
    "class A { #a = typeof null; f() { log(this.#a) } } new A().f()": "typeof-quirk.null",
    "class A { #a; f() { this.#a = '1' + 1; log(this.#a) } } new A().f()": "plus-concatenates.steps",
    "const a = {}, b = { a, toJSON: () => 1 }; a.x = 1; log(JSON.stringify(b))": "json-loses-values.to-json",
    "const a = {}, b = { a, c: 1 }; a.x = 1; log(JSON.stringify(b, ['c']))": None,
    "class A { x = 1; f() { log(super.x) } } new A().f()": "prototype-lookup.super",
    "const a = Symbol('s'), o = { [a]: 1, [Symbol('s')]: 2 }; log(o[a])": "compared-by-identity.symbol-keys",
    "switch ('1') { case 1: break; default: log('d') }": "strict-equality.switch",
    "switch (1) { case 1: log('d') }": None,
    "function F() {} const f = new F(); F.prototype.a = 1; log(f.a)": "prototype-lookup.found",
    "log(true.a)": "missing-is-undefined.property",
    "log(Object.is(NaN, NaN))": "nan-equals-nothing.same-value",
    "log(Object.is(0, -0))": "strict-equality.zeros",
    "log(9007199254740993)": "float-rounding.literal",
    "log(9007199254740992)": None,
    "function f(y) { log(y || 2) } f()": "logical-gives-operand.or-right",
}
LAST_VALUES = {
    "1 + '2'": "'12'",
    "console.log(1)": None,
    "setTimeout(() => console.log(1))": None,
    "let a; a = 1": None,
    "function f() { console.log(1) } f()": None,
}


def traced(code):
    return solve_source(
        Source(code.replace("log(", "console.log(").replace("console.console", "console")), Options(trace=True)
    ).runs[0]


@pytest.mark.parametrize(("code", "rule"), FIRST_REASONS.values(), ids=FIRST_REASONS)
def test_first_reason(code, rule):
    run = traced(code)
    assert [reason.rule for reason in reasons_for(run, len(run.outcome.lines) - 1)[:1]] == ([rule] if rule else [])


@pytest.mark.parametrize(("code", "case"), FIRST_CASES.items())
def test_first_case(code, case):
    run = traced(code)
    reasons = reasons_for(run, len(run.outcome.lines) - 1)[:1]
    assert [f"{reason.rule}.{reason.case}" for reason in reasons] == ([case] if case else [])
    assert all(sentences(reason, Wording(each)) for reason in reasons for each in languages())


@pytest.mark.parametrize(("code", "shown"), LAST_VALUES.items())
def test_last_value(code, shown):
    assert traced(code).last_value == shown


SHORT_ANSWERS = {
    "a cause follows its effect": ("const f = (n) => n * 2; log(f())", ["converts-to-number", "missing-is-undefined"]),
    "an effect does not follow its cause": ("log(n * 2); var n", ["var-is-hoisted"]),
}


@pytest.mark.parametrize(("code", "rules"), SHORT_ANSWERS.values(), ids=SHORT_ANSWERS)
def test_short_answer(code, rules):
    solution = solve_source(Source(code.replace("log(", "console.log(")), Options(trace=True))
    assert [trap.reason.rule for trap in summary_of(solution).traps] == rules


def test_timers_that_share_a_var():
    (reason,) = reasons_for(traced("for (var i = 0; i < 3; i++) setTimeout(() => log(i))"), 0)
    assert sentences(reason, Wording()) == [
        "3 is the value of i, read on line 1 when the timer ran.",
        "All 3 timers share the one i that var declares. The loop had set it to 3 before any of them ran.",
    ]


def test_key_count_after_json_blames_what_was_dropped():
    (reason,) = reasons_for(traced("log(Object.keys(JSON.parse(JSON.stringify({ a: NaN, b: undefined }))).length)"), 0)
    assert sentences(reason, Wording()) == ["JSON.stringify on line 1 leaves out b, whose value is undefined."]


def test_second_delete_is_not_blamed():
    run = traced("const o = Object.create({ a: 1 }); o.a = 2\ndelete o.a\ndelete o.a\nlog(o.a)")
    assert sentences(reasons_for(run, 0)[0], Wording())[0].startswith("Line 2 deleted")


def test_steps_of_a_conversion():
    (reason,) = reasons_for(traced("log([] == false)"), 0)
    assert sentences(reason, Wording()) == ['Line 1:  [] == false  →  [] == 0  →  "" == 0  →  0 == 0  →  true']


def test_uncaught_error_gets_the_reason_for_its_operand():
    assert [reason.rule for reason in reasons_for_error(traced("f(); var f = () => {}"))] == ["var-is-hoisted"]


def test_long_run_keeps_its_answer_and_its_early_reasons():
    run = traced("log(typeof null); let s = ''; for (let i = 0; i < 30000; i++) s = [i].join(); log(typeof null)")
    assert (run.outcome.lines, len(reasons_for(run, 0)), reasons_for(run, 1)) == (["object", "object"], 1, [])


@pytest.mark.parametrize("topic", ["scope", "this", "objects", "conversion"])
def test_library_reasons_are_worded_in_every_language(topic):
    runs = [solve_source(read_source(path), Options(trace=True)).runs[0] for path in (PUZZLES / topic).glob("*.js")]
    reasons = [reason for run in runs for line in range(len(run.outcome.lines)) for reason in reasons_for(run, line)]
    assert reasons and all(all(sentences(reason, Wording(each))) for reason in reasons for each in languages())


LITERALS_WITH_A_REASON = {
    "a var": "var f = () => console.log('a'); function f() {} f(); console.log('b')",
    "two of one name": "function f() { console.log('a') } function f() { console.log('b') } f(); console.log('c')",
    "a test": "if ([]) console.log('a'); console.log('b')",
}


@pytest.mark.parametrize("code", LITERALS_WITH_A_REASON.values(), ids=LITERALS_WITH_A_REASON)
def test_a_literal_can_have_a_reason(code):
    assert reasons_for(solve_source(Source(code, "a.js"), Options(trace=True)).runs[0], 0)


def test_a_run_that_is_spared_the_recorder_would_have_had_no_reason(monkeypatch):
    def first_run(path):
        return solve_source(read_source(path), Options(trace=True)).runs[0]

    paths = [path for topic in ("promises", "async-await") for path in (PUZZLES / topic).glob("*.js")]
    spared = [path for path in paths if first_run(path).provenance is None]
    monkeypatch.setattr("whatlogs.scheduler.runner.prints_only_literals", lambda *_: False)
    assert len(spared) >= 3
    for run in map(first_run, spared):
        assert run.last_value is None and not any(reasons_for(run, line) for line in run.provenance.lines)
