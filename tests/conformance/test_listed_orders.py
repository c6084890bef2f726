"""Each order that whatlogs lists for a recorded race was printed by the real runtime, unless it is counted here."""

import pytest
from conformance.test_recorded import CASES, RACES_IN_ONE_RUNTIME, matches

from whatlogs import solve

# How many listed orders no recording has shown. The timing model allows them, and nothing proves that they happen.
NEVER_SEEN = {
    "browser/frame-races-zero-timeouts.js-browser": 1,
    "browser/idle-callback-races-frame.js-browser": 1,
    "browser/zero-timeout-races-load-events.html-browser": 2,
    "browser/zero-timeout-races-next-script.html-browser": 1,
    "browser-fidelity/async-module-and-timer.html-browser": 7,
    "browser-fidelity/blur-task-follows-hidden.js-browser": 1,
    "browser-mixes/frame-lands-anywhere-among-messages.js-browser": 2,
    "browser-mixes/parallel-fetches-finish-in-any-order.js-browser": 1,
    "dom-mixes/observer-sees-the-parser.html-browser": 1,
    "elements-and-history/back-races-a-timer.js-browser": 1,
    "workers/node-start-races-a-timer.js-node": 1,
    "browser/frame-races-zero-timeouts.js-firefox": 1,
    "browser/idle-callback-races-frame.js-firefox": 1,
    "browser/timeout-zero-beats-timeout-one.js-firefox": 1,
    "browser/zero-timeout-races-next-script.html-firefox": 1,
    "browser-fidelity/async-module-and-timer.html-firefox": 5,
    "browser-fidelity/load-waits-for-async-module.html-firefox": 1,
    "browser-mixes/after-paint-tasks-from-a-frame.js-firefox": 2,
    "browser-mixes/frame-callbacks-throw-and-cancel.js-firefox": 1,
    "browser-mixes/frame-from-an-idle-callback.js-firefox": 1,
    "browser-mixes/frame-lands-anywhere-among-messages.js-firefox": 3,
    "browser-mixes/next-frame-helper-with-async-functions.js-firefox": 1,
    "dom-mixes/blocking-script-lets-a-timer-in.html-firefox": 1,
    "dom-mixes/observer-sees-the-parser.html-firefox": 1,
    "dom-mixes/real-click-moves-focus-and-hover.html-firefox": 1,
    "elements-and-history/back-races-a-timer.js-firefox": 1,
}
RACES = [
    pytest.param(*case.values, NEVER_SEEN.get(case.id, 0), id=case.id)
    for case in CASES
    if RACES_IN_ONE_RUNTIME.get(case.id, b"@race" in case.values[0].read_bytes())
]


@pytest.mark.parametrize(("path", "runtime", "recorded", "never_seen"), RACES)
def test_listed_orders_were_seen(path, runtime, recorded, never_seen):
    listed = solve(path.read_bytes().decode(), runtime, path=path.name).outcomes
    unseen = [outcome.lines for outcome in listed if not any(matches(real, outcome) for real in recorded)]
    assert len(unseen) == never_seen, unseen
