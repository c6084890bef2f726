"""The code that a worker is given to run."""

from __future__ import annotations

from functools import lru_cache

from whatlogs.hosts.puzzle import Puzzle
from whatlogs.model.profile import Runtime
from whatlogs.model.records import replace
from whatlogs.model.source import Source


@lru_cache(maxsize=64)
def source_of_text(text: str, name: str) -> Source:
    """The same object in every run, so that it is compiled once and its places can be compared."""
    return Source(text, name)


def worker_puzzle(parent: Puzzle, runtime: Runtime) -> Puzzle:
    """The puzzle as a worker's host sees it: with the same files and compiled code, but no page or prelude."""
    puzzle = replace(parent, runtime=runtime, is_page=False, page=None, prelude=None, clicks=())
    puzzle.files = parent.files
    return puzzle
