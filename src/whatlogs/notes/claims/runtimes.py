"""Which runtimes a claim is about.

Only the claim's own label or a directive narrows them. A mention elsewhere may be about something else, so it can only
add Node 10.
"""

from __future__ import annotations

import re
from typing import TypeAlias

from whatlogs.notes.finding.blocks import Fence
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.puzzle_file import listed_runtimes
from whatlogs.results import Runtime
from whatlogs.source import Source

Runtimes: TypeAlias = frozenset[Runtime]  # the claim holds if it holds in any of them

CURRENT = frozenset({Runtime.BROWSER, Runtime.NODE, Runtime.NODE_ESM})
CURRENT_NODE = frozenset({Runtime.NODE, Runtime.NODE_ESM})
BY_EXTENSION = {
    ".mjs": frozenset({Runtime.NODE_ESM, Runtime.BROWSER}),
    ".cjs": frozenset({Runtime.NODE}),
    ".html": frozenset({Runtime.BROWSER}),
    ".htm": frozenset({Runtime.BROWSER}),
}
FORMAL = re.compile(r"Output \(([\w, -]+)\):")
NODE = re.compile(r"(?<![a-z])node(?![a-z_])|nodejs", re.IGNORECASE)
BROWSER = re.compile(r"browser|chrom|devtools|浏览器|瀏覽器|谷歌|браузер|ブラウザ|브라우저", re.IGNORECASE)
MODULE = re.compile(r"\.mjs\b|(?<![a-z])esm(?![a-z])|es ?modules?|es ?模块", re.IGNORECASE)
COMMONJS = re.compile(r"\.cjs\b|commonjs|(?<![a-z])cjs(?![a-z])", re.IGNORECASE)
VERSION = re.compile(r"(node(?:\.?js)?|chrome|(?<![a-z])v(?!8\b))\W{0,4}(?:版本|version)?\W{0,3}v?(\d+)", re.IGNORECASE)
OLDER = re.compile(r"before|below|prior|earlier|older|under|<|[之以]前|以下|[低小]于|до\b", re.IGNORECASE)
OLD_VERSION = re.compile(
    r"(?:old(?:er)?|earlier|legacy) (?:version|node|chrome|v8)|[旧老低]版|早期|旧规范", re.IGNORECASE
)
FIRST_MODERN = {"chrome": 73, "node": 11}  # Node 11 still has the slower await


def _names_an_old_version(text: str) -> bool:
    for product, number in VERSION.findall(text):
        first_modern = FIRST_MODERN.get(product.lower(), FIRST_MODERN["node"])
        if int(number) < first_modern or (int(number) <= first_modern + 1 and OLDER.search(text)):
            return True
    return OLD_VERSION.search(text) is not None


def named_in(label: str) -> Runtimes | None:
    if (formal := FORMAL.fullmatch(label)) and set(names := formal[1].replace(",", " ").split()) <= set(Runtime):
        return frozenset(map(Runtime, names))
    if _names_an_old_version(label):
        return frozenset({Runtime.NODE10}) | (CURRENT if BROWSER.search(label) or len(label) > 40 else frozenset())
    named: set[Runtime] = {Runtime.BROWSER} if BROWSER.search(label) else set()
    named |= {Runtime.NODE_ESM} if MODULE.search(label) else set()
    named |= {Runtime.NODE} if COMMONJS.search(label) else set()
    if NODE.search(label) and named.isdisjoint(CURRENT_NODE):
        named |= CURRENT_NODE
    return frozenset(named) or None


def surroundings(snippet: Snippet) -> str:
    blocks = (*snippet.before, *snippet.after)
    texts = (block.text if isinstance(block, Fence) else block.line.text for block in blocks)
    comments = (comment.text.text for comment in snippet.comments)
    return "\n".join((*snippet.headings, snippet.info, *texts, *comments, *(line.text for line in snippet.tail)))


def required_by(snippet: Snippet) -> list[Runtimes]:
    """A claim that names no runtime must hold in each of these."""
    named = [name for each in snippet.directives if each.startswith("runtime=") for name in each[8:].split(",")]
    listed = listed_runtimes(Source("".join(f"// @runtime {name}\n" for name in named) or snippet.code))
    return [frozenset({runtime}) for runtime in listed] or [BY_EXTENSION.get(snippet.extension, CURRENT)]


def with_old_version(runtimes: Runtimes, label: str, context: str) -> Runtimes:
    """Adds Node 10 if the text nearby speaks of an old version, and the label does not name a version itself."""
    mentioned = not VERSION.search(label) and any(map(_names_an_old_version, context.split("\n")))
    return runtimes | {Runtime.NODE10} if mentioned else runtimes
