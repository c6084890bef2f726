"""Reads `NOTE.md:42`, the snippet at a line of a note."""

from pathlib import Path

from whatlogs.frontend.puzzle_file import read_text
from whatlogs.model import limits
from whatlogs.model.notices import Problem, Refusal
from whatlogs.model.records import replace
from whatlogs.model.source import Source
from whatlogs.notes.claims.runtimes import required_by
from whatlogs.notes.finding.collecting import find_snippets
from whatlogs.notes.finding.running import readable_folder, text_in_place
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.trials import looks_at_its_page
from whatlogs.solver import Options


def read_snippet(path: str, line: int, options: Options) -> tuple[Source, Options]:
    """The snippet, and the options that run it as `check` does. Those that the user gave come first."""
    root = readable_folder(path, [options.surroundings.root or ""] if options.surroundings else [])
    snippet = _at_line(find_snippets(read_text(Path(path), limits.NOTE_BYTES), path, root=root), line)
    if snippet.files and not snippet.program:
        raise Refusal(Problem.SEVERAL_FILES)
    if not options.runtime and any(each.startswith("runtime=") for each in snippet.directives):
        named, *others = required_by(snippet)[0]
        options = replace(options, runtime=None if others else named)
    if not options.page and snippet.page and looks_at_its_page(snippet):
        options = replace(options, page=Source(snippet.page, "<page>"))
    context = tuple(_source(earlier, path).whole() for earlier in snippet.contexts[0])
    return _source(snippet, path), replace(options, context=context, surroundings=snippet.place)


def _at_line(snippets: list[Snippet], line: int) -> Snippet:
    def distance(snippet: Snippet) -> int:
        return max(snippet.lines[0].line - line, line - snippet.lines[-1].line, 0)

    if not snippets:
        raise Refusal(Problem.NO_SNIPPETS)
    nearest = min(snippets, key=distance)
    if distance(nearest) > 1 and not nearest.is_file:  # the marks of a fence count as part of it
        raise Refusal(Problem.NO_SNIPPET_THERE, line=line, nearest=nearest.lines[0].line)
    return nearest


def _source(snippet: Snippet, path: str) -> Source:
    """The snippet, or the entry of its program, on the lines that it has in the note."""
    text, extension = text_in_place(snippet.lines), snippet.extension
    if snippet.program:
        text, extension = snippet.program.entry.text, Path(snippet.program.entry.path).suffix
    # The end of a source's path tells TypeScript, modules and pages from plain scripts.
    is_named = snippet.is_file or extension == ".js"
    return Source(text, path if is_named else f"{path}#snippet{extension}")
