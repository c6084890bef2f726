"""The code that a worker is given to run."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source


@lru_cache(maxsize=64)
def source_of_text(text: str, name: str) -> Source:
    """The same object in every run, so that it is compiled once and its places can be compared."""
    return Source(text, name)


def worker_puzzle(parent: Puzzle, source: Source, runtime: Runtime, *, is_module: bool) -> Puzzle:
    """What a worker's host is asked to run. It shares the files and the compiled code of `parent`."""
    alone = replace(parent, is_page=False, page=None, prelude=None, clicks=(), watcher=None)
    puzzle = replace(alone, source=source, runtime=runtime, is_module=is_module)
    puzzle.files = parent.files
    return puzzle
