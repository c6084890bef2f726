"""Pyodide has no threads, so puzzles run on the worker's own stack, whose end is fatal.

Calls from Python to Python take none of it, but freeing a long chain of objects does. Python would free it piece by
piece if it saw the end coming, but it watches another stack, the one in WebAssembly's memory. So while it collects
garbage, which is when a finished run is freed, it is told that this one is nearly full.
"""

import gc
from collections.abc import Callable

import whatlogs_host

gc.callbacks.append(lambda phase, _: whatlogs_host.guardStack(phase == "start"))


def call_on_deep_stack(work: Callable[[], None]) -> None:
    work()
