"""Iterations, the names of jobs, listeners, awaits and variables, as the trace and the stepper tell them."""

import pytest

from whatlogs.events import Called, Printed
from whatlogs.model.source import Source
from whatlogs.render.moments import Moments
from whatlogs.render.walkthrough.builder import walk_through
from whatlogs.render.wording import Wording
from whatlogs.runtimes import runtime_named
from whatlogs.solver import Options, solve_source


def run_of(code, runtime="browser"):
    return solve_source(Source(code), Options(runtime_named(runtime), trace=True)).runs[0]


def moments_of(code, runtime="browser"):
    return Moments(run_of(code, runtime).events, Wording()).all


def printing(code, runtime="browser"):
    return [moment for moment in moments_of(code, runtime) if isinstance(moment.event, Printed)]


@pytest.mark.parametrize("runtime", ["node", "node-esm", "node10"])
def test_in_node_an_iteration_is_a_pass_through_the_phases(runtime):
    code = """const log = () => console.log(1); log()
        setTimeout(() => { log(); setImmediate(log); setImmediate(() => { log(); setImmediate(log) }) }, 5)"""
    found = [(moment.iteration, moment.phase) for moment in printing(code, runtime)]
    assert found == [(0, None), (1, "timers"), (1, "check"), (1, "check"), (2, "check")]


def test_short_tasks_of_one_phase_are_no_long_task():
    code = "function f() { const end = Date.now() + 30; while (Date.now() < end); } setImmediate(f); setImmediate(f)"
    titles = [each.title for each in walk_through(run_of(code, "node").events, Wording()).iterations]
    assert (len(titles), "long task" in titles[1]) == (2, False)


NAMES = {
    "its own arguments": ("async function f(n) { await 0; console.log(n) } f(1); f(2)", "rest of f(2)"),
    "a call further out": (
        "async function f(g) { await 0; await 0; g() } const add = n => f(() => console.log(n)); add(1); add(2)",
        "rest of f · add(2)",
    ),
    "a loop's own variable": ("for (let i = 0; i < 2; i++) setTimeout(() => console.log(i))", "callback · i = 1"),
    "not a shared variable": ("for (var i = 0; i < 2; i++) setTimeout(() => console.log(i))", "setTimeout callback"),
    "not an only job": ("async function f(n) { await 0; console.log(n) } f(1)", "rest of f"),
}


@pytest.mark.parametrize(("code", "name"), NAMES.values(), ids=NAMES)
def test_jobs_from_one_place_are_told_apart(code, name):
    assert printing(code)[-1].stack.names[-1].endswith(f"{name}›")


def test_listeners_are_named_with_their_element_and_phase():
    code = """const inner = document.body.appendChild(document.createElement('p')), f = () => {}
        for (const on of [document, inner]) for (const capture of [false, true]) on.addEventListener("x", f, capture)
        inner.dispatchEvent(new Event('x', {bubbles: true}))"""
    heard = [event.listening[1:3] for event in run_of(code).events if isinstance(event, Called)]
    assert heard == [("document", "capture"), ("p", "target"), ("p", "target"), ("document", "bubble")]


def test_an_await_is_told_before_its_function_leaves_and_resuming_is_no_call():
    moments = moments_of("async function f() { await 0; console.log(1) } f()")
    told = [(moment.what.split()[0], moment.stack.total) for moment in moments[1:4]]
    assert told == [("calls", 2), ("await", 2), ("f", 1)]
    assert sum("calls" in moment.what for moment in moments) == 1


VARIABLES = {
    "a shared var": ("for (var i = 0; i < 3; i++) setTimeout(() => console.log(i))", [("i", "3", "top")]),
    "a let per round": ("for (let i = 0; i < 3; i++) setTimeout(() => console.log(i))", [("i", "0", "closure")]),
    "shadowing": ("let a = 1; function f(a) { console.log(a) } f([1, {}])", [("a", "[1, {…}]", "local")]),
    "a default": ("function f(a = 2) { console.log(a) } f()", [("a", "2", "local")]),
    "the dead zone": ("{ console.log(1); let b }", [("b", None, "block")]),
    "no getter or trap runs": (
        "const o = {get x() { throw 1 }}, p = new Proxy({}, new Proxy({}, {get() { throw 1 }})); console.log(1)",
        [("o", "{x: (…)}", "top"), ("p", "Proxy", "top")],
    ),
}


@pytest.mark.parametrize("runtime", ["browser", "node", "node-esm"])
@pytest.mark.parametrize(("code", "names"), VARIABLES.values(), ids=VARIABLES)
def test_the_variables_of_a_moment(code, names, runtime):
    assert list(printing(code, runtime)[0].variables.names) == names


def test_an_await_shows_the_variables_of_the_function_that_it_pauses():
    moments = moments_of("({n: 1, async f(a) { { let b = 2; await 0 } }}).f(1)")
    seen = next(moment.variables for moment in moments if moment.what.startswith("await"))
    assert (seen.this, [each.name for each in seen.names]) == ("{n: 1, f: ƒ}", ["b", "a"])


def test_variables_are_bounded():
    seen = printing("let " + ", ".join(f"v{n} = Array(99).fill(0)" for n in range(20)) + "; console.log(1)")[
        0
    ].variables
    assert (len(seen.names), seen.more, seen.names[0].value) == (12, 8, "[0, 0, 0, 0, …]")


def test_a_surprising_line_gets_its_reason_and_the_rule_only_once():
    run = run_of("console.log('hi'); console.log(a); console.log(b); var a = 1, b = 2")
    [iteration] = walk_through(run.events, Wording(), run).iterations
    dull, first, second = (row.note for row in iteration.steps[0].rows)
    assert (dull, bool(first.lesson), second.lesson) == (None, True, None)
    assert Moments(run.events, Wording(), run).all[2].why.startswith(first.text)
