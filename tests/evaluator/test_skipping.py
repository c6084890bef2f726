import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whatlogs import solve
from whatlogs.engine.evaluator import skipping
from whatlogs.events import Blocked
from whatlogs.model.source import Source
from whatlogs.solver import Options, solve_source

BOUNDS = st.sampled_from(["0", "7", "300", "999", "1000.5", "limit", "limit - 1", "2 * limit"])
STATEMENTS = st.one_of(
    st.builds("if (i {} {}) seen.push(i);".format, st.sampled_from(["==", "===", ">", ">=", "<", "<=", "!="]), BOUNDS),
    st.builds("i % {} === {} && seen.push(sum);".format, st.sampled_from([250, 97]), st.sampled_from([0, 3, 500])),
    st.sampled_from(
        [
            "sum += i;",
            "sum -= 3;",
            "count++;",
            "count += 0.1;",
            "sum = sum * 3 % 11;",
            "count += sum;",
            "if (i == 400) break;",
            "if (i == 400) limit = 500;",
            "if (i == 401) i -= 0.5;",
            "text += 1;",
            "{ let sum = i * 2; count += 1; }",
            "{ const twice = i * 2; last = twice + 1; }",
            "last = i;",
            "sum += last;",
            "if (i == 600) seen.push(last);",
            "if (i % 2) sum += 2; else last = 7;",
            "for (let j = 0; j < 3; j++) count++;",
            "for (last = 5; last >= 1; last -= 2) sum += last;",
            "for (let j = 0; j <= 2; j++) for (var k = 0; k < 2; k++) sum += i;",
            "for (let i = 0; i < 2; i++) count += i;",
            "for (let j = 0; j < 4; j++) j++;",
        ]
    ),
)
HEADS = st.sampled_from(
    [
        "for (i = 0; i < limit; i++) {{ {} }}",
        "for (i = 3; i <= limit; i += 7) {{ {} }}",
        "for (i = limit; i > -5; i--) {{ {} }}",
        "for (i = 0.5; i < limit; ++i) {{ {} }}",
        "i = 0; while (i < limit) {{ {} i++; }}",
        "i = 0; while (i < limit) {{ i++; {} }}",
        "i = 0; do {{ {} i += 2; }} while (i < limit);",
        "i = 0; while (i++ < limit) {{ {} }}",
        "i = 0; while (++i <= limit);",
        "i = limit; while (i--);",
    ]
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(HEADS, st.lists(STATEMENTS, max_size=3))
def test_skipping_changes_nothing(head, statements):
    loop = head.format(" ".join(statements))
    code = f"""let i, limit = 1000, sum = 1, count = 0, last = 0, text = '', seen = []; {loop}
        console.log(i, sum, count, last, text.length, seen.slice(0, 1000).join())"""
    skipped = solve(code, "node")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(skipping, "SHORTEST_SKIPPED", 2**64)
        assert skipped.outcomes == solve(code, "node").outcomes != []


LONG_LOOPS = {
    "an exact sum": ("let s = 0; for (let i = 0; i < 1e8; i++) s += i; console.log(s)", ["4999999950000000"]),
    "a guard": ("for (let i = 0; i < 1e9; i++) i == 5e8 && console.log(i)", ["500000000"]),
    "nested": ("for (let i = 0; i < 1e4; i++) for (let j = 0; j < 1e5; j++); console.log('end')", ["end"]),
    "nested, with a count": (
        "let n = 0; for (let i = 0; i < 1e3; i++) for (let j = 0; j < 1e3; j++) for (let k = 0; k < 1e3; k++) n++;"
        "console.log(n)",
        ["1000000000"],
    ),
    "do-while": ("let i = 0; do i++; while (i < 1e9); console.log(i)", ["1000000000"]),
    "the update first": ("let i = 0, n = 0; while (i < 1e9) { i++; n += 2 } console.log(n)", ["2000000000"]),
    "a local": ("let y; for (let i = 0; i < 1e9; i++) { const x = i * 2; y = x } console.log(y)", ["1999999998"]),
    "a branch": ("let n = 0; for (let i = 0; i < 1e9; i++) if (i % 2 == 0) n++; console.log('end')", ["end"]),
    "a result that nobody reads": ("let s = 0; for (let i = 0; i < 1e9; i++) s += Math.sqrt(i); console.log(1)", ["1"]),
    "time passes": (
        "setTimeout(console.log, 100, 'a'); for (let i = 0; i < 1e9; i++); setTimeout(console.log, 1, 'b')",
        ["a", "b"],
    ),
}


@pytest.mark.parametrize(("code", "expected"), LONG_LOOPS.values(), ids=LONG_LOOPS)
def test_a_long_loop_ends(code, expected):
    (outcome,) = solve(code, "node").outcomes
    assert (outcome.lines, outcome.endless) == (expected, False)


def test_a_skipped_result_is_never_made_up():
    answer = solve("let s = 0; for (let i = 0; i < 1e9; i++) s += Math.sqrt(i); console.log(s)", "node")
    assert not answer.outcomes
    assert "depends on s" in answer.message


@pytest.mark.parametrize("loop", ["for (let i = 0; i < 1e9; i++) {}", "while (Date.now() - start < 50) {}"])
def test_the_trace_blames_the_loop_that_blocked(loop):
    code = f"const start = Date.now(); {loop} for (let j = 0; j < 3; j++); console.log(1)"
    (run,) = solve_source(Source(code), Options(trace=True)).runs
    assert [event.span.text for event in run.events if isinstance(event, Blocked)] == [loop]
