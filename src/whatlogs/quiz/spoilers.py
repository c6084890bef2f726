"""A puzzle without its comments, any of which may give the answer away."""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.frontend import named_files
from whatlogs.frontend.puzzle_file import markup_comments, scripts
from whatlogs.frontend.scanner import Kind, scan
from whatlogs.model.notices import Refusal
from whatlogs.model.source import Source


def without_comments(source: Source) -> Source:
    """Removes the comments. Lines that held only comments go too, so lines are numbered afresh.

    In a puzzle of several files, the comments that name them stay.
    """
    bare = _uncommented_lines(source)
    if _has_several_files(source):
        bare = [
            line if not code.strip() and _names_a_file(line) else code
            for line, code in zip(source.lines, bare, strict=True)
        ]
    pairs = zip(source.lines, bare, strict=True)
    kept = [code if code == line else code.rstrip() for line, code in pairs if code.strip() or code == line]
    return Source("\n".join(kept).strip("\n") + "\n", source.path)


def _has_several_files(source: Source) -> bool:
    try:
        return named_files.split(source) is not None
    except Refusal:
        return True


def _names_a_file(line: str) -> bool:
    comment = named_files.COMMENT_LINE.fullmatch(line)
    return bool(comment and named_files.file_in_label("".join(comment.groups(""))))


def code_lines(source: Source) -> range:
    """The numbers of the lines from the first code to the last."""
    filled = [number for number, line in enumerate(_uncommented_lines(source), 1) if line.strip()] or [1]
    return range(filled[0], filled[-1] + 1)


def _uncommented_lines(source: Source) -> list[str]:
    text, pieces, position = source.text, [], 0
    in_markup = ((comment.start, comment.end) for comment in markup_comments(source))
    for start, end in sorted([*in_markup, *_script_comments(source)]):
        pieces += [text[position:start], "\n" * text.count("\n", start, end) or " "]
        position = end
    return "".join([*pieces, text[position:]]).split("\n")


def _script_comments(source: Source) -> Iterator[tuple[int, int]]:
    for script in scripts(source):
        comments = (token for token in scan(script.text) if token.kind is Kind.COMMENT)
        yield from ((script.start + token.start, script.start + token.end) for token in comments)
