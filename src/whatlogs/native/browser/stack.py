"""Pyodide has no threads, so puzzles run on the only stack that there is."""

from collections.abc import Callable


def call_on_deep_stack(work: Callable[[], None]) -> None:
    work()
