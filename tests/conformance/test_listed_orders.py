"""Each order that whatlogs lists for a recorded race was printed by the real runtime, unless it is counted here."""

import pytest
from conformance.test_recorded import CASES, matches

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
}
RACES = [
    pytest.param(*case.values, NEVER_SEEN.get(case.id, 0), id=case.id)
    for case in CASES
    if b"@race" in case.values[0].read_bytes()
]


@pytest.mark.parametrize(("path", "runtime", "recorded", "never_seen"), RACES)
def test_listed_orders_were_seen(path, runtime, recorded, never_seen):
    listed = solve(path.read_bytes().decode(), runtime, path=path.name).outcomes
    unseen = [outcome.lines for outcome in listed if not any(matches(real, outcome) for real in recorded)]
    assert len(unseen) == never_seen, unseen
