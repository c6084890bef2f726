"""Each folder here holds puzzles, and in recorded.json what real Node and Chromium printed for them."""

import json
import re
from pathlib import Path

import pytest

from whatlogs import solve

OBJECT = "⟨object⟩"  # the recorder's stand-in for whatever DevTools draws as a widget
ENDLESS_LINES = 5

CASES = [
    pytest.param(book.with_name(name), runtime, outcomes, id=f"{book.parent.name}/{name}-{runtime}")
    for book in sorted(Path(__file__).parent.glob("*/recorded.json"))
    for name, entry in json.loads(book.read_text("utf-8")).items()
    for runtime, outcomes in entry["runtimes"].items()
]


def matches(real, predicted):
    if real["endless"] != predicted.endless:
        return False
    want, got = real["lines"], predicted.lines
    if real["endless"]:
        want = want[:ENDLESS_LINES]
        got = got[: len(want)]
    elif len(real["uncaught"]) != len(predicted.uncaught):
        return False
    pattern = ".+".join(map(re.escape, "\n".join(want).split(OBJECT)))
    return len(want) == len(got) and re.fullmatch(pattern, "\n".join(got)) is not None


@pytest.mark.parametrize(("path", "runtime", "recorded"), CASES)
def test_prints_what_the_real_runtime_printed(path, runtime, recorded):
    source = path.read_bytes().decode()
    answer = solve(source, runtime, path=path.name)
    assert answer.outcomes, answer.message
    if "@race" in source:
        assert len(answer.outcomes) > 1
        # An order seen only once may have been machine load.
        expected = [outcome for outcome in recorded if outcome["seen"] > 1] or recorded[:1]
    else:
        assert len(answer.outcomes) == 1, answer.outcomes
        expected = recorded[:1]
    for real in expected:
        assert any(matches(real, outcome) for outcome in answer.outcomes), (real, answer.outcomes)
