"""What Firefox does its own way, where no recorded case shows it. Real Firefox 153 printed each expected line."""

import json
from pathlib import Path

import pytest

from whatlogs import solve
from whatlogs.model.notices import Assumption, Remark
from whatlogs.model.rules import Origin
from whatlogs.model.source import Source
from whatlogs.runtimes import FIREFOX
from whatlogs.solver import Options, solve_source

TESTS = Path(__file__).parents[2]
HELPERS = """
const log = console.log, timeout = (text, delay) => setTimeout(log, delay, text);
const post = (text) => postMessage(text, '*');
const block = (ms) => { for (const start = performance.now(); performance.now() - start < ms; ); };
const task = (text, priority, delay) => scheduler.postTask(() => log(text), { priority, delay });
const { port1, port2 } = new MessageChannel();
onmessage = port1.onmessage = (event) => log(event.data);
"""
ORDERS = {
    "a timer is queued the moment it is due": ("timeout('t', 5); post('a'); block(30); post('b')", {"a t b"}),
    "a long turn of timers ends": ("setTimeout(() => { log('a'); block(10) }); post('m'); timeout('b')", {"a m b"}),
    "a posted task ends a turn": ("setTimeout(() => { log('a'); task('v') }); timeout('b'); post('m')", {"a m v b"}),
    "a cleared timer leaves its place": ("clearTimeout(timeout('a')); post('m'); timeout('b')", {"b m"}),
    "clearing a zero timeout adds no place": (
        "const a = timeout('a'); timeout('b'); port1.onmessage = () => timeout('c'); port2.postMessage(0);"
        "clearTimeout(a); post('m')",
        {"b m c"},
    ),
    "a cleared overdue timer gives up its place": (
        "const a = timeout('a', 5); timeout('b', 6); block(20); post('m'); clearTimeout(a)",
        {"m b"},
    ),
    "only a zero timeout takes that place": (
        "clearTimeout(timeout('a')); post('m'); timeout('b', 5); block(20)",
        {"m b"},
    ),
    "a delayed task races a timer": ("task('p', 'user-blocking', 30); timeout('t', 30)", {"p t", "t p"}),
    "a 1 ms timer may miss the first turn": ("timeout('0'); timeout('1', 1); post('m')", {"0 1 m", "0 m 1"}),
    "setting the first timer may take a millisecond": ("timeout('1', 1); timeout('0')", {"0 1", "1 0"}),
    "a tick loses a tie": ("const id = setInterval(log, 50, 'tick'); setTimeout(clearInterval, 100, id)", {"tick"}),
    "priorities": (
        "timeout('t'); post('m'); task('bg', 'background'); task('v'); task('ub', 'user-blocking'); timeout('u')",
        {"ub t m v u bg"},
    ),
    "a delayed task goes first once it is due": ("task('bg', 'background', 5); block(20); post('m')", {"bg m"}),
    "a worker's timers give way to its scheduler": (
        """new Worker(URL.createObjectURL(new Blob([`const seen = [], note = (text) => () => seen.push(text);
        setTimeout(note('t'));
        scheduler.postTask(note('v'));
        scheduler.postTask(note('bg'), { priority: 'background' });
        scheduler.postTask(note('ub'), { priority: 'user-blocking' });
        setTimeout(() => postMessage(seen.join(' ')), 100);`]))).onmessage = onmessage""",
        {"ub v bg t"},
    ),
    "a signal's timeout is a timer": (
        "AbortSignal.timeout(0).onabort = () => log('a'); post('m'); timeout('t')",
        {"a t m"},
    ),
    "a closed port delivers what it holds": (
        "port2.postMessage(1); port2.postMessage(2); port1.close(); timeout('t')",
        {"1 t 2"},
    ),
    "an error event names what is no error": (
        "onerror = (message) => { log(message); return true }; throw 'x'",
        {"uncaught exception: x"},
    ),
}
IS_PROMISED = {
    "timeout('a', 2); timeout('b')": False,
    "timeout('a'); timeout('b', 1)": True,
    "timeout('a'); post('m'); timeout('b')": False,
    "timeout('a'); timeout('b'); post('m')": False,
    "post('m'); timeout('a'); timeout('b')": True,
}
ASSUMPTIONS = {
    "try { btoa('中') } catch (error) { log(error.message) }": [Assumption.ERROR_WORDING],
    "try { btoa('中') } catch (error) { log(error) }": [Assumption.ERROR_WORDING],
    "try { btoa('中') } catch (error) { log(String(error)) }": [Assumption.ERROR_WORDING],
    "try { btoa('中') } catch (error) { log(error.name) }": [],
    "try { queueMicrotask(1) } catch (error) { log(error.message) }": [Assumption.ERROR_WORDING],
    "log(AbortSignal.abort().reason.message)": [],
    "postMessage(0, '*', [port2])": [Assumption.TRANSFERRED_PORT],
}
# Read from the rows of Firefox's own console.
CONSOLE = json.loads(Path(__file__).with_name("firefox_console.json").read_text("utf-8"))
CASES = sorted(
    path
    for folder in ("browser", "browser-mixes", "browser-fidelity", "dom-mixes")
    for path in (TESTS / "conformance" / folder).iterdir()
    if path.suffix != ".json"
)


@pytest.mark.parametrize(("code", "expected"), ORDERS.values(), ids=ORDERS)
def test_order(code, expected):
    assert {" ".join(outcome.lines) for outcome in solve(HELPERS + code, FIREFOX).outcomes} == expected


@pytest.mark.parametrize("code", IS_PROMISED)
def test_an_order_that_a_stall_changes_is_not_promised(code):
    solution = solve_source(Source(HELPERS + code), Options(FIREFOX))
    assert (Remark.NOT_PROMISED not in [notice.code for notice in solution.remarks]) == IS_PROMISED[code]


@pytest.mark.parametrize("code", ASSUMPTIONS)
def test_what_is_not_known_is_named(code):
    solution = solve_source(Source(HELPERS + code), Options(FIREFOX))
    assert [notice.code for notice in solution.assumptions] == ASSUMPTIONS[code]


@pytest.mark.parametrize("code", CONSOLE, ids=range(len(CONSOLE)))
def test_console(code):
    assert [outcome.lines for outcome in solve(code, FIREFOX).outcomes] == [CONSOLE[code]]


def test_no_trace_cites_a_rule_of_chromium():
    cited = set()
    for path in CASES:
        solution = solve_source(Source(path.read_text("utf-8"), path.name), Options(FIREFOX, trace=True))
        cited |= {event.rule for run in solution.runs for event in run.events if event.rule}
    assert {rule.origin for rule in cited} == {Origin.STANDARD, Origin.BROWSERS, Origin.FIREFOX}
    assert "nesting-clamp" not in cited
