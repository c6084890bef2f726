"""A runtime is one record: this file adds one, and nothing else needs to know of it."""

import pytest
from typer.testing import CliRunner

from whatlogs import runtimes, solve
from whatlogs.cli.app import app
from whatlogs.model.profile import Runtime
from whatlogs.runtimes.node import NODE24

# Node 24, except that ticks wait for a whole batch of immediates.
BATCHING = NODE24._replace(name="batching", title="Batching 1", node=NODE24.node._replace(drains_per_callback=False))
PUZZLE = """
setImmediate(() => { console.log({ a: 1 }); process.nextTick(() => console.log('tick')); });
setImmediate(() => console.log('b'));
"""


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(runtimes.RUNTIMES, "batching", Runtime(BATCHING))


def test_it_solves_a_puzzle_in_its_own_way():
    assert [each.lines for each in solve(PUZZLE, "batching").outcomes] == [["{ a: 1 }", "b", "tick"]]
    assert [each.lines for each in solve(PUZZLE, "node").outcomes] == [["{ a: 1 }", "tick", "b"]]


def test_a_directive_can_name_it_and_the_trace_gives_its_title():
    result = CliRunner().invoke(app, ["solve", "--lang", "en", "-"], input="// @runtime batching" + PUZZLE)
    assert result.output.startswith("Batching 1 (CommonJS)")
