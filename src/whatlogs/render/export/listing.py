"""The puzzle's code as lines of tokens, and where a span is in it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NotRequired, TypedDict

from whatlogs.analysis.files import other_files
from whatlogs.frontend.highlight import tokens
from whatlogs.frontend.puzzle_file import markup_comments, scripts
from whatlogs.model.results import Run
from whatlogs.model.source import Source, Span, Token
from whatlogs.render.export.puzzle import ExportedPuzzle, file_name
from whatlogs.render.text import visible
from whatlogs.render.wording import Wording

# Which file, then the first line and column, then the last. All count from 0, and columns are UTF-16 units.
Place = tuple[int, int, int, int, int]

COMMENT_KINDS = ("spoiler", "directive")
DIRECTIVE = re.compile(r"(?://|<!--)[^\S\n]*@(?:runtime|click|level)\b[^\n]*")


class CodeLine(TypedDict):
    tokens: list[tuple[str, str]]
    hidden: NotRequired[Literal["always", "spoiler"]]


class CodeFile(TypedDict):
    name: str
    title: str
    lines: list[CodeLine]


class Listings:
    def __init__(self, puzzle: ExportedPuzzle, runs: Sequence[Run], words: Wording) -> None:
        """Lists the puzzle, its page and prelude, and the other files that `runs` go through."""
        extras = ((puzzle.page, "export.page"), (puzzle.prelude, "export.prelude"))
        shown = [(puzzle.solution.source, puzzle.code, words("answer.source"))]
        shown += [(source, source.text.rstrip(), words(key)) for source, key in extras if source]
        # Each runtime loads its own copy of a file.
        others = {(each.path, each.text): each for run in runs for each in other_files(run.events)}
        shown += [(source, source.text.rstrip(), words("answer.source")) for source in others.values()]
        self.files = [
            CodeFile(name=visible(file_name(source)), title=title, lines=_lines(source, text))
            for source, text, title in shown
        ]
        self._sources = [source for source, _, _ in shown]
        self._places: dict[Span, Place | None] = {}

    def place(self, span: Span | None) -> Place | None:
        """Where a span is in the listings, or None in code that is not shown, such as a string for `setTimeout`."""
        if span is None:
            return None
        if span not in self._places:
            source = span.source
            alike = [index for index, each in enumerate(self._sources) if each.text == source.text]
            file = min(alike, key=lambda index: self._sources[index].path != source.path, default=None)
            self._places[span] = (
                None if file is None else (file, *_position(source, span.start), *_position(source, span.end))
            )
        return self._places[span]


def _lines(source: Source, text: str) -> list[CodeLine]:
    lines = [CodeLine(tokens=[])]
    for piece, kind in _pieces(source, text):
        for index, part in enumerate(piece.split("\n")):
            if index:
                lines.append(CodeLine(tokens=[]))
            if part or kind in COMMENT_KINDS:
                lines[-1]["tokens"].append((visible(part), kind))
    _hide(lines)
    return lines


def _hide(lines: list[CodeLine]) -> None:
    """Marks the lines that hold no code, but for one blank line between stretches of code."""
    kinds = [{kind for text, kind in line["tokens"] if text.strip() or kind in COMMENT_KINDS} for line in lines]
    last_code = max((index for index, held in enumerate(kinds) if held.difference(COMMENT_KINDS)), default=0)
    follows_code = follows_text = False
    for index, (line, held) in enumerate(zip(lines, kinds, strict=True)):
        if held.difference(COMMENT_KINDS):
            follows_code = follows_text = True
        elif held:
            line["hidden"] = "spoiler" if "spoiler" in held else "always"
            follows_text |= "spoiler" in held
        else:
            if not follows_code or index > last_code:
                line["hidden"] = "spoiler" if follows_text else "always"
            follows_code = follows_text = False


def _pieces(source: Source, text: str) -> Iterator[tuple[str, str]]:
    done = 0
    for start, end, kind in sorted(_coloured(source)):
        if start >= len(text):
            break
        yield text[done:start], ""
        # People write the answer in a comment anywhere: before the code, after it, above a call or beside it.
        comment = "directive" if DIRECTIVE.fullmatch(text, start, end) else "spoiler"
        yield text[start:end], comment if kind == "comment" else kind
        done = end
    yield text[done:], ""


def _coloured(source: Source) -> Iterator[Token]:
    yield from ((comment.start, comment.end, "comment") for comment in markup_comments(source))
    for script in scripts(source):
        for start, end, kind in tokens(Source(script.text, source.path)):
            yield script.start + start, script.start + end, kind


def _position(source: Source, offset: int) -> tuple[int, int]:
    line = source.line_at(offset) - 1
    before = visible(source.text[source.line_starts[line] : offset])
    return line, len(before.encode("utf-16-le")) // 2
