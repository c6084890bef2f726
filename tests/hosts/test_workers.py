"""Threads share one clock, race where nothing orders them, and stop the run at what is not modelled."""

import json

import pytest

from whatlogs import solve


def page(worker, main=""):
    made = f"const w = new Worker(URL.createObjectURL(new Blob([{json.dumps(worker)}])));"
    return f"{made} w.onmessage = (e) => console.log(e.data); {main}", "browser"


def node(worker, main=""):
    code = json.dumps(f"const {{ parentPort: port }} = require('worker_threads'); {worker}")
    made = f"const w = new (require('worker_threads').Worker)({code}, {{ eval: true }});"
    return f"{made} w.on('message', console.log); {main}", "node"


def busy(ms):
    return f"for (const t = Date.now(); Date.now() - t < {ms};);"


def after(ms, text):
    return f"setTimeout(() => console.log('{text}'), {ms});"


ORDERS = {
    "timers of two threads": (page(after(300, "b"), after(100, "a") + after(600, "c")), {"a b c"}),
    "timers of two threads in Node": (node(after(300, "b"), after(100, "a") + after(600, "c")), {"a b c"}),
    "a busy worker prints late": (page(busy(500) + "console.log('b')", after(200, "a")), {"a b"}),
    "a worker prints while the page is busy": (
        page(after(300, "a"), f"setTimeout(() => {{ {busy(500)} console.log('b') }}, 100)"),
        {"a b"},
    ),
    "terminate undoes the rest of a long task": (
        page(f"console.log('a'); {busy(900)} console.log('b')", "setTimeout(() => w.terminate(), 400)"),
        {"a"},
    ),
    "start-up against a timer": (page("postMessage('w')", after(30, "t")), {"w t", "t w"}),
    "start-up against a short timer": (page("postMessage('w')", after(5, "t")), {"w t", "t w"}),
    "start-up against a zero timer": (page("postMessage('w')", after(0, "t")), {"t w"}),
    "start-up against terminate": (page("console.log('w')", "setTimeout(() => w.terminate(), 10)"), {"", "w"}),
    "start-up against a later terminate": (page("console.log('w')", "setTimeout(() => w.terminate(), 40)"), {"", "w"}),
    "start-up against exit": (node("port.postMessage('w')", "setTimeout(() => process.exit(), 20)"), {"", "w"}),
    "a line against a message": (page("postMessage('m'); console.log('l')"), {"m l", "l m"}),
    "a line before a message": (page("console.log('l'); postMessage('m')"), {"l m"}),
    "a long ping-pong": (
        page(
            "onmessage = (e) => postMessage(e.data + 1)",
            "w.onmessage = ({ data }) => data < 500 ? w.postMessage(data) : console.log(data); w.postMessage(0)",
        ),
        {"500"},
    ),
    "a syntax error in a thread": (node("(", "w.on('error', (e) => console.log(e.name))"), {"SyntaxError"}),
}

REFUSED = {
    "shared memory": (page("Atomics.add([], 0, 1)"), "Atomics"),
    "an option": (("new (require('worker_threads').Worker)('', { eval: true, stdout: true })", "node"), "stdout"),
    "an endless task": (page("while (true) {}", "setTimeout(() => w.terminate(), 100)"), "while (true)"),
    "frames in a worker": (page("requestAnimationFrame(() => {})"), "requestAnimationFrame"),
}


@pytest.mark.parametrize(("puzzle", "expected"), ORDERS.values(), ids=ORDERS)
def test_lists_every_order_and_no_other(puzzle, expected):
    answer = solve(*puzzle)
    assert {" ".join(outcome.lines) for outcome in answer.outcomes} == expected, answer.message
    assert answer.complete


@pytest.mark.parametrize(("puzzle", "name"), REFUSED.values(), ids=REFUSED)
def test_stops_at_what_is_not_modelled(puzzle, name):
    answer = solve(*puzzle)
    assert not answer.outcomes
    assert name in answer.message


def test_finds_a_module_worker_by_the_url_of_its_maker(tmp_path):
    (tmp_path / "cook.js").write_text("postMessage('soup')")
    main = "new Worker(new URL('./cook.js', import.meta.url), { type: 'module' }).onmessage = e => console.log(e.data)"
    assert [outcome.lines for outcome in solve(main, "browser", files=tmp_path).outcomes] == [["soup"]]


def test_a_listening_worker_keeps_node_alive():
    (outcome,) = solve(*node("port.on('message', () => {})")).outcomes
    assert outcome.endless
