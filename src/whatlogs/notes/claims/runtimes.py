"""Which runtimes a claim is about.

The claim's own label or a directive narrows them, and so does a heading or a lead that sets the code in Firefox or in
one version of Node. A mention elsewhere may be about something else, so it can only add a runtime.
"""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import PurePosixPath
from typing import TypeAlias

from whatlogs.frontend.puzzle_file import listed_runtimes
from whatlogs.hosts.selection import NODE_GLOBALS, PAGE_GLOBALS
from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source
from whatlogs.notes import phrases
from whatlogs.notes.claims import versions
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.finding.blocks import Prose
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.runtimes import BROWSER, FIREFOX, NAMES, NODE, NODE10, NODE_ESM, runtime_named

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


def _names_an_old_version(text: str) -> bool:
    speaks_of_older = phrases.OLDER.search(text)
    for product, number in phrases.VERSION.findall(text):
        first_modern = FIRST_MODERN.get(product.lower(), FIRST_MODERN["node"])
        if int(number) < first_modern or (int(number) <= first_modern + 1 and speaks_of_older):
            return True
    return phrases.OLD_VERSION.search(text) is not None


def named_in(label: str) -> Runtimes | None:
    if (formal := FORMAL.fullmatch(label)) and set(names := formal[1].replace(",", " ").split()) <= set(NAMES):
        return frozenset(map(runtime_named, names))
    mentioned = versions.mentioned(label)
    if _names_an_old_version(label):
        is_loose = mentioned or phrases.BROWSER.search(label) or len(label) > versions.LONGEST_EXACT_LABEL
        return CURRENT | mentioned | {NODE10} if is_loose else frozenset({NODE10})
    names_chromium = (phrases.CHROMIUM if FIREFOX in mentioned else phrases.BROWSER).search(label)
    named = mentioned & {FIREFOX} | ({BROWSER} if names_chromium else set())
    kinds = {kind for kind, words in ((True, phrases.MODULE), (False, phrases.COMMONJS)) if words.search(label)}
    if nodes := mentioned - {FIREFOX} or ((kinds or phrases.NODE.search(label)) and CURRENT_NODE):
        named |= {each for each in nodes if each.is_module in kinds or not kinds}
    if mentioned and not versions.is_about_them(label):
        named |= CURRENT
    return named or None


def held_to(text: str) -> Runtimes | None:
    """The runtimes of a remark, if it is about Firefox or a recent version of Node."""
    return named_in(text) if versions.mentioned(text) and versions.is_about_them(text) else None


def _listed(snippet: Snippet) -> list[Runtime]:
    settings = (directive.partition("=") for directive in snippet.directives)
    named = [name for key, _, names in settings if key == "runtime" for name in names.split(",")]
    return listed_runtimes(Source("".join(f"// @runtime {name}\n" for name in named) or snippet.code))


def _usual(snippet: Snippet) -> Runtimes:
    extension = PurePosixPath(snippet.program.entry.path).suffix if snippet.program else ""
    return BY_EXTENSION.get(extension) or BY_EXTENSION.get(snippet.extension, CURRENT)


def required_by(snippet: Snippet) -> list[Runtimes]:
    """A claim that names no runtime must hold in each of these."""
    return [frozenset({runtime}) for runtime in _listed(snippet)] or [_setting(snippet) or _usual(snippet)]


def _able(runtimes: Runtimes, snippet: Snippet) -> Runtimes:
    """Those that take the snippet's kind of file."""
    kinds = {(each.is_browser, each.is_module) for each in _usual(snippet)}
    return frozenset(each for each in runtimes if (each.is_browser, each.is_module) in kinds)


def _setting(snippet: Snippet) -> Runtimes | None:
    """The runtimes that the first comment, the lead or the nearest heading sets the code in."""
    if not _mentioned_in(snippet.surroundings):
        return None
    prose = [block.line.text for block in snippet.before if isinstance(block, Prose)]
    opening = [each.text.text for each in snippet.comments[:1] if not each.code_line and not each.beside_code]
    lead = [text for text in prose[-1:] if phrases.POINTS_AHEAD.search(text)]
    headings = [*snippet.headings, *(text for text in prose if text.startswith("#"))]
    for text in (*opening, *lead, *reversed(headings)):
        if not named_in(text):
            continue
        is_stated = phrases.RUNTIME_TITLE.fullmatch(text) or versions.is_the_place(text)
        runtimes = _able(held_to(text) or frozenset(), snippet) if is_stated else frozenset()
        foreign = {name for each in runtimes for name in (NODE_GLOBALS if each.is_browser else PAGE_GLOBALS)}
        return runtimes if runtimes and snippet.bindings.used.isdisjoint(foreign) else None
    return None


def with_mentioned(runtimes: Runtimes, snippet: Snippet) -> Runtimes:
    """Adds those that the text nearby speaks of: Node 10, Firefox, or a version of Node."""
    text = snippet.surroundings
    old = {NODE10} if _speaks_of_an_old_version(text) else set()
    if not _mentioned_in(text) or _listed(snippet):
        return runtimes | old
    families = {each.is_browser for each in runtimes}
    added = {each for each in _able(_mentioned_in(text), snippet) if each.is_browser in families}
    has_a_rival = runtimes == {FIREFOX} and phrases.CHROMIUM.search(text)
    return runtimes | old | added | ({BROWSER} if has_a_rival else set())


@lru_cache(maxsize=1)  # it is asked for each of a snippet's claims
def _speaks_of_an_old_version(text: str) -> bool:
    return any(map(_names_an_old_version, text.split("\n")))


_mentioned_in = lru_cache(maxsize=1)(versions.mentioned)


def by_runtimes(claims: list[Claim], snippet: Snippet) -> dict[Runtimes, list[Claim]]:
    """Each group needs a claim that holds. One that names no runtime is in the group of each that is required."""
    required = required_by(snippet)
    with_own_block = {runtime for claim in claims if claim.is_formal for runtime in named_in(claim.label) or ()}

    def groups_of(claim: Claim) -> list[Runtimes]:
        named = named_in(claim.label)
        if claim.is_formal:
            return [frozenset({each}) for each in named] if named else [each - with_own_block for each in required]
        if held := held_to(claim.label):
            return [_able(held, snippet) or held]
        if phrases.VERSION.search(claim.label) or (snippet.directives and not named):
            return [named] if named else required
        if not named:
            return [with_mentioned(each, snippet) for each in required]
        if phrases.CHROMIUM.search(claim.label):
            return [named | (with_mentioned(named, snippet) - {FIREFOX})]
        # "Node" or "the browser" is the one that the snippet is set in.
        kinds = {(each.is_browser, each.is_module) for each in named}
        same = frozenset(each for group in required for each in group if (each.is_browser, each.is_module) in kinds)
        is_narrowed = same and not same & (CURRENT | {NODE10}) and named <= CURRENT
        return [with_mentioned(same if is_narrowed else named, snippet)]

    groups: dict[Runtimes, list[Claim]] = {}
    for claim in claims:
        for runtimes in filter(None, groups_of(claim)):
            groups.setdefault(runtimes, []).append(claim)
    return groups
