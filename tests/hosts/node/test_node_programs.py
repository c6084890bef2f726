"""Programs with one possible output, as Node 24 and Node 10 print it."""

import pytest

from whatlogs import solve

PRELUDE = """
const log = console.log, say = (text) => () => log(text), tick = process.nextTick;
const then = (f) => Promise.resolve().then(f);
const block = (ms) => { const start = Date.now(); while (Date.now() - start < ms); };
const attempt = (f) => { try { f() } catch (error) { log(String(error)) } };
"""
ALL = "node node-esm node10"
CHAIN = "let p = Promise.resolve(); for (let i = 1; i < 9; i++) p = p.then(say(i));"

# The code, then for each group of runtimes the lines joined by `|`, with `!` before an uncaught error.
PROGRAMS = {
    "ticks precede microtasks, except after a module's body": (
        "then(say('p')); tick(say('t'))",
        {"node node10": "t|p", "node-esm": "p|t"},
    ),
    "a tick from a microtask waits for all microtasks": (
        "setImmediate(() => then(() => { tick(say('t')); then(say('p')) }))",
        {ALL: "p|t"},
    ),
    "queueMicrotask shares the promise queue": (
        "then(say('a')); queueMicrotask(say('b')); then(say('c'))",
        {"node node-esm": "a|b|c", "node10": "!ReferenceError: queueMicrotask is not defined"},
    ),
    "Node 10 drains after all immediates": (
        "setImmediate(() => { log('a'); tick(say('t')) }); setImmediate(say('b'))",
        {"node node-esm": "a|t|b", "node10": "a|b|t"},
    ),
    "Node 10 drains after each list": (
        "const a = () => { log('a'); then(say('p')) };"
        "setTimeout(a, 5); setTimeout(say('b'), 5); setTimeout(say('c'), 20); block(50)",
        {"node node-esm": "a|p|b|c", "node10": "a|b|p|c"},
    ),
    "Node 10 awaits slowly": (
        "(async () => { await Promise.resolve(); log('a') })(); then(say(1)).then(say(2)).then(say(3))",
        {"node node-esm": "a|1|2|3", "node10": "1|2|a|3"},
    ),
    "an immediate beats a timeout made in a timer": (
        "setTimeout(() => { setTimeout(say('t')); setImmediate(say('i')) })",
        {ALL: "i|t"},
    ),
    "a nested immediate waits for the timers phase": (
        "setImmediate(() => { setImmediate(say('i')); setTimeout(say('t')); block(10) })",
        {ALL: "t|i"},
    ),
    "a list runs all its due timers": (
        "setTimeout(say('a'), 20); setTimeout(say('b'), 50); block(60); setTimeout(say('c'), 20); block(40)",
        {ALL: "a|c|b"},
    ),
    "odd delays are 1 ms": (
        "setTimeout(say('a'), 1); setTimeout(say('b'), 0); setTimeout(say('c'), '1'); setTimeout(say('d'), null)",
        {ALL: "a|b|c|d"},
    ),
    "an interval runs until it is cleared": (
        "let n = 0; const t = setInterval((x) => { if (++n == 2) clearInterval(t); log(x + n) }, 5, 'run')",
        {ALL: "run1|run2"},
    ),
    "clearing stops a callback of the running batch": (
        "setImmediate(() => clearImmediate(b)); const b = setImmediate(say('b')); setImmediate(say('c'))",
        {ALL: "c"},
    ),
    "a timer can be cleared by its number": (
        "clearTimeout(+setTimeout(say('a'), 5))",
        {"node node-esm": "", "node10": "a"},
    ),
    "refresh restarts the countdown": (
        "const t = setTimeout(say('a'), 100); setTimeout(() => t.refresh(), 60); setTimeout(say('b'), 130)",
        {ALL: "b|a"},
    ),
    "unreferenced timers do not keep the process alive": (
        "setTimeout(say('a'), 10).unref(); setTimeout(say('b'), 50); setInterval(say('c'), 500).unref()",
        {ALL: "a|b"},
    ),
    "an uncaught error drops all pending work": (
        "setImmediate(() => { then(say('p')); throw new Error('x') }); setImmediate(say('i'))",
        {ALL: "!Error: x"},
    ),
    "an unhandled rejection is judged after the drain": (
        "Promise.reject(new Error('x')); tick(say('t')); setImmediate(say('i'))",
        {"node node-esm": "t|!Error: x", "node10": "t|i"},
    ),
    "a tick can still handle a rejection": (
        "const p = Promise.reject(1); then(() => tick(() => p.catch(log)))",
        {ALL: "1"},
    ),
    "a module's error lets four rounds of microtasks run": (
        CHAIN + "throw new Error('x')",
        {"node node10": "!Error: x", "node-esm": "1|2|3|4|!Error: x"},
    ),
    "after a top-level await it is five rounds": (
        "await null;" + CHAIN + "throw new Error('x')",
        {"node-esm": "1|2|3|4|5|!Error: x"},
    ),
    "stdout.write prints at once and calls back in a tick": (
        "process.stdout.write('a', say('c')); process.stdout.write('b\\n')",
        {ALL: "ab|c"},
    ),
    "a callback must be a function": (
        "attempt(() => setTimeout('f()'))",
        {
            "node node-esm": 'TypeError [ERR_INVALID_ARG_TYPE]: The "callback" argument must be of type function. '
            "Received type string ('f()')",
            "node10": "TypeError [ERR_INVALID_CALLBACK]: Callback must be a function",
        },
    ),
    "CommonJS wraps the file": (
        "log([this === module.exports, require.main === module, require('timers').setTimeout === setTimeout].join())",
        {"node node10": "true,true,true"},
    ),
    "builtins can be imported": (
        "import p, { nextTick } from 'node:process'; log(p === global.process, nextTick === tick, this)",
        {"node-esm": "true true undefined"},
    ),
}
CASES = [
    pytest.param(code, runtime, expected, id=f"{name} ({runtime})")
    for name, (code, outputs) in PROGRAMS.items()
    for runtimes, expected in outputs.items()
    for runtime in runtimes.split()
]


@pytest.mark.parametrize(("code", "runtime", "expected"), CASES)
def test_program(code, runtime, expected):
    answer = solve(PRELUDE + code, runtime=runtime)
    printed = ["|".join([*each.lines, *(f"!{error}" for error in each.uncaught)]) for each in answer.outcomes]
    assert printed == [expected], answer.message


@pytest.mark.parametrize("specifier", ["inspector", "lodash", "./other.js"])
def test_other_modules_stop_the_run(specifier):
    answer = solve(f"try {{ require('{specifier}') }} catch {{}}", runtime="node")
    assert not answer.outcomes
    assert specifier in answer.message


def test_a_timeout_prints_its_fields():
    lines = solve("console.log(setTimeout(function f() {}, 5, 1))", runtime="node").outcomes[0].lines
    assert lines[:4] == ["Timeout {", "  _idleTimeout: 5,", "  _idlePrev: [TimersList],", "  _idleNext: [TimersList],"]
    assert lines[5:7] == ["  _onTimeout: [Function: f],", "  _timerArgs: [Array],"]
