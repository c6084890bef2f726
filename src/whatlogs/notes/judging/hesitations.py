"""The traps in which a list differs from the output although its author made no mistake. Each has one guard."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from whatlogs.model.source import Span
from whatlogs.model.verdicts import Ground
from whatlogs.notes import phrases
from whatlogs.notes.claims import runs
from whatlogs.notes.claims.claim import Claim, Footing
from whatlogs.notes.claims.labels import last_sentence
from whatlogs.notes.finding.blocks import lines_of
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.trials import Trial
from whatlogs.notes.reading.expected import Expected
from whatlogs.notes.reading.items import Reading
from whatlogs.notes.reading.tokens import Key, contains, key_of

LINES_OF_A_LEAD = 2
SHORTEST_FULL_LIST = 3  # values
FULL_STOP = re.compile(r"[。！]|\.\s")
LIST_NUMBER = re.compile(r"^\W*\d+[.)、]")


@dataclass
class Charge:
    """A claim that, as it was read, has a fault."""

    snippet: Snippet
    claim: Claim
    reading: Reading
    fault: Ground
    expected: Expected
    trials: list[Trial]  # of every runtime that the claim may be about

    @cached_property
    def missing(self) -> Counter[Key]:
        return Counter(self.expected.keys) - Counter(self.reading.keys)


def hesitation(charge: Charge) -> Ground | None:
    """Why the claim is to be `unchecked`, or None if it is wrong."""
    guards = {} if charge.claim.is_formal else ANY_FAULT if charge.fault is Ground.ORDER else ANY_FAULT | OTHER_LINES
    return next((ground for applies, ground in guards.items() if applies(charge)), None)


def _is_hedged(charge: Charge) -> bool:
    """As in "it prints a, b if the timer is late", or "a, b or b, a"."""
    sentence = _words_among_the_values(charge.reading) if charge.claim.is_sentence else ""
    return bool(phrases.NOT_AN_ANSWER.search(sentence) or phrases.ADMITS_RACE.search(sentence + charge.claim.label))


def _words_among_the_values(reading: Reading) -> str:
    first, last = reading.items[0].part, reading.items[-1].part
    text = first._replace(end=last.end).text
    for value in reading.texts:
        text = text.replace(value, "", 1)
    return FULL_STOP.split(text)[0]


def _follows_a_guess(charge: Charge) -> bool:
    """As when "You might expect this." stands above a bare "Output:"."""
    above = [line.text for line in lines_of(charge.snippet.after) if line.start < charge.claim.start]
    lead = phrases.GUESS_OVER.split(" ".join(above[-LINES_OF_A_LEAD:]))[-1]
    return phrases.LEADS_TO_A_GUESS.search(lead) is not None


def _is_taken_back(charge: Charge) -> bool:
    """It is struck out, or followed by "Right? Wrong!"."""
    last = charge.reading.items[-1].span
    return phrases.TAKES_BACK.match(last.source.text, last.end) is not None or "~~" in charge.claim.parts[0].text


def _lists_something_else(charge: Charge) -> bool:
    """As in "the queue holds a, b"."""
    return any(map(phrases.NOT_OUTPUT.search, (charge.claim.label, *charge.reading.remarks)))


def _names_another_engine(charge: Charge) -> bool:
    return phrases.OTHER_ENGINE.search(charge.claim.label) is not None


def _has_no_clear_end(charge: Charge) -> bool:
    claim = charge.claim
    return charge.reading.ragged or claim.is_pieced or (claim.is_sentence and claim.footing < Footing.ANNOUNCED)


def _is_too_long_to_read(charge: Charge) -> bool:
    """What seems to be missing may lie past the limits of reading."""
    lines = charge.expected.lines
    return len(lines) >= runs.MOST_LINES // 2 or max(map(len, lines)) > runs.LONGEST_LINE // 2


def _is_said_to_be_partial(charge: Charge) -> bool:
    """As in "the output so far", unless there is a value for every line after all."""
    is_whole = charge.fault in (Ground.VALUE, Ground.SPELLING) and len(charge.reading.items) >= SHORTEST_FULL_LIST
    return not is_whole and phrases.PARTIAL.search(last_sentence(charge.claim.label)) is not None


def _is_one_line_of_many(charge: Charge) -> bool:
    return len(charge.reading.items) < 2 and charge.fault is not Ground.VALUE


def _ends_in_an_error(charge: Charge) -> bool:
    """Authors describe a crash in too many ways."""
    return bool(charge.expected.outcome.uncaught)


def _depends_on_the_runtime(charge: Charge) -> bool:
    """It may be a fair summary of another runtime's output. Order alone does not excuse lines that none prints."""
    ours, others = charge.expected.keys, [trial.expected[0].keys for trial in charge.trials]
    if charge.fault is Ground.DIFFERENT:
        return any(Counter(keys) != Counter(ours) for keys in others)
    return any(keys != ours for keys in others)


def _omits_from_titles_or_objects(charge: Charge) -> bool:
    """Output with titles, or objects over several lines, is seldom copied whole."""
    return bool(charge.missing) and any(line.rstrip().endswith(("{", "[", ":", "：")) for line in charge.expected.lines)


def _omits_a_repeat(charge: Charge) -> bool:
    return not charge.missing.keys().isdisjoint(charge.reading.keys)


def _omits_a_decoration(charge: Charge) -> bool:
    """A rule such as `-----`, or anything else in marks."""
    return any(not (key[0].isalnum() and key[-1].isalnum()) for key in charge.missing)


def _tells_the_rest_elsewhere(charge: Charge) -> bool:
    """A line that the note mentions nearby is not forgotten."""
    texts = [key_of(_without_the_values(line, charge.reading)) for line in _where_the_rest_may_be(charge)]
    return any(contains(text, key) for key in charge.missing for text in texts)


def _where_the_rest_may_be(charge: Charge) -> Iterator[Span]:
    """Anywhere, if much is missing. One line must be told in its turn: an explanation names every line."""
    snippet, items, printed = charge.snippet, charge.reading.items, charge.expected.keys
    lacks_much = charge.missing.total() > 1 or len(items) < SHORTEST_FULL_LIST
    may_precede, may_follow = lacks_much or printed[0] in charge.missing, lacks_much or printed[-1] in charge.missing
    for line in (*lines_of(snippet.after), *snippet.tail, *(comment.text for comment in snippet.comments)):
        if (may_precede or line.end >= items[0].span.start) and (may_follow or line.start <= items[-1].span.end):
            yield line


def _without_the_values(line: Span, reading: Reading) -> str:
    text = line.text
    for item in reading.items:
        if line.start <= item.span.start < line.end:
            text = text.replace(item.span.text, " ", 1)
    return LIST_NUMBER.sub("", text)


Guards: TypeAlias = dict[Callable[[Charge], bool], Ground]  # the first that applies gives the reason

ANY_FAULT: Guards = {
    _is_hedged: Ground.HEDGED,
    _follows_a_guess: Ground.HEDGED,
    _is_taken_back: Ground.HEDGED,
    _lists_something_else: Ground.PARTIAL,
    _names_another_engine: Ground.OTHER_ENGINE,
}
# All the right lines in another order are hardly a misreading. Other lines may well be.
OTHER_LINES: Guards = {
    _has_no_clear_end: Ground.UNREADABLE,
    _is_too_long_to_read: Ground.UNREADABLE,
    _is_said_to_be_partial: Ground.PARTIAL,
    _is_one_line_of_many: Ground.PARTIAL,
    _ends_in_an_error: Ground.UNREADABLE,
    _depends_on_the_runtime: Ground.UNREADABLE,
    _omits_from_titles_or_objects: Ground.PARTIAL,
    _omits_a_repeat: Ground.PARTIAL,
    _omits_a_decoration: Ground.PARTIAL,
    _tells_the_rest_elsewhere: Ground.PARTIAL,
}
