"""Vue and React components: what a build tool and the rest of an app would add to the code that people paste.

Both come as edits to the text that the parser reads, so every place in the source stays where it is. This module has
only the quick tests that keep other puzzles from loading the rest.
"""

import re

from whatlogs.model.source import Source

SIGNS = (
    r"[Vv]ue|[Rr]eact|\buse[A-Z]|</|/>|this\.(?:\$|setState)|Component\b|createApp|\bwatch|\bref\(|\bon[A-Z]\w+\("
    r"|\b(?:mounted|created|setup|methods|template|render|componentDid\w+)\s*[:(]"
)


def may_have_components(source: Source) -> bool:
    return is_vue_file(source) or re.search(SIGNS, source.text) is not None


def is_vue_file(source: Source) -> bool:
    """By its name, or because it has the blocks of one and no page would."""
    path = source.path.lower()
    if path.endswith((".vue", ".html", ".htm")) or path == "eval":
        return path.endswith(".vue")
    if not re.match(r"(?:\s|<!--(?s:.*?)-->|//.*)*+<(?:template|script|style)\b", source.text):
        return False
    return re.search(r"<script\b[^<>]*\ssetup\b|(?m:(?:^|>)[ \t]*export\s+default\b)", source.text) is not None
