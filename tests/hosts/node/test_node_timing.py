"""The timing model: which deviations a run proposes, and the orders that they lead to."""

import pytest

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices, Variation
from whatlogs.model.source import Source
from whatlogs.runtimes import NODE, runtime_named
from whatlogs.scheduler import running

PRELUDE = """
const log = () => console.log('-'), say = (text) => () => console.log(text);
const t = (delay, f = say(delay)) => setTimeout(f, delay), imm = () => setImmediate(say('i'));
"""


def explore(code, runtime):
    """The order of every run with up to two proposed deviations, likeliest first."""
    puzzle = Puzzle(Source(PRELUDE + code), runtime_named(runtime), is_module=False)
    plans, orders = [()], []
    for plan in plans:
        choices = Choices(plan)
        run = running.run(puzzle, choices, traced=False)
        assert run.refusal is None
        orders.append(" ".join(line for line in run.outcome.lines if line != "-"))
        if len(plan) < 2:
            plans += [(*plan, proposal) for proposal in choices.proposals if proposal.variation is not Variation.STALL]
    return orders


ORDERS = [
    ("node", "t(0); imm()", ["i 0", "0 i"]),
    ("node", "t(0); imm(); log()", ["0 i"]),
    ("node", "log(); t(0); imm(); log()", ["i 0", "0 i"]),
    ("node", "log(); t(0); imm(); log(); log()", ["0 i", "i 0"]),
    ("node10", "log(); t(0); imm(); log()", ["0 i", "i 0"]),
    ("node", "setImmediate(() => { t(0); imm() })", ["i 0", "0 i"]),
    ("node", "log(); t(3); imm(); log(); log()", ["i 3"]),
    ("node", "log(); t(3); imm(); for (let i = 0; i < 6; i++) log()", ["i 3", "3 i"]),
    ("node", "log(); t(10); imm(); for (let i = 0; i < 40; i++) log()", ["i 10"]),
    ("node", "t(2); t(1)", ["1 2", "2 1"]),
    ("node", "t(3); t(1)", ["1 3"]),
    ("node", "t(3); log(); t(1)", ["3 1"]),
    ("node10", "t(3); log(); t(1)", ["1 3", "3 1"]),
    ("node", "t(5); log(); t(1)", ["5 1", "1 5"]),
    ("node", "t(100, () => t(100)); t(200)", ["200 100", "100 200"]),
    ("node", "t(200); t(100, () => t(100))", ["200 100"]),
    ("node", "t(20, () => t(20)); log(); t(40)", ["20 40"]),
    ("node", "t(0, imm); t(0)", ["0 i", "i 0"]),
    ("node10", "t(20, () => process.nextTick(say('tick'))); t(20)", ["20 tick", "tick 20"]),
    ("node10", "t(0, () => t(0)); t(0, () => process.nextTick(say('tick')))", ["tick 0", "0 tick"]),
]


@pytest.mark.parametrize(("runtime", "code", "expected"), ORDERS)
def test_possible_orders(runtime, code, expected):
    assert list(dict.fromkeys(explore(code, runtime))) == expected


def test_a_list_can_just_miss_a_slow_phase():
    assert "2 i 0" in explore("t(2, () => { say(2)(); imm() }); t(1, () => { log(); t(0) })", "node")


def test_printing_can_cross_a_second_millisecond_boundary():
    code = "setImmediate(() => { say('first')(); imm() }); t(0, () => t(0, say('inner'))); log(); t(0); log(); log()"
    assert "0 first inner i" in explore(code, "node")


def test_a_batch_of_timers_may_split_without_changing_the_order():
    code = "for (let i = 0; i < 10; i++) t(0, say(i))"
    assert len(explore(code, "node")) == 1
    assert set(explore(code, "node10")) == {"0 1 2 3 4 5 6 7 8 9"}


@pytest.mark.parametrize("runtime", ["node", "node10"])
@pytest.mark.parametrize(
    "code",
    [
        "for (let i = 0; i < 200; i++) t(i * 1000)",
        "t(1); t(2)",
        "t(10, () => { t(0); imm() })",
        "let n = 0; const id = setInterval(() => ++n == 50 ? clearInterval(id) : log(), 10)",
    ],
)
def test_no_close_comparison_means_one_run(code, runtime):
    assert len(explore(code, runtime)) == 1


def stalled_orders(code):
    """Those that one stall leads to, besides the likeliest."""
    puzzle, choices = Puzzle(Source(PRELUDE + code), NODE, is_module=False), Choices()
    likeliest = running.run(puzzle, choices, traced=False).outcome.lines
    stalls = [proposal for proposal in choices.proposals if proposal.variation is Variation.STALL]
    outputs = [running.run(puzzle, Choices([stall]), traced=False).outcome.lines for stall in stalls]
    return {" ".join(line for line in lines if line != "-") for lines in outputs if lines != likeliest}


STALLS = {
    "t(0); imm(); log()": {"i 0"},
    "t(3); t(1)": {"3 1"},
    "t(3); log(); t(1)": {"1 3"},
    "t(10); t(0)": {"10 0"},
    "t(10); imm()": {"10 i"},
    "t(20, () => t(5)); t(35)": {"35 5"},
    "log(); require('fs').readFile(__filename, say('r')); t(10)": {"10 r"},
    "require('fs').readFile(__filename, say('r')); require('fs').stat(__filename, say('s'))": {"r s"},
    "t(1); t(2)": set(),
    "t(0); t(0)": set(),
    "t(100); t(0)": set(),
    "t(10, () => { t(0); imm() })": set(),
    "require('fs').readFile(__filename, () => { t(0); imm() })": set(),
    "require('fs').readFile(__filename, say('r')); imm()": set(),
}


@pytest.mark.parametrize(("code", "expected"), STALLS.items())
def test_what_a_stall_can_change(code, expected):
    assert stalled_orders(code) == expected
