"""Where, in a list of lines, an answer could begin. Comments, fences and paragraphs all go by this."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.finding.blocks import part_of
from whatlogs.source import Span

MOST_LINES, LONGEST_LINE, LONGEST_LABEL = 400, 2_000, 40
COLON = re.compile(r"[:：](?!//)")
SENTENCE_END = re.compile(r"[。！；!;]|\.\s")
MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|:::\s*\w*|[\s*_#>~|-]")
PROMPT = re.compile(
    r"\s*(?:\S{0,60}\s?[$%❯➜>#λ]\s*(?:\S+\s+){0,3}?)?(?:node|nodejs|deno|bun|ts-node|tsx)\s+[-\w./]*\w.*"
)


def is_blank(line: Span) -> bool:
    """Nothing but markup."""
    return not MARKUP.sub("", line.text)


def is_label(text: str) -> bool:
    """The line introduces what is on the next lines."""
    bare = MARKUP.sub(" ", text).strip()
    if PROMPT.fullmatch(text) and re.search(r"\.[cm]?[jt]s\b|[$%❯➜]", text):
        return True
    return bare.endswith((":", "：")) or (len(bare) <= LONGEST_LABEL and phrases.CUE.search(text) is not None)


def last_sentence(text: str) -> str:
    return SENTENCE_END.split(text.rstrip("。！；!;. *"))[-1]


def footing_after(label: str, otherwise: Footing) -> Footing:
    if phrases.CUE.search(label) or PROMPT.fullmatch(label):
        return Footing.ANNOUNCED
    return otherwise


def runs(lines: list[Span], footing: Footing, label: str = "", *, closed: bool = False) -> Iterator[Claim]:
    """`footing` and `label` hold for an answer that begins with the first line."""
    lines = [line for line in lines if not is_blank(line) and line.end - line.start <= LONGEST_LINE][:MOST_LINES]
    section = label
    for index, line in enumerate(lines):
        yield Claim(lines[index:], footing, label, closed=closed and footing > Footing.POSSIBLE)
        yield from _within(line, lines[index + 1 :], section)
        footing, label = Footing.POSSIBLE, section
        if is_label(line.text):
            label = section = last_sentence(line.text)
            footing = footing_after(label, Footing.PLACED if len(label) <= LONGEST_LABEL else Footing.POSSIBLE)


def _within(line: Span, rest: list[Span], section: str) -> Iterator[Claim]:
    """Answers that begin in mid-line, after a cue or a colon."""
    text = line.text
    starts: dict[int, None] = {}
    for mark in (*phrases.CUE.finditer(text), *COLON.finditer(text)):
        filler = phrases.AFTER_CUE.match(text, mark.end())
        starts[filler.end() if filler else mark.end()] = starts[mark.end()] = None
    for start in sorted(starts):
        if is_blank(value := part_of(line, start)):
            continue
        label = last_sentence(text[:start])
        short = len(MARKUP.sub("", label)) <= LONGEST_LABEL // 2
        footing = footing_after(label, Footing.PLACED if short else Footing.POSSIBLE)
        # A bare "Output:" under "In Node 10:" is still about Node 10.
        label = (
            f"{section} {label}" if phrases.BARE_LABEL.fullmatch(label) and not phrases.CUE.search(section) else label
        )
        yield Claim([value, *rest], footing, label, is_sentence=True)
