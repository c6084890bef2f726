"""Splits a claim into its values. Values hold spaces and commas too, so the real lines guide the split."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runs import is_label
from whatlogs.notes.finding.blocks import part_of
from whatlogs.notes.reading.lines import Line, is_prose, line_of
from whatlogs.notes.reading.tokens import ELLIPSIS, Gap, Key
from whatlogs.notes.reading.vocabulary import Vocabulary
from whatlogs.source import Span

Stretch = tuple[int, int]  # of a line's tokens
SENTENCE_END = re.compile(
    r"[。！；]|[.!](?:\s|$)|[,，]\s*(?:since|because|as|which|so|因为|这|原因|其中|而|可见|可以|所以)"
)
LONGEST_LINE = 600  # tokens


class Item(NamedTuple):
    key: Key
    span: Span  # without the quotes around it
    part: Span


@dataclass
class Reading:
    items: list[Item] = field(default_factory=list)
    ragged: bool = False  # it is not clear where the answer ends, or some of it was not understood
    mentions_error: bool = False


def cover(
    line: Line, start: int, end: int, vocabulary: Vocabulary, *, believable: bool, one_per_line: bool
) -> list[Stretch] | None:
    """The values that, with remarks between them, make up exactly this stretch. It skips as little as it can."""
    best: dict[tuple[int, bool], tuple[int, list[Stretch]]] = {(start, False): (0, [])}

    def offer(state: tuple[int, bool], cost: int, stretches: list[Stretch]) -> None:
        if state[0] <= end and (state not in best or cost < best[state][0]):
            best[state] = cost, stretches

    for position in range(start, end):
        for after_value in (False, True):
            if (position, after_value) not in best:
                continue
            cost, found = best[position, after_value]
            for stop in vocabulary.ends_from(line, position, believable=believable):
                offer((stop, True), cost + 1, [*found, (position, stop)])
            for stop in line.skips(position, after_value=after_value, one_per_line=one_per_line):
                offer((min(stop, end), after_value), cost + 2 * (stop - position), found)
    endings = [best[state] for state in ((end, True), (end, False)) if state in best]
    return min(endings, key=lambda ending: ending[0])[1] if endings else None


class ItemReader:
    def __init__(self, claim: Claim, vocabulary: Vocabulary, errors: list[str], *, may_be_glued: bool) -> None:
        self._claim = claim
        self._vocabulary = vocabulary
        self._errors = errors
        self._may_be_glued = may_be_glued
        self._reading = Reading()

    def read(self) -> Reading:
        reading, claim = self._reading, self._claim
        for part in claim.parts:
            line = line_of(part.text)
            if len(line) > LONGEST_LINE or not self._read_part(part, line):
                break
        believed = self._vocabulary.is_believable
        while reading.items and not claim.closed and not believed(reading.items[-1].key) and len(claim.parts) > 1:
            reading.items.pop()  # a short line after the answer, such as the next title
            reading.ragged = True
        reading.ragged |= any(
            ELLIPSIS in item.key and item.key not in self._vocabulary.printed for item in reading.items
        )
        return reading

    def _read_part(self, part: Span, line: Line) -> bool:
        """Says whether the answer may go on in the next part."""
        stretches = self._cover(line, 0, len(line))
        if stretches is None and len(line) and line.after_error(0, self._errors) is not None:
            self._reading.mentions_error = True
            return True
        if stretches is not None:
            self._add(part, line, stretches)
            return True
        is_first = part is self._claim.parts[0]
        if not (is_first and self._claim.is_sentence) and (is_label(line.text) or self._is_prose(line)):
            self._read_glued(part, line)
            return False
        stop = SENTENCE_END.search(line.text) if self._claim.is_sentence and is_first else None
        end = line.position_of(stop.start()) if stop else len(line)
        if (stretches := self._cover(line, 0, end, believable=not self._reading.items)) and len(stretches) > 1:
            self._add(part, line, stretches)
            return stop is None
        return self._read_chunks(part, line, end) and stop is None

    def _is_prose(self, line: Line) -> bool:
        if self._claim.footing is Footing.FORMAL:
            return is_prose(line.text) and not self._vocabulary.is_believable(line.keys)
        return all(is_prose(self._text(line, chunk)) for chunk in self._chunks(line, len(line))[:1])

    def _read_glued(self, part: Span, line: Line) -> None:
        ends = self._vocabulary.ends_from(line, 0, believable=False) if len(line) else iter(())
        if self._may_be_glued and (end := next(ends, None)) and line.tokens[end].gap is Gap.NONE:
            self._add(part, line, [(0, end)])
            self._reading.ragged = True

    def _read_chunks(self, part: Span, line: Line, end: int) -> bool:
        for start, stop in self._chunks(line, end):
            if (stretches := self._cover(line, start, stop)) is not None:
                self._add(part, line, stretches)
            elif line.after_error(start, self._errors) is not None:
                self._reading.mentions_error = True
                break
            elif is_prose(self._text(line, (start, stop))) and self._claim.footing is not Footing.FORMAL:
                ends = self._vocabulary.ends_from(line, start, believable=False)
                if self._may_be_glued and (glued := next(ends, None)):
                    self._add(part, line, [(start, glued)])
                self._reading.ragged = True
                return False
            else:
                self._add(part, line, [self._trimmed(line, start, stop)])
        return True

    def _chunks(self, line: Line, end: int) -> list[Stretch]:
        """Split at separators outside brackets, unless the claim has a value per line."""
        starts, depth = [0], 0
        per_line = bool(self._reading.items) or (self._claim.closed and len(self._claim.parts) > 1)
        for position, token in enumerate(line.tokens[:end]):
            if position and not depth and token.gap is Gap.SEPARATOR and not per_line:
                starts.append(position)
            depth += (token.key in "([{") - (token.key in ")]}")
        return list(pairwise([*starts, end])) if end else []

    def _trimmed(self, line: Line, start: int, end: int) -> Stretch:
        """Without a list marker before it, or a remark after it."""
        start = next((stop for stop in line.skips(start, after_value=False, one_per_line=False) if stop < end), start)
        remarks = (p for p in range(start + 1, end) if end in line.skips(p, after_value=True, one_per_line=False))
        return start, next(remarks, end)

    def _cover(self, line: Line, start: int, end: int, *, believable: bool = False) -> list[Stretch] | None:
        one_per_line = len(self._claim.parts) > 1 and not self._claim.is_sentence
        return cover(line, start, end, self._vocabulary, believable=believable, one_per_line=one_per_line)

    def _text(self, line: Line, stretch: Stretch) -> str:
        return line.text[line.tokens[stretch[0]].start : line.tokens[stretch[1] - 1].end]

    def _add(self, part: Span, line: Line, stretches: list[Stretch]) -> None:
        for start, end in stretches:
            span = part_of(part, line.tokens[start].start, line.tokens[end - 1].end)
            self._reading.items.append(Item(line.keys[start:end], span, part))
