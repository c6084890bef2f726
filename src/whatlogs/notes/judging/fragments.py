"""The traps in which the code, as it stands, is not the program that its note speaks of."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from whatlogs.notes import phrases
from whatlogs.notes.finding.snippets import Snippet

MAY_PRINT = re.compile(r"\b(?:console|alert|stdout|throw)\b")
OUTPUT_LABEL = re.compile(r"^[^\w\n]*Output\b.*:$", re.MULTILINE)
COMMENT_AS_BODY = re.compile(r"\{\s*+(?:(?://.{0,200}\n|/\*.{0,200}?\*/)\s*+){1,50}+\}")
STORAGE = re.compile(r"\b(?:localStorage|sessionStorage|cookie)\b")
TOP_LEVEL_FUNCTION = re.compile(r"^(?:async\s+)?function[\s*]+([\w$]+)", re.MULTILINE)
LONGEST_INFORMAL = 30_000  # characters
LONGEST_WALK_THROUGH = 12  # snippets


def claims_nothing(snippet: Snippet) -> bool:
    """Whatever stands beside it is not about its output."""
    if _is_library(snippet) or not MAY_PRINT.search(snippet.bare_code):
        return True
    return not snippet.comments and _is_excerpt(snippet)


def may_be_incomplete(snippet: Snippet) -> bool:
    """Then a claim that differs from its output is not wrong."""
    guards = (_is_excerpt, _is_exercise, _leaves_code_out, _reads_storage, _holds_variants)
    return not snippet.is_declared_puzzle and any(applies(snippet) for applies in guards)


def _is_library(snippet: Snippet) -> bool:
    """Folders of notes hold vendored code too."""
    return len(snippet.code) > LONGEST_INFORMAL and OUTPUT_LABEL.search(snippet.code) is None


def _is_excerpt(snippet: Snippet) -> bool:
    """A walk-through quotes a puzzle piece by piece. What follows a piece is about the whole."""
    piece = snippet.squeezed_code
    wholes = (other.squeezed_code for other in islice(_earlier_in_section(snippet), LONGEST_WALK_THROUGH))
    return any(piece != whole and piece in whole for whole in wholes)


def _earlier_in_section(snippet: Snippet) -> Iterator[Snippet]:
    while snippet.previous:
        yield (snippet := snippet.previous)


def _is_exercise(snippet: Snippet) -> bool:
    """Its answers are what the code should print once the reader has filled it in. An executor may well be empty."""
    has_gap = COMMENT_AS_BODY.search(snippet.code) or phrases.TO_FILL_IN.search(snippet.code)
    return bool(has_gap) and "Promise" not in snippet.code


def _leaves_code_out(snippet: Snippet) -> bool:
    return phrases.ELISION.search(_without_closing_comments(snippet)) is not None


def _reads_storage(snippet: Snippet) -> bool:
    """An earlier snippet may have written to it."""
    return STORAGE.search(_without_closing_comments(snippet)) is not None


def _holds_variants(snippet: Snippet) -> bool:
    """Several versions of one function, each meant to be run alone."""
    names = TOP_LEVEL_FUNCTION.findall(snippet.code)
    return len(set(names)) < len(names)


def _without_closing_comments(snippet: Snippet) -> str:
    return "\n".join(line.text for line in snippet.lines[: snippet.last_code_line])
