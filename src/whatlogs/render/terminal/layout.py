"""Fitting text into columns, where a Chinese character takes two cells and may end a line."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells
from rich.text import Text

from whatlogs.render.text import one_line, shortened, visible

TAB_SIZE = 4
GUTTER = 4  # for line numbers, at least
FIRST_MEASURED, LAST_MEASURED = 100, 10
HAN = "\u2e80-\u9fff"
OPENING, CLOSING = "（“「", "」，。；：、！？）”"
# A line may break before any of these: a Chinese character, or a word, each with the punctuation that clings to it.
UNBREAKABLE = f" *[{OPENING}]*(?:[{HAN}]|[^ {HAN}{OPENING}{CLOSING}]+|.)[{CLOSING}]*"
WORD = " *[^ ]+"  # the same where there is no Chinese, and much quicker to compile


def wrapped(sentence: str, width: int) -> list[str]:
    """Breaks prose between words."""
    sentence = one_line(sentence)
    if cell_len(sentence) <= width:
        return [sentence]
    lines = [""]
    for word in re.findall(WORD if cell_len(sentence) == len(sentence) else UNBREAKABLE, sentence):
        if cell_len(lines[-1] + word) <= width:
            lines[-1] += word
        else:
            lines += chop_cells(word.lstrip(), width)
    return [line for line in lines if line]


def chopped(line: str, width: int, most: int) -> list[str]:
    """Breaks a printed line wherever it is full, keeping its spaces, into at most `most` pieces."""
    pieces = chop_cells(visible(shortened(line, width * most + 2)).expandtabs(TAB_SIZE), width) or [""]
    if len(pieces) > most:
        pieces[most - 1 :] = [chop_cells(pieces[most - 1], width - 1)[0] + "…"]
    return pieces


def widest(lines: Sequence[str], width: int) -> int:
    """The cells that printed lines need, up to `width`. A long output is judged by its two ends."""
    sample = (*lines[:FIRST_MEASURED], *lines[-LAST_MEASURED:])
    return max((cell_len(chopped(line, width, 1)[0]) for line in sample), default=0)


def paragraph(sentence: str, width: int, style: str = "", marker: str = "") -> list[Text]:
    """Wraps prose, with a marker before its first line and the others indented to match."""
    indent = " " * cell_len(marker)
    lines = wrapped(sentence, width - len(indent))
    return [Text((indent if number else marker) + line, style) for number, line in enumerate(lines)]
