"""The recursion limit and the stack that the engine needs."""

from __future__ import annotations

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from whatlogs.model import limits
from whatlogs.native.stack import call_on_deep_stack

PYTHON_FRAMES = 40 * limits.CALL_DEPTH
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
    def run() -> None:
        with engine_settings():  # in the new thread, which after Ctrl-C may outlast its caller
            work()

    call_on_deep_stack(run)
