"""Judges each value claim of a snippet, in as few runs as it takes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import product

from whatlogs.frontend import ir, parse
from whatlogs.frontend.statements import Form, outline
from whatlogs.model.notices import EarlyError, Notice, Problem, Refusal
from whatlogs.model.profile import Runtime
from whatlogs.model.source import Source, Span
from whatlogs.model.transcript import Cell, Kind, Probe, Transcript
from whatlogs.model.verdicts import FAILURES, Ground, Status
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.findings import Finding, WrongValue
from whatlogs.notes.values import wording
from whatlogs.notes.values.annotations import Annotation, annotations_in
from whatlogs.notes.values.evidence import Evidence, Reading
from whatlogs.notes.values.guards import guard_against
from whatlogs.notes.values.matching import text_of
from whatlogs.notes.values.mismatch import DECLARES
from whatlogs.notes.values.missing_code import declares_data
from whatlogs.notes.values.sessions import ending, split_page, with_semicolons
from whatlogs.notes.values.spelling import spelt_like
from whatlogs.runtimes import NAMES
from whatlogs.solver import transcribe

NAME_ERROR = re.compile(r"(is not defined|has already been declared)$|^(redeclaration of|assignment to undeclared) ")
STEP_NUMBER = re.compile(r"\d\d?(?=$| [^\W\d])", re.MULTILINE)
NODE_NAMES = ("process", "require", "setImmediate", "__filename", "__dirname", "module", "global", "Buffer")
PAGE_NAMES = ("document", "window")
LONGEST_NOTES = 100_000  # characters; longer code is a library, and the comments in its functions are no claims
# A run that ends in one of these was not the one meant, and has no say against another.
NOT_MEANT = (Ground.THROWS, Ground.NOT_REACHED, Ground.FRAGMENT, Ground.UNCLEAR_CONTEXT)


def judge_values(snippet: Snippet, runtimes: Iterable[Runtime]) -> list[Finding]:
    """One finding for each comment that says what a statement gives, prints or throws.

    A claim holds if it does so in any of the runtimes, and after any of the snippets that this one may continue.
    """
    if "//" not in snippet.code and "/*" not in snippet.code:
        return []
    return _Judge(snippet, list(runtimes)).findings()


def _source(snippet: Snippet) -> Source:
    if snippet.is_page:
        return Source(split_page(snippet.code)[0], "snippet.js")
    return Source(with_semicolons(snippet.code), "snippet" + snippet.extension)


def _may_be_a_claim(annotation: Annotation) -> bool:
    """Saves running a snippet whose comments can only be prose."""
    statement = annotation.statement
    if annotation.error:
        return True
    if statement.span.text.strip("'\";") == "use strict":
        return False
    # Beside an input, a value is the answer for that input. Beside a step, a number counts it.
    may_run_a_setter = annotation.is_announced and not statement.span.text.startswith(DECLARES)
    is_an_input = statement.is_literal and not may_run_a_setter
    if statement.form is not Form.LOG and (is_an_input or wording.STEP.match(annotation.text)):
        return False
    if annotation.is_announced:
        return True
    if statement.form is Form.ASSIGNMENT:
        return annotation.values_end is not None if annotation.may_be_heading else annotation.first_value is not None
    if statement.form in (Form.DEFINITION, Form.CHANGE, Form.BROKEN):
        return annotation.values_end is not None and not annotation.may_be_heading
    return True


class _Judge:
    def __init__(self, snippet: Snippet, runtimes: list[Runtime]) -> None:
        self._snippet = snippet
        source = _source(snippet)
        self._code = Span(Source(source.text + ending(source.text), source.path), 0, len(source.text))
        self._outline = outline(self._code)
        self._names = {name.text for name in self._outline.names}
        for_node = not self._names.isdisjoint(NODE_NAMES)
        if for_node and "process.exit(" in snippet.code:  # a browser would fail there, and go on with the rest
            runtimes = [each for each in runtimes if not each.is_browser] or runtimes
        self._runtimes = sorted(runtimes, key=lambda each: (each.is_browser == for_node, NAMES.index(each)))
        self._annotations = list(filter(_may_be_a_claim, annotations_in(self._outline)))
        if len(snippet.code) > LONGEST_NOTES:
            self._annotations = [each for each in self._annotations if not each.statement.in_function]
        self._on_borrowed_data: set[Annotation] = set()
        self._may_throw = {
            each.span for note in self._annotations if note.mentions_an_error for each in note.statements
        }

    def findings(self) -> list[Finding]:
        if not self._annotations:
            return []
        if self._snippet.files:
            claims = (each for each in self._annotations if each.error or each.values_end or each.is_announced)
            return [self._finding(each, Status.UNCHECKED, Ground.SEVERAL_FILES) for each in claims]
        found: dict[Annotation, Finding] = {}
        numbers = list(filter(_may_count_steps, self._annotations))
        unsettled = self._annotations
        for runtime, context, transcript in self._transcripts():
            failing = []
            for evidence in self._evidence(transcript, unsettled):
                annotation = evidence.annotation
                # A variable is unknown if its earlier snippet failed in this run, as it may in strict mode.
                if annotation in found and evidence.value and evidence.value.kind is Kind.UNKNOWN:
                    failing.append(annotation)
                    continue
                if finding := self._judged(evidence, runtime, context):
                    found[annotation] = _weighed(found.get(annotation), finding)
                is_settled = annotation in found and (found[annotation].status is Status.OK or not evidence.is_certain)
                is_prose = evidence.reading is not Reading.CLAIM and bool(evidence.results)
                if not is_settled and not is_prose and (finding or annotation.statement.form is Form.LOG):
                    failing.append(annotation)
            if not (unsettled := failing) or transcript.cut_off:
                break
        if _are_labels(numbers, found):
            found = {each: finding for each, finding in found.items() if each not in numbers}
        if len(found) > 1 and not any(each.holds for each in found.values()):
            # Nothing bears out the guess that this snippet works on the data of an earlier one.
            borrowed = (each for each in self._on_borrowed_data if each in found and found[each].status is Status.WRONG)
            found |= {each: self._finding(each, Status.UNCHECKED, Ground.UNCLEAR_CONTEXT) for each in borrowed}
        return [found[each] for each in self._annotations if each in found]

    def _transcripts(self) -> Iterator[tuple[Runtime, list[Snippet], Transcript]]:
        """The runs that the snippet may be about, likeliest first."""
        snippet = self._snippet
        spans = {each.span: None for annotation in self._annotations for each in annotation.statements}
        spans |= {each.statement.receiver: None for each in self._annotations if each.statement.receiver}
        changed = {each.statement.span: each.changed_name for each in self._annotations}
        probes = (Probe(span, span in self._may_throw, changes=changed.get(span)) for span in spans)
        cell = Cell(self._code.source.whole(), tuple(probes))
        prelude = [Cell(Source(snippet.prelude, "prelude.js").whole())] if snippet.prelude else []
        # Markup before a snippet may be about something else, if the code never looks at a page.
        markup = split_page(snippet.code)[1] if snippet.is_page else snippet.page
        page = Source(markup) if markup and not self._names.isdisjoint(PAGE_NAMES) else None
        modes = [(runtime, False) for runtime in self._runtimes] + [(self._runtimes[0], True)]
        for (runtime, strict), context in product(modes, snippet.contexts):
            cells = [*prelude, *(Cell(_source(each).whole()) for each in context), cell]
            transcript = transcribe(
                cells,
                runtime,
                page=page if runtime.is_browser else None,
                strict=strict,
                surroundings=snippet.place,
                fuel=snippet.note.fuel,
            )
            if (problem := transcript.problem) and problem.code in FAILURES:  # no other run may cover it up
                raise Refusal(Problem(problem.code), None, **problem.details)
            yield runtime, context, transcript

    def _evidence(self, transcript: Transcript, wanted: list[Annotation]) -> Iterator[Evidence]:
        since, covered, unsettled = 0, None, set(wanted)
        for annotation in self._annotations:
            if covered and covered.statement != annotation.statement:  # or it only introduced this one
                since = covered.lines[0].start
            if annotation in unsettled:
                yield Evidence(annotation, transcript, self._outline, since, self._may_throw)
            if annotation.values_end or annotation.is_announced or annotation.statement.form is Form.LOG:
                covered = annotation

    def _judged(self, evidence: Evidence, runtime: Runtime, context: list[Snippet]) -> Finding | None:
        annotation, transcript = evidence.annotation, evidence.transcript

        def unchecked(ground: Ground, notice: Notice | None = None, **details: str | int) -> Finding:
            finding = self._finding(annotation, Status.UNCHECKED, ground, runtime)
            finding.notice, finding.details = notice, details
            return finding

        holds = evidence.match.holds or self._is_early_error(annotation)
        if holds and evidence.is_certain:
            finding = self._finding(annotation, Status.OK, None, runtime, evidence.match.end)
            finding.actual = finding.claimed
            return finding
        if evidence.reading is Reading.PROSE or _is_about_all_output(evidence):
            return None
        if not evidence.is_certain:
            return unchecked(Ground.ASSUMES, transcript.doubts[0]) if transcript.doubts else unchecked(Ground.VARIES)
        if (thrown := evidence.thrown) and (not annotation.error or _is_about_a_name(evidence)):
            return unchecked(Ground.THROWS, error=f"{thrown.name}: {thrown.primitive}")
        span = annotation.statement.span
        is_skipped = any(each.start < span.end and span.start < each.end for each in transcript.skipped)
        if not evidence.executions or is_skipped or (annotation.statement.receiver and not evidence.prints):
            if transcript.cut_off:
                return unchecked(Ground.CUT_OFF)
            return (
                unchecked(Ground.NO_ANSWER, transcript.problem) if transcript.problem else unchecked(Ground.NOT_REACHED)
            )
        if evidence.reading is Reading.UNCLEAR:
            return unchecked(Ground.NOT_A_VALUE)
        if transcript.cut_off:
            return unchecked(Ground.CUT_OFF)
        if ground := guard_against(evidence, self._snippet, context):
            return unchecked(ground)
        if declares_data(context):
            self._on_borrowed_data.add(annotation)
        return unchecked(Ground.UNREADABLE) if evidence.match.holds is None else self._wrong(evidence, runtime)

    def _wrong(self, evidence: Evidence, runtime: Runtime) -> Finding:
        annotation = evidence.annotation
        finding = self._finding(annotation, Status.WRONG, Ground.VALUE, runtime)
        finding.actual = [text_of(each) for each in evidence.results]
        if annotation.statement.form is Form.CALL and 0 < len(evidence.prints) < len(annotation.lines):
            values = (each.value for each in evidence.executions if each.value)
            finding.actual += (value.shown for value in values if value.kind is not Kind.UNDEFINED)
        if annotation.error and (thrown := evidence.thrown):
            error = f"{thrown.name}: {thrown.primitive}" if thrown.kind is Kind.ERROR else thrown.shown
            finding.ground, finding.details, finding.actual = Ground.OTHER_ERROR, {"error": error}, [error]
        elif annotation.error and not (evidence.value and evidence.value.kind is Kind.ERROR):
            finding.ground = Ground.NO_ERROR
        elif (value := evidence.value) and finding.place and finding.claimed == [finding.place.text]:
            claim = finding.place.text
            is_unquoted = value.kind is Kind.STRING and not claim.startswith(("'", '"', "[", "{"))
            truth = finding.actual[0] if is_unquoted and evidence.prints else spelt_like(claim, value)
            if truth and truth.isprintable() and "\ufffd" not in truth:
                finding.actual, finding.mistakes = [truth], [WrongValue(finding.place, truth)]
        return finding

    def _finding(
        self,
        annotation: Annotation,
        status: Status,
        ground: Ground | None,
        runtime: Runtime | None = None,
        end: int = 0,
    ) -> Finding:
        start = annotation.start
        end = end or annotation.values_end or len(annotation.text[:start] + annotation.text[start:].partition("\n")[0])
        place = self._in_note(annotation.span(start, end))
        return Finding(status, place, runtime, annotation.text[start:end].split("\n"), ground=ground)

    def _in_note(self, span: Span) -> Span:
        line, source = self._snippet.lines[span.line - 1], span.source
        shift = line.end - source.line_starts[span.line - 1] - len(source.lines[span.line - 1])
        return Span(line.source, span.start + shift, span.end + shift)

    def _is_early_error(self, annotation: Annotation) -> bool:
        """A console lets a name be declared twice, so the run does not show every syntax error."""
        if annotation.error not in ("SyntaxError", "Error"):
            return False
        span = annotation.statement.span
        before = Span(span.source, 0, span.end) if annotation.statement.is_top_level else self._code
        errors = map(_early_error, (before, span) if annotation.statement.is_top_level else (before,))
        return any(
            (error.span and span.line <= error.span.line <= span.end_line) or _is_quoted(error, annotation)
            for error in errors
            if error
        )


def _is_quoted(error: Notice, annotation: Annotation) -> bool:
    """An early error stops the whole script, so some write it beside the line that they hoped to see."""
    message = error.details.get("message")
    return isinstance(message, str) and message in annotation.text


def _early_error(code: Span) -> Notice | None:
    try:
        parse(code, ir.Goal.SCRIPT)
    except Refusal as refusal:
        return refusal.notice if isinstance(refusal, EarlyError) else None
    return None


def _is_about_a_name(evidence: Evidence) -> bool:
    """A name is missing or declared twice, so the error that the comment expects had no chance to happen."""
    thrown = evidence.thrown
    if thrown and str(thrown.primitive) in evidence.annotation.text:
        return False
    return thrown is not None and NAME_ERROR.search(str(thrown.primitive)) is not None


def _is_about_all_output(evidence: Evidence) -> bool:
    """A comment after the code may list the output of several statements, which is judged as a whole."""
    annotation, prints = evidence.annotation, evidence.transcript.prints
    if annotation.beside_code or not annotation.ends_the_code or annotation.error:
        return False
    own = {each.position for each in evidence.prints}
    others = [
        each for each in prints if each.position not in own and each.calls and each.calls[-1].start >= evidence.since
    ]
    is_one_value = annotation.values_end is not None and annotation.value_count == 1 == len(evidence.results)
    is_direct = annotation.statement.form in (Form.LOG, Form.EXPRESSION) or bool(own)
    return bool(others) and not (is_one_value and (is_direct or annotation.is_announced))


def _weighed(earlier: Finding | None, later: Finding) -> Finding:
    """A claim is wrong only if each run that has a say finds it so."""
    if earlier is None or later.status is Status.OK:
        return later
    if earlier.status is Status.WRONG:
        return earlier if later.status is Status.WRONG or later.ground in (*NOT_MEANT, Ground.NO_ANSWER) else later
    return later if later.status is Status.WRONG and earlier.ground in NOT_MEANT else earlier


def _may_count_steps(annotation: Annotation) -> bool:
    """A bare `list.length` is no step: it is only there for its value."""
    statement = annotation.statement
    is_bare = statement.form is Form.EXPRESSION and statement.is_top_level and "(" not in statement.span.text
    return annotation.beside_code and STEP_NUMBER.match(annotation.text) is not None and not is_bare


def _are_labels(numbers: list[Annotation], found: dict[Annotation, Finding]) -> bool:
    """Comments that count 1, 2, 3 in some order and are mostly not the values give steps or positions."""
    counted = sorted(int(each.text[:2]) for each in numbers)
    findings = (found[each] for each in numbers if each in found)
    holding = sum(each.status is Status.OK or each.ground is Ground.CUT_OFF for each in findings)  # or may hold
    if len(numbers) > 1 and counted == list(range(1, len(numbers) + 1)):
        return 2 * holding <= len(numbers)
    # Some steps may be counted in other comments.
    return len(set(counted)) == len(numbers) > 2 and counted[0] == 1 and counted[-1] < 2 * len(numbers) and not holding
