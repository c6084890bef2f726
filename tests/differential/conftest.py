"""Runs a puzzle's text in a real runtime."""

import re
import subprocess
from functools import partial
from pathlib import Path

import pytest

from whatlogs.frontend.puzzle_file import directives
from whatlogs.model.results import Outcome
from whatlogs.model.source import Source
from whatlogs.runtimes import NODE, NODE10, NODE_ESM

NODES = {
    NODE: ("node24", "puzzle.cjs"),
    NODE_ESM: ("node24", "puzzle.mjs"),
    NODE10: ("node10", "puzzle.js"),
}
PATIENCE_SECONDS = 60


def run_in_node(node, path, text):
    path.write_text(text, "utf-8")
    result = subprocess.run([node, "--no-warnings", path], capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    errors = re.findall(r"^\w*Error: .*", result.stderr, re.MULTILINE)[:1] or [result.stderr]
    return Outcome(result.stdout.splitlines(), errors if result.returncode else [], endless=False)


def run_in_page(page, text):
    page.reload()
    lines, uncaught = page.evaluate("(text) => probe.run(text)", text)
    for selector in directives(Source(text, "puzzle.js"), "click"):
        page.click(selector.text, force=True)
        lines, uncaught = page.evaluate("probe.settle()")
    return Outcome(lines, uncaught, endless=False)


@pytest.fixture
def run_for_real(runtime, request, find_node, tmp_path):
    """A function from a puzzle's text to its outcome in the test's `runtime`."""
    if runtime in NODES:
        executable, name = NODES[runtime]
        return partial(run_in_node, find_node(executable), tmp_path / name)
    page = request.getfixturevalue("page")
    page.add_init_script(path=Path(__file__).with_name("probe.js"))
    return partial(run_in_page, page)
