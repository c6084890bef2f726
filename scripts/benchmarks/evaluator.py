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
# A solve first tries a short run, which is no part of the evaluator's speed. So this times the run that finishes.
SOLVE = """
import importlib, json, sys, time, whatlogs
code, runtime, module = sys.argv[1:]
runs, seconds = importlib.import_module(module), []
def timed(*arguments, run=runs.run, **named):
    started = time.process_time()
    result = run(*arguments, **named)
    seconds.append(time.process_time() - started)
    return result
whatlogs.solve("console.log(new Array(1), Object.create(null))", runtime)  # the imports
runs.run = timed
(outcome,) = whatlogs.solve(code, runtime).outcomes
print(json.dumps([max(seconds), "".join(outcome.lines)]))
"""


class Version(NamedTuple):
    source: Path
    module: str  # whose `run` makes one run


class Timing(NamedTuple):
    seconds: float
    printed: str


def in_whatlogs(version: Version, code: str, runtime: str) -> Timing:
    command = [sys.executable, "-c", SOLVE, code, runtime, version.module]
    return Timing(*json.loads(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(version.source)})))


def in_quickjs(code: str) -> Timing:
    import quickjs  # only this part needs it

    context = quickjs.Context()
    context.eval("var printed, console = { log(...values) { printed = values.join(' '); } };")
    started = time.process_time()
    context.eval(code)
    return Timing(time.process_time() - started, context.get("printed"))


def best_seconds(versions: list[Version], code: str, runtime: str) -> list[float]:
    """For each version and then for QuickJS. They take turns, and must all print the same."""
    rounds = [[*(in_whatlogs(each, code, runtime) for each in versions), in_quickjs(code)] for _ in range(ROUNDS)]
    printed = {timing.printed for timings in rounds for timing in timings}
    if len(printed) > 1:
        raise AssertionError(f"the engines print {printed} for {code}")
    return [min(timings).seconds for timings in zip(*rounds, strict=True)]


def evaluator(scratch: Path) -> Iterator[Row]:
    """Each row is for the runtime in which the gain is smaller."""
    today = Version(Path(whatlogs.__file__).parents[1], "whatlogs.scheduler.running")
    versions = [today, Version(first_release(scratch), "whatlogs.hosts")]
    for kind, programs in KINDS.items():
        for name, code in programs.items():
            results = [best_seconds(versions, code, runtime) for runtime in RUNTIMES]
            ours, first, quickjs = max(results, key=lambda seconds: seconds[0] / seconds[1])
            ratios = f"{first / ours:.2f} × as fast as 0.1.0, {ours / quickjs:.0f} × QuickJS's time"
            yield Row(f"{kind}: {name}", f"{ours * 1000:.0f} ms: {ratios}", "2 × as fast", first >= 2 * ours)
