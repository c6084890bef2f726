"""Generated puzzles print in real Node, Chromium and Firefox one of the orders that whatlogs lists."""

from collections import Counter

import pytest

from whatlogs import solve
from whatlogs.quiz.generator import generate, topics_for
from whatlogs.quiz.levels import Level
from whatlogs.runtimes import BROWSER, FIREFOX, NODE, NODE10, NODE26, NODE26_ESM, NODE_ESM

NAMES = {NODE: "node24", NODE_ESM: "esm", NODE10: "node10", BROWSER: "chromium"}
QUICK_ROUND = {NODE: 80, NODE_ESM: 40, NODE10: 40, BROWSER: 50}
NAMES |= {NODE26: "node26-commonjs", NODE26_ESM: "node26-module", FIREFOX: "firefox"}
QUICK_ROUND |= {NODE26: 20, NODE26_ESM: 20, FIREFOX: 25}
RERUNS = 4  # a stalled machine can print any order once
LEVELS = (*Level, Level.HARD, Level.BRUTAL)  # the harder ones have more to get wrong


def puzzle_for(seed, runtime):
    """Every other puzzle mixes the topics."""
    topics = topics_for(runtime)
    topic = topics[seed // 2 % len(topics)] if seed % 2 else None
    return generate(seed, runtime, LEVELS[seed // 3 % len(LEVELS)], topic)


def unlisted_outcomes(text, answer, run_for_real):
    """What real runs printed before one of them agreed."""
    listed = {outcome.identity for outcome in answer.outcomes}
    unlisted = []
    while len(unlisted) <= RERUNS and (real := run_for_real(text)).identity not in listed:
        unlisted.append(real)
    return unlisted


def describe(seed, text, answer, unlisted):
    sides = {"whatlogs": answer.outcomes, "real": unlisted}
    rows = [f"{side:>8}: {' '.join(each.lines + each.errors)}" for side in sides for each in sides[side]]
    return "\n".join([f"seed {seed}: {answer.message or 'a real order is not listed'}", text, *rows, ""])


@pytest.mark.parametrize("runtime", NAMES, ids=NAMES.get)
def test_real_order_is_listed(runtime, run_for_real, pytestconfig, record_property):
    first = pytestconfig.getoption("first_seed")
    count = pytestconfig.getoption("puzzles") or QUICK_ROUND[runtime]
    tally, disagreeing = Counter(), []
    for seed in range(first, first + count):
        text = puzzle_for(seed, runtime)
        answer = solve(text, runtime)
        unlisted = unlisted_outcomes(text, answer, run_for_real)
        tally["races"] += len(answer.outcomes) > 1
        if unlisted:
            print(describe(seed, text, answer, unlisted), flush=True)
        if len(unlisted) > RERUNS:
            disagreeing.append(seed)
        elif unlisted:
            tally["rerun"] += 1
    record_property(
        "summary",
        f"{runtime}: {count - len(disagreeing)} of {count} generated puzzles agree, "
        f"{tally['rerun']} of them only when run again; {tally['races']} have several orders",
    )
    assert not disagreeing
