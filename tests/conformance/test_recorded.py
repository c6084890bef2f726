"""Each folder here holds puzzles, and in recorded.json what real Node, Chromium and Firefox printed for them."""

import json
import re
from pathlib import Path

import pytest

from whatlogs import solve
from whatlogs.model.results import bare_error

OBJECT = "⟨object⟩"  # the recorder's stand-in for whatever DevTools draws as a widget
OTHER_WORDING = "An error's message is given in another runtime's words. This one may word it otherwise."
ENDLESS_LINES = 5
LIBRARY = r"""['"](?:vue|react|react-dom)['"/]|\b(?:Vue|React|ReactDOM)[.(]|= (?:Vue|React)\b|<template>"""
OLD_LIBRARY = r"vue-?2|react-?18"  # in the name of a case

# Where one runtime has a race and the puzzle does not say `@race`, or the other way round.
RACES_IN_ONE_RUNTIME = {
    "node/fs-promises-read-file-takes-at-least-four-turns.js-node26": True,
    "node/race-read-file-and-short-timer.js-node26": False,
    "browser/short-nested-timer-usually-wins-a-tie.js-firefox": False,
    "browser/timeout-zero-beats-timeout-one.js-firefox": True,
    "browser/user-click-puts-frame-before-timers.html-firefox": True,
    "browser/zero-timeout-races-load-events.html-firefox": False,
    "browser-fidelity/blur-follows-frame-and-timer.html-firefox": True,
    "browser-fidelity/blur-task-follows-hidden.js-firefox": False,
    "browser-fidelity/blur-task-follows-measuring.js-firefox": False,
    "browser-fidelity/load-waits-for-async-module.html-firefox": True,
    "browser-mixes/after-paint-tasks-from-a-frame.js-firefox": True,
    "browser-mixes/frame-callbacks-throw-and-cancel.js-firefox": True,
    "browser-mixes/next-frame-helper-with-async-functions.js-firefox": True,
    "dom-mixes/blocking-script-lets-a-timer-in.html-firefox": True,
    "dom-mixes/real-click-moves-focus-and-hover.html-firefox": True,
}

CASES = [
    pytest.param(book.with_name(name), runtime, outcomes, id=f"{book.parent.name}/{name}-{runtime}")
    for book in sorted(Path(__file__).parent.glob("*/recorded.json"))
    for name, entry in json.loads(book.read_text("utf-8")).items()
    for runtime, outcomes in entry["runtimes"].items()
]


def first_lines(errors):
    """The recorder keeps only the first line of an uncaught error."""
    return [error.partition("\n")[0] for error in errors]


def matches(real, predicted):
    if real["endless"] != predicted.endless:
        return False
    want, got = real["lines"], predicted.lines
    if real["endless"]:
        want = want[:ENDLESS_LINES]
        got = got[: len(want)]
    elif first_lines(map(bare_error, real["uncaught"])) != first_lines(predicted.errors):
        return False
    pattern = ".+".join(map(re.escape, "\n".join(want).split(OBJECT)))
    return len(want) == len(got) and re.fullmatch(pattern, "\n".join(got)) is not None


@pytest.mark.parametrize(("path", "runtime", "recorded"), CASES)
def test_prints_what_the_real_runtime_printed(path, runtime, recorded, request):
    source = path.read_bytes().decode()
    if re.search(LIBRARY, source):
        request.getfixturevalue("packages")("previous" if re.search(OLD_LIBRARY, path.name) else "current")
    answer = solve(source, runtime, path=path.name, files=path.parent)
    assert answer.outcomes, answer.message
    if RACES_IN_ONE_RUNTIME.get(request.node.callspec.id, "@race" in source):
        assert len(answer.outcomes) > 1
        # An order seen only once may have been machine load.
        expected = [outcome for outcome in recorded if outcome["seen"] > 1] or recorded[:1]
    else:
        assert len(answer.outcomes) == 1, answer.outcomes
        expected = recorded[:1]
    if runtime == "firefox" and OTHER_WORDING in answer.assumptions:
        # The answer says that it does not know a message, so only the other lines are held to their places.
        got, want = answer.outcomes[0].lines, expected[0]["lines"]
        assert all(line == real or line not in want for line, real in zip(got, want, strict=True)), (want, got)
        return
    for real in expected:
        assert any(matches(real, outcome) for outcome in answer.outcomes), (real, answer.outcomes)
