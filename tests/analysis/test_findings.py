"""The analysis gives its findings as data that points into the source."""

import pytest

from whatlogs.analysis.comparison.differences import difference
from whatlogs.analysis.comparison.groups import grouped
from whatlogs.analysis.why.order import find_lines, order_of
from whatlogs.model.rules.language import LanguageRule
from whatlogs.model.rules.node import NodeRule
from whatlogs.model.source import Source
from whatlogs.runtimes import NODE, NODE10
from whatlogs.solver import Options, solve_source

A, B = "() => console.log('a')", "() => console.log('b')"
# Line 2 schedules `a`, which is printed first.
REASONS = {
    "before-task": (f"setTimeout({B});\nqueueMicrotask({A})", LanguageRule.MICROTASKS_BEFORE_TASKS),
    "tick-first": (f"queueMicrotask({B});\nprocess.nextTick({A})", NodeRule.TICKS_BEFORE_MICROTASKS),
    "due-first": (f"setTimeout({B}, 200);\nsetTimeout({A}, 100)", LanguageRule.TIMERS_BY_DEADLINE),
}


def solved(code, runtime=NODE):
    return solve_source(Source(code), Options(runtime, trace=True))


@pytest.mark.parametrize("kind", REASONS)
def test_a_reason_names_its_rule_and_where_both_jobs_were_scheduled(kind):
    code, rule = REASONS[kind]
    solution = solved(code)
    order = order_of(solution, *find_lines(solution, "a", "b"))
    assert [(fact.kind, fact.job.span.line, fact.rival.span.line) for fact in order.reason.facts] == [(kind, 2, 1)]
    assert (order.reason.rule, order.race) == (rule, None)


def test_a_race_names_the_jobs_that_compete():
    solution = solved(f"setTimeout({A});\nsetImmediate({B})")
    race = order_of(solution, solution.runs[0], 0, 1).race
    assert {job.span.line for job in race.rivals[0]} == {1, 2}
    assert race.lines == solution.runs[0].outcome.lines


def test_a_difference_names_the_lines_that_swap():
    code = f"setImmediate(() => process.nextTick({A})); setImmediate({B})"
    found = difference(*grouped([solved(code), solved(code, NODE10)]))
    assert (found.kind, found.texts, found.rule) == ("swapped", ("a", "b"), NodeRule.NODE10_DRAINS_PER_BATCH)
