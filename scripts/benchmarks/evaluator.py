"""Times the evaluator beside that of version 0.1.0 and beside QuickJS."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import whatlogs
from benchmarks import Row, first_release
from benchmarks.programs import KINDS

ROUNDS = 3
RUNTIMES = ("node", "browser")  # a top-level variable is a module's in one, and a global in the other
SOLVE = """
import json, sys, time, whatlogs
code, runtime = sys.argv[1:]
whatlogs.solve("console.log(new Array(1), Object.create(null))", runtime)  # the imports
started = time.process_time()
(outcome,) = whatlogs.solve(code, runtime).outcomes
print(json.dumps([time.process_time() - started, "".join(outcome.lines)]))
"""


class Timing(NamedTuple):
    seconds: float
    printed: str


def in_whatlogs(source: Path, code: str, runtime: str) -> Timing:
    environment = {**os.environ, "PYTHONPATH": str(source)}
    return Timing(*json.loads(subprocess.check_output([sys.executable, "-c", SOLVE, code, runtime], env=environment)))


def in_quickjs(code: str) -> Timing:
    import quickjs  # only this part needs it

    context = quickjs.Context()
    context.eval("var printed, console = { log(...values) { printed = values.join(' '); } };")
    started = time.process_time()
    context.eval(code)
    return Timing(time.process_time() - started, context.get("printed"))


def best_seconds(sources: list[Path], code: str, runtime: str) -> list[float]:
    """For each version and then for QuickJS. They take turns, and must all print the same."""
    rounds = [[*(in_whatlogs(source, code, runtime) for source in sources), in_quickjs(code)] for _ in range(ROUNDS)]
    printed = {timing.printed for timings in rounds for timing in timings}
    if len(printed) > 1:
        raise AssertionError(f"the engines print {printed} for {code}")
    return [min(timings).seconds for timings in zip(*rounds, strict=True)]


def evaluator(scratch: Path) -> Iterator[Row]:
    """Each row is for the runtime in which the gain is smaller."""
    sources = [Path(whatlogs.__file__).parents[1], first_release(scratch)]
    for kind, programs in KINDS.items():
        for name, code in programs.items():
            results = [best_seconds(sources, code, runtime) for runtime in RUNTIMES]
            ours, first, quickjs = max(results, key=lambda seconds: seconds[0] / seconds[1])
            ratios = f"{first / ours:.1f} × as fast as 0.1.0, {ours / quickjs:.0f} × QuickJS's time"
            yield Row(f"{kind}: {name}", f"{ours * 1000:.0f} ms: {ratios}", "2 × as fast", first >= 2 * ours)
