"""An explanation on the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from whatlogs.render.explanation import Explanation
from whatlogs.render.places import gutter_text
from whatlogs.render.terminal.layout import GUTTER, paragraph
from whatlogs.render.terminal.trace import PRINTED_STYLE, in_gutter, with_labels


def explanation_lines(explanation: Explanation, width: int) -> Iterator[Text]:
    yield from paragraph(explanation.headline, width, "bold")
    for value in explanation.values:
        yield Text()
        for sentence in value.sentences:
            yield from paragraph(sentence, width)
        yield from paragraph(value.lesson.cited, width, "bright_blue", "※ ")
    gutter = max(GUTTER, *(cell_len(gutter_text(link.line)) for chain in explanation.chains for link in chain.links), 0)
    for chain in explanation.chains:
        yield Text()
        yield from paragraph(chain.title, width, PRINTED_STYLE)
        for index, link in enumerate(chain.links):
            for row, text in enumerate(paragraph(link.text, width - gutter - 1, marker="→ " if index else "▸ ")):
                yield Text.assemble(in_gutter(None if row else link.line, gutter), with_labels(text))
    yield Text()
    for reason in explanation.reasons:
        yield from map(with_labels, paragraph(reason, width))
    if lesson := explanation.lesson:
        yield from paragraph(lesson.cited, width, "bright_blue", "※ ")
    for caveat in explanation.caveats:
        yield from paragraph(caveat, width, "yellow", "! ")
