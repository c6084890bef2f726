"""Frames, idle time and the network: which orders they allow, and what is said about the unknown."""

import pytest

from whatlogs import solve
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices, Variation
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER
from whatlogs.scheduler import running

PRELUDE = """
const [a, b, c] = [...'abc'].map((text) => () => console.log(text)), after = (ms, f) => setTimeout(f, ms);
const frame = requestAnimationFrame, idle = requestIdleCallback, log = console.log;
const block = (ms) => { const end = performance.now() + ms; while (performance.now() < end); };
"""
# The likeliest order, then the others.
ORDERS = {
    "a frame among zero timeouts": ("after(0, a); frame(b); after(0, c)", "bac abc acb"),
    "a frame against a far timer": ("after(100, a); frame(b)", "ba"),
    "a frame's own timeout precedes the next frame": ("frame(() => { frame(a); after(0, b) })", "ba"),
    "even after a slow frame": ("frame(() => { after(0, b); frame(a); block(140) })", "ba"),
    "a frame follows a long task": ("after(0, a); frame(b); block(140)", "ba"),
    "unless it is asked for at the end": ("after(0, a); block(140); frame(b)", "ab ba"),
    "a frame clears a timer that could have run": ("const id = after(10, a); frame(() => b(clearTimeout(id)))", "b ab"),
    "an overdue frame precedes due timers": ("after(5, a); after(0, b); frame(c); block(40)", "cba bca"),
    "and idle time": ("idle(a); frame(b); block(40)", "ba"),
    "idle time has just missed a frame": ("idle(() => { frame(a); after(0, b) })", "ba ab"),
    "idle time against a frame": ("idle(a); frame(b)", "ba ab"),
    "idle time never precedes a ready task": ("idle(a); after(0, b); after(0, c)", "bca"),
    "idle time against a short timer": ("idle(a); after(30, b); after(100, c)", "abc bac"),
    "a response against any timer": ("fetch('/').then(a); after(1000, b)", "ab ba"),
    "a response follows the tasks of its request": ("fetch('/').then(a); after(0, b)", "ba"),
    "two responses": ("fetch('/').then(a); fetch('/').then(b)", "ab ba"),
    "a body follows its response": ("fetch('/').then((r) => { r.text().then(b); a() })", "ab"),
    "an XHR can time out": (
        "const x = new XMLHttpRequest(); x.open('GET', '/'); x.timeout = 500; x.onload = a; x.ontimeout = b; x.send()",
        "a b",
    ),
    "a broadcast against a short timer": (
        "new BroadcastChannel('x').onmessage = a; new BroadcastChannel('x').postMessage(1); after(2, b)",
        "ab ba",
    ),
}
NO_RIVALS = {
    "an animation": "(function go(n) { a(); if (n) frame(() => go(n - 1)) })(100)",
    "a frame and its own tasks": "frame(() => after(0, () => after(0, a)))",
    "requests in turn": "(async () => { for (let i = 0; i < 5; i++) a(await (await fetch('/')).json()) })()",
    "immediate tasks": "onmessage = a; after(0, () => postMessage(1)); postMessage(2); scheduler.postTask(b)",
    "timers of one task": "after(1, a); after(3, b); after(9, c)",
}
# Whether a stall changes the output.
STALLS = {
    "a nested timer 10 ms ahead": ("after(50, () => after(50, a)); after(110, b)", True),
    "a nested timer 50 ms ahead": ("after(50, () => after(50, a)); after(150, b)", False),
    "a nested timer behind": ("after(50, () => after(50, a)); after(90, b)", False),
    "a nested zero 10 ms ahead": ("after(0, () => after(0, a)); after(10, b)", True),
    "a timer just past a frame's window": ("frame(a); after(25, b)", True),
}
BODIES = {
    "text": ("fetch('/').then((r) => r.text()).then(log)", ["{}"]),
    "a member": ("fetch('/').then((r) => r.json()).then((user) => log(`hi ${user.name}`))", ["hi <body.name>"]),
    "a synchronous XHR": (
        "const x = new XMLHttpRequest(); x.open('GET', '/', false); x.onload = a; x.send(); log(x.responseText)",
        ["a", "{}"],
    ),
}
STOPS = {
    "a branch on a body": ("fetch('/').then((r) => r.json()).then((data) => data.ok && a())", "body.ok"),
    "parsing a body": ("fetch('/').then((r) => r.text()).then(JSON.parse).catch(a)", "body"),
    "a response's headers": ("fetch('/').then((r) => log(r.headers.has('etag')))", "response.headers"),
    "another scheme": ("fetch('data:,1')", "data:"),
    "confirm": ("if (confirm('?')) a()", "confirm()"),
    "prompt": ("log(prompt('?'))", "prompt()"),
    "going back from the first entry": ("history.back()", "history.go(-1)"),
    "two traversals at once": (
        "for (n of [1, 2]) history.pushState(n, ''); history.back(); history.back()",
        "history.go",
    ),
    "an absolute URL in the history": ("history.pushState(1, '', 'https://example.com/')", "history.pushState"),
    "a navigation": ("location.href = '/next'", "location.href"),
    "a branch on the browser": ("if (navigator.userAgent.includes('Chrome')) a()", "navigator.userAgent"),
    "a named origin": ("postMessage(1, 'https://example.com')", "location.origin"),
}


def run(code, deviations=()):
    choices = Choices(deviations)
    result = running.run(Puzzle(Source(PRELUDE + code), BROWSER, is_module=False), choices, traced=False)
    assert result.refusal is None
    assert result.outcome.lines
    return result.outcome.lines, list(choices.proposals)


@pytest.mark.parametrize(("code", "orders"), ORDERS.values(), ids=ORDERS)
def test_lists_the_orders(code, orders):
    found = ["".join(outcome.lines) for outcome in solve(PRELUDE + code, "browser").outcomes]
    assert found[0] == orders.split()[0]
    assert sorted(found) == sorted(orders.split())


@pytest.mark.parametrize("code", NO_RIVALS.values(), ids=NO_RIVALS)
def test_proposes_no_race_without_a_rival(code):
    assert [each for each in run(code)[1] if each.variation is not Variation.STALL] == []


@pytest.mark.parametrize(("code", "changes"), STALLS.values(), ids=STALLS)
def test_one_stall_upsets_only_a_small_margin(code, changes):
    usual, proposals = run(code)
    stalls = [each for each in proposals if each.variation is Variation.STALL]
    assert any(run(code, [stall])[0] != usual for stall in stalls) == changes


@pytest.mark.parametrize(("code", "lines"), BODIES.values(), ids=BODIES)
def test_a_body_prints_as_a_placeholder(code, lines):
    answer = solve(PRELUDE + code, "browser")
    assert [outcome.lines for outcome in answer.outcomes] == [lines]
    assert answer.assumptions


@pytest.mark.parametrize(("code", "named"), STOPS.values(), ids=STOPS)
def test_stops_at_what_it_cannot_know(code, named):
    answer = solve(PRELUDE + code, "browser")
    assert not answer.outcomes
    assert named in answer.message


@pytest.mark.parametrize(("api", "is_doubted"), [("requestIdleCallback", True), ("setTimeout", False)])
def test_idle_time_after_a_click_is_not_promised(api, is_doubted):
    handler = f"{api}(() => console.log(1)); setTimeout(console.log, 500, 2)"
    page = f"<!-- @click button -->\n<button onclick='{handler}'>go</button>"
    answer = solve(page, "browser", path="page.html")
    assert [outcome.lines for outcome in answer.outcomes] == [["1", "2"]]
    assert bool(answer.remarks) == is_doubted


def test_the_prelude_is_an_earlier_script():
    prelude = "const say = (text) => console.log(text); setTimeout(say, 0, 'timer'); queueMicrotask(() => say('first'))"
    assert [each.lines for each in solve("say('puzzle')", prelude=prelude).outcomes] == [["first", "puzzle", "timer"]]
