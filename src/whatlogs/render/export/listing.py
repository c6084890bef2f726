"""The page's source code, and where a span is in it."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.analysis.files import other_files
from whatlogs.events import Printed
from whatlogs.frontend.puzzle_file import scripts
from whatlogs.model.source import Highlighter, Source, Span, Token
from whatlogs.render.export.markup import Markup, element, joined
from whatlogs.render.export.puzzle import ExportedPuzzle, file_name
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording

# Which source, then the first line and column, then the last. All count from 0, and columns are UTF-16 units.
Place = tuple[int, int, int, int, int]


class Listings:
    def __init__(self, puzzle: ExportedPuzzle, tokens: Highlighter, words: Wording) -> None:
        extras = ((puzzle.page, "export.page"), (puzzle.prelude, "export.prelude"))
        self._source = puzzle.solution.source
        self._shown = [(self._source, puzzle.code, words("answer.source"))]
        self._shown += [(source, source.text.rstrip(), words(key)) for source, key in extras if source]
        files = other_files(event for run in puzzle.solution.runs for event in run.events)
        self._shown += [(source, source.text.rstrip(), words("answer.source")) for source in files]
        self._tokens = tokens
        self._places: dict[Span, Place | None] = {}
        prints = (event.span for event in puzzle.solution.runs[0].events if isinstance(event, Printed))
        self._printing = {span.end_line for span in prints if span and span.source is self._source}

    def html(self) -> Markup:
        return joined(*(self._listing(*shown) for shown in self._shown))

    def place(self, span: Span) -> Place | None:
        """Where a span is in the listings, or None in code that is not shown, such as a string for `setTimeout`."""
        if span not in self._places:
            texts = [source.text for source, _, _ in self._shown]
            self._places[span] = (
                (texts.index(span.source.text), *_position(span.source, span.start), *_position(span.source, span.end))
                if span.source.text in texts
                else None
            )
        return self._places[span]

    def _listing(self, source: Source, text: str, title: str) -> Markup:
        lines: list[list[str]] = [[]]
        for piece, style in self._pieces(source, text):
            for index, part in enumerate(piece.split("\n")):
                if index:
                    lines.append([])
                lines[-1].append(element(f"span.{style}", part) if style else part)
        return joined(
            element("h2", title, " ", element("small", file_name(source))),
            element("ol.listing", *(element("li", element("code", *parts)) for parts in lines), tabindex=0),
        )

    def _pieces(self, source: Source, text: str) -> Iterator[tuple[str, str]]:
        tokens = [token for token in self._coloured(source) if token[0] < len(text)]
        closing = _closing_comments_start(text, tokens)
        done = 0
        for start, end, style in tokens:
            # People write the answer after the code, or beside each call.
            is_spoiler = source is self._source and (start >= closing or source.line_at(start) in self._printing)
            yield text[done:start], ""
            yield text[start:end], "comment.spoiler" if style == "comment" and is_spoiler else style
            done = end
        yield text[done:], ""

    def _coloured(self, source: Source) -> Iterator[Token]:
        for script in scripts(source):
            for start, end, style in self._tokens(Source(script.text, source.path)):
                yield script.start + start, script.start + end, style


def _closing_comments_start(text: str, tokens: list[Token]) -> int:
    closing = len(text)
    for start, end, style in reversed(tokens):
        if style != "comment" or text[end:closing].strip():
            break
        closing = start
    return closing


def _position(source: Source, offset: int) -> tuple[int, int]:
    line = source.line_at(offset) - 1
    before = visible(source.text[source.line_starts[line] : offset])
    return line, len(before.encode("utf-16-le")) // 2
