"""Runs a puzzle's text in a real runtime."""

from functools import partial

import pytest
from differential.drivers import NODES, Tab, run_in_node

PATIENCE_SECONDS = 60
PAUSE_SECONDS = 0.02  # generated puzzles wait only for timers, which the driver counts


@pytest.fixture
def run_for_real(runtime, request, find_node):
    """A function from a puzzle's text to its outcome in the test's `runtime`."""
    if runtime in NODES:
        executable, file_name = NODES[runtime]
        return partial(run_in_node, find_node(executable), file_name, seconds=PATIENCE_SECONDS)
    if runtime == "firefox":
        return partial(request.getfixturevalue("firefox").run, seconds=PATIENCE_SECONDS, pause=PAUSE_SECONDS)
    tab = Tab(request.getfixturevalue("chromium"))
    request.addfinalizer(tab.close)
    return partial(tab.run, seconds=PATIENCE_SECONDS, pause=PAUSE_SECONDS)
