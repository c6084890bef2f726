"""Running tree-sitter and the scanner within a time limit, since both are slow on text that is not code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from time import thread_time

import tree_sitter_javascript
from tree_sitter import Language, LogType, Node, Parser

from whatlogs.frontend.edited_text import EditedText
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.scanner import Token, scan
from whatlogs.model import limits
from whatlogs.model.lazy import load

JAVASCRIPT = Language(tree_sitter_javascript.language())
CHUNK = 256


def typescript(*, jsx: bool = False) -> Language:
    language: Language = load(f"frontend.typescript_grammar.{'TSX' if jsx else 'TYPESCRIPT'}")
    return language


class Reader:
    """Parses one text, again after each edit, and gives up with `cannot_parse` when its time is spent."""

    def __init__(self, edited: EditedText, module: bool) -> None:
        self.edited = edited
        self.module = module
        self._deadline = thread_time() + limits.PARSE_SECONDS
        self._stopped_at: int | None = None

    def parse(self, language: Language) -> Node:
        root = Parser(language).parse(lambda offset, _: self._read(offset)).root_node
        self._check()
        return root

    def tokens(self) -> Iterator[Token]:
        for count, token in enumerate(scan(self.edited.text, html_comments=not self.module)):
            if count % CHUNK == 0:
                self._read(token.start)
                self._check()
            yield token

    def first_rejected(self, language: Language) -> int:
        """Where the parser first gives up. An ERROR node can start far from there, so only its log tells."""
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
        parser.parse(lambda offset, _: b"" if stuck else self._read(offset))
        self._check()
        places = re.findall(r"row:(\d+), col:(\d+)", " ".join(steps[-8:]))
        row, column = max(((int(row), int(column)) for row, column in places), default=(0, 0))
        return sum(len(line) + 1 for line in self.edited.data.split(b"\n", row)[:row]) + column

    def _read(self, offset: int) -> bytes:
        if self._stopped_at is None and thread_time() > self._deadline:
            self._stopped_at = offset
        return self.edited.data[offset : offset + CHUNK] if self._stopped_at is None else b""

    def _check(self) -> None:
        if self._stopped_at is not None:
            raise cannot_parse(self.edited.near(self._stopped_at))
