"""Where a note may state a snippet's whole output. To add a style, write a reader and list it here."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from whatlogs.notes.claims import choices, comments, fences, prose, tables
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.finding.snippets import Snippet

READERS: tuple[Callable[[Snippet], Iterable[Claim]], ...] = (
    comments.output_blocks,
    comments.closing_comments,
    comments.bare_tail,
    fences.following_fences,
    fences.split_fences,
    tables.tables,
    prose.following_prose,
    prose.leading_sentence,
    comments.other_comments,
)


def claims_of(snippet: Snippet) -> list[Claim]:
    """Of claims that begin at one place, the first reader's stands. Options are claims only through their letter."""
    if choices.options_of(snippet):
        return list(choices.multiple_choice(snippet))
    found: dict[tuple[int, bool], Claim] = {}
    for reader in READERS:
        for claim in reader(snippet):
            claim.may_be_glued = snippet.may_be_glued
            found.setdefault((claim.start, claim.is_pieced), claim)
    options = choices.numbered_options(snippet)
    return [claim for claim in found.values() if claim.start not in options]
