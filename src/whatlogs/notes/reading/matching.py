"""Whether a claim says exactly these lines, in this order, however it spells and annotates them.

It is a search: from each place in the claim, try every way to read what stands there.
"""

from __future__ import annotations

from collections.abc import Iterator

from whatlogs.model.records import NamedTuple
from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Confidence
from whatlogs.notes.claims.labels import is_label
from whatlogs.notes.reading.covering import cover
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.lines import Line, is_console_echo, is_one_word, is_prose, line_of
from whatlogs.notes.reading.spread import end_of_spread, joined
from whatlogs.notes.reading.tokens import ELLIPSIS, Gap
from whatlogs.notes.reading.vocabulary import Vocabulary

SHORTEST_ENDLESS_CLAIM = 2  # values
CRASH_REPORT = ("/", "\\", "^", "(", ".js:", "throw ")  # a path, the line at fault, or the caret below it
LIST_CLOSERS = ("。", ".", "(", "/")
NO_VALUES = Vocabulary("", ())


class Place(NamedTuple):
    part: int
    position: int
    matched: int  # real lines so far
    after_value: bool = False
    saw_error: bool = False


def end_of_match(claim: Claim, expected: Expected) -> int | None:
    """Where in the note the matching text ends."""
    if not expected.keys and not expected.outcome.uncaught:
        return None
    if _is_run_together(claim, expected):
        return claim.parts[0].end
    return _Search(claim, expected).end()


def _is_run_together(claim: Claim, expected: Expected) -> bool:
    """As in "输出 1342"."""
    if len(expected.keys) < 3 or any(len(key) != 1 or len(key[0]) != 1 for key in expected.keys):
        return False
    joined = "".join(key[0] for key in expected.keys)
    return line_of(claim.parts[0].text).keys[:2] in ((joined,), (joined, "。"))


class _Search:
    def __init__(self, claim: Claim, expected: Expected) -> None:
        self._claim = claim
        self._expected = expected
        self._errors = expected.outcome.errors
        self._total = len(expected.keys)

    def end(self) -> int | None:
        pending, seen = [Place(0, 0, 0)], set()
        while pending:
            if (place := pending.pop()) in seen:
                continue
            seen.add(place)
            if not self._is_complete(place):
                pending.extend(self._moves(place))
            elif self._ends_cleanly(place):
                part, line = self._claim.parts[place.part], self._line(place.part)
                return part.start + line.tokens[place.position - 1].end if 0 < place.position < len(line) else part.end
        return None

    def _line(self, part: int) -> Line:
        return line_of(self._claim.parts[part].text)

    def _is_complete(self, place: Place) -> bool:
        if self._expected.outcome.endless:
            # The claim may give the beginning. One that reaches the cut also speaks of what follows, which is unknown.
            is_beginning = SHORTEST_ENDLESS_CLAIM <= place.matched < self._total and place.after_value
            return is_beginning and self._ends_cleanly(place)
        return place.matched == self._total and bool(place.matched or place.saw_error)

    def _moves(self, place: Place) -> Iterator[Place]:
        line = self._line(place.part)
        if place.position < len(line):
            yield from self._skips(place, line)
            if place.matched < self._total:
                yield from self._values(place, line)
                yield from self._spread_value(place)
                yield from self._repeated_values(place, line)
                yield from self._glued_last_value(place, line)
        elif place.part + 1 < len(self._claim.parts):
            yield place._replace(part=place.part + 1, position=0, after_value=False)

    def _skips(self, place: Place, line: Line) -> Iterator[Place]:
        position, matched, one_per_line = place.position, place.matched, self._claim.has_a_value_per_line
        for stop in line.skips(position, after_value=place.after_value, one_per_line=one_per_line):
            # An answer begins where its claim does, so only marks may be skipped before the first value.
            if matched or stop < len(line) or self._claim.closed:
                yield place._replace(position=stop)
        may_be_subtitle = matched and position == 0 and line.keys not in self._expected.vocabulary.printed
        if may_be_subtitle and (past := line.after_subtitle()) is not None:
            yield place._replace(position=past)
        if matched and is_console_echo(line, self._claim.parts):
            yield place._replace(position=1)
        if line.tells_of_error(position, self._errors):
            yield place._replace(position=len(line), saw_error=True)
        if matched and line.keys[position] == ELLIPSIS:
            yield from (place._replace(position=position + 1, matched=n) for n in range(matched, self._total + 1))

    def _values(self, place: Place, line: Line) -> Iterator[Place]:
        for end in self._expected.ends_of_line(place.matched, line, place.position):
            yield _after_values(place, end, 1)

    def _spread_value(self, place: Place) -> Iterator[Place]:
        parts = self._claim.parts
        if (last := end_of_spread(parts, place.part)) > place.part:
            whole = line_of(joined(parts[place.part : last + 1]))
            before_last = len(whole) - len(self._line(last))
            for end in self._expected.ends_of_line(place.matched, whole, place.position):
                if end > before_last:
                    yield _after_values(place._replace(part=last), end - before_last, 1)

    def _repeated_values(self, place: Place, line: Line) -> Iterator[Place]:
        """As in "5 (three times)" and "3个5"."""
        expected, index = self._expected, place.matched
        for end in expected.ends_of_line(index, line, place.position):
            if (times := line.times_at(end)) and expected.repeats(index, times.number):
                yield _after_values(place, times.end, times.number)
        if times := line.times_at(place.position):
            for end in expected.ends_of_line(index, line, times.end):
                yield _after_values(place, end, 1)  # each line may have its own count
                if expected.repeats(index, times.number):
                    yield _after_values(place, end, times.number)

    def _glued_last_value(self, place: Place, line: Line) -> Iterator[Place]:
        is_last = self._claim.may_be_glued and place.matched + 1 == self._total > 1
        if is_last and "".join(line.keys[place.position :]).startswith("".join(self._expected.keys[-1])):
            yield _after_values(place, len(line), 1)

    def _ends_cleanly(self, place: Place) -> bool:
        """No further value follows."""
        line, last = self._line(place.part), len(self._claim.parts) - 1
        if cover(line, (place.position, len(line)), NO_VALUES) is None:
            return self._breaks_off(line, place.position)
        for part in range(place.part + 1, last + 1):
            line = self._line(part)
            if is_console_echo(line, self._claim.parts):
                continue
            values = cover(line, (0, len(line)), self._expected.vocabulary, believable=True)
            if not values and part < last and phrases.OR.fullmatch(line.text):
                return True  # another order of a race follows
            is_adjacent = self._claim.parts[part].line == self._claim.parts[part - 1].line + 1
            if values or (line.is_one_word and is_adjacent and part > 1 and not is_label(line.text)):
                return False
            if line.quotes_an_error and not self._errors and (is_adjacent or self._claim.closed):
                return False
            if values is None and self._errors:
                if any(self._expected.vocabulary.ends_from(line, 0, believable=True)):
                    return False  # the claim goes on after the crash
                if line.tells_of_error(0, self._errors):
                    continue
            if values is None and (not self._claim.closed or is_label(line.text)):
                return True
            if values is None and not self._is_afterword(line):
                return False
        return True

    def _is_afterword(self, line: Line) -> bool:
        is_crash = bool(self._errors) and bool(
            line.tells_of_error(0, self._errors) or any(mark in line.text for mark in CRASH_REPORT)
        )
        return is_crash or is_prose(line.text) or line.keys[0] == ELLIPSIS

    def _breaks_off(self, line: Line, position: int) -> bool:
        """Something follows the last value on its line. It must be prose or a remark, and not more values."""
        claim, following = self._claim, line.tokens[position]
        if following.key == ELLIPSIS or line.tells_of_error(position, self._errors):
            return True
        if self._has_another_value(line, position):
            return following.key in LIST_CLOSERS
        if _continues_the_list(line, position):
            return False
        if len(line) in line.skips(position, after_value=True, one_per_line=claim.has_a_value_per_line):
            return True
        if (
            self._expected.is_one_value and claim.confidence < Confidence.ANNOUNCED
        ):  # any sentence may open with a lone value
            return claim.is_firm and claim.is_sentence and following.gap > Gap.NONE
        is_separate = following.gap > Gap.NONE or not following.key.isascii() or following.key in (".", "(")
        return (is_separate or claim.may_be_glued) and (claim.is_sentence or not claim.closed)

    def _has_another_value(self, line: Line, position: int) -> bool:
        starts = (start for start in (position, *line.skips(position, after_value=True)) if start < len(line))
        ends = (end for start in starts for end in self._expected.vocabulary.ends_from(line, start, believable=True))
        return any(end == len(line) or line.tokens[end].gap > Gap.NONE or not line.keys[end].isalnum() for end in ends)


def _continues_the_list(line: Line, position: int) -> bool:
    """Whether one more word follows, set off just as the values before it are."""
    stop = phrases.END_OF_ANSWER.search(line.text, line.tokens[position].start)
    rest = line.keys[position : line.position_of(stop.start()) if stop else len(line)]
    is_set_off = line.tokens[position].gap > Gap.NONE and line.gap_before(position) in map(
        line.gap_before, range(position)
    )
    return is_set_off and is_one_word(rest) and not phrases.AFTERWORD.fullmatch(rest[0])


def _after_values(place: Place, end: int, count: int) -> Place:
    return place._replace(position=end, matched=place.matched + count, after_value=True)
