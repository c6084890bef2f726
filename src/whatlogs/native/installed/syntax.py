"""tree-sitter's Python binding."""

import re
from time import thread_time as clock

import tree_sitter_javascript
from tree_sitter import Language, LogType, Node, Parser

from whatlogs.model.lazy import load
from whatlogs.native.shapes import ParseTooSlow

__all__ = ["JAVASCRIPT", "Language", "Node", "clock", "first_rejected", "parse", "typescript"]

JAVASCRIPT = Language(tree_sitter_javascript.language())
CHUNK = 256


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
