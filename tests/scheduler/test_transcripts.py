"""Cells run as at a console. In these tables `«…»` marks a probe, and `«!…»` one that may throw."""

import re

import pytest

from whatlogs.model.notices import Assumption, Problem
from whatlogs.model.source import Source, Span
from whatlogs.model.transcript import Cell, Kind, Probe
from whatlogs.runtimes import BROWSER, COMPARED, NODE, NODE10, NODE_ESM
from whatlogs.solver import Options, solve_source, transcribe


def cell(marked, path="note.js"):
    def plain(text):
        return re.sub("«!?|»", "", text)

    source, probes = Source(plain(marked), path), []
    for mark in re.finditer("«(!?)(.*?)»", marked, re.DOTALL):
        start = len(plain(marked[: mark.start()]))
        probes.append(Probe(Span(source, start, start + len(mark[2])), may_throw=bool(mark[1])))
    return Cell(source.whole(), tuple(probes))


def run(text, runtime=NODE, path="note.js", **options):
    transcript = transcribe([cell(each, path) for each in text.split("\n---\n")], runtime, **options)
    assert not transcript.problem or transcript.problem.code is not Problem.INTERNAL_ERROR, transcript.problem.details
    return transcript


def results(transcript):
    """Each probe's executions in a few words. A question mark follows those that are not certain."""

    def words(execution):
        value = execution.value
        text = execution.thrown.name if execution.thrown else (value.shown or value.kind) if value else "-"
        return text + "?" * (not execution.is_certain)

    return [" ".join(map(words, executions)) for executions in transcript.executions.values()]


def first(transcript):
    return next(iter(transcript.executions.values()))[0]


@pytest.mark.parametrize("runtime", COMPARED)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("«1 + 1;» «let a = 2, b = 3» \n«a = 5»; // five", ["2", "3", "5"]),
        ("«f()»; function f() { «return 1;» }", ["1", "1"]),
        ("[1, 2].map(x => «x * 2»); for (const n of [7, 8]) «n»", ["2 4", "7 8"]),
        ("[1].map(x => (« x + 1 »))", ["2"]),
        ("«[1, 2].length»\n  .toFixed()", ["2"]),
        ("«x»; let x = 1; «x»", ["ReferenceError", "1"]),
        ("let a = 1; «a»; let a = 2; «a»; function a() {} «a.length»", ["1", "2", "0"]),
        ("let a = 1, b = 2; let a = 3; «b»; let b = 4; «b»", ["2", "4"]),
        ("let a = 1; setTimeout(() => «a»); let a = 2", ["1"]),
        ("let a = 1; «!let a = 2;» «a»", ["SyntaxError", "1"]),
        ("let f = 1; { function f() {} } «f»", ["1"]),
        ("const a = 1; «!a = 2;» «a»", ["TypeError", "1"]),
        ("«!let a = null.b;» «a»", ["TypeError", "ReferenceError"]),
        ("let a = 1; a = missing(); «a»; «a + 1»; «2»", ["unknown", "", "2"]),
        ("var a = missing(); «a === undefined»; «!a»; «a ? 1 : 2»", ["", "unknown", ""]),
        ("let a = 1\n...\n«a»\n«!1 +* 2»\n«a + 1»", ["1", "SyntaxError", "2"]),
        ("var a = 1\nvar a = { ... }\n«a»", ["unknown"]),
        ("«f()»\nfunction g( {\n  oops\nfunction f() { return 1 }", ["1"]),
        ("let a = 1\n«[a].length»\n«(a)»\n«-a»", ["1", "1", "-1"]),
        ("{ let a = 1\n«[a].length» }", ["1"]),
        ("let a = 1\n[, 1].length\nlet b = 2\n[...[1]]\n---\n«a + b»", ["3"]),
        ("«{} + []»", ["0"]),
        ("function f() { «!null.a;» «return 1» } «f()»", ["TypeError", "1", "1"]),
        ("function f() { «!null.a;» return 1 } «!f()»", ["TypeError", "TypeError"]),
        ("function f() { «!null.a;» «1» } try { f() } catch (e) { «2» }", ["TypeError", "", "2"]),
        ("async function f() { «!null.a;» «1» } f().catch(() => «2»)", ["TypeError", "", "2"]),
        ("new Promise(() => { «!null.a;» «1» }).catch(() => «2»)", ["TypeError", "", "2"]),
        ("function f() { «!throw Error();» «1» } f()", ["Error", ""]),
        ("function* g() { «const a = yield 1» } const i = g(); i.next(); i.next(4)", ["4"]),
        ("'use strict'; «!a = 1»; let b; let b; «!c = 1»", ["ReferenceError", "ReferenceError"]),
        ("let n = 0; Promise.resolve().then(() => n++); «n»; «await 5»; «n»", ["0", "5", "1"]),
        ("export const a = 1; «export default a + 1»", ["2"]),
        ("setTimeout(() => { throw Error() }); setTimeout(() => «1», 50); Promise.reject(2)", ["1"]),
        ("«1»; while (true) {}\n«2»", ["1", ""]),
        ("while (true) {}\n---\n«1»", ["1"]),
        ("const a = 1; class B {} var c = 3\n---\nconst a = 2; class B {} let c = 4; «a + c»", ["6"]),
        ("let a = 1; var b = 2\n---\nvar a = 3; var b; «a + b»", ["5"]),
        ("missing(); Array.prototype.two = 2\n---\n«[].two»", ["2"]),
        ("let a; setTimeout(() => { a = 1 }, 500)\n---\n«a»", ["1"]),
        ("setInterval(() => console.log(1), 10)\n---\nsetTimeout(() => «2», 100)", ["2"]),
        ("(function f() { Promise.resolve().then(f) })()\n---\nsetTimeout(() => «2»)", ["2"]),
        ("const a = []; a.push(missing)\n---\n«a.length»", ["unknown"]),
        ("let n = 0, i = 1; function f(i) { missing(); n++; i++ } f()\n---\n«n»; «i»", ["unknown", "1"]),
        ("async function f(n) { return n && f(n - 1) } «await f(3000)»", ["0"]),
        ("await new Promise(() => {}); var a = 1\n---\n«a»; «1»", ["unknown", "1"]),
        ("«Math.random() > 0.5 ? 1 : 1»; «+(Math.random() < 0.01)»; «2»", ["1", "0?", "2"]),
        ("const h = new Date(0).getHours(); «1»; const f = () => h; «f()»; const h = 2; «h»", ["1", "0?", "2"]),
        ("const a = []; a.push(new Date(0).getHours())\n---\n«a[0]»; «1»", ["0?", "1"]),
    ],
)
def test_what_each_probe_gives(text, expected, runtime):
    assert results(run(text, runtime)) == expected


@pytest.mark.parametrize(
    ("runtime", "text", "expected"),
    [
        (BROWSER, "var a = 1; «this.a»", ["1"]),
        (NODE, "var a = 1; «globalThis.a»; «this === module.exports»", ["undefined", "true"]),
        (BROWSER, "var await = 1; «await»", ["1"]),
        (NODE, "«Buffer.from('a')»", ["<Buffer 61>"]),
        (BROWSER, "(function f() { requestAnimationFrame(f) })()\n---\nrequestAnimationFrame(() => «1»)", ["1"]),
        (NODE, "new MessageChannel().port1.onmessage = () => {}\n---\n«1»", ["1"]),
        (NODE_ESM, "«this»", ["undefined"]),
        (NODE, "«join('a', 'b').length»; import { join } from 'node:path'", ["3"]),
        (NODE, "«require('path').join('a').length»; «alert(1)»", ["1", "ReferenceError"]),
        (NODE, "import a from 'left-pad'; «a»; «1»", ["unknown", "1"]),
        (NODE, "process.exit()\n---\n«1»", ["1"]),
        (NODE, "let n = 0; setTimeout(() => «n»); setImmediate(() => n++); «5»", None),
        (NODE, "«{ a: 1, b: 2 }»", ["{ a: 1, b: 2 }"]),
        (NODE10, "«!null?.a»; «1»", ["SyntaxError", "1"]),
    ],
)
def test_runtimes_differ(runtime, text, expected):
    assert results(run(text, runtime)) in ([expected] if expected else (["0?", "5"], ["1?", "5"]))


def test_a_repeated_declaration_runs_if_another_error_is_claimed():
    span, (probe,) = cell("let a; «!let a = null.b»")
    transcript = transcribe([Cell(span, (probe._replace(error="TypeError"),))], NODE)
    assert results(transcript) == ["TypeError"]


def test_options():
    assert results(run("«a = 1»", strict=True)) == ["ReferenceError"]
    assert results(run("let a: number = 1\n...\n«a as number»", path="note.ts")) == ["1"]
    assert results(run("«document.body.children.length»", BROWSER, page=Source("<p></p><p></p>"))) == ["2"]


def test_prints_belong_to_the_statements_that_led_to_them():
    text = "console.log(0)\n---\nfunction f(a) { alert(a) }\n«f([1])»;\n«setTimeout(f, 0, 2)»; «await 0»; f(3)"
    transcript = run(text, BROWSER)
    (call,), (timer,), (wait,) = transcript.executions.values()
    assert [each.text for each in transcript.prints] == ["1", "3", "2"]
    assert [span.text for span in call.prints[0].calls] == ["alert(a)", "f([1])"]
    assert call.prints[0].arguments[0].kind is Kind.ARRAY
    assert (timer.prints, [each.position for each in timer.later_prints], wait.later_prints) == ([], [2], [])


def test_failures_are_listed():
    transcript = run("null.a;\n...\nnew WeakRef({}).x.y;\nsetTimeout(() => { throw 1 })\nprompt()", BROWSER)
    assert (transcript.errors[0][0].text, transcript.errors[0][1].name) == ("null.a;", "TypeError")
    assert (transcript.errors[-1][0].text, transcript.errors[-1][1].shown) == ("setTimeout(() => { throw 1 })", "1")
    assert [transcript.skipped[0].text, transcript.skipped[-1].text] == ["...", "prompt()"]


def test_a_snapshot_is_of_its_moment():
    value = first(run("const a = [1, , new Map([[2, 3]])]; a.b = a; «a»; a.pop()")).value
    assert [item.kind for item in value.items] == [Kind.NUMBER, Kind.HOLE, Kind.MAP]
    assert [(key, each.kind) for key, each in value.properties] == [("b", Kind.UNKNOWN)]
    promise = first(run("«Promise.resolve(1).then(n => n + 1)»"))
    assert (promise.value.primitive, promise.settled.items[0].primitive) == ("pending", 2)
    assert results(run("let n = 0; «({ get a() { n++ }, toString() { n++ } })»; «n»"))[1] == "0"
    assert results(run("let n = 0; «new Proxy({}, { ownKeys() { n++ } })»; «n»"))[1] == "0"
    counter = first(run("let n = 1; «n++»"))
    assert (counter.value.primitive, counter.updated.primitive) == (1, 2)


def test_limits():
    transcript = run("for (let i = 0; i < 500; i++) «i»; «Array(5000).fill(0)»; setInterval(() => console.log(1))")
    often, large = transcript.executions
    assert (len(transcript.executions[often]), transcript.ran_more_often) == (100, {often})
    assert transcript.executions[large][0].value.kind is Kind.UNKNOWN
    assert transcript.cut_off


def test_doubts_name_only_what_mattered():
    assert [doubt.code for doubt in run("«Math.random()»; «Date.now() > 0»").doubts] == [Assumption.RANDOM]


@pytest.mark.parametrize("runtime", COMPARED)
def test_a_puzzle_continues_its_context(runtime):
    earlier = [
        "let a = 1; const b = 2; console.log('no'); missing(); setInterval(() => console.log('no'))",
        "var c = 3",
    ]
    options = Options(runtime, context=tuple(Source(each).whole() for each in earlier), trace=True)
    solution = solve_source(Source("const a = 5; setTimeout(() => console.log(a + b + c), 20)"), options)
    assert [(each.outcome.lines, each.outcome.uncaught) for each in solution.runs] == [(["10"], [])]
    assert (solution.complete, solution.remarks) == (True, [])
