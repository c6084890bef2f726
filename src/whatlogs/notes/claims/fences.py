"""Answers in a fence after the code: plain output, a shell transcript, or comments."""

from __future__ import annotations

import re
from collections.abc import Iterator

from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runs import footing_after, is_blank, is_label, last_sentence, runs
from whatlogs.notes.finding.blocks import Fence, Prose, part_of, stripped
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.source import Span

NEVER_OUTPUT = frozenset({"mermaid", "css", "html", "vue", "diff", "flow", "sequence", "plantuml"})
COMMENT_MARK = re.compile(r"\s*(?://+|/\*+|\*+/|\* |# )")


def following_fences(snippet: Snippet) -> Iterator[Claim]:
    lead: list[str] = []
    is_first = True
    for block in snippet.after:
        if isinstance(block, Prose) and (not is_blank(block.line) or is_label(block.line.text)):
            lead.append(block.line.text)
        elif isinstance(block, Fence):
            if block.language not in NEVER_OUTPUT:
                label = last_sentence(lead[-1]) if lead else ""
                placed = is_first and all(is_label(line) and len(line) < 60 for line in lead)
                footing = footing_after(f"{label} {block.language}".removesuffix(" console"), Footing(int(placed)))
                yield from runs([_uncommented(line) for line in block.lines], footing, label, closed=True)
            lead, is_first = [], False


def _uncommented(line: Span) -> Span:
    mark = COMMENT_MARK.match(line.text)
    line = part_of(line, mark.end() if mark else 0)
    return stripped(part_of(line, 0, len(line.text.removesuffix("*/"))))
