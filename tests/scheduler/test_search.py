from itertools import permutations

import pytest

from whatlogs import solve
from whatlogs.model import limits
from whatlogs.model.choices import Choices
from whatlogs.model.notices import Assumption, Problem, Remark
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER, NODE
from whatlogs.scheduler import running
from whatlogs.solver import Options, solve_source

LOGGERS = "const [a, b, c] = ['a', 'b', 'c'].map(name => () => console.log(name));"

ORDERS = {
    "equal delays keep their order": ("setTimeout(a); setTimeout(b); setTimeout(c)", ["a b c"]),
    "a timer races an immediate": ("setTimeout(a); setImmediate(b)", ["b a", "a b"]),
    "inside a timer it does not": ("setTimeout(() => { setTimeout(a); setImmediate(b) })", ["b a"]),
    "random choices are all tried": ("(Math.random() < 0.01 ? a : Math.random() > 0.99 ? b : c)()", ["c", "a", "b"]),
}


def solved(code, runtime=NODE, **options):
    return solve_source(Source(LOGGERS + code), Options(runtime, **options))


@pytest.mark.parametrize(("code", "expected"), ORDERS.values(), ids=ORDERS)
def test_lists_the_orders_likeliest_first(code, expected):
    solution = solved(code)
    assert [" ".join(run.outcome.lines) for run in solution.runs] == expected
    assert solution.complete


def test_a_search_that_hits_its_bound_says_so(monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_RUNS", 1)
    answer = solve(LOGGERS + "setTimeout(a); setImmediate(b)", "node")
    assert (len(answer.outcomes), answer.complete) == (1, False)


def test_a_stall_that_is_left_untried_makes_the_search_incomplete(monkeypatch):
    code = LOGGERS + "setTimeout(a, 10); setTimeout(() => setTimeout(b, 10), 5); setTimeout(c, 20)"
    assert solve(code, "node").complete
    monkeypatch.setattr(limits, "SEARCH_RUNS", 0)
    assert not solve(code, "node").complete


INDEPENDENT = {
    "hashes": ("node", "require('crypto').pbkdf2('pw', 'salt', 100000, 64, 'sha512', done)"),
    "reads": ("node", "require('fs').readFile(__filename, done)"),
    "requests in Node": ("node", "fetch('http://a.test/').then(done)"),
    "requests in a browser": ("browser", "fetch('http://a.test/').then(done)"),
}


@pytest.mark.parametrize(("runtime", "start"), INDEPENDENT.values(), ids=INDEPENDENT)
def test_independent_completions_give_all_their_orders(runtime, start):
    answer = solve(f"for (const n of '1234') {{ const done = () => console.log(n); {start} }}", runtime)
    assert {tuple(outcome.lines) for outcome in answer.outcomes} == set(permutations("1234"))
    assert answer.complete


def test_more_orders_than_can_be_listed_is_incomplete():
    answer = solve("for (const n of '12345') fetch('http://a.test/').then(() => console.log(n))", "browser")
    assert (len(answer.outcomes), answer.complete) == (limits.OUTCOMES, False)


def test_two_zero_timers_more_often_stay_together_than_part():
    runs = solved("setTimeout(a); setTimeout(b); setImmediate(c)").runs
    assert [" ".join(run.outcome.lines) for run in runs] == ["c a b", "a b c", "a c b"]


def test_a_replay_that_prints_something_else_is_an_internal_error(monkeypatch):
    run = running.run

    def forgetful(puzzle, choices, *, traced, fuel):
        return run(puzzle, Choices() if traced else choices, traced=traced, fuel=fuel)

    monkeypatch.setattr(running, "run", forgetful)
    solution = solved("setTimeout(a); setImmediate(b)", trace=True)
    assert (solution.runs, solution.problem.code) == ([], Problem.INTERNAL_ERROR)


HEAVY = "setTimeout(a, {delay}); for (let i = 0; i < 1e9; i++); setTimeout(b)"
ASSUMPTIONS = {
    "a duration": ("const t = Date.now(); setTimeout(() => console.log(Date.now() - t), 1000)", [Assumption.CLOCK]),
    "a printed year": ("console.log(new Date().getUTCFullYear())", [Assumption.CLOCK]),
    "a busy-wait": ("const t = Date.now(); while (Date.now() - t < 500); a()", []),
    "seconds": ("const t = Date.now(); setTimeout(() => console.log(Math.round((Date.now() - t) / 1e3)), 2e3)", []),
    "a limit just met": (
        "const t = Date.now(); setTimeout(() => console.log(Date.now() - t >= 500), 500)", [Assumption.CLOCK]
    ),
    "a limit well met": ("const t = Date.now(); setTimeout(() => console.log(Date.now() - t >= 450), 500)", []),
    "a random number": ("console.log(Math.random() < 0.5)", [Assumption.RANDOM]),
    "a random number that is never used": ("const id = Math.random(); setTimeout(b); a()", []),
    "one chance in a hundred": ("console.log(Math.floor(Math.random() * 100) === 42)", [Assumption.RANDOM]),
    "a random delay with no rival": ("setTimeout(a, Math.random() * 1000)", []),
    "the parity of the process id": ("console.log(process.pid % 2)", [Assumption.MACHINE]),
    "a path that is only passed on": ("require('fs').readFile(__filename, a)", []),
    "work that may outlast a timer": (HEAVY.format(delay=600), [Assumption.WORK_TIME]),
    "work that is far shorter than a timer": (HEAVY.format(delay=60_000), []),
    "work with one timer": ("setTimeout(a); const f = n => n < 2 ? n : f(n - 1) + f(n - 2); f(26)", []),
}  # fmt: skip


@pytest.mark.parametrize(("code", "expected"), ASSUMPTIONS.values(), ids=ASSUMPTIONS)
def test_names_what_the_output_rests_on(code, expected):
    assert [notice.code for notice in solved(code).assumptions] == expected


def test_lists_both_orders_where_the_time_of_heavy_work_decides():
    assert [run.outcome.lines for run in solved(HEAVY.format(delay=200)).runs] == [["a", "b"], ["b", "a"]]


def test_reports_no_other_runtime_s_order_for_an_example():
    code = "Promise.resolve().then(a); process.nextTick(b); console.log(Math.random())"
    assert solved(code, remark_on_other_runtimes=True).remarks == []


@pytest.mark.parametrize(
    ("code", "promised"), [("setTimeout(a); setImmediate(b); c()", False), ("setTimeout(a); process.nextTick(b)", True)]
)
def test_an_order_that_holds_only_by_timing_is_not_promised(code, promised):
    solution = solved(code)
    assert len(solution.runs) == 1
    assert [notice.code for notice in solution.remarks] == ([] if promised else [Remark.NOT_PROMISED])


@pytest.mark.parametrize(
    ("code", "others"),
    [
        ("setTimeout(a); setTimeout(b)", []),
        ("setTimeout(() => Promise.resolve().then(a)); setTimeout(b)", ["node10"]),
        ("new Promise((done) => setTimeout(done)).then(a); setTimeout(b)", ["node10"]),
    ],
)
def test_timeouts_of_one_delay_differ_elsewhere_only_through_their_microtasks(code, others):
    solution = solved(code, runtime=BROWSER, remark_on_other_runtimes=True)
    assert [notice.details["runtime"] for notice in solution.remarks if notice.code is Remark.OTHER_RUNTIME] == others


def test_remarks_on_another_runtime_s_order():
    (remark,) = solved("Promise.resolve().then(a); process.nextTick(b)", remark_on_other_runtimes=True).remarks
    assert remark.details == {"runtime": "node-esm", "first": "a", "second": "b"}


def test_a_replay_prints_what_its_run_did():
    from whatlogs.analysis.causes import Causes

    runs = solved("setTimeout(a); setImmediate(b)", trace=True).runs
    assert [[line.text for line in Causes(run.events).lines] for run in runs] == [["b", "a"], ["a", "b"]]


def test_a_narrow_margin_on_a_first_short_timer_rests_on_the_clock():
    code = "setTimeout(() => { const at = Date.now(); setTimeout(() => console.log(Date.now() - at < 9), 5) }, 5)"
    assert any("virtual clock" in each for each in solve(code, "browser").assumptions)
