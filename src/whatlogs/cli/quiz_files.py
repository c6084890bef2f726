"""Reads the puzzles for a quiz from puzzle files and notes."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from whatlogs.frontend.pastes import unwrapped
from whatlogs.frontend.puzzle_file import read_source
from whatlogs.model.notices import Refusal
from whatlogs.model.source import Source
from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.collecting import find_snippets
from whatlogs.notes.finding.snippets import ASCIIDOC_EXTENSIONS, MARKDOWN_EXTENSIONS, Snippet
from whatlogs.quiz.questions import Puzzle
from whatlogs.solver import Options

NOTE_EXTENSIONS = (*MARKDOWN_EXTENSIONS, *ASCIIDOC_EXTENSIONS)


def is_note(file: Path) -> bool:
    return file.suffix.lower() in NOTE_EXTENSIONS


def puzzles_in(files: Iterable[Path]) -> Iterator[Puzzle]:
    """The puzzles of the files that can be read, in the same order on every machine."""
    for file in sorted(files, key=Path.as_posix):
        with suppress(Refusal):
            source = read_source(file)
            if not is_note(file):
                yield Puzzle(unwrapped(source), str(file))
                continue
            for snippet in find_snippets(source.text, str(file)):
                with suppress(Refusal):
                    yield from _puzzles_of(snippet, file)


def puzzle_from(source: Source, options: Options, place: str) -> Puzzle:
    """One file or snippet as a puzzle, below the earlier code that it needs."""
    if options.context:
        source = Source("\n\n".join(each.text.strip("\n") for each in (*options.context, source.whole())), source.path)
    return Puzzle(unwrapped(source), place, (options.runtime,) if options.runtime else ())


def _puzzles_of(snippet: Snippet, note: Path) -> Iterator[Puzzle]:
    """A snippet as a puzzle, below the earlier code that it needs. One that needs a page or other files gives none."""
    if snippet.files or (snippet.page and "document" in snippet.bare_code):
        return
    code = "\n\n".join(each.code for each in (*next(iter(snippet.contexts), []), snippet))
    runtimes = tuple(runtime for each in required_by(snippet) if len(each) == 1 for runtime in each)
    yield Puzzle(Source(code, f"puzzle{snippet.extension}"), f"{note}:{snippet.lines[0].line}", runtimes)
