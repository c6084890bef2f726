"""tree-sitter's Python binding."""

import re
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from time import thread_time as clock

from tree_sitter import Language, LogType, Node, Parser

from whatlogs.model.lazy import load
from whatlogs.native.shapes import ParseTooSlow

__all__ = ["JAVASCRIPT", "Language", "Node", "clock", "first_rejected", "parse", "typescript"]

CHUNK = 256


def _javascript() -> Language:
    """Loads the compiled grammar without its package, whose imports are 5% of the start-up. Its version is pinned."""
    package = find_spec("tree_sitter_javascript")
    binding = package and PathFinder.find_spec("tree_sitter_javascript._binding", package.submodule_search_locations)
    if not binding:
        raise ModuleNotFoundError("No module named 'tree_sitter_javascript'")
    return Language(module_from_spec(binding).language())


JAVASCRIPT = _javascript()


def typescript(*, jsx: bool = False) -> Language:
    language: Language = load(f"native.installed.typescript_grammar.{'TSX' if jsx else 'TYPESCRIPT'}")
    return language


class _Input:
    """Feeds the parser a text, which ends early once `clock` passes the deadline."""

    def __init__(self, data: bytes, deadline: float) -> None:
        self._data, self._deadline = data, deadline
        self._stopped_at: int | None = None

    def read(self, offset: int, _: object) -> bytes:
        if self._stopped_at is None and clock() > self._deadline:
            self._stopped_at = offset
        return self._data[offset : offset + CHUNK] if self._stopped_at is None else b""

    def check(self) -> None:
        if self._stopped_at is not None:
            raise ParseTooSlow(self._stopped_at)


def parse(language: Language, data: bytes, deadline: float) -> Node:
    text = _Input(data, deadline)
    root = Parser(language).parse(text.read).root_node
    text.check()
    return root


def first_rejected(language: Language, data: bytes, deadline: float) -> int:
    """Where the parser first gives up. An ERROR node can start far from there, so only its log tells."""
    text = _Input(data, deadline)
    steps: list[str] = []
    stuck = False

    def watch(_: LogType, message: str) -> None:
        nonlocal stuck
        if not stuck and message.startswith(("process", "resume")):
            stuck = message.startswith("resume")
            steps.append(message)

    parser = Parser(language)
    parser.logger = watch
    # Logging is slow, so the text ends as soon as the answer is known.
    parser.parse(lambda offset, point: b"" if stuck else text.read(offset, point))
    text.check()
    places = re.findall(r"row:(\d+), col:(\d+)", " ".join(steps[-8:]))
    row, column = max(((int(row), int(column)) for row, column in places), default=(0, 0))
    return sum(len(line) + 1 for line in data.split(b"\n", row)[:row]) + column
