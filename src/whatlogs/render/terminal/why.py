"""An explanation on the terminal."""

from __future__ import annotations

from collections.abc import Iterator

from rich.text import Text

from whatlogs.render.explanation import Explanation
from whatlogs.render.terminal.layout import GUTTER, paragraph
from whatlogs.render.terminal.trace import PRINTED_STYLE, with_labels


def explanation_lines(explanation: Explanation, width: int) -> Iterator[Text]:
    yield from paragraph(explanation.headline, width, "bold")
    for value in explanation.values:
        yield Text()
        for sentence in value.sentences:
            yield from paragraph(sentence, width)
        yield from paragraph(value.lesson.cited, width, "bright_blue", "※ ")
    for chain in explanation.chains:
        yield Text()
        yield from paragraph(chain.title, width, PRINTED_STYLE)
        for index, link in enumerate(chain.links):
            for row, text in enumerate(paragraph(link.text, width - GUTTER - 1, marker="→ " if index else "▸ ")):
                yield Text.assemble((f"{'' if row else link.line or '':>{GUTTER}} ", "dim"), with_labels(text))
    yield Text()
    for reason in explanation.reasons:
        yield from map(with_labels, paragraph(reason, width))
    if lesson := explanation.lesson:
        yield from paragraph(lesson.cited, width, "bright_blue", "※ ")
    for caveat in explanation.caveats:
        yield from paragraph(caveat, width, "yellow", "! ")
