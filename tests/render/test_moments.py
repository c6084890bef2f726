from pathlib import Path

import pytest
from real_queues import TIMERS_SET, ids
from real_queues.browser import browser_queues
from real_queues.node import node_queues, watch_immediates

from whatlogs.analysis.state import LoopState
from whatlogs.engine.core.tracer import Tracer
from whatlogs.events import Blocked, Queue, Queued, Started, Wait
from whatlogs.frontend.puzzle_file import listed_runtimes, read_source
from whatlogs.model.source import Source
from whatlogs.quiz.generator import generate
from whatlogs.quiz.levels import Level
from whatlogs.render.moments import LISTED, Moments
from whatlogs.render.wording import Wording
from whatlogs.runtimes import COMPARED, runtime_named
from whatlogs.scheduler import running
from whatlogs.solver import Options, solve_source

SEEDS = range(12)
# The queues are compared with those of one host, and no package need be installed.
LIBRARY = [
    path
    for path in sorted((Path(__file__).parents[2] / "puzzles").glob("*/*"))
    if path.parent.name not in ("frameworks", "workers")
]


def folded_queues(state):
    waiting = [number for number, each in state.waiting.items() if each.on is Wait.TIMER]
    queues = {queue: list(jobs) for queue, jobs in state.queues.items()}
    return {**queues, TIMERS_SET: sorted(waiting + queues[Queue.TIMERS])}


@pytest.fixture
def real_queues(monkeypatch):
    """Maps each event to what the engine's own queues held when it was emitted."""
    seen, hosts, immediates = {}, [], watch_immediates(monkeypatch)
    emit, start = Tracer.emit, running.start

    def emit_and_look(self, event):
        emit(self, event)
        if self.enabled and not isinstance(event, Blocked):  # that one is told late, inside the next event
            host = hosts[-1]
            queues = browser_queues(host, event) if host.puzzle.runtime.is_browser else node_queues(host, immediates)
            seen[event] = {Queue.MICROTASK: ids(host.microtasks), **queues}

    monkeypatch.setattr(running, "start", lambda puzzle, world: hosts.append(start(puzzle, world)))
    monkeypatch.setattr(Tracer, "emit", emit_and_look)
    return seen


def assert_queues_match(source, runtime, real_queues):
    solution = solve_source(source, Options(runtime, trace=True))
    assert solution.runs, solution.problem
    for run in solution.runs:
        state, moments = LoopState(), Moments(run.events, Wording())
        shown = {moment.event: moment for moment in moments.all}
        for position, event in enumerate(run.events):
            where = f"event {position} ({type(event).__name__}) in {runtime} of\n{source.text}"
            if isinstance(event, Started) and event.queue not in (None, Queue.TASK):  # tasks have priorities
                assert next(iter(state.queues[event.queue]), None) == event.job.id, where
            state.apply(event)
            if not isinstance(event, Blocked):
                real, folded = real_queues[event], folded_queues(state)
                assert {queue: folded[queue] for queue in real} == real, where
            if moment := shown.get(event):
                for queue, listed in zip(moments.queues, moment.queues, strict=True):
                    labels = [state.label(job) for job in state.queues[queue].values()]
                    assert ([name.split()[0] for name in listed.names], listed.total) == (labels[:LISTED], len(labels))
                assert (moment.stack.total, moment.waiting.total) == (len(state.stack), len(state.waiting)), where
        assert state.console == run.outcome.lines


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("runtime", COMPARED)
def test_folded_queues_are_the_real_ones_in_generated_puzzles(real_queues, runtime, level):
    for seed in SEEDS:
        assert_queues_match(Source(generate(seed, runtime, level)), runtime, real_queues)


@pytest.mark.parametrize("file", LIBRARY, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_folded_queues_are_the_real_ones_in_the_library(real_queues, file):
    source = read_source(file)
    for runtime in listed_runtimes(source):
        assert_queues_match(source, runtime, real_queues)


def moments_of(code, runtime="browser"):
    run = solve_source(Source(code), Options(runtime_named(runtime), trace=True)).runs[0]
    return Moments(run.events, Wording())


def test_the_stack_grows_and_shrinks():
    moments = moments_of("function g() { console.log(1) } function f() { g() } f()")
    assert [moment.stack.total for moment in moments.all] == [1, 3, 0]
    assert moments.all[1].stack.names == ("g", "f", "the script")
    assert (moments.queues, moments.waits) == ([], False)


def test_a_timer_that_falls_due_opens_its_iteration():
    moments = moments_of("setTimeout(() => {}, 20)")
    opener = moments.all[moments.iterations[1]]
    assert (opener.iteration, type(opener.event)) == (2, Queued)


def test_an_open_line_is_shown_as_it_stands():
    moments = moments_of("process.stdout.write('a'); process.stdout.write('b')", "node")
    assert [moment.last_line for moment in moments.all] == ["", "a", "ab", "ab"]


TWO_IMMEDIATES = "setImmediate(function a() { process.nextTick(() => {}) }); setImmediate(() => {})"
REASONS = {
    "a drain follows": (TWO_IMMEDIATES, "node", "(a)› ends", "next in line"),
    "but not in Node 10": (TWO_IMMEDIATES, "node10", "(a)› ends", "not a point at which"),
    "what never runs": ("new Promise(() => {}).then(() => {})", "browser", "script ends", "Never ran"),
}


@pytest.mark.parametrize(("code", "runtime", "what", "why"), REASONS.values(), ids=REASONS)
def test_the_reason_for_a_step(code, runtime, what, why):
    assert why in next(moment.why for moment in moments_of(code, runtime).all if what in moment.what)
