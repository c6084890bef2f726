"""What depends on the machine: the time that work takes, the stack, and the last digit of Math's results."""

import pytest

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import OTHER_MACHINES, Choices, Variation, setting
from whatlogs.model.notices import Assumption
from whatlogs.model.source import Source
from whatlogs.runtimes import NODE, NODE10
from whatlogs.scheduler import running
from whatlogs.scheduler.deep_stack import run_with_deep_stack

RACE = "setTimeout(() => console.log('A'), {delay}); {work}; setTimeout(() => console.log('B'), 0)"
# Each takes Node 24 longer than the first delay, and much less than the second.
WORK = {
    "a skipped loop's body": ("let x = 0; for (let i = 0; i < 3e7; i++) x += Math.sin(i)", 300, 10_000),
    "an inner loop's": ("for (let i = 0; i < 1e3; i++) for (let j = 0; j < 1e5; j++) Math.random()", 300, 10_000),
    "sorting": ("Array.from({ length: 5e4 }, (_, i) => i * 7919 % 10007).sort()", 6, 200),
    "calls": ("const f = n => n < 2 ? n : f(n - 1) + f(n - 2); f(25)", 3, 50),
}
STACK_READS = {
    "a member": "e.stack",
    "Reflect.get": "Reflect.get(e, 'stack')",
    "a descriptor": "Object.getOwnPropertyDescriptor(e, 'stack').value",
    "all descriptors": "Object.getOwnPropertyDescriptors(e).stack.value",
    "destructuring": "(({ stack }) => stack)(e)",
    "JSON": "JSON.stringify(e, Object.getOwnPropertyNames(e))",
    "values": "Object.values(Object.defineProperty(e, 'stack', { enumerable: true }))[0]",
    "the count of frames": "e.stack.split('\\n').length",
    "a name in the frames": "e.stack.includes('make')",
}
ERROR = "function make() { return new Error('x') } const e = make(); "
DIFFERS = {
    **{name: (f"{ERROR} console.log({read})", Assumption.STACK_TEXT) for name, read in STACK_READS.items()},
    "under the limit": ("const f = n => n && 1 + f(n - 1); console.log(f(9000))", Assumption.STACK_DEPTH),
    "over the limit": ("const f = n => n && 1 + f(n - 1); console.log(f(11000))", Assumption.STACK_DEPTH),
    "a depth": ("let n = 0; try { (function f() { n++; f() })() } catch { console.log(n) }", Assumption.STACK_DEPTH),
    "many arguments": ("console.log(Math.max.apply(null, Array(12e4).fill(1)))", Assumption.STACK_DEPTH),
    "a digit": ("console.log(Math.sin(1))", Assumption.LAST_DIGIT),
    "a comparison": ("console.log(Math.sin(1) === 0.8414709848078965)", Assumption.LAST_DIGIT),
}
SAME = {
    "a printed error": (f"{ERROR} console.log(e)", "Error: x"),
    "a stack's first line": (f"{ERROR} console.log(e.stack.split('\\n')[0])", "Error: x"),
    "an overflow": ("try { (function f() { [1].map(f) })() } catch (e) { console.log(e.name) }", "RangeError"),
    "too many arguments": ("try { Math.max(...Array(2e5).fill(1)) } catch (e) { console.log(e.name) }", "RangeError"),
    "exact results": ("console.log(Math.sin(0), Math.log(1), 2 ** 10)", "0 0 1024"),
    "a rounded result": ("console.log(Math.sin(1).toFixed(3))", "0.841"),
}


def run(code, *deviations, runtime=NODE):
    puzzle, runs = Puzzle(Source(code), runtime, is_module=False), []
    run_with_deep_stack(lambda: runs.append(running.run(puzzle, Choices(deviations), traced=False)))
    return runs[0]


def on_every_machine(code):
    return [run(code, setting(Variation.MACHINE, machine)) for machine in (0, *OTHER_MACHINES)]


@pytest.mark.parametrize(("work", "shorter", "longer"), WORK.values(), ids=WORK)
def test_work_makes_a_timer_overdue(work, shorter, longer):
    assert run(RACE.format(work=work, delay=shorter)).outcome.lines == ["A", "B"]
    assert run(RACE.format(work=work, delay=longer)).outcome.lines == ["B", "A"]


@pytest.mark.parametrize(
    ("code", "factor"),
    [
        ("for (let i = 0; i < 1e8; i++);", 4),
        ("JSON.stringify(Array(2e4).fill(1))", 4),
        ("const end = Date.now() + 500; while (Date.now() < end);", 1),
    ],
)
def test_the_cost_of_work_scales_all_but_waiting(code, factor):
    assert run(code, setting(Variation.WORK_COST, 4)).busy / run(code).busy == pytest.approx(factor, rel=0.02)


@pytest.mark.parametrize(("code", "assumption"), DIFFERS.values(), ids=DIFFERS)
def test_a_value_of_the_machine_is_noted_and_differs(code, assumption):
    runs = on_every_machine(code)
    assert assumption in [notice.code for notice in runs[0].assumptions]
    assert len({each.outcome.identity for each in runs}) > 1


@pytest.mark.parametrize(("code", "line"), SAME.values(), ids=SAME)
def test_what_is_certain_is_the_same_on_every_machine(code, line):
    assert {tuple(each.outcome.lines) for each in on_every_machine(code)} == {(line,)}


def test_far_too_many_arguments_overflow_with_no_assumption():
    assert run(SAME["too many arguments"][0]).assumptions == []


@pytest.mark.parametrize(
    ("code", "printed", "assumed"),
    [("'a'.normalize('x')", "message", True), ("'a'.normalize('x')", "name", False), ("missing", "message", False)],
)
def test_printing_a_rare_error_of_node_10_is_an_assumption(code, printed, assumed):
    result = run(f"try {{ {code} }} catch (e) {{ console.log(e.{printed}) }}", runtime=NODE10)
    assert bool(result.assumptions) is assumed
