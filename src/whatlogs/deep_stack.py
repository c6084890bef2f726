"""Deep recursion through a builtin or an async function overflows the main thread's C stack, so puzzles get another."""

from __future__ import annotations

import gc
import sys
import threading
from collections.abc import Callable

from whatlogs import limits

STACK_BYTES = 255 << 20  # Windows refuses 256 MB
PYTHON_FRAMES = 40 * limits.CALL_DEPTH
SECONDS_PER_WAIT = 0.1  # on Windows, Ctrl-C does not interrupt a wait
YOUNG_OBJECTS = 100_000  # collecting as often as Python likes doubles the time of a puzzle that keeps what it makes


def run_with_deep_stack(work: Callable[[], None]) -> None:
    failures: list[BaseException] = []

    def run() -> None:
        try:
            work()
        except BaseException as error:
            failures.append(error)

    sys.setrecursionlimit(max(sys.getrecursionlimit(), PYTHON_FRAMES))
    sys.set_int_max_str_digits(0)  # BigInts have their own limit
    gc.set_threshold(YOUNG_OBJECTS)
    usual = threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run, daemon=True)  # a daemon, so that Ctrl-C need not wait for it
    thread.start()
    threading.stack_size(usual)
    while thread.is_alive():
        thread.join(SECONDS_PER_WAIT)
    if failures:
        raise failures.pop()
