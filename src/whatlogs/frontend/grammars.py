"""Running tree-sitter and the scanner within a time limit, since both are slow on text that is not code."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.frontend.edited_text import EditedText
from whatlogs.frontend.errors import cannot_parse
from whatlogs.frontend.scanner import Token, scan
from whatlogs.model import limits
from whatlogs.native import syntax
from whatlogs.native.shapes import ParseTooSlow
from whatlogs.native.syntax import Language, Node

TOKENS_PER_CHECK = 256


class Reader:
    """Parses one text, again after each edit, and gives up with `cannot_parse` when its time is spent."""

    def __init__(self, edited: EditedText, module: bool) -> None:
        self.edited = edited
        self.module = module
        self._deadline = syntax.clock() + limits.PARSE_SECONDS

    def parse(self, language: Language) -> Node:
        try:
            return syntax.parse(language, self.edited.data, self._deadline)
        except ParseTooSlow as stop:
            raise cannot_parse(self.edited.near(stop.offset)) from None

    def tokens(self) -> Iterator[Token]:
        for count, token in enumerate(scan(self.edited.text, html_comments=not self.module)):
            if count % TOKENS_PER_CHECK == 0 and syntax.clock() > self._deadline:
                raise cannot_parse(self.edited.near(token.start))
            yield token

    def first_rejected(self, language: Language) -> int:
        """Where the parser first gives up, which can be far from the start of an ERROR node."""
        try:
            return syntax.first_rejected(language, self.edited.data, self._deadline)
        except ParseTooSlow as stop:
            raise cannot_parse(self.edited.near(stop.offset)) from None
