"""The events of a run in Node, and the rules attached to them."""

import pytest

from whatlogs.events import Cancelled, Ended, Exited, Queued, Started, Waiting
from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.source import Source
from whatlogs.runtimes import runtime_named
from whatlogs.scheduler import running

PRELUDE = """
const f = () => {}, tick = process.nextTick, then = (g) => Promise.resolve().then(g);
const block = (ms) => { const start = Date.now(); while (Date.now() - start < ms); };
"""


def events_of(code, runtime="node"):
    run = running.run(Puzzle(Source(PRELUDE + code), runtime_named(runtime), is_module=False), Choices(), traced=True)
    assert run.refusal is None
    return run.events


# For each rule: a runtime, code that it decides, and like code that it does not.
RULES = {
    "ticks-before-microtasks": ("node", "then(f); tick(f)", "tick(f)"),
    "ticks-wait-for-microtasks": ("node", "then(() => tick(f)); then(f)", "then(() => tick(f))"),
    "module-is-a-microtask": ("node-esm", "tick(f); then(f)", "then(f)"),
    "zero-delay-is-one": ("node", "setTimeout(f, 0); setImmediate(f)", "setTimeout(f, 0)"),
    "timer-list-per-delay": (
        "node",
        "setTimeout(f, 5); setTimeout(f, 10); block(20); setTimeout(f, 5); block(20)",
        "setTimeout(f, 5); setTimeout(f, 10)",
    ),
    "timers-by-deadline": ("node", "setTimeout(f, 10); setTimeout(f, 5)", "setTimeout(f, 5); setTimeout(f, 10)"),
    "interval-rearms": (
        "node",
        "let n = 0, t = setInterval(() => n++ && clearInterval(t))",
        "let t = setInterval(() => clearInterval(t))",
    ),
    "nested-immediate-waits": ("node", "setImmediate(() => setImmediate(f))", "setImmediate(f)"),
    "node10-drains-per-batch": (
        "node10",
        "setImmediate(() => tick(f)); setImmediate(f)",
        "setImmediate(f); setImmediate(() => tick(f))",
    ),
    "pool-threads-are-few": (
        "node",
        *(f"for (let i = 0; i < {count}; i++) require('fs').stat('.', f)" for count in (5, 4)),
    ),
    "uncaught-error-exits": ("node", "setTimeout(f); throw 1", "throw 1"),
    "unhandled-rejection-exits": ("node", "setTimeout(f); Promise.reject(1)", "Promise.reject(1)"),
    "node10-rejection-warns": ("node10", "Promise.reject(1)", "Promise.reject(1).catch(f)"),
}


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_shows_only_where_it_decides(rule):
    runtime, decided, undecided = RULES[rule]
    assert rule in {event.rule for event in events_of(decided, runtime)}
    assert rule not in {event.rule for event in events_of(undecided, runtime)}


def test_timers_due_together_are_queued_together():
    events = events_of("setTimeout(f, 5); setTimeout(f, 5); clearTimeout(setTimeout(f, 5))")
    lives = [(type(event), event.job.id) for event in events if hasattr(event, "job") and event.job.id > 1]
    assert lives == [
        *[(Waiting, 2), (Waiting, 3), (Waiting, 4), (Cancelled, 4)],
        *[(Queued, 2), (Queued, 3), (Started, 2), (Ended, 2), (Started, 3), (Ended, 3)],
    ]


@pytest.mark.parametrize(
    ("runtime", "code", "codes"),
    [
        ("node", "setTimeout(f)", []),
        ("node", "setTimeout(f).unref()", [0]),
        ("node", "tick(f); throw 1", [1]),
        ("node-esm", "await new Promise(f)", [13]),
    ],
)
def test_exit_shows_when_work_is_left(runtime, code, codes):
    assert [event.code for event in events_of(code, runtime) if isinstance(event, Exited)] == codes


def test_an_overflowing_delay_names_its_rule():
    assert "zero-delay-is-one" in {event.rule for event in events_of("setTimeout(f, Infinity)")}


def test_a_handled_error_shows_no_job_of_its_own():
    events = events_of("process.on('uncaughtException', f); setImmediate(() => { throw 1 })")
    assert [event.job.api for event in events if isinstance(event, Queued)] == ["setImmediate"]


@pytest.mark.parametrize("name", ["beforeExit", "exit"])
def test_the_end_of_the_process_has_no_line(name):
    events = events_of(f"process.on('{name}', f)")
    assert [event.job.site for event in events if isinstance(event, Started) and event.job.api == name] == [None]
