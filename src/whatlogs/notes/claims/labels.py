"""The words that introduce an answer, and how firmly they do."""

from __future__ import annotations

import re

from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Confidence

LONGEST_LABEL = 40  # characters
SENTENCE_END = re.compile(r"[。！；!;]|\.\s")
MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|:::\s*\w*|[\s*_#>~|-]")
PROMPT = re.compile(
    r"\s*+(?:\S{0,60}\s?[$%❯➜>#λ]\s*+(?:\S++\s++){0,3}?)?(?:node|nodejs|deno|bun|ts-node|tsx)\s+[-./]*\w.*"
)
SIGN_OF_A_SHELL = re.compile(r"\.[cm]?[jt]s\b|[$%❯➜]")


def is_blank(line: Span) -> bool:
    """Nothing but markup."""
    return not MARKUP.sub("", line.text)


def is_label(text: str) -> bool:
    """The line introduces what is on the next lines."""
    bare = MARKUP.sub(" ", text).strip()
    is_command = PROMPT.fullmatch(text) and SIGN_OF_A_SHELL.search(text)
    is_short_cue = len(bare) <= LONGEST_LABEL and phrases.CUE.search(text)
    is_heading = text.startswith("#") and is_runtime_title(text)
    return bool(is_command or is_short_cue or is_heading or bare.endswith((":", "：")))


def is_runtime_title(text: str) -> bool:
    return phrases.RUNTIME_TITLE.fullmatch(text) is not None


def last_sentence(text: str) -> str:
    return SENTENCE_END.split(text.rstrip("。！；!;. *"))[-1]


def confidence_after(label: str, *, is_placed: bool) -> Confidence:
    if phrases.CUE.search(label) or PROMPT.fullmatch(label):
        return Confidence.ANNOUNCED
    return Confidence.PLACED if is_placed or is_runtime_title(label) else Confidence.POSSIBLE


def past_filler(text: str, end_of_cue: int) -> int:
    """Where the first value would start, after such words as "is as follows:"."""
    filler = phrases.AFTER_CUE.match(text, end_of_cue)
    return filler.end() if filler else end_of_cue
