"""Finds code with no fence, as in plain text and scraped articles, where prose may be glued to its last line."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate

from whatlogs.model.source import Span
from whatlogs.notes.finding.blocks import Block, Fence, Prose, part_of
from whatlogs.notes.finding.scanning import STATEMENT, SURE_SIGN, Piece, looks_like_code, pieces

GOES_ON = re.compile(r"\s*+(?:\.[\w$]+\s*\(|/[/*]|[{;]|(?:else|catch|finally|while)\b\s*[({i]|$)")
LANGUAGE_LABELS = frozenset({"js", "javascript", "ts", "typescript"})
WORDS_AFTER_A_CALL = re.compile(r"\)\s+[a-z]+ [a-z]+ [a-z]+")
UNFINISHED = ("=", ">", ",", "+")  # a statement does not end in these
LONGEST_CODE = 600  # lines
MOST_PASSES = 20  # over the text, since each bracket that never closes starts a long search


def unfenced_blocks(lines: list[Span]) -> Iterator[Block]:
    texts = [line.text for line in lines]
    text, starts = "\n".join(texts), list(accumulate((len(each) + 1 for each in texts), initial=0))
    signs = [sign.start() for sign in SURE_SIGN.finditer(text)]
    index, not_code_until, budget = 0, 0, MOST_PASSES * len(text)
    while index < len(lines):
        start, limit = starts[index], starts[min(index + LONGEST_CODE, len(lines))]
        is_promising = budget > 0 and start >= not_code_until and bisect_left(signs, start) < bisect_left(signs, limit)
        begins = is_promising and (STATEMENT.match(texts[index]) or texts[index].lstrip().startswith(("//", "/*")))
        end, scanned = _end_of_code(text[start:limit]) if begins else (0, 0)
        budget -= scanned
        if not looks_like_code(text[start : start + end]):
            if texts[index].strip().lower() not in ("", *LANGUAGE_LABELS):
                yield Prose(lines[index])
            index, not_code_until = index + 1, max(not_code_until, start + end)
            continue
        last = bisect_right(starts, start + end) - 1
        cut = start + end - starts[last]
        yield Fence("js", [*lines[index:last], part_of(lines[last], 0, cut)])
        if texts[last][cut:].strip():
            yield Prose(part_of(lines[last], cut))
        index = last + 1


def _end_of_code(text: str) -> tuple[int, int]:
    """How far whole statements and comments reach from the start, and how far it had to look."""
    text += "\n"
    end, last = 0, Piece("newline", 0, 0, 0)
    for piece in pieces(text):
        if _is_glued_prose(text, last, piece):
            return last.end, last.end
        if piece.depth < 0 or piece.kind == "foreign":
            break
        if piece.kind != "newline":
            last = piece
        elif piece.depth == 0 and not text.endswith(UNFINISHED, last.start, last.end):
            if _is_a_sentence(text[text.rfind("\n", 0, piece.start) + 1 : piece.start]):
                break
            end = last.end
            following = text[piece.end : text.find("\n", piece.end)]
            if not (STATEMENT.match(following) or GOES_ON.match(following)):
                break
    return end, last.end


def _is_glued_prose(text: str, last: Piece, piece: Piece) -> bool:
    """Whether a word comes straight after the end of a statement, on any line but the first."""
    touches = piece.depth == 0 and piece.start == last.end and text[last.start : last.end] in (")", "}", ";")
    is_word = piece.kind == "foreign" or text[piece.start].isalpha()
    return touches and is_word and text.find("\n", 0, last.end) >= 0


def _is_a_sentence(line: str) -> bool:
    """Whether the line is prose that starts like code, such as "foo() returns a promise"."""
    return WORDS_AFTER_A_CALL.search(line) is not None and not line.rstrip().endswith((";", ")")) and "//" not in line
