"""A value claim that a run contradicts, with the code that bears on it."""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import cached_property

from whatlogs.frontend.statements import Form, Statement
from whatlogs.model.source import Span
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.values.annotations import comments_in
from whatlogs.notes.values.evidence import Evidence

SHARED_BY_ALL = {"console", "alert", "Object", "Math", "JSON", "Reflect", "Number", "parseInt", "parseFloat", "isNaN"}
DECLARES = ("var ", "let ", "const ")
DECLARATION = re.compile(r"(var|let|const)\s+([\w$]+)")
GLOBAL_OBJECT = ("globalThis", "window", "global")


class Mismatch:
    """A claim that one run contradicts."""

    def __init__(self, evidence: Evidence, snippet: Snippet, context: list[Snippet]) -> None:
        self.snippet, self.context = snippet, context
        self.evidence = evidence
        self.annotation = evidence.annotation
        self.statement = evidence.annotation.statement

    @cached_property
    def inputs(self) -> list[Statement]:
        """The top-level statements that may bear on it: those before it that share a variable, directly or not."""
        span = self.statement.span
        top = [each for each in self.evidence.outline.statements if each.is_top_level]
        names = {each: self.names_in(each) - SHARED_BY_ALL for each in top}
        found = [each for each in top if each.span.contains(span)]
        waiting = [
            each
            for each in top
            if each not in found
            and (each.span.start < span.start or self.statement.in_function or each.form is Form.DEFINITION)
        ]
        for statement in found:  # which grows
            sees_all = not names[statement].isdisjoint(GLOBAL_OBJECT)
            sharing = [each for each in waiting if sees_all or names[each] & names[statement]]
            found += sharing
            waiting = [each for each in waiting if each not in sharing]
        return found

    def names_in(self, statement: Statement) -> set[str]:
        names = self.evidence.outline.names
        first, last = (bisect_left(names, at, key=lambda name: name.start) for at in statement.span[1:])
        return {name.text for name in names[first:last]}

    def uses(self, *names: str) -> bool:
        return any(not self.names_in(each).isdisjoint(names) for each in self.inputs)

    def comments_before(self) -> list[str]:
        """Those on lines of their own, from the first code that it depends on."""
        start = min((each.span.start for each in self.inputs), default=0)
        comments = (each.text for each in comments_in(self.evidence.outline) if not each.beside_code)
        return [
            each.text
            for each in comments
            if start < each.start < self.statement.span.start and self._is_beside_it(each)
        ]

    def _is_beside_it(self, comment: Span) -> bool:
        """As opposed to inside some function or class that the statement is not in."""
        around = (each.span for each in self.evidence.outline.statements if each.span.contains(comment))
        return all(span.contains(self.statement.span) for span in around)

    @cached_property
    def declarations(self) -> list[tuple[int, str, str]]:
        """Where each top-level one starts, its keyword and its first name."""
        spans = (each.span for each in self.evidence.outline.statements if each.is_top_level)
        return [(span.start, found[1], found[2]) for span in spans if (found := DECLARATION.match(span.text))]
