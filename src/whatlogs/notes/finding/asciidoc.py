"""Splits AsciiDoc into blocks. See https://docs.asciidoctor.org/asciidoc/latest/verbatim/source-blocks/."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterator

from whatlogs.model.source import Source, Span
from whatlogs.notes.finding.blocks import Block, Fence, Heading, Prose, line_spans, part_of

HEADING = re.compile(r"(={1,6}|#{1,6})\s+\S")
VERBATIM = re.compile(r"(-{4,}|\.{4,}|/{4,}|\+{4,})|(```)(.*)")
SOURCE_STYLE = re.compile(r"\[\s*(?:\"?source\b[^,\]]*|(?=,))(?:,\s*(?:language=)?\"?([\w+#-]*)(?![\w=])\"?)?(.*)\]")
DEFAULT_LANGUAGE = ":source-language:"
# Attributes, anchors, the delimiters of blocks that hold other blocks, a list's `+`, and the text of callouts.
MARKUP = re.compile(r"\[.*\]|:[\w!-]+:.*|={4,}|\*{4,}|_{4,}|--|\+|<(?:\d+|\.)>\s.*|//(?!\s*whatlogs:).*|")
CALLOUTS = re.compile(r"(?:(?://|#) ?)?(?<![\w>])(?:<(?:\d{1,3}|\.|!--\d{1,3}--)> ?){1,9}$")


def asciidoc_blocks(source: Source) -> Iterator[Block]:
    lines = deque(line_spans(source))
    default_language = ""
    info: str | None = None  # what `[source,js]` says about the next block
    while lines:
        line = lines.popleft()
        text = line.text.rstrip()
        if style := SOURCE_STYLE.fullmatch(text):
            info = f"{style[1] or default_language} {style[2]}".strip() if style[1] or default_language else ""
        elif text.startswith(DEFAULT_LANGUAGE):
            default_language = text.removeprefix(DEFAULT_LANGUAGE).strip()
        elif (opening := VERBATIM.fullmatch(text)) or (text == "--" and info is not None):
            body = _take_until(lines, ("```" if opening and opening[2] else text).__eq__)
            if not text.startswith(("/", "+")):  # not a comment or raw HTML
                yield _listing(opening[3].strip() if opening and opening[3] else info or "", body)
            info = None
        elif text.startswith(".") and text[1:2].strip() not in ("", "."):  # a title
            yield Prose(part_of(line, 1))
        elif MARKUP.fullmatch(text):
            continue
        elif text.startswith("//"):
            yield Prose(line)
        elif heading := HEADING.match(text):
            yield Heading(line, len(heading[1]))
        elif info is not None:  # a listing with no delimiters ends at a blank line
            yield _listing(info, [line, *_take_until(lines, "".__eq__)])
            info = None
        else:
            yield Prose(line)


def _take_until(lines: deque[Span], is_end: Callable[[str], bool]) -> list[Span]:
    """Takes lines up to the one that ends a block, which is dropped."""
    taken = []
    while lines and not is_end((line := lines.popleft()).text.rstrip()):
        taken.append(line)
    return taken


def _listing(info: str, lines: list[Span]) -> Fence:
    return Fence(info, [_without_callouts(line) for line in lines])


def _without_callouts(line: Span) -> Span:
    text = line.text.rstrip()
    callouts = CALLOUTS.search(text)
    return part_of(line, 0, len(text[: callouts.start()].rstrip())) if callouts else line
