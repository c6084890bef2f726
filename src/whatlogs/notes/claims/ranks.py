"""Numbers in the margin, which may give the place in the output of the call beside them."""

from __future__ import annotations

import re
import unicodedata

from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.notes.finding.blocks import part_of
from whatlogs.notes.finding.snippets import Snippet

RANK = re.compile(
    r"[(（#]?(?:第\s*)?(?P<number>\d{1,2}|[①-⑳])(?P<ordinal>st|nd|rd|th)?\s*[个步]?(?:输出|打印|执行)?[)）.]?"
)


class Rank(NamedTuple):
    line: int
    number: Span
    value: int
    is_ordinal: bool


def ranks_of(snippet: Snippet) -> list[Rank]:
    """Comments that are only a number, which may be a position."""
    found = []
    for comment in snippet.comments:
        if comment.beside_code and (match := RANK.fullmatch(comment.text.text)):
            value = int(unicodedata.normalize("NFKC", match["number"]))
            number = part_of(
                comment.text, match.start("number"), match.end("ordinal" if match["ordinal"] else "number")
            )
            found.append(Rank(comment.code_line, number, value, bool(match["ordinal"]) or "第" in match[0]))
    return found
