"""Code with no fence, as in plain text and scraped articles, where prose may even be glued to its last line."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from whatlogs.notes.finding.blocks import Block, Fence, Prose, part_of
from whatlogs.notes.finding.scanning import STATEMENT, looks_like_code, pieces
from whatlogs.source import Span

COMMENT = re.compile(r"\s*/[/*]")
GOES_ON = re.compile(r"\s*(?:\.[\w$]+\s*\(|/[/*]|[{;]|(?:else|catch|finally|while)\b\s*[({i]|$)")
LANGUAGE_LABELS = frozenset({"js", "javascript", "ts", "typescript"})
LONGEST_CODE = 600  # lines


def unfenced_blocks(lines: list[Span]) -> Iterator[Block]:
    texts = [line.text for line in lines]
    text, starts = "\n".join(texts), list(accumulate((len(each) + 1 for each in texts), initial=0))
    index = 0
    while index < len(lines):
        begins = STATEMENT.match(texts[index]) or COMMENT.match(texts[index])
        stretch = text[starts[index] : starts[min(index + LONGEST_CODE, len(lines))]] if begins else ""
        end = _end_of_code(stretch)
        if not looks_like_code(stretch[:end]):
            if texts[index].strip() and texts[index].strip().lower() not in LANGUAGE_LABELS:
                yield Prose(lines[index])
            index += 1
            continue
        last = bisect_right(starts, starts[index] + end) - 1
        cut = starts[index] + end - starts[last]
        yield Fence("js", [*lines[index:last], part_of(lines[last], 0, cut)])
        if texts[last][cut:].strip():
            yield Prose(part_of(lines[last], cut))
        index = last + 1


def _end_of_code(text: str) -> int:
    """How far whole statements and comments reach from the start."""
    end = reached = 0
    previous = ""
    for piece in pieces(text + "\n" * bool(text)):
        if piece.depth < 0:
            break
        if piece.depth == 0 and piece.start == reached and previous in (")", "}", ";"):
            glued = piece.kind == "foreign" or text[piece.start : piece.start + 1].isalpha()
            if glued and "\n" in text[:reached]:
                return reached
        if piece.kind == "foreign":
            break
        if piece.kind != "newline":
            reached, previous = piece.end, text[piece.start : piece.end]
        elif piece.depth == 0 and not previous.endswith(("=", ">", ",", "+")):
            line = text[text.rfind("\n", 0, piece.start) + 1 : piece.start]
            if (
                re.search(r"\)\s+[a-z]+ [a-z]+ [a-z]+", line)
                and not line.rstrip().endswith((";", ")"))
                and "//" not in line
            ):
                break  # a sentence that opens with a call
            end = reached
            following = text[piece.end :].partition("\n")[0]
            if not (STATEMENT.match(following) or GOES_ON.match(following)):
                break
    return end
