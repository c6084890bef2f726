import pytest

from whatlogs.model.source import Source
from whatlogs.render.summary import short_answer
from whatlogs.render.wording import Wording
from whatlogs.solver import Options, solve_source

NAP = "const nap = () => new Promise(done => setTimeout(done, 50));"
FOR_EACH, LOOP, RETURN, SIBLING = "does not wait", "whole loop", "without await", "second handler"
CASES = [
    (FOR_EACH, True, "[1, 2].forEach(async n => { await nap(); log(n) }); log(3)"),
    (FOR_EACH, False, "[1, 2].forEach(n => setTimeout(() => log(n))); log(3)"),
    (LOOP, True, "(async () => { for (const n of [1, 2]) { await nap(); log(n) } })()"),
    (LOOP, False, "async function f(n) { await nap(); log(n); if (n) f(n - 1) } f(2)"),
    (LOOP, False, "async function f(n) { await nap(); log(n) } for (const n of [1, 2]) f(n)"),
    (RETURN, True, "(async () => { try { return Promise.reject(1) } catch { log(2) } })().catch(e => log(e))"),
    (RETURN, False, "(async () => { try { return await Promise.reject(1) } catch { log(2) } })()"),
    (RETURN, False, "(async () => { try { return Promise.resolve(1) } catch {} })().then(v => log(v))"),
    (SIBLING, True, "Promise.resolve().then(() => { throw 1 }, () => log(2)).catch(e => log(e))"),
    (SIBLING, True, "function a() { throw 1 } Promise.resolve().then(a, () => log(2)).catch(e => log(e))"),
    (SIBLING, False, "Promise.resolve().then(() => { throw 1 }, null).catch(e => log(e))"),
    (SIBLING, False, "Promise.reject().then(() => log(2), () => { throw 1 }).catch(e => log(e))"),
]


def traps(code, language="en"):
    solution = solve_source(Source(NAP + code.replace("log(", "console.log("), "a.js"), Options(trace=True))
    return [point for point in short_answer(solution, Wording(language)) if point.kind == "trap"]


@pytest.mark.parametrize(("phrase", "is_named", "code"), CASES)
def test_a_mistake_about_waiting_is_named_only_where_it_is_made(phrase, is_named, code):
    assert any(phrase in trap.text for trap in traps(code)) == is_named
    assert all(trap.text.startswith(("考点", "说明")) for trap in traps(code, "zh"))


def test_a_value_trap_does_not_hide_an_order_trap():
    code = "for (var i = 0; i < 2; i++) setTimeout(() => log(i)); Promise.resolve().then(() => log('a'))"
    assert [trap.rule for trap in traps(code)] == ["closure-shares-variable", "microtasks-before-tasks"]


SEQUELS = {
    "new Promise((r) => r(log(1))).then(() => log(2)); setTimeout(() => log(3)); log(4)": [
        "executor-is-synchronous",
        "microtasks-before-tasks",
    ],
    "(async () => { await Promise.resolve().then(() => log(1)); log(2) })()": ["await-suspends"],
    "Promise.resolve().then(() => new Promise((r) => setTimeout(r))).then(() => log(1))": ["adopting-a-promise"],
    "Promise.reject().then(() => log(1), () => log(2)).catch(() => log(3))": ["errors-become-rejections"],
    "Promise.resolve().then(() => log(1), () => log(2)).catch(() => log(3))": [],
}


@pytest.mark.parametrize(("code", "rules"), SEQUELS.items())
def test_what_comes_after_the_script_is_named_too(code, rules):
    assert [trap.rule for trap in traps(code)] == rules


def test_a_second_value_trap_is_told_if_it_is_surprising():
    code = "for (var i = 0; i < 2; i++) setTimeout(() => log(i)); for (let j = 0; j < 2; j++) setTimeout(() => log(j))"
    assert [trap.rule for trap in traps(code)] == ["closure-shares-variable", "let-per-iteration"]


@pytest.mark.parametrize(("handler", "is_named"), [("log('a')", True), ("{ log('a'); throw 1 }", False)])
def test_a_catch_that_lets_the_chain_go_on(handler, is_named):
    code = f"Promise.reject().catch(() => {handler}).then(() => log('b'), () => log('c'))"
    assert any("the chain goes on" in trap.text for trap in traps(code)) == is_named
