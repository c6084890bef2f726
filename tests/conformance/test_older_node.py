"""Node 22, 20 and 18 print what they really do where that differs from Node 24, or else give no certain answer.

older-node.json holds each recorded case on which one of them departs from Node 24.
"""

import json
from pathlib import Path

import pytest
from conformance.test_recorded import matches

from whatlogs import solve

HERE = Path(__file__).parent
KNOWN_DIFFERENCES = {"language/recursion-8000-deep-succeeds.js-node22": "its stack holds fewer calls on some machines"}
CASES = [
    pytest.param(HERE / name, runtime, real, id=f"{name}-{runtime}")
    for name, runtimes in json.loads((HERE / "older-node.json").read_text("utf-8")).items()
    for runtime, real in runtimes.items()
]


@pytest.mark.parametrize(("path", "runtime", "real"), CASES)
def test_prints_the_same_or_says_that_it_cannot_know(path, runtime, real, request):
    if cause := KNOWN_DIFFERENCES.get(request.node.callspec.id):
        request.applymarker(pytest.mark.xfail(reason=cause, raises=AssertionError, strict=True))
    answer = solve(path.read_bytes().decode(), runtime, path=path.name, files=path.parent)
    if not answer.outcomes:
        assert "does not model" in answer.message
    elif not any("words" in each for each in answer.assumptions):
        assert [matches(real, outcome) for outcome in answer.outcomes] == [True], answer.outcomes


def test_a_timer_is_not_printed_with_the_fields_of_node_24():
    assert "does not model" in solve("console.log(setTimeout(() => {}))", "node18").message


def test_node24_is_another_name_for_node():
    assert [solve("1", name).runtime for name in ("node24", "node24-esm")] == ["node", "node-esm"]
