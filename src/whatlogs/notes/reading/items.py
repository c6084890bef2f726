"""The values that a claim lists, whether or not they are the right ones."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim
from whatlogs.notes.claims.labels import is_label
from whatlogs.notes.claims.runtimes import named_in
from whatlogs.notes.finding.blocks import part_of
from whatlogs.notes.reading.covering import LONGEST_LINE, Stretch, cover
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.lines import Line, is_console_echo, is_one_word, is_prose, line_of
from whatlogs.notes.reading.spread import end_of_spread
from whatlogs.notes.reading.tokens import ELLIPSIS, Gap, Key, key_of

MOST_EXTRA_ITEMS = 40
SET_APART = ("--", "==", "——", "**", "#", "//", "[", "【")
LONE_CODE_SPAN = re.compile(r"\s*`([^`]+)`(?!\W*(?:and|or|then|[和或与])?\s*`)")


class Item(NamedTuple):
    key: Key
    span: Span  # without the quotes around it
    part: Span


@dataclass
class Reading:
    items: list[Item] = field(default_factory=list)
    is_unclear: bool = False  # it is not clear where the answer ends, or some of it was not understood
    remarks: list[str] = field(default_factory=list)  # whole lines between the values
    is_quoted: bool = False  # backticks show where its one value ends

    @property
    def keys(self) -> list[Key]:
        return [item.key for item in self.items]

    @property
    def texts(self) -> list[str]:
        return [item.span.text for item in self.items]


def read_items(claim: Claim, expected: Expected) -> Reading:
    reading = _run_together(claim.parts[0], expected) or _quoted(claim, expected) or _Reader(claim, expected).read()
    if Counter(reading.keys) == Counter(expected.keys):
        return reading
    return _Reader(claim, expected).read_around_remarks() or reading


def _run_together(part: Span, expected: Expected) -> Reading | None:
    """As in "输出 1342". It is believed only if it has just the printed digits."""
    digits = part.text.removesuffix("。")
    if len(digits) < 3 or not digits.isdigit() or sorted(digits) != sorted(expected.lines):
        return None
    return Reading([Item((digit,), part_of(part, at, at + 1), part) for at, digit in enumerate(digits)])


def _quoted(claim: Claim, expected: Expected) -> Reading | None:
    """As in "the output is `[1, 2]`, because", about code that prints one line with other values."""
    part = claim.parts[0]
    if not (claim.is_sentence and len(expected.keys) == 1 and phrases.ASKS_FOR_OUTPUT.search(claim.label)):
        return None
    if not (found := LONE_CODE_SPAN.match(part.text)) or not (key := key_of(found[1])):
        return None
    if key == expected.keys[0] or not expected.vocabulary.differs_in_values(key, expected.keys[0]):
        return None
    return Reading([Item(key, part_of(part, *found.span(1)), part)], is_quoted=True)


class _Reader:
    def __init__(self, claim: Claim, expected: Expected) -> None:
        self._claim = claim
        self._expected = expected
        self._vocabulary = expected.vocabulary
        self._reading = Reading()

    def _lines(self) -> Iterator[tuple[Span, Line]]:
        """An object that takes several parts is one line, with spaces for what stands between them."""
        parts, first = self._claim.parts, 0
        while first < len(parts):
            last, text = end_of_spread(parts, first), ""
            for part in parts[first : last + 1]:
                text = text.ljust(part.start - parts[first].start) + part.text
            yield parts[first] if first == last else parts[first]._replace(end=parts[last].end), line_of(text)
            first = last + 1

    def read(self) -> Reading:
        for part, line in self._lines():
            if self._stands_apart(part, line):
                break
            if len(line) > LONGEST_LINE or not self._read_part(part, line):
                break
            if len(self._reading.items) > len(self._expected.keys) + MOST_EXTRA_ITEMS:
                break
        if not self._claim.closed and len(self._claim.parts) > 1:
            self._drop_what_follows_the_answer()
        unknown = set(self._reading.keys) - self._vocabulary.printed
        self._reading.is_unclear |= any(ELLIPSIS in key for key in unknown)
        return self._reading

    def read_around_remarks(self) -> Reading | None:
        """A list with lines such as "then the timers:" in it. It is believed only if it has just the printed lines."""
        wanted, remarks, after_remark = Counter(self._expected.keys), self._reading.remarks, False
        for part, line in self._lines():
            if (values := self._cover(line, (0, len(line)))) is not None:
                self._add(part, line, values)
                after_remark = False
            elif len(self._reading.items) >= wanted.total() and not self._is_believable(line):
                break
            elif self._reading.items and not after_remark and self._is_remark(line):
                remarks.append(line.text)
                after_remark = True
            else:
                return None
        return self._reading if remarks and Counter(self._reading.keys) == wanted else None

    def _is_remark(self, line: Line) -> bool:
        """Words, which neither are a value nor turn to another case."""
        if is_console_echo(line, self._claim.parts):
            return True
        turns = phrases.NOT_AN_ANSWER.search(line.text) or phrases.ADMITS_RACE.search(line.text) or named_in(line.text)
        is_set_apart = is_prose(line.text) or line.text.startswith(SET_APART) or phrases.GOES_ON.search(line.text)
        return bool(is_set_apart) and not (turns or self._claim.is_formal or self._is_believable(line))

    def _is_believable(self, line: Line) -> bool:
        return self._vocabulary.is_believable(line.keys) or bool(self._cover(line, (0, len(line)), believable=True))

    def _stands_apart(self, part: Span, line: Line) -> bool:
        """Whether other text follows a compact list after a gap, so that the list has clearly ended."""
        rows = [row for item in self._reading.items for row in range(item.span.line, item.span.end_line + 1)]
        is_compact = len(rows) > 1 and rows[-1] - rows[0] < len(rows)
        return not self._claim.closed and is_compact and part.line > rows[-1] + 1 and not self._is_believable(line)

    def _drop_what_follows_the_answer(self) -> None:
        """A short line, such as the next title, looks like one more value."""
        items = self._reading.items
        while items and not self._vocabulary.is_believable(items[-1].key):
            if len(items) > 1 and is_one_word(items[-1].key) and items[-1].span.line <= items[-2].span.line + 1:
                break
            items.pop()
            self._reading.is_unclear = True

    def _read_part(self, part: Span, line: Line) -> bool:
        """Says whether the answer may go on in the next part."""
        opens_sentence = self._claim.is_sentence and part.start == self._claim.start
        if (values := self._cover(line, (0, len(line)))) is not None:
            self._add(part, line, values)
            return not (opens_sentence and len(values) > 1 and line.keys[-1] in (".", "。"))
        if self._tells_of_the_error(line, 0) or self._read_other_spelling(part, line):
            return True
        if self._is_one_other_value(part, line):
            self._add(part, line, [(0, len(line))])
            return True
        if not opens_sentence and self._ends_the_list(line):
            self._read_glued_line(part, line)
            return False
        stop = phrases.END_OF_ANSWER.search(line.text) if opens_sentence else None
        end = line.position_of(stop.start()) if stop else len(line)
        values = self._cover(line, (0, end), believable=not self._reading.items)
        if values and len(values) > 1:
            self._add(part, line, values)
            return stop is None
        if values := self._among_spaces(line, end):
            self._add(part, line, values)
            return stop is None
        return self._read_chunks(part, line, end) and stop is None

    def _is_one_other_value(self, part: Span, line: Line) -> bool:
        """A printed line with other values in it, or an error where the run has none."""
        items = self._reading.items
        is_in_the_list = self._claim.closed or (bool(items) and items[-1].span.end_line + 1 == part.line)
        return self._vocabulary.is_believable(line.keys) or (line.quotes_an_error and is_in_the_list)

    def _read_other_spelling(self, part: Span, line: Line) -> bool:
        """Reads a line that spells a printed one in another way, such as an object as DevTools shows it."""
        for index, key in enumerate(self._expected.keys[:MOST_EXTRA_ITEMS]):
            if len(line) in self._expected.ends_of_line(index, line, 0):
                self._reading.items.append(Item(key, part_of(part, line.tokens[0].start, line.tokens[-1].end), part))
                return True
        return False

    def _among_spaces(self, line: Line, end: int) -> list[Stretch] | None:
        """Several values with one unknown word among them, which no separator sets off."""
        for at in range(1, min(end, MOST_EXTRA_ITEMS)):
            if is_one_word(line.keys[at : at + 1]) and line.tokens[at].gap is Gap.SPACE and line.can_end_at(at + 1):
                before, after = self._cover(line, (0, at)), self._cover(line, (at + 1, end))
                if before and after is not None and len(before) + len(after) >= len(self._expected.keys) > 1:
                    return [*before, (at, at + 1), *after]
        return None

    def _read_chunks(self, part: Span, line: Line, end: int) -> bool:
        """For a line with values that nothing prints. Says whether it held no prose."""
        for chunk in self._chunks(line, end):
            start = chunk[0]
            if (values := self._cover(line, chunk)) is not None:
                self._add(part, line, values)
            elif self._tells_of_the_error(line, start):
                break
            elif self._vocabulary.is_believable(line.keys[start : chunk[1]]):
                self._add(part, line, [chunk])
            elif is_prose(line.text_of(*chunk)) and not self._claim.is_formal:
                if glued := self._end_of_glued_value(line, start):
                    self._add(part, line, [(start, glued)])
                self._reading.is_unclear = True
                return False
            else:
                self._add(part, line, [_without_marker_or_remark(line, chunk)])
        return True

    def _read_glued_line(self, part: Span, line: Line) -> None:
        end = self._end_of_glued_value(line, 0)
        if end and end < len(line) and line.tokens[end].gap is Gap.NONE:
            self._add(part, line, [(0, end)])
            self._reading.is_unclear = True

    def _end_of_glued_value(self, line: Line, start: int) -> int | None:
        ends = self._vocabulary.ends_from(line, start, believable=False)
        return next(ends, None) if self._claim.may_be_glued else None

    def _tells_of_the_error(self, line: Line, position: int) -> bool:
        return line.tells_of_error(position, self._expected.outcome.errors)

    def _ends_the_list(self, line: Line) -> bool:
        if is_label(line.text) or phrases.EXPLANATION_TITLE.match(line.text):
            return True
        if self._claim.is_formal:
            return is_prose(line.text) and not self._vocabulary.is_believable(line.keys)
        return is_prose(line.text_of(*self._chunks(line, len(line))[0]))

    def _chunks(self, line: Line, end: int) -> list[Stretch]:
        """Split at separators outside brackets, unless the claim has a value per line."""
        starts, depth = [0], 0
        per_line = bool(self._reading.items) or (self._claim.closed and len(self._claim.parts) > 1)
        for position, token in enumerate(line.tokens[:end]):
            if position and not depth and token.gap is Gap.SEPARATOR and not per_line:
                starts.append(position)
            depth += (token.key in "([{") - (token.key in ")]}")
        return list(pairwise([*starts, end])) if end else []

    def _cover(self, line: Line, stretch: Stretch, *, believable: bool = False) -> list[Stretch] | None:
        one_per_line = self._claim.has_a_value_per_line
        return cover(line, stretch, self._vocabulary, believable=believable, one_per_line=one_per_line)

    def _add(self, part: Span, line: Line, values: list[Stretch]) -> None:
        for start, end in values:
            span = part_of(part, line.tokens[start].start, line.tokens[end - 1].end)
            self._reading.items.append(Item(line.keys[start:end], span, part))


def _without_marker_or_remark(line: Line, stretch: Stretch) -> Stretch:
    start, end = stretch
    start = next((stop for stop in line.skips(start, after_value=False) if stop < end), start)
    remarks = (position for position in range(start + 1, end) if end in line.skips(position, after_value=True))
    return start, next(remarks, end)
