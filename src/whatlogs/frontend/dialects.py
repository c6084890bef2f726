"""Whether a text may have JSX in it, and what the grammars need to read it."""

from __future__ import annotations

import re

from whatlogs.frontend.components import is_vue_file
from whatlogs.frontend.edited_text import disguise
from whatlogs.frontend.grammars import Reader
from whatlogs.frontend.words import RESERVED
from whatlogs.model.source import Span
from whatlogs.native.syntax import Language, Node

PLAIN_EXTENSIONS = (".js", ".mjs", ".cjs")
NEVER_JSX = (".ts", ".mts", ".cts", ".html", ".htm")
USES_REACT = (
    r"""\bReact(?:DOM)?\s*\.|['"]react(?:-dom)?(?:/[\w-]+)?['"]|\bextends\s+(?:Pure)?Component\b"""
    r"|\buse(?:State|Effect|LayoutEffect|Ref|Memo|Callback|Reducer|Context)\s*\("
    r"|(?:\breturn|=>)\s*+\(?\s*+<[A-Za-z>]"  # a component
)
HAS_ELEMENT = r"</[\w.-]*>|(?<!\\)/>"
OPENS_ELEMENT = r"(?:[(\[{=>?:&|,]|\breturn)\s*+<[A-Za-z>]"
ENDS_ATTRIBUTE_NAME = re.compile(r"""=[{"']|\s*/?>|\s+[\w-]+=""")


def allows_jsx(region: Span) -> bool:
    """A build tool would compile it. A page's scripts and the texts given to eval go straight to the engine."""
    path = region.source.path.lower()
    if path == "eval" or path.endswith(NEVER_JSX) or region != region.source.whole():
        return False
    if is_vue_file(region.source) or not re.search(HAS_ELEMENT, region.text):
        return False
    return not path.endswith(PLAIN_EXTENSIONS) or re.search(USES_REACT, region.text) is not None


def follows_jsx(region: Span, place: Span) -> bool:
    """Whether an element seems to start before the end of `place`."""
    return allows_jsx(region) and re.compile(OPENS_ELEMENT).search(region.source.text, 0, place.end + 1) is not None


def past_misread_jsx(reader: Reader, grammar: Language, root: Node) -> Node:
    """Disguises what the grammars reject: a bare `&` in text, and a reserved word as an attribute's name.

    Lowering reads the real text.
    """
    edited = reader.edited
    while root.has_error and allows_jsx(edited.region):
        start = edited.skip_trivia(reader.first_rejected(grammar))
        word = edited.word_at(start)
        is_attribute = word in RESERVED and ENDS_ATTRIBUTE_NAME.match(edited.text, start + len(word))
        is_misread = edited.data.startswith(b"&", start) or (
            is_attribute and edited.data.startswith(word.encode(), start)
        )
        if not (is_misread and follows_jsx(edited.region, edited.near(start))):
            break
        edited.apply([disguise(start, start + 1)])
        root = reader.parse(grammar)
    return root
