import pytest

from whatlogs import limits, solve
from whatlogs.notices import Assumption, Remark
from whatlogs.results import Runtime
from whatlogs.solver import Options, solve_source
from whatlogs.source import Source

LOGGERS = "const [a, b, c] = ['a', 'b', 'c'].map(name => () => console.log(name));"

ORDERS = {
    "equal delays keep their order": ("setTimeout(a); setTimeout(b); setTimeout(c)", ["a b c"]),
    "a timer races an immediate": ("setTimeout(a); setImmediate(b)", ["b a", "a b"]),
    "inside a timer it does not": ("setTimeout(() => { setTimeout(a); setImmediate(b) })", ["b a"]),
    "random choices are all tried": ("(Math.random() < 0.01 ? a : Math.random() > 0.99 ? b : c)()", ["c", "a", "b"]),
}


def solved(code, runtime=Runtime.NODE, **options):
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


ASSUMPTIONS = {
    "a duration": ("const t = Date.now(); setTimeout(() => console.log(Date.now() - t), 1000)", [Assumption.CLOCK]),
    "a printed year": ("console.log(new Date().getUTCFullYear())", [Assumption.CLOCK]),
    "a busy-wait": ("const t = Date.now(); while (Date.now() - t < 500); a()", []),
    "seconds": ("const t = Date.now(); setTimeout(() => console.log(Math.round((Date.now() - t) / 1e3)), 2e3)", []),
    "a limit just met": (
        "const t = Date.now(); setTimeout(() => console.log(Date.now() - t >= 500), 500)", [Assumption.CLOCK]
    ),
    "a limit well met": ("const t = Date.now(); setTimeout(() => console.log(Date.now() - t >= 450), 500)", []),
    "a random number": ("console.log(Math.random() < 2)", [Assumption.RANDOM]),
}  # fmt: skip


@pytest.mark.parametrize(("code", "expected"), ASSUMPTIONS.values(), ids=ASSUMPTIONS)
def test_names_what_the_output_rests_on(code, expected):
    assert [notice.code for notice in solved(code).assumptions] == expected


@pytest.mark.parametrize(
    ("code", "promised"), [("setTimeout(a); setImmediate(b); c()", False), ("setTimeout(a); process.nextTick(b)", True)]
)
def test_an_order_that_holds_only_by_timing_is_not_promised(code, promised):
    solution = solved(code)
    assert len(solution.runs) == 1
    assert [notice.code for notice in solution.remarks] == ([] if promised else [Remark.NOT_PROMISED])


def test_remarks_on_another_runtime_s_order():
    (remark,) = solved("Promise.resolve().then(a); process.nextTick(b)", remark_on_other_runtimes=True).remarks
    assert remark.details == {"runtime": "node-esm", "first": "a", "second": "b"}


def test_a_replay_prints_what_its_run_did():
    from whatlogs.causes import Causes

    runs = solved("setTimeout(a); setImmediate(b)", trace=True).runs
    assert [[line.text for line in Causes(run.events).lines] for run in runs] == [["b", "a"], ["a", "b"]]
