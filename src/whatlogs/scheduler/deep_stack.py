"""Deep recursion through a builtin or an async function overflows the main thread's C stack, so puzzles get another."""

from __future__ import annotations

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from whatlogs.model import limits

STACK_BYTES = 255 << 20  # Windows refuses 256 MB
PYTHON_FRAMES = 40 * limits.CALL_DEPTH
SECONDS_PER_WAIT = 0.1  # on Windows, Ctrl-C does not interrupt a wait
YOUNG_OBJECTS = 100_000  # collecting as often as Python likes doubles the time of a puzzle that keeps what it makes

_lock = threading.Lock()  # the settings belong to the whole process
_originals = ExitStack()
_users = 0


@contextmanager
def engine_settings() -> Iterator[None]:
    """Gives Python the settings that the engine needs. The last thread to leave puts the old ones back."""
    global _users
    with _lock:
        if not _users:
            _originals.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            _originals.callback(sys.set_int_max_str_digits, sys.get_int_max_str_digits())
            _originals.callback(gc.set_threshold, *gc.get_threshold())
            sys.setrecursionlimit(max(sys.getrecursionlimit(), PYTHON_FRAMES))
            sys.set_int_max_str_digits(0)  # BigInts have their own limit
            gc.set_threshold(YOUNG_OBJECTS)
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _originals.close()


def run_with_deep_stack(work: Callable[[], None]) -> None:
    failures: list[BaseException] = []

    def run() -> None:
        try:
            with engine_settings():  # in this thread, which after Ctrl-C may outlast its caller
                work()
        except BaseException as error:
            failures.append(error)

    thread = threading.Thread(target=run, daemon=True)  # a daemon, so that Ctrl-C need not wait for it
    with _lock:
        usual = threading.stack_size(STACK_BYTES)
        try:
            thread.start()
        finally:
            threading.stack_size(usual)
    while thread.is_alive():
        thread.join(SECONDS_PER_WAIT)
    if failures:
        raise failures.pop()
