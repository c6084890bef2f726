import json

import pytest

from whatlogs.cli import main

LOGGERS = "const [a, b] = ['a', 'b'].map(name => () => console.log(name)), p = Promise.resolve();\n"

# In each, a is printed before b.
REASONS = {
    "one job": ("a(); b()", "Both are printed by the script"),
    "an executor": ("new Promise(a); b()", "[executor-is-synchronous]"),
    "a callback": ("p.then(b); a()", "[run-to-completion]"),
    "an await": ("(async () => { await 0; b() })(); a()", "[await-suspends]"),
    "a microtask and a task": ("setTimeout(b); p.then(a)", "[microtasks-before-tasks]"),
    "hops": ("p.then(() => {}).then(b); p.then(a)", "a chain of 1 ends before one of 2"),
    "adoption": ("p.then(() => p).then(b); p.then(() => {}).then(a)", "[adopting-a-promise]"),
    "equal chains": ("p.then().then(a); p.then().then(b)", "each takes 2 hops"),
    "one promise": ("const q = p.then(); q.then(a); q.then(b)", "[settling-queues-handlers]"),
    "a resolve in a timer": ("new Promise(r => setTimeout(r, 50)).then(a); setTimeout(b, 90)", "is due at 50 ms"),
    "equal deadlines": ("setTimeout(a, 50); setTimeout(b, 50)", "Both are due at 50 ms"),
    "a tick": ("p.then(b); process.nextTick(a)", "[ticks-before-microtasks]"),
    "a tick from a microtask": ("p.then(() => { process.nextTick(b); p.then(a) })", "[ticks-wait-for-microtasks]"),
    "a module": ("import 'fs'; process.nextTick(b); p.then(a)", "[module-is-a-microtask]"),
    "phases": ("setTimeout(() => { setTimeout(b); setImmediate(a) })", "[immediate-in-check-phase]"),
    "a race": ("setTimeout(b); setImmediate(a)", "It is a race"),
    "Node 10": ("// @runtime node10\nsetImmediate(() => p.then(b)); setImmediate(a)", "[node10-drains-per-batch]"),
    "a priority": ("setTimeout(b); scheduler.postTask(a, { priority: 'user-blocking' })", "[task-priority]"),
    "a distant timer": ("setTimeout(b, 900); setImmediate(a)", "it is due at 900 ms"),
    "a read": ("require('fs').readFile(__filename, b); setImmediate(a)", "is not ready yet"),
    "idle time": ("requestIdleCallback(b); setTimeout(a)", "[idle-waits]"),
    "one async call": ("(async () => { a(); b() })()", "No queue is involved."),
    "a microtask between listeners": (
        "// @click body\ndocument.body.onclick = () => { a(); p.then(b) }; document.onclick = () => {}",
        "runs inside that task, but only afterwards",
    ),
    "a microtask from each listener": (
        "// @click body\ndocument.body.onclick = () => p.then(a); document.onclick = () => p.then(b)",
        "has not been queued yet",
    ),
    "a timer set after slow output": ("a(); setTimeout(b); process", "which waits 1 ms from"),
    "random delays": ("setTimeout(a, Math.random() * 99); setTimeout(b, Math.random() * 99)", "In the example below"),
    "a real click": (
        "// @click body\ndocument.body.onclick = () => p.then(a); document.onclick = b",
        "[microtasks-between-listeners]",
    ),
}


@pytest.fixture
def why(tmp_path, capsys):
    def run(code, first="a", second="b", status=0, language="en"):
        (tmp_path / "a.js").write_text(LOGGERS + code)
        with pytest.raises(SystemExit) as exit:
            main(["why", str(tmp_path / "a.js"), first, second, "--lang", language])
        assert exit.value.code == status
        return " ".join("".join(capsys.readouterr()).split())

    return run


@pytest.mark.parametrize(("code", "expected"), REASONS.values(), ids=REASONS)
def test_names_what_decides(why, code, expected):
    assert expected in why(code)
    assert "先于" in why(code, language="zh")


def test_corrects_the_question(why):
    assert why("b(); a()").startswith('It is the other way round: "b" is printed before "a".')


def test_lines_can_be_named_by_position(why):
    assert why("a(); p.then(a)", "#1", "#2").startswith('"a" (#1) is printed before "a" (#2).')


def test_a_long_chain_is_cut_short(why):
    page = why("let q = p; for (let i = 0; i < 5000; i++) q = q.then(); q.then(b); p.then(a)")
    assert "5,001 microtask hops" in page
    assert len(page) < 1500


def test_a_line_that_is_not_printed_lists_those_that_are(why):
    assert "#1 a #2 b" in why("a(); b()", "a", "c", status=2)


def test_names_the_phases_of_two_listeners(why):
    said = why("addEventListener('click', b); addEventListener('click', a, true); document.body.click()")
    assert "window in the capture phase before the listener on window in the bubbling phase" in said
    assert "[capture-then-bubble]" in said


def test_two_dispatches_are_not_one_path(why):
    code = "addEventListener('click', a, { once: true }); document.onclick = () => {}; document.body.click();"
    assert "[capture-then-bubble]" not in why(code + "addEventListener('click', b, true); document.body.click()")


@pytest.fixture
def why_one(tmp_path, capsys):
    def run(code, *arguments, status=0):
        (tmp_path / "a.js").write_text(code)
        with pytest.raises(SystemExit) as exit:
            main(["why", str(tmp_path / "a.js"), *arguments, "--lang", "en"])
        assert exit.value.code == status
        return " ".join("".join(capsys.readouterr()).split())

    return run


@pytest.mark.parametrize(
    ("code", "line", "expected"),
    [
        ("console.log('a')", "a", "It is printed synchronously"),
        ("queueMicrotask(() => console.log('b')); console.log('a')", "#2", "by a microtask, after the synchronous"),
        ("setTimeout(() => console.log('a'))", "a", "in a later task: the setTimeout on line 1"),
        ("setTimeout(() => console.log('a')); setImmediate(() => console.log('b'))", "a", "not guaranteed"),
        ("console.log('error')", "error", '"error" is output #1'),
        ("console.log('error');\nnull.x", "error", "It is thrown on line 2"),
    ],
)
def test_explains_one_line(why_one, code, line, expected):
    assert expected in why_one(code, line)


def test_says_when_there_is_no_error(why_one):
    assert "There is no uncaught error" in why_one("console.log(1)", "error", status=2)


def test_json_keeps_the_rule_of_the_order_apart_from_those_of_the_value(why_one):
    found = json.loads(why_one("setTimeout(() => console.log('b')); console.log('a')", "b", "--json"))
    assert (found["rules"], found["order_rule"]) == ([], "run-to-completion")
