"""Answers inside the code's own fence or file: in closing comments, in opening ones, or as bare text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.runtimes import FORMAL
from whatlogs.notes.claims.starts import claims_in
from whatlogs.notes.finding.scanning import SURE_SIGN
from whatlogs.notes.finding.snippets import Snippet


def _closing_lines(snippet: Snippet) -> list[Span]:
    return [line.text for line in snippet.comments if line.code_line >= snippet.last_code_line and not line.beside_code]


def _is_one_puzzle(snippet: Snippet) -> bool:
    """As opposed to a file of several demonstrations, each with its own answer."""
    inner = (line.text.text for line in snippet.comments if line.code_line < snippet.last_code_line)
    names_a_runtime = any(line.text.text.startswith("@runtime") for line in snippet.comments)  # also in a fence
    return names_a_runtime or (snippet.is_file and not any(map(phrases.BARE_LABEL.match, inner)))


def output_blocks(snippet: Snippet) -> Iterator[Claim]:
    """`// Output:`, `// Output (node10):` and `// Or:` in a puzzle file."""
    lines = _closing_lines(snippet) if _is_one_puzzle(snippet) else []
    labels = [
        index for index, line in enumerate(lines) if line.text in ("Output:", "Or:") or FORMAL.fullmatch(line.text)
    ]
    label = ""
    for start, end in zip(labels, [*labels[1:], len(lines)], strict=False):
        label = label if lines[start].text == "Or:" else lines[start].text
        block = lines[start + 1 : end]
        unbroken = [line for offset, line in enumerate(block, 1) if line.line == lines[start].line + offset]
        if label and (parts := [line for line in unbroken if line.text]):
            yield Claim(parts, Confidence.FORMAL, label, closed=True)


def closing_comments(snippet: Snippet) -> Iterator[Claim]:
    lines = _closing_lines(snippet)
    # Comments after commented-out code are about that code.
    dead_code = next((line.start for line in lines if SURE_SIGN.search(line.text)), None)
    for claim in claims_in(lines, Confidence.PLACED):
        stale = dead_code is not None and claim.start >= dead_code
        yield replace(claim, confidence=Confidence.POSSIBLE, is_aside=True) if stale else claim


def other_comments(snippet: Snippet) -> Iterator[Claim]:
    """Some put the answer first, or beside the last line, and some put the last call after it."""
    comments = [line for line in snippet.comments if line.code_line < snippet.last_code_line or line.beside_code]
    for code_line, group in groupby(comments, key=lambda line: line.code_line):
        lines = [line.text for line in group]
        # The output of a task's sample is for another input, and that of commented-out code is for that code.
        is_aside = any(phrases.SAMPLE.search(line.text) or SURE_SIGN.search(line.text) for line in lines)
        for claim in claims_in(lines, Confidence.POSSIBLE):
            is_answer = code_line == 0 and claim.confidence is Confidence.ANNOUNCED and not is_aside
            yield claim if is_answer else replace(claim, confidence=Confidence.POSSIBLE, is_aside=is_aside)


def bare_tail(snippet: Snippet) -> Iterator[Claim]:
    return claims_in(snippet.tail, Confidence.PLACED)
