"""Stretches of source to colour."""

from whatlogs.frontend.scanner import Kind, scan
from whatlogs.frontend.words import words
from whatlogs.model.source import Source

STYLES = {
    Kind.KEYWORD: "keyword",
    Kind.STRING: "string",
    Kind.TEMPLATE: "string",
    Kind.REGEX: "string",
    Kind.NUMBER: "number",
    Kind.COMMENT: "comment",
}
USUALLY_KEYWORDS = words("async await let of static yield")


def tokens(source: Source) -> list[tuple[int, int, str]]:
    """(start, end, style) in source order. Broken code is coloured too."""
    found = []
    previous = ""
    for token in scan(source.text):
        is_keyword = token.text in USUALLY_KEYWORDS and previous not in (".", "?.")
        if style := "keyword" if is_keyword else STYLES.get(token.kind):
            found.append((token.start, token.end, style))
        previous = token.text
    return found
