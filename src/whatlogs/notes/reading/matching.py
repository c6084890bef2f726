"""Whether a claim says exactly these lines, in this order, however it spells and annotates them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from whatlogs.notes import phrases
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.runs import is_label
from whatlogs.notes.reading.items import cover
from whatlogs.notes.reading.lines import Line, is_prose, line_of
from whatlogs.notes.reading.spellings import other_spellings
from whatlogs.notes.reading.tokens import ELLIPSIS, Gap, Key, key_of
from whatlogs.notes.reading.vocabulary import NUMBER, Vocabulary
from whatlogs.results import Outcome

MOST_LINES = 2_000
SHORTEST_ENDLESS_CLAIM = 2


class Place(NamedTuple):
    part: int
    position: int
    matched: int  # real lines so far
    after_value: bool = False
    saw_error: bool = False


class Expected:
    """An outcome, ready to be looked for. With `any_times`, a long number stands for any other: it is a clock's."""

    def __init__(self, outcome: Outcome, vocabulary: Vocabulary, *, any_times: bool = False) -> None:
        self.outcome = outcome
        self.vocabulary = vocabulary
        self.lines = [line for line in outcome.lines[:MOST_LINES] if key_of(line)]
        self.keys = [key_of(line) for line in self.lines]
        self._any_times = any_times

    def ends_of_line(self, index: int, line: Line, position: int) -> Iterator[int]:
        key = self.keys[index]
        found = line.keys[position : position + len(key)]
        if line.has_at(position, key) or (self._any_times and self._same_but_for_times(found, key)):
            yield position + len(key)
        else:
            yield from other_spellings(self.lines[index], line, position)

    def _same_but_for_times(self, found: Key, key: Key) -> bool:
        pairs = ((ours, theirs) for ours, theirs in zip(found, key, strict=True) if ours != theirs)
        return len(found) == len(key) and all(
            NUMBER.fullmatch(a) and NUMBER.fullmatch(b) and len(b) > 1 for a, b in pairs
        )


class Matcher:
    def __init__(self, claim: Claim, expected: Expected, *, may_be_glued: bool) -> None:
        self._claim = claim
        self._expected = expected
        self._may_be_glued = may_be_glued
        self._one_per_line = len(claim.parts) > 1 and not claim.is_sentence
        self._total = len(expected.keys)

    def match(self) -> int | None:
        """Where in the note the matching text ends."""
        if not self._total and not self._expected.outcome.uncaught:
            return None
        if self._is_run_together():
            return self._claim.parts[0].end
        pending, seen = [Place(0, 0, 0)], set()
        while pending:
            place = pending.pop()
            if place in seen:
                continue
            seen.add(place)
            if self._is_complete(place):
                if self._ends_cleanly(place):
                    return self._claim.parts[place.part].end
            else:
                pending.extend(self._moves(place))
        return None

    def _line(self, part: int) -> Line:
        return line_of(self._claim.parts[part].text)

    def _is_run_together(self) -> bool:
        """As in "输出 1342"."""
        keys, line = self._expected.keys, self._line(0)
        joined = "".join(key[0] for key in keys)
        return (
            len(keys) > 2
            and len(joined) == len(keys) == sum(map(len, keys))
            and line.keys[:2] in ((joined,), (joined, "。"))
        )

    def _is_complete(self, place: Place) -> bool:
        if self._expected.outcome.endless and place.matched >= SHORTEST_ENDLESS_CLAIM and place.after_value:
            return self._ends_cleanly(place)
        return place.matched == self._total and bool(place.matched or place.saw_error)

    def _moves(self, place: Place) -> Iterator[Place]:
        line, (part, position, matched, after_value, _) = self._line(place.part), place
        if position == len(line):
            if part + 1 < len(self._claim.parts):
                yield place._replace(part=part + 1, position=0, after_value=False)
            return
        # An answer begins where its claim does, so only marks may be skipped before the first value.
        for stop in line.skips(position, after_value=after_value, one_per_line=self._one_per_line):
            if matched or stop < len(line) or self._claim.closed:
                yield place._replace(position=stop)
        if position == 0 and matched and (stop_at := line.after_subtitle()) is not None:
            yield place._replace(position=stop_at)
        if line.after_error(position, self._expected.outcome.errors) is not None:
            yield place._replace(position=len(line), saw_error=True)
        if line.keys[position] == ELLIPSIS and matched:
            yield from (place._replace(position=position + 1, matched=n) for n in range(matched, self._total + 1))
        if matched < self._total:
            yield from self._values(place, line)

    def _values(self, place: Place, line: Line) -> Iterator[Place]:
        expected, matched = self._expected, place.matched
        before = phrases.TIMES.match(line.text, line.tokens[place.position].start)
        starts = [(place.position, None), *([(line.position_of(before.end()), before)] if before else [])]
        for start, times in starts:
            for end in expected.ends_of_line(matched, line, start):
                yield place._replace(position=end, matched=matched + 1, after_value=True)
                if times is None and end < len(line):
                    times = phrases.TIMES.match(line.text, line.tokens[end].start)
                    end = line.position_of(times.end()) if times else end
                if (
                    times
                    and (count := _count(times))
                    and expected.keys[matched:][:count] == [expected.keys[matched]] * count
                ):
                    yield place._replace(position=end, matched=matched + count, after_value=True)
        key = expected.keys[matched]
        rest = "".join(line.keys[place.position :])
        if self._may_be_glued and matched + 1 == self._total > 1 and rest.startswith("".join(key)):
            yield place._replace(position=len(line), matched=self._total, after_value=True)

    def _ends_cleanly(self, place: Place) -> bool:
        """No further value follows."""
        line, vocabulary = self._line(place.part), self._expected.vocabulary
        if cover(line, place.position, len(line), _NOTHING, believable=False, one_per_line=False) is None:
            return self._breaks_off(line, place)
        for part in range(place.part + 1, len(self._claim.parts)):
            line = self._line(part)
            values = cover(line, 0, len(line), vocabulary, believable=True, one_per_line=False)
            if line.keys == ("undefined",) and part == len(self._claim.parts) - 1:
                continue  # DevTools echoes the last statement's value
            if values is None:
                return not self._claim.closed or self._is_afterword(line)
            if values:
                return False
        return True

    def _is_afterword(self, line: Line) -> bool:
        """Prose, or the crash report of a run that throws: a path, the line at fault, and the error."""
        errors = self._expected.outcome.errors
        is_crash = errors and (
            line.after_error(0, errors) is not None or re.search(r"[/\\^(]|\.js:|\bthrow\b", line.text)
        )
        return is_label(line.text) or is_prose(line.text) or bool(is_crash) or line.keys[0] == ELLIPSIS

    def _breaks_off(self, line: Line, place: Place) -> bool:
        """Something follows the last value on its line. It must be prose or a remark, and not more values."""
        position = place.position
        if line.after_error(position, self._expected.outcome.errors) is not None or line.keys[position] == ELLIPSIS:
            return True
        for start in (position, *line.skips(position, after_value=True, one_per_line=False)):
            ends = self._expected.vocabulary.ends_from(line, start, believable=True) if start < len(line) else ()
            if any(end == len(line) or line.tokens[end].gap > Gap.NONE or not line.keys[end].isalnum() for end in ends):
                return line.keys[position] in ("。", ".", "(", "/")
        if len(line) in line.skips(position, after_value=True, one_per_line=self._one_per_line):
            return True
        if self._total < 2 and self._claim.footing < Footing.ANNOUNCED:
            return (
                self._claim.footing is Footing.PLACED
                and self._claim.is_sentence
                and line.tokens[position].gap > Gap.NONE
            )
        is_separate = (
            line.tokens[position].gap > Gap.NONE or not line.keys[position].isascii() or line.keys[position] in ".("
        )
        return (is_separate or self._may_be_glued) and (self._claim.is_sentence or not self._claim.closed)


_NOTHING = Vocabulary("", ())


def _count(times: re.Match[str]) -> int:
    word = times["word"] or times["after"] or times["count"]
    return min(int(word), MOST_LINES) if word.isdigit() else phrases.COUNTS[word.lower()]
