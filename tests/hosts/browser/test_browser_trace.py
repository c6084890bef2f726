"""Each job's life in the trace, and the rules that are named on the way."""

import pytest

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER
from whatlogs.scheduler import running

LIVES = {
    "a zero timeout": ("setTimeout(f)", "Queued Started Ended"),
    "a delayed timer": ("setTimeout(f, 5)", "Waiting Queued Started Ended"),
    "a cleared timer": ("clearTimeout(setTimeout(f, 5))", "Waiting Cancelled"),
    "a timer that clears itself": ("const id = setTimeout(() => clearTimeout(id))", "Queued Started Ended"),
    "an interval": (
        "const id = setInterval(() => clearInterval(id), 5)",
        "Waiting Queued Started Waiting Cancelled Ended",
    ),
}
# Rule: code that it decides, and similar code that it does not.
RULES = {
    "zero-timeout-queues-at-once": ("setTimeout(f, 1); setTimeout(f)", "setTimeout(f, 100); setTimeout(f)"),
    "timers-by-deadline": ("setTimeout(f, 20); setTimeout(f, 10)", "setTimeout(f, 10); setTimeout(f, 20)"),
    "timers-join-between-tasks": (
        "setTimeout(f, 10); while (performance.now() < 500); setTimeout(f)",
        "setTimeout(f, 10); setTimeout(f)",
    ),
    "nesting-clamp": tuple(f"(function go(n) {{ if (n) setTimeout(go, 0, n - 1) }})({depth})" for depth in (7, 6)),
    "interval-rearms": ("const id = setInterval(() => clearInterval(id), 5)", "clearInterval(setInterval(f, 5))"),
    "error-ends-one-callback": ("setTimeout(f); throw 1", "throw 1"),
    "timer-leeway": ("setTimeout(f, 32); setTimeout(setTimeout, 20, f, 15)", "setTimeout(f, 32); setTimeout(f, 20)"),
    "task-cuts-in": tuple(
        f"setTimeout(setTimeout, 5, f); for (let i = 0; i < {count}; i++) setTimeout(f, 5)" for count in (5, 2)
    ),
    "microtasks-between-listeners": tuple(
        f"onmessage = f; addEventListener('message', f); {fire}"
        for fire in ("postMessage(1)", "dispatchEvent(new Event('message'))")
    ),
    "scripted-dispatch": tuple(
        f"onmessage = f; addEventListener('message', f); {fire}"
        for fire in ("dispatchEvent(new Event('message'))", "postMessage(1)")
    ),
    "port-queues-one-message": tuple(
        f"const c = new MessageChannel(); c.port1.start(); {'c.port2.postMessage(0);' * count}" for count in (2, 1)
    ),
    "task-priority": ("scheduler.postTask(f, { priority: 'background' })", "scheduler.postTask(f)"),
    "next-frame": ("requestAnimationFrame(() => requestAnimationFrame(f))", "requestAnimationFrame(f)"),
    "frame-promoted": ("setTimeout(f); requestAnimationFrame(f)", "requestAnimationFrame(f)"),
    "idle-timeout": (
        "requestIdleCallback(f, { timeout: 10 }); while (performance.now() < 50);",
        "requestIdleCallback(f, { timeout: 10 })",
    ),
    "rejection-reported-later": ("Promise.reject(1)", "Promise.reject(1).catch(f)"),
}


def events_of(code):
    puzzle = Puzzle(Source("function f() {}" + code), BROWSER, is_module=False)
    return running.run(puzzle, Choices(), traced=True).events


@pytest.mark.parametrize(("code", "life"), LIVES.values(), ids=LIVES)
def test_life_of_a_timer(code, life):
    events = [event for event in events_of(code) if hasattr(event, "job") and event.job.api.startswith("set")]
    assert " ".join(type(event).__name__ for event in events) == life


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_is_named_only_where_it_decides(rule):
    assert [any(event.rule == rule for event in events_of(code)) for code in RULES[rule]] == [True, False]


PAINTS = {
    "after the task's microtasks": ("paint(); queueMicrotask(log)", "PageChanged Printed Painted"),
    "before a timer on a quiet page": ("paint(); setTimeout(log)", "PageChanged Painted Printed"),
    "once for each frame interval": (
        "paint(); setTimeout(paint); setTimeout(log, 5); setTimeout(log, 30)",
        "PageChanged Painted PageChanged Printed Painted Printed",
    ),
    "after the frame's callbacks": ("paint(); requestAnimationFrame(log)", "PageChanged Printed Painted"),
}
PAINTER = "let n = 0; const paint = () => { document.body.textContent = n++ }, log = () => console.log(n);"


@pytest.mark.parametrize(("code", "expected"), PAINTS.values(), ids=PAINTS)
def test_a_change_is_painted_in_a_frame(code, expected):
    names = (type(event).__name__ for event in events_of(PAINTER + code))
    assert [name for name in names if name in ("PageChanged", "Printed", "Painted")] == expected.split()


def test_painting_alone_proposes_nothing():
    choices = Choices()
    puzzle = Puzzle(Source(PAINTER + "paint(); setTimeout(paint); setTimeout(log, 16)"), BROWSER, False)
    assert running.run(puzzle, choices, traced=False).outcome.lines == ["2"]
    assert [each for each in choices.proposals if each.variation != "stall"] == []


IDLE_LIVES = {
    "it waits while other tasks run": ("requestIdleCallback(f); setTimeout(f)", "Waiting Queued Started Ended"),
    "it beats its timeout": ("requestIdleCallback(f, { timeout: 99 })", "Waiting Waiting Queued Started Ended"),
    "it times out": (
        "requestIdleCallback(f, { timeout: 10 }); while (performance.now() < 50);",
        "Waiting Waiting Queued Started Ended",
    ),
    "it is cancelled": ("cancelIdleCallback(requestIdleCallback(f, { timeout: 10 }))", "Waiting Waiting Cancelled"),
}


@pytest.mark.parametrize(("code", "life"), IDLE_LIVES.values(), ids=IDLE_LIVES)
def test_an_idle_callback_is_one_job_that_is_queued_last(code, life):
    events = [event for event in events_of(code) if hasattr(event, "job")]
    own = [event for event in events if event.job.api == "requestIdleCallback"]
    assert " ".join(type(event).__name__ for event in own) == life
    assert len({event.job.id for event in own}) == 1
    assert "Queued" not in life or events[-3:] == own[-3:]


def test_a_shared_microtask_is_not_named_after_one_observer():
    code = "new MutationObserver(f); new MutationObserver(f).observe(document, { subtree: true, childList: true });"
    events = events_of(code + "document.body.append('')")
    assert {event.job.name for event in events if hasattr(event, "job") and event.job.id > 1} == {""}
