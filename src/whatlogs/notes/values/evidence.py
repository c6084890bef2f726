"""What one run shows about one comment."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import Enum, auto
from functools import cached_property

from whatlogs.frontend.statements import Form, Outline
from whatlogs.model.notices import Assumption
from whatlogs.model.source import Span
from whatlogs.model.transcript import Execution, Kind, Print, Snapshot, Transcript
from whatlogs.notes import phrases
from whatlogs.notes.finding.scanning import SURE_SIGN
from whatlogs.notes.values import wording
from whatlogs.notes.values.annotations import Annotation
from whatlogs.notes.values.matching import Match, Result, match, text_of

LONGEST_UNQUOTED = 200  # characters
MOST_LATE_LEADS = 4
SIMILAR = 0.8  # from this ratio on, unquoted text is a misspelling of the output and not a description
HIGHEST_LABEL = 20
STEP_MARK = re.compile(r"\{\d\d?\}")  # which the text below refers to


class Reading(Enum):
    """What a comment is, if it does not match the run."""

    CLAIM = auto()
    UNCLEAR = auto()
    PROSE = auto()


@dataclass
class Evidence:
    annotation: Annotation
    transcript: Transcript
    outline: Outline
    since: int  # where the code that no earlier claim covers starts
    may_throw: set[Span]  # the statements whose comments speak of an error

    @cached_property
    def executions(self) -> list[Execution]:
        return self.transcript.executions.get(self.annotation.statement.span, [])

    @cached_property
    def prints(self) -> list[Print]:
        """What the statement printed; for a log, without what its arguments printed."""
        prints, statement = _prints_of(self.executions), self.annotation.statement
        if statement.receiver and self.annotation.beside_code:
            earlier = _prints_of(self.transcript.executions.get(statement.receiver, []))
            is_on_one_line = statement.receiver.end_line == statement.span.end_line
            positions = set() if is_on_one_line else {each.position for each in earlier}
            return [each for each in prints if each.position not in positions]
        own = [
            each for each in prints if each.calls and statement.span.start <= each.calls[0].start < statement.span.end
        ]
        return own if statement.form is Form.LOG and own else prints

    @cached_property
    def recent(self) -> list[Print]:
        """What the code since the last claim printed."""
        end, prints = self.annotation.statement.span.end, self.transcript.prints
        return [each for each in prints if any(self.since <= call.start < end for call in each.calls[-1:])]

    @cached_property
    def thrown(self) -> Snapshot | None:
        return next((each.thrown for each in self.executions if each.thrown), None)

    @cached_property
    def results(self) -> list[Result]:
        """What the comment is most likely about: what the statement printed, or else its value."""
        return [*self.prints] or [each.value for each in self.executions if each.value]

    @cached_property
    def value(self) -> Snapshot | None:
        """The one value that it printed or gave, if there is just one."""
        if len(self.results) != 1:
            return None
        (result,) = self.results
        if isinstance(result, Print):
            return result.arguments[0] if len(result.arguments) == 1 else None
        return result

    @property
    def is_certain(self) -> bool:
        return all(each.is_certain for each in self.executions)

    @cached_property
    def match(self) -> Match:
        annotation = self.annotation
        if annotation.error and self.thrown:
            return Match(annotation.error in ("Error", self.thrown.name), len(annotation.lines[0].text))
        best = Match(False)
        for results in filter(None, self._series()):
            found = match(annotation.text, annotation.start, results)
            if found.holds:
                return found
            best = found if found.holds is None else best
        # What seemed to introduce the claim, such as a tick or "Result:", may be printed too.
        if annotation.start and self.prints and (whole := match(annotation.text, 0, self.prints)).holds:
            return whole
        return self._after_an_explanation() or best

    def _series(self) -> Iterator[Sequence[Result]]:
        """Each series of results that the comment may be about."""
        annotation, transcript = self.annotation, self.transcript
        yield self.results
        if not annotation.start and annotation.statement.form in (Form.CALL, Form.CHANGE):
            yield [each.updated for each in self.executions if each.updated]
        for statement in annotation.statements:
            executions = transcript.executions.get(statement.span, [])
            prints: list[Result] = [*_prints_of(executions)]
            gives_a_value = statement.form is not Form.LOG and annotation.statement.form is not Form.LOG
            ends: list[Result] = [
                last for each in executions if (last := each.thrown or (gives_a_value and each.value))
            ]
            if prints and not any(map(text_of, ends)):  # nobody writes down a timer or the like
                ends = []
            yield from (prints, ends, prints + ends)
            yield [printed for each in executions for printed in each.prints]
            # A line that gives the same each time is often annotated once.
            yield from (
                series[:1] for series in (prints, ends) if len(set(map(text_of, series))) == 1 < len(executions)
            )
            yield from (each.value.items for each in executions[:1] if each.value and _is_settled(each.value))
        end = annotation.statement.span.end
        if not annotation.beside_code or len(annotation.statements) > 1:
            yield self.recent
            if not annotation.ends_the_code:  # or else it is about the whole output, of which it is only a part
                yield [each for each in self.recent if not phrases.TITLE.search(each.text)]
        if annotation.error and not annotation.statement.in_function and not self.prints:
            # After the last line, it may name the error that a script would have stopped at.
            is_about_all = annotation.ends_the_code and not annotation.beside_code
            start = self.since if is_about_all else annotation.statement.span.start
            yield [error for span, error in transcript.errors if span.start < end and start < span.end][:1]

    def _after_an_explanation(self) -> Match | None:
        """As in `1 < 2 -> true`."""
        annotation = self.annotation
        leads = wording.LATE_ARROW if annotation.values_end else wording.LATE_LEAD
        if self.results and not annotation.error:
            for lead in list(leads.finditer(annotation.lines[0].text))[-MOST_LATE_LEADS:]:
                if (found := match(annotation.text, lead.end(), self.results)).holds:
                    return found
        return None

    @cached_property
    def reading(self) -> Reading:
        annotation, form = self.annotation, self.annotation.statement.form
        if annotation.error:
            return Reading.CLAIM
        prints = bool(self.prints) or form is Form.LOG
        if annotation.draws_a_conclusion:
            return Reading.PROSE
        if annotation.is_announced and self.words:
            return Reading.CLAIM if annotation.values_end or self._is_unquoted_text() else Reading.UNCLEAR
        if not annotation.beside_code and SURE_SIGN.search(self.words):  # code that is commented out
            return Reading.PROSE
        if annotation.values_end:
            is_a_heading = form is Form.ASSIGNMENT and annotation.may_be_heading
            has_no_value = (form in (Form.COMPOUND, Form.DEFINITION) or is_a_heading) and not prints
            is_random = any(each.code is Assumption.RANDOM for each in self.transcript.doubts)
            is_an_example = is_random and not prints and not self.is_certain
            is_prose = (
                has_no_value or is_an_example or self._is_a_label() or self._quotes_a_name() or self._is_a_title()
            )
            return Reading.PROSE if is_prose else Reading.CLAIM
        is_cut_off = prints and not self.executions and self.transcript.cut_off
        if self._is_unquoted_text() or (is_cut_off and self.words in self.outline.strings):
            return Reading.CLAIM
        first = annotation.first_value
        is_one_word = annotation.beside_code and self.words.isascii() and self.words.isalnum()
        describes_it = annotation.start > 0 or (first and first.kind is Kind.STRING)  # as in "returns true if"
        if annotation.may_be_heading or (describes_it and not prints):
            return Reading.PROSE
        starts_with_a_value = (
            first is not None and (prints or first.kind is not Kind.NUMBER) and form is not Form.COMPOUND
        )
        is_unclear = starts_with_a_value or (prints and is_one_word and not annotation.statement.is_literal)
        return Reading.UNCLEAR if is_unclear and (prints or annotation.beside_code) else Reading.PROSE

    @cached_property
    def words(self) -> str:
        """The claim's first line, as unquoted text."""
        return self.annotation.text[self.annotation.start :].partition("\n")[0]

    def _is_unquoted_text(self) -> bool:
        """It is another of the code's strings, or nearly the text that was printed."""
        if self.value is None or self.value.kind is not Kind.STRING or len(self.words) > LONGEST_UNQUOTED:
            return False
        words, actual = self.words.lower(), str(self.value.primitive).lower()[:LONGEST_UNQUOTED]
        if not words.strip("?？") or "\\" in words or words in actual or actual in words:
            return False
        if self.annotation.statement.is_literal and len(words.split()) != len(actual.split()):
            return False  # it retells the text
        is_another_string = self.words in self.outline.strings and not self.annotation.statement.is_literal
        return is_another_string or SequenceMatcher(None, words, actual).ratio() >= SIMILAR

    def _quotes_a_name(self) -> bool:
        """It is a sentence such as "'this' is the caller", beside something that is no string."""
        first, rest = self.annotation.first_value, self.annotation.lines[0].text[self.annotation.values_end :]
        if not (first and first.kind is Kind.STRING and rest.strip()[:1].isalpha()):
            return False
        names = ("this", *(name.text for name in self.outline.names))
        return first.primitive in names and not (self.value and self.value.kind is Kind.STRING)

    def _is_a_title(self) -> bool:
        """Above a statement, a value may name its input or number the example."""
        annotation, code = self.annotation, self.annotation.statement.span
        value = annotation.text[: annotation.values_end]
        may_count = value.isdecimal() and len(value) < 3 and 0 < int(value) <= HIGHEST_LABEL
        return annotation.lines[0].start < code.start and (may_count or value in code.text)

    def _is_a_label(self) -> bool:
        """A small number may count steps or positions, unless the statement gives a number or `undefined`."""
        annotation = self.annotation
        number = annotation.text[: annotation.values_end]
        if STEP_MARK.fullmatch(number):
            return not (self.value and self.value.kind is Kind.SET)
        if not (number.isdigit() and len(number) < 3 and 0 < int(number) <= HIGHEST_LABEL):
            return False
        if annotation.statement.is_literal:
            return bool(self.executions) or not self.transcript.cut_off
        if not self.results:
            return annotation.statement.form is not Form.LOG and bool(self.executions) and not self.thrown
        last = self.results[-1]
        values = last.arguments[-1:] if isinstance(last, Print) else (last,)
        values = (*values, *(item for each in values if each.kind is Kind.PROMISE for item in each.items))
        if any(each.kind in (Kind.NUMBER, Kind.BIGINT, Kind.UNDEFINED) for each in values):
            return False
        return not (annotation.statement.form is Form.EXPRESSION or text_of(last).isdigit())


def _prints_of(executions: list[Execution]) -> list[Print]:
    prints = {each.position: each for execution in executions for each in (*execution.prints, *execution.later_prints)}
    return [prints[position] for position in sorted(prints)]


def _is_settled(value: Snapshot) -> bool:
    return value.kind is Kind.PROMISE and value.primitive != "pending"
