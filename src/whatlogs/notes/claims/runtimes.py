"""Which runtimes a claim is about.

Only the claim's own label or a directive narrows them. A mention elsewhere may be about something else, so it can only
add Node 10.
"""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import PurePosixPath
from typing import TypeAlias

from whatlogs.frontend.puzzle_file import listed_runtimes
from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.runtimes import BROWSER, NODE, NODE10, NODE_ESM, RUNTIMES, runtime_named

Runtimes: TypeAlias = frozenset[Runtime]  # the claim holds if it holds in any of them

CURRENT = frozenset({BROWSER, NODE, NODE_ESM})
CURRENT_NODE = frozenset({NODE, NODE_ESM})
BY_EXTENSION = {
    ".mjs": frozenset({NODE_ESM, BROWSER}),
    ".cjs": frozenset({NODE}),
    ".jsx": frozenset({BROWSER}),
    ".tsx": frozenset({BROWSER}),
    ".vue": frozenset({BROWSER}),
    ".html": frozenset({BROWSER}),
    ".htm": frozenset({BROWSER}),
}
FORMAL = re.compile(r"Output \(([\w, -]+)\):")
FIRST_MODERN = {"chrome": 73, "node": 11}  # Node 11 still has the slower await
LONGEST_EXACT_LABEL = 40  # characters; a longer one may compare versions


def _names_an_old_version(text: str) -> bool:
    speaks_of_older = phrases.OLDER.search(text)
    for product, number in phrases.VERSION.findall(text):
        first_modern = FIRST_MODERN.get(product.lower(), FIRST_MODERN["node"])
        if int(number) < first_modern or (int(number) <= first_modern + 1 and speaks_of_older):
            return True
    return phrases.OLD_VERSION.search(text) is not None


def named_in(label: str) -> Runtimes | None:
    if (formal := FORMAL.fullmatch(label)) and set(names := formal[1].replace(",", " ").split()) <= set(RUNTIMES):
        return frozenset(map(runtime_named, names))
    if _names_an_old_version(label):
        is_loose = phrases.BROWSER.search(label) or len(label) > LONGEST_EXACT_LABEL
        return CURRENT | {NODE10} if is_loose else frozenset({NODE10})
    named: set[Runtime] = {BROWSER} if phrases.BROWSER.search(label) else set()
    named |= {NODE_ESM} if phrases.MODULE.search(label) else set()
    named |= {NODE} if phrases.COMMONJS.search(label) else set()
    if phrases.NODE.search(label) and named.isdisjoint(CURRENT_NODE):
        named |= CURRENT_NODE
    return frozenset(named) or None


def required_by(snippet: Snippet) -> list[Runtimes]:
    """A claim that names no runtime must hold in each of these."""
    settings = (directive.partition("=") for directive in snippet.directives)
    named = [name for key, _, names in settings if key == "runtime" for name in names.split(",")]
    listed = listed_runtimes(Source("".join(f"// @runtime {name}\n" for name in named) or snippet.code))
    extension = PurePosixPath(snippet.program.entry.path).suffix if snippet.program else ""
    usual = BY_EXTENSION.get(extension) or BY_EXTENSION.get(snippet.extension, CURRENT)
    return [frozenset({runtime}) for runtime in listed] or [usual]


def with_old_version(runtimes: Runtimes, snippet: Snippet) -> Runtimes:
    """Adds Node 10 if the text nearby speaks of an old version."""
    return runtimes | {NODE10} if _speaks_of_an_old_version(snippet.surroundings) else runtimes


@lru_cache(maxsize=1)  # it is asked for each of a snippet's claims
def _speaks_of_an_old_version(text: str) -> bool:
    return any(map(_names_an_old_version, text.split("\n")))


def by_runtimes(claims: list[Claim], snippet: Snippet) -> dict[Runtimes, list[Claim]]:
    """Each group needs a claim that holds. One that names no runtime is in the group of each that is required."""
    required = required_by(snippet)
    with_own_block = {runtime for claim in claims if claim.is_formal for runtime in named_in(claim.label) or ()}

    def groups_of(claim: Claim) -> list[Runtimes]:
        named = named_in(claim.label)
        if claim.is_formal:
            return [frozenset({each}) for each in named] if named else [each - with_own_block for each in required]
        meant = [named] if named else required
        is_exact = phrases.VERSION.search(claim.label) or (snippet.directives and not named)
        return meant if is_exact else [with_old_version(each, snippet) for each in meant]

    groups: dict[Runtimes, list[Claim]] = {}
    for claim in claims:
        for runtimes in filter(None, groups_of(claim)):
            groups.setdefault(runtimes, []).append(claim)
    return groups
