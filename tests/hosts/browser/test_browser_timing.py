"""Timer lateness: which orders are races, and that nothing else is worth a second run."""

import pytest

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.choices import Choices
from whatlogs.model.source import Source
from whatlogs.runtimes import BROWSER
from whatlogs.scheduler import running

PRELUDE = "const [a, b, c] = [...'abc'].map((text) => () => console.log(text)), after = (ms, f) => setTimeout(f, ms);"

RACES = {
    "one millisecond against a nested zero": ("after(1, a); after(0, () => after(0, b))", ["ab", "ba"]),
    "two milliseconds against a nested zero": ("after(2, a); after(0, () => after(0, b))", ["ba", "ab"]),
    "a timer's zero against the next timer": ("after(10, () => after(0, a)); after(11, b)", ["ab", "ba"]),
    "a nested timer just ahead of a flat one": ("after(50, () => after(50, a)); after(101, b)", ["ab", "ba"]),
    "two nested timers tie": ("after(50, () => after(100, a)); after(100, () => after(50, b))", ["ab", "ba"]),
    "lateness adds up": ("after(50, () => after(50, () => after(50, a))); after(153, b)", ["ab", "ba"]),
    "only the leeway decides": ("after(60, a); after(40, () => after(20, b))", ["ba", "ab"]),
}
CERTAIN = {
    "ten zero timeouts": "for (let i = 0; i < 10; i++) after(0, a)",
    "timers far apart": "for (let i = 0; i < 200; i++) after(i * 1000, () => after(0, a))",
    "timers of one task": "after(2, a); after(1, b); after(0, c)",
    "equal delays": "after(50, () => after(0, a)); after(50, b)",
    "a nested timer loses a tie": "after(50, () => after(50, a)); after(100, b)",
    "an interval does not drift": "const id = setInterval(a, 100); after(1001, () => clearInterval(id))",
    "chains in step": "const go = (n, f) => n && after(100, () => { f(); go(n - 1, f) }); go(9, a); go(9, b)",
}


def run(code, deviations=()):
    choices = Choices(deviations)
    result = running.run(Puzzle(Source(PRELUDE + code), BROWSER, is_module=False), choices, traced=False)
    assert result.refusal is None
    assert result.outcome.lines
    return "".join(result.outcome.lines), list(choices.proposals)


@pytest.mark.parametrize(("code", "expected"), RACES.values(), ids=RACES)
def test_two_deviations_find_every_order(code, expected):
    orders, timings = {}, [()]
    for deviations in timings:
        order, proposals = run(code, deviations)
        orders[order] = None
        if len(deviations) < 2:
            timings += [(*deviations, proposal) for proposal in proposals]
    assert list(orders) == expected


@pytest.mark.parametrize("code", CERTAIN.values(), ids=CERTAIN)
def test_nothing_is_proposed(code):
    assert run(code)[1] == []


STALLS = {
    "a broadcast and a later message": (
        "new BroadcastChannel('').onmessage = a; onmessage = b; new BroadcastChannel('').postMessage(0); postMessage(0)"
    ),
    "the leeway of one task's timers": (
        "after(200, () => { after(32, a); for (const t = Date.now(); Date.now() < t + 2; ); after(31, b) })"
    ),
}


@pytest.mark.parametrize("code", STALLS.values(), ids=STALLS)
def test_only_a_stall_swaps_them(code):
    order, proposals = run(code)
    swaps = {proposal.variation for proposal in proposals if run(code, (proposal,))[0] != order}
    assert (order, swaps) == ("ba", {"stall"})
