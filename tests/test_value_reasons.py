"""The reasons that a traced run gives for its values."""

from pathlib import Path

import pytest

from whatlogs.analysis.summary import summary_of
from whatlogs.analysis.values import reasons_for, reasons_for_error
from whatlogs.engine.provenance.methods import CASES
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
    "const a = {}, b = { a, c: 1 }; a.x = 1; log(JSON.stringify(b, ['c']))": "method-result.listed-keys",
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
    "const [a, ...b] = [1, 2]; log(b)": "pattern-picks-parts.rest",
    "(({ a }) => log(a))(1, 2)": "pattern-picks-parts.argument",
    "const { a: b } = { a: 1 }; try { a } catch (e) { log(e.name) }": "pattern-picks-parts.renamed",
    "log([...'ab'])": "spread-expands.characters",
    "log({ ...null })": "spread-expands.nothing",
    "log({ a: 1, ...{ a: 2 } }.a)": "last-duplicate-wins.spread",
    "log({ a: 1, ...{ b: 2 } }.a)": None,
    "function* f() { log(yield 1) } const g = f(); g.next(); g.next(2)": "generator-pauses.sent",
    "function* f() { yield* [1, 2] } log(f().next().value)": "generator-pauses.delegated",
    "Promise.resolve().then(() => Error()).then((v) => log(v.name))": "then-passes-result.error",
    "Promise.resolve(1).finally(() => 2).then((v) => log(v))": "then-passes-result.finally",
    "Promise.resolve(1).finally((v) => log(v))": "then-passes-result.no-argument",
    "Promise.resolve().then(() => { throw 1 }).catch((e) => log(e))": "errors-become-rejections.thrown",
    "Promise.resolve().then(() => { try { throw 1 } catch {} null.a }).catch((e) => log(e.name))": None,
    "Promise.allSettled([Promise.resolve(typeof null)]).then((v) => log(v[0].value))": "typeof-quirk.null",
    "Promise.all([Promise.race([Promise.resolve(typeof null)])]).then((v) => log(v))": "typeof-quirk.null",
    "class A { #a = '2' - 1; f() { this.#a++; this.#a += 1; log(this.#a) } } new A().f()": "converts-to-number.steps",
    "try { 'a'() } catch (e) { log(e.name) }": "only-functions-are-called.value",
    "let n = 0; const o = { get a() { return ++n } }; log(o.a)": "access-runs-code.getter",
    "const o = { set a(v) { log(v) } }; o.a = 1": "access-runs-code.setter",
    "new Proxy({}, { get: () => log(1) }).a": "access-runs-code.proxy",
    "log(((a, b = 1, c) => {}).length)": "length-counts.cut-short",
    "log('😀'.length)": "length-counts.units",
    "log('你好，'.length)": None,
    "const r = /a/g; r.test('a'); log(r.test('a'))": "regexp-keeps-position.resumed",
    "const r = /a/; r.test('a'); log(r.test('a'))": None,
    "log('a' + false ? 1 : 2)": "operator-precedence.grouped",
    "log(('a' + false) ? 1 : 2)": None,
    "log(010)": "leading-zero-is-octal.literal",
    "log(019)": None,
    "const a = [2, 1], b = a.sort(); log(b)": "method-result.in-place",
    "log([2, 1].sort((a, b) => a > b))": "method-result.boolean-comparator",
    "[2, 1].sort((a, b) => log(a, b))": "method-result.pairs",
    "[1, 2].reduce((a, b) => log(a, b))": "method-result.no-start",
    "log([].every(() => false))": "method-result.no-elements",
    "log([0, 1].filter(Boolean))": "method-result.keeps-truthy",
    "log('abc'.substring(2, 0))": "method-result.swaps",
    "log('aa'.replace('a', 'b'))": "method-result.first-only",
    "const o = { length: 1, push: [].push }; o.push(1); log(o)": "method-result.array-like",
    "log(/^n/.test(null))": "method-result.tests-text",
    "log(Math.round(-1.5))": "method-result.rounds-up",
    "log(JSON.stringify('a'))": "method-result.quotes",
    "log(Number.isNaN('a'))": "method-result.unconverted",
    "log({ 1: 0 }.hasOwnProperty(1))": "key-becomes-string.asked",
    "log(1 in [1])": "key-becomes-string.in",
    "log({}.hasOwnProperty('toString'))": "prototype-lookup.not-own",
    "log('toString' in {})": "prototype-lookup.in",
    "log([].__proto__ === Array.prototype)": "prototype-lookup.link",
    "log(Object.getPrototypeOf(Object.prototype))": "prototype-lookup.end",
    "const o = Object.create({ a: 1 }); delete o.a; log(o.a)": "prototype-lookup.not-deleted",
    "Function.prototype.a = 1; log({}.a)": "prototype-lookup.not-a-function",
    "function F() { this.a = 1 } F.prototype.a = 2; log(new F().a)": "prototype-lookup.own",
    "log([1].includes('1'))": "strict-equality.searched",
    "log(0 === -0)": "strict-equality.same-zero",
    "class A extends Object { constructor() { this.a } } try { new A() } catch (e) { log(e.name) }": (
        "this-new.before-super"
    ),
    "function f() {} log(f.bind(1))": "this-bound.not-called",
    "log(JSON.stringify({ a: new Date(0) }))": "json-loses-values.date",
    "log(JSON.stringify({ a: new Set([1]) }))": "json-loses-values.emptied",
    "log('a' in window); var a": "var-is-hoisted.in",
    "function f(a) { log(a); var a = 2 } f(1)": "var-is-hoisted.parameter",
    "function f(a) { var a = 2; log(a) } f(1)": None,
    "function f(a) { var a = 2; log(a) } f()": None,
    "a = 1; log(a); var a": "var-is-hoisted.assigned",
    "var a = 1; function f() { a = 2; function a() {} } f(); log(a)": "function-is-hoisted.hides",
    "log(~~1.5)": "converts-to-number.bitwise",
    "var name = 1; log(typeof name)": "global-object-property.stringified",
    "var name = 1; window.name = 'a'; log(name)": None,
    "log(name)": "global-object-property.built-in",
    "const a = { f() { this.n = 1 } }, b = a; b.f(); log(a.n)": "shared-reference.receiver",
    "const a = [1], b = a.slice(); b.push(2); log(a)": "shallow-copy.top",
    "log(((a, b) => a - b).bind(null, 3)(1))": "this-bound.partial",
    "const p = { a: [] }, b = Object.create(p); Object.create(p).a.push(1); log(b.a)": "prototype-lookup.shared",
    "const p = { a: { n: 1 } }; log(Object.create(p).a)": "prototype-lookup.found",
    "var a; var f = () => { a = 1 }; function f() {} f(); log(a)": "function-is-hoisted.overwritten",
    "const a = [1]; a.forEach((n) => { n *= 2 }); log(a)": "assignment-rebinds.element",
    "const a = [1]; a.map((n) => n * 2); log(a)": "method-result.unused",
    "const a = [1]; a.map((n, i) => { a[i] = 2 }); log(a)": None,
    "log(1 / 0)": "float-rounding.by-zero",
    "log(new Map([['1', 1]]).get(1))": "strict-equality.searched",
    "log(new Map([['1', 1], [1, false]]).get(1))": None,
    "function* f() { yield 1 } log(f().return())": "generator-finishes.closed",
    "const o = { a: 1 }; try { o[a] } catch (e) { log(e.name) }": "key-becomes-string.unquoted",
    "const o = { f() {}, g() { try { f() } catch (e) { log(e.name) } } }; o.g()": "lexical-scope.property",
    "log({ a: this }.a)": "this-method-call.literal",
}
# What a short answer says of a puzzle that sets no trap.
PLAIN_CASES = {
    "const [, a] = [1, 2]; log(a)": "pattern-picks-parts.position",
    "const a = []; ({ b: a[0] } = { b: 1 }); log(a)": "pattern-picks-parts.key",
    "let a = 1, b = 2; [a, b] = [b, a]; log(a)": "pattern-picks-parts.right-first",
    "log([...[1]])": "spread-expands.items",
    "function* f() { yield 1 } log(f().next().value)": "generator-pauses.paused",
    "Promise.resolve().then(() => 1).then((v) => log(v))": "then-passes-result.returned",
    "try { throw 1 } catch (e) { log(e) }": "throw-skips-to-catch.caught",
    "var a = 1; var a = 2; log(a)": "var-is-hoisted.again",
    "let a = 1, b = a; b = 2; log(a)": "assignment-rebinds.value",
    "const a = { b: {} }, c = structuredClone(a); c.b.d = 1; log(a)": "shallow-copy.deep",
    "const a = [2, 1]; a.sort((x, y) => x - y); log(a)": "method-result.in-place",
    "log([1].pop())": "method-result.takes-end",
    "log([].pop())": None,
    "log(this)": "this-method-call.top",
    "log('sum: ' + 2 * 3)": None,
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


@pytest.mark.parametrize(("code", "case"), PLAIN_CASES.items())
def test_a_puzzle_with_no_trap_gets_a_plain_reason(code, case):
    traps = summary_of(solve_source(Source(code.replace("log(", "console.log(")), Options(trace=True))).traps
    assert [(f"{trap.reason.rule}.{trap.reason.case}", trap.is_plain) for trap in traps] == [(case, True)] * bool(case)
    assert all(sentences(trap.reason, Wording(each)) for trap in traps for each in languages())


def test_every_described_method_has_a_sentence():
    assert all(Wording()(f"values.method-result.{case}", line=1, method="m", value="v") for case in CASES.values())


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


def test_a_method_in_a_chain_has_its_own_line():
    (reason,) = reasons_for(traced("log([9, 10]\n.slice()\n.sort())"), 0)
    assert sentences(reason, Wording())[0].startswith("Line 3 sorts")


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
