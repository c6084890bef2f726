"""Ties each comment of a snippet to the statement that it stands beside, below or above."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from whatlogs.frontend.statements import Form, Outline, Statement
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.notes import phrases
from whatlogs.notes.finding.blocks import part_of, stripped
from whatlogs.notes.values import wording
from whatlogs.notes.values.written import Vague, Written, read_value

MUTATORS = ("push", "pop", "shift", "unshift", "splice", "set", "add", "delete", "clear", "forEach")


class Comment(NamedTuple):
    """One line of a comment, without the comment's marks."""

    text: Span
    beside_code: bool


@dataclass(eq=False)
class Annotation:
    """A comment that may say what a statement gives, with the comment lines directly under it."""

    statements: list[Statement]  # all that end on the line, outermost first
    lines: list[Span]
    beside_code: bool  # or above it, in code that has all its values there
    may_be_heading: bool  # it stands below one statement and directly above the next
    ends_the_code: bool

    @cached_property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @cached_property
    def statement(self) -> Statement:
        """The one that it is most likely about."""
        logs = [each for each in self.statements if each.form is Form.LOG]
        return logs[-1] if logs else max(self.statements, key=lambda each: each.span.end)

    @cached_property
    def start(self) -> int:
        """Where the claim starts in `text`, after any arrow or word such as "prints"."""
        at = self._preamble_end
        while lead := wording.LEAD.match(self.text, at):
            at = lead.end()
        return len(self.text) - len(self.text[at:].lstrip())

    @cached_property
    def is_announced(self) -> bool:
        lead = wording.LEAD.match(self.text, self._preamble_end)
        return bool(lead and lead["firm"])

    @cached_property
    def _preamble_end(self) -> int:
        preamble = wording.PREAMBLE.match(self.text) if self.beside_code else None
        return preamble.end() if preamble and not wording.HEDGE.search(preamble[0]) else 0

    @property
    def draws_a_conclusion(self) -> bool:
        """An arrow leads to words, further down than a statement's result would stand."""
        is_apart = self.lines[0].line > self.statement.span.end_line + 1
        return is_apart and wording.ARROW.match(self.text) is not None and not self.values_end and not self.error

    @property
    def changed_name(self) -> str | None:
        """The variable whose new state it may give, as in `list.push(2) // [1, 2]`."""
        statement = self.statement
        is_a_change = statement.form is Form.CALL and statement.is_top_level and statement.method in MUTATORS
        name = statement.span.text.partition(f".{statement.method}(")[0]
        return name if is_a_change and name.isidentifier() and not self.start else None

    @cached_property
    def error(self) -> str | None:
        """The class of the error that it claims. "Error" stands for any."""
        match = wording.ERROR.match(self.text, self.start)
        if match and self.may_be_heading and not match["name"] and not self.is_announced:
            return None
        return wording.error_class(match) if match else None

    @property
    def mentions_an_error(self) -> bool:
        return bool(self.error) or any(wording.ERROR.search(line.text) for line in self.lines)

    @cached_property
    def first_value(self) -> Written | None:
        found = read_value(self.text, self.start)
        if found is None or found[0].kind is Vague.GAP or self._is_a_remark(found[1]):
            return None
        quotes_code = self.text[self.start] == "`" and self.text[found[1] :].partition("\n")[0].strip()
        return None if quotes_code else found[0]

    def _is_a_remark(self, end_of_value: int) -> bool:
        """It is a numbered step, a `return` that is commented out, or a sentence about the next statement."""
        if wording.STEP.match(self.text, 0 if self.is_announced else self.start):
            return True
        if self.beside_code or self.is_announced:
            return False
        has_more = bool(self.text[end_of_value:].partition("\n")[0].strip())
        is_a_sentence = self.may_be_heading and self.start > 0 and has_more
        return self.statement.in_function and (self.text.startswith("return ") or is_a_sentence)

    @cached_property
    def value_ends(self) -> list[int]:
        at, ends, complete = self.start, [], 0
        while self.first_value and (found := read_value(self.text, at)):
            ends.append(found[1])
            complete = len(ends) if wording.REMARK.match(self.text, found[1]) else complete
            gap = wording.SEPARATOR.match(self.text, found[1])
            is_remark = any(each.match(self.text, found[1]) for each in (wording.WORDS_IN_BRACKETS, wording.SUBJECT))
            if not gap or not gap[0] or is_remark:
                break
            at = gap.end()
        return ends[:complete]

    @property
    def values_end(self) -> int | None:
        """Where its values end, if it is nothing but values and perhaps a remark."""
        return self.value_ends[-1] if self.value_ends else None

    @property
    def value_count(self) -> int:
        return len(self.value_ends)

    def span(self, start: int, end: int) -> Span:
        """The place in the code of a stretch of `text`, as far as it lies on one line."""
        for line in self.lines:
            if start <= (length := line.end - line.start):
                return part_of(line, start, min(end, length))
            start, end = start - length - 1, end - length - 1
        return self.lines[-1]


def comments_in(outline: Outline) -> Iterator[Comment]:
    for comment in outline.comments:
        source, is_block = comment.source, comment.text.startswith("/*")
        beside_code = bool(source.lines[comment.line - 1][: comment.column - 1].strip())
        at = comment.start + 2
        for text in comment.text[2 : -2 if is_block else None].split("\n"):
            line = stripped(Span(source, at, at + len(text)))
            yield Comment(stripped(stripped(line, "*")) if is_block else _past_slashes(line), beside_code)
            at, beside_code = at + len(text) + 1, False


def _past_slashes(line: Span) -> Span:
    return stripped(part_of(line, 1)) if line.text.startswith("/ ") else line


def annotations_in(outline: Outline) -> Iterator[Annotation]:
    ending_on: dict[int, list[Statement]] = defaultdict(list)
    for statement in outline.statements:
        ending_on[statement.span.end_line].append(statement)
    starts = [statement.span.start for statement in outline.statements]
    answered = 0  # the last line that has a value beside it
    groups = _groups(outline)
    leading = _values_above(groups, outline, ending_on)
    for group in groups:
        first, last = group[0], group[-1].text
        if first in leading:
            yield leading[first]
            continue
        lines = [comment.text for comment in group if comment.text.text]
        code = first.text.source.lines
        above = first.text.line if first.beside_code else _line_above(code, first.text.line)
        statements = [each for each in ending_on[above] if each.span.end <= first.text.start]
        code_follows = last.line < len(code) and code[last.line].strip()[:1] not in ("", "}", ")")
        is_detached = above < first.text.line - 1
        if not statements or not lines or (is_detached and above == answered):
            continue
        is_last = bisect_right(starts, last.end) == len(starts)
        for index, part in enumerate(_claims_apart(lines)):
            beside_code = first.beside_code and index == 0
            annotation = Annotation(statements, part, beside_code, code_follows and not beside_code, is_last)
            answered = above if beside_code and annotation.values_end else answered
            if annotation.is_announced or not (is_detached and code_follows):
                yield annotation


def _values_above(
    groups: list[list[Comment]], outline: Outline, ending_on: dict[int, list[Statement]]
) -> dict[Comment, Annotation]:
    """Some write each value above its statement. Then the first has no result above it, and the last has one below."""
    results = [each for each in outline.statements if each.form in (Form.LOG, Form.EXPRESSION, Form.CALL)]
    starting_on = {each.span.line: each for each in reversed(results)}
    found: dict[Comment, Annotation] = {}
    for group in groups:
        first, below = group[0], starting_on.get(group[-1].text.line + 1)
        annotation = Annotation([below] if below else [], [each.text for each in group], True, False, False)
        if not annotation.values_end:
            continue
        if first.beside_code or not below:
            return {}
        above = ending_on[first.text.line - 1]
        if above and not found and not (below.form is Form.LOG and above[0].form in (Form.ASSIGNMENT, Form.DEFINITION)):
            return {}
        found[first] = annotation
    return found if len(found) > 1 else {}


def _claims_apart(lines: list[Span]) -> list[list[Span]]:
    """An explanation may come first, and the claim on a later line that starts with an arrow."""
    leads = (wording.LEAD.match(line.text) for line in lines)
    first = next((index for index, lead in enumerate(leads) if lead and lead["firm"]), 0)
    if any(phrases.GIVES_INPUT.match(line.text) for line in lines[:first]):  # a task's sample, not this code's output
        return [lines[:first]]
    return [lines[:first], lines[first:]] if first else [lines]


def _groups(outline: Outline) -> list[list[Comment]]:
    groups: list[list[Comment]] = []
    for comment in comments_in(outline):
        if groups and not comment.beside_code and _goes_on(groups[-1][-1].text, comment.text):
            groups[-1].append(comment)
        else:
            groups.append([comment])
    return groups


def _goes_on(previous: Span, line: Span) -> bool:
    """A blank line ends a comment, except between lines that each start with the same mark."""
    if previous.line == line.line - 1:
        return True
    lead = wording.LEAD.match(line.text)
    is_next = _line_above(line.source.lines, line.line) == previous.line
    return is_next and lead is not None and bool(lead["firm"]) and previous.text.startswith(lead[0])


def _line_above(code: list[str], line: int) -> int:
    """The nearest one that is not blank."""
    return next((above for above in range(line - 1, 0, -1) if code[above - 1].strip()), 0)
