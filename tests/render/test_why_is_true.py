"""Whatever `why` asserts about two jobs holds in the run's events, for random programs."""

import random
from itertools import combinations

import pytest

from whatlogs.analysis.causes import Causes
from whatlogs.analysis.why.deciding import reason_for_order
from whatlogs.events import Ended, Printed, Queue, Queued, Started, Waiting
from whatlogs.model.source import Source
from whatlogs.render.explanation import reason_sentences
from whatlogs.render.walkthrough.names import Names
from whatlogs.render.wording import Wording
from whatlogs.runtimes import BROWSER, FIREFOX, NODE, NODE10
from whatlogs.solver import Options, solve_source

EVERYWHERE = [
    "Promise.resolve().then(() => { % });",
    "Promise.resolve().then().then(() => { % });",
    "(async () => { await 0; % })();",
    "setTimeout(() => { % });",
    "setTimeout(() => { % }, 20);",
    "new Promise(resolve => setTimeout(resolve, 10)).then(() => { % });",
    "{ let n = 0; const id = setInterval(() => { if (++n > 1) clearInterval(id); % }, 10); }",
]
IN_NODE = ["process.nextTick(() => { % });", "setImmediate(() => { % });", "require('fs').stat('.', () => { % });"]
IN_BROWSER = [
    "requestAnimationFrame(() => { % });",
    "{ const c = new MessageChannel(); c.port1.onmessage = () => { % }; c.port2.postMessage(0); }",
    "scheduler.postTask(() => { % }, { priority: 'user-blocking' });",
]
LISTENERS = ["document.body.addEventListener('click', () => { % });", "requestAnimationFrame(() => { % });"]


def program(seed, runtime):
    dice = random.Random(seed)
    forms = EVERYWHERE + (IN_BROWSER if runtime.is_browser else IN_NODE)

    def block(depth):
        parts = [dice.choice(forms).replace("%", block(depth - 1)) for _ in range(dice.randint(0, 2) if depth else 0)]
        parts.insert(dice.randint(0, len(parts)), "console.log(0);")
        return " ".join(parts)

    if runtime.is_browser:
        return "\n".join(["// @click body", *(dice.choice(LISTENERS).replace("%", block(2)) for _ in range(3))])
    return "\n".join(block(2) for _ in range(3))


class Life:
    """Where in the events one run of a job was set, queued, started and ended. It is read from them afresh."""

    def __init__(self, events, start):
        job, self.start, self.queue = events[start].job.id, start, events[start].queue
        self.time = events[start].time
        own = [(at, type(event)) for at, event in enumerate(events) if hasattr(event, "job") and event.job.id == job]
        self.end = next(at for at, kind in own if at > start and kind is Ended)
        since = max((at for at, kind in own if at < start and kind is Started), default=-1)
        before = {kind: at for at, kind in own if since < at < start}
        self.queued = before.get(Queued, start)
        self.set = before.get(Waiting, self.queued)
        self.due = events[self.set].due if Waiting in before else events[self.set].time

    def holds(self, other):
        return self.start < other.start < self.end


# `a` and `b` are the two jobs that a sentence names, and the earlier line is printed at `at`.
ASSERTS = {
    "same-job": lambda a, b, at: a.start < at < a.end,
    "still-running": lambda a, b, at: a.start < at < a.end < b.start,
    "nested": lambda a, b, at: b.holds(a),
    "before-nested": lambda a, b, at: a.holds(b) and a.start < at < b.start,
    "drains-inside": lambda a, b, at: b.holds(a),
    "part-of": lambda a, b, at: b.holds(a),
    "then-drains": lambda a, b, at: b.end < a.start and a.queue.is_drained,
    "not-queued": lambda a, b, at: a.start < b.queued,
    "not-ready": lambda a, b, at: a.start < b.queued,
    "queued-first": lambda a, b, at: a.queued < b.queued and a.start < b.start,
    "equal-hops": lambda a, b, at: a.queued < b.queued,
    "overtakes": lambda a, b, at: b.queued < a.start < b.start,
    "tick-first": lambda a, b, at: (a.queue, b.queue) == (Queue.TICK, Queue.MICROTASK) and b.queued < a.start,
    "microtasks-finish": lambda a, b, at: (a.queue, b.queue) == (Queue.MICROTASK, Queue.TICK) and b.queued < a.start,
    "before-task": lambda a, b, at: a.queue.is_drained and not b.queue.is_drained and a.end < b.start,
    "fewer-hops": lambda a, b, at: a.start < at < a.end < b.start,
    "passes-drain": lambda a, b, at: b.queued < a.start < b.start and b.queue.is_drained,
    "due-first": lambda a, b, at: a.due < b.due,
    "set-first": lambda a, b, at: a.set < b.set and abs(a.due - b.due) < 0.1,
    "not-due": lambda a, b, at: a.time < b.due and a.start < b.queued,
    "phases": lambda a, b, at: a.queue is not b.queue and a.end < b.start,
}


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("runtime", [BROWSER, FIREFOX, NODE, NODE10])
def test_what_why_asserts_holds_in_the_events(runtime, seed):
    code = program(seed, runtime)
    events = solve_source(Source(code), Options(runtime, trace=True)).runs[0].events
    causes = Causes(events)
    lives = {at: Life(events, at) for at, event in enumerate(events) if isinstance(event, Started)}
    printed = [at for at, event in enumerate(events) if isinstance(event, Printed)]
    assert len(printed) >= 3
    for earlier, later in combinations(range(len(printed)), 2):
        reason = reason_for_order(causes, earlier, later)
        sentences = reason_sentences(reason, Names(Wording(), causes.state), "A")
        assert sentences
        for fact in reason.facts:
            a, b = lives[fact.job.started_at], lives[fact.rival.started_at]
            assert ASSERTS[fact.kind](a, b, printed[earlier]), (fact.kind, sentences, code)
