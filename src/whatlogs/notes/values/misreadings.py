"""Signs that a comment does not claim what it was read as claiming."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from operator import eq

from whatlogs.frontend.statements import Form
from whatlogs.model.transcript import Kind, Print, Snapshot
from whatlogs.notes import phrases
from whatlogs.notes.finding.blocks import lines_of
from whatlogs.notes.reading.tokens import key_of
from whatlogs.notes.values import wording
from whatlogs.notes.values.annotations import MUTATORS
from whatlogs.notes.values.matching import Result, match, text_of
from whatlogs.notes.values.mismatch import DECLARES, GLOBAL_OBJECT, Mismatch
from whatlogs.notes.values.written import read_value

OWN_CONVERSION = re.compile(r"(?:\.toString|\.valueOf|toPrimitive\])\s*=")
WORD = re.compile(r"-?\w+(?:\.\d+)?")
LETTERS = re.compile(r"[^\W\d]{2}")
CUT = re.compile(r" [-–—] |: ")
ERROR_CLASSES = ("TypeError", "ReferenceError", "SyntaxError", "RangeError", "URIError", "EvalError", "AggregateError")
INVISIBLE = frozenset("\ufffd\u2028\u2029")
GIVE_IDS = ("setTimeout(", "setInterval(", "requestAnimationFrame(", "requestIdleCallback(")
BUILTINS_OWN = ("'apply'", "'valueOf'", "'prototype'")
COLLECTIONS = (Kind.ARRAY, Kind.OBJECT, Kind.MAP, Kind.SET)


def cannot_be_shown(mismatch: Mismatch) -> bool:
    """Half of a surrogate pair, or a line separator, differs by console, but never looks like a letter."""
    claimed = mismatch.annotation.first_value
    text = str(claimed.primitive) if claimed and claimed.kind is Kind.STRING else ""
    is_legible = "\\" in mismatch.annotation.text or (len(text) == 1 and text.isascii() and text.isalnum())
    return not is_legible and any(INVISIBLE.intersection(text_of(each)) for each in mismatch.evidence.results)


def names_another_engine(mismatch: Mismatch) -> bool:
    nearest = mismatch.comments_before()[-1:] or [each.text.text for each in mismatch.snippet.comments[:1]]
    if mismatch.annotation.error and not mismatch.evidence.thrown:
        nearest += [line.text for line in lines_of(mismatch.snippet.before)][-2:]
    is_at_a_prompt = "this" in mismatch.statement.span.text and "REPL" in mismatch.snippet.surroundings
    # At Node's prompt, unlike in a file, a `var` belongs to the global object.
    is_at_a_prompt |= bool(mismatch.snippet.session) and (
        "this" in mismatch.snippet.code or mismatch.uses(*GLOBAL_OBJECT)
    )
    # DevTools takes `{} + {}` for an expression, and a script takes it for a block.
    is_at_a_prompt |= mismatch.statement.span.source.lines[mismatch.statement.span.line - 1].startswith("{")
    # Old consoles showed a function by calling its own `toString`.
    if mismatch.evidence.value and mismatch.evidence.value.kind is Kind.FUNCTION:
        is_at_a_prompt |= any(map(OWN_CONVERSION.search, (each.code for each in (*mismatch.context, mismatch.snippet))))
    return is_at_a_prompt or any(map(phrases.OTHER_ENGINE.search, (*nearest, mismatch.annotation.lines[0].text)))


def is_left_to_the_engine(mismatch: Mismatch) -> bool:
    """The standards fix neither a timer's id nor the order of a builtin's own properties."""
    shown = "".join(map(text_of, mismatch.evidence.results))
    code = "".join(each.code for each in (*mismatch.context, mismatch.snippet))
    lists_a_builtin = "getOwnPropertyNames" in code and any(name in shown for name in BUILTINS_OWN)
    return lists_a_builtin or (
        shown.isdigit() and mismatch.statement.span.text.startswith(GIVE_IDS) and not mismatch.evidence.prints
    )


def is_wished_for(mismatch: Mismatch) -> bool:
    """The text asks for code that would give this."""
    return any(wording.WISH.search(line.text) for line in [*lines_of(mismatch.snippet.before)][-1:])


def varies(mismatch: Mismatch) -> bool:
    """It gives fewer values than the line has runs, and those differ."""
    evidence = mismatch.evidence
    return (
        len(evidence.executions) > 1
        and len(set(map(text_of, evidence.results))) > 1
        and (mismatch.annotation.value_count < len(evidence.results))
    )


def is_partial(mismatch: Mismatch) -> bool:
    """It gives only some of what the statement prints, such as one property, or what its arguments print."""
    annotation, evidence = mismatch.annotation, mismatch.evidence
    printed = [each for run in evidence.executions for each in run.prints]
    if not mismatch.statement.receiver:  # or else they are those of the chain's earlier links
        printed += (each for run in evidence.executions for each in run.later_prints)
    inner = (each for each in printed if each not in evidence.prints)
    arguments = (value for each in evidence.prints if len(each.arguments) > 1 for value in each.arguments)
    members = (member for each in evidence.prints for value in each.arguments for member in _members(value))
    results: list[Result] = [*inner, *arguments, *members]
    shares: list[Sequence[Result]] = [[each] for each in results]
    strings = evidence.outline.strings  # which may be labels, wherever they stand
    shares += ([each for each in one.arguments if each.primitive not in strings] for one in evidence.prints)
    if any(match(annotation.text, annotation.start, each).holds for each in shares if each):
        return True
    return not annotation.error and annotation.value_count < len(evidence.prints) > 1


def leaves_out_fixed_words(mismatch: Mismatch) -> bool:
    """A log joins its value to some text, and the claim has all the other words and numbers of the line."""
    annotation, value = mismatch.annotation, mismatch.evidence.value
    if not (mismatch.statement.form is Form.LOG and value and value.kind is Kind.STRING):
        return False
    text = str(value.primitive)
    labels = (each for each in mismatch.evidence.outline.strings if each in mismatch.statement.span.text)
    rests = [text.removeprefix(each) for each in labels if text.startswith(each) and LETTERS.search(each)]
    claim = annotation.text[annotation.start : annotation.values_end]
    if mismatch.statement.is_literal and claim[:1] not in phrases.QUOTES:
        rests.append(text)
    return bool(_words(claim)) and _words(claim) in map(_words, rests)


def goes_on_about_other_code(mismatch: Mismatch) -> bool:
    """It has the statement's one result, and more values. The code shows that those cannot be its own."""
    annotation, evidence, statement = mismatch.annotation, mismatch.evidence, mismatch.statement
    if len(evidence.results) != 1 or not statement.is_top_level or annotation.error:
        return False
    if annotation.beside_code:
        is_a_list = evidence.value and evidence.value.kind is Kind.ARRAY  # which may be given without brackets
        has_company = statement.form is Form.LOG and len(evidence.transcript.prints) > 1 and not is_a_list
        shares = [annotation.text[annotation.start : end] for end in annotation.value_ends[:-1] if has_company]
    else:  # below several statements, whose values it lists
        above = (each.span.end_line for each in evidence.outline.statements if each.form is statement.form)
        has_company = not evidence.prints and statement.span.line - 1 in above
        shares = [wording.LEAD.sub("", line.text, count=1) for line in annotation.lines[1:] if has_company]
    return any(match(each, 0, evidence.results).holds for each in shares)


def shortens_lines(mismatch: Mismatch) -> bool:
    """A listing has several lines in full, and only the start of the others, up to a dash or a colon."""
    claimed = [key_of(line) for line in mismatch.annotation.text[mismatch.annotation.start :].split("\n")]
    printed = [each.text for each in mismatch.evidence.recent]
    if len(claimed) < len(printed) or sum(map(eq, claimed, map(key_of, printed))) < 2:
        return False
    starts = ([line, *(line[: cut.start()] for cut in CUT.finditer(line))] for line in printed)
    pairs = list(zip(claimed, starts, strict=False))
    is_cut = any(key != key_of(texts[0]) for key, texts in pairs)
    return is_cut and all(key in map(key_of, texts) for key, texts in pairs)


def is_of_another_kind(mismatch: Mismatch) -> bool:
    """Only its place ties it to the statement, and the place is weak: a blank line away, or beside a literal."""
    annotation, statement, claimed = mismatch.annotation, mismatch.statement, mismatch.annotation.first_value
    if annotation.is_announced or annotation.error or not claimed:
        return False
    values = [value for each in mismatch.evidence.results for value in _values(each)]
    is_apart = annotation.lines[0].line > statement.span.end_line + 1
    is_an_input = statement.form is Form.EXPRESSION and _is_written_out(statement.span.text.rstrip(";"))
    kinds = (Kind.NUMBER, Kind.BIGINT) if claimed.kind is Kind.BIGINT else (claimed.kind,)  # too long for a number
    return (is_apart or is_an_input) and all(each.kind not in kinds for each in values)


def is_about_a_state(mismatch: Mismatch) -> bool:
    """It may give what a variable holds afterwards, and not the statement's own value."""
    annotation, evidence, form = mismatch.annotation, mismatch.evidence, mismatch.statement.form
    if annotation.error or evidence.prints:
        return False
    claimed = annotation.first_value.kind if annotation.first_value else None
    actual = evidence.value.kind if evidence.value else None
    # A console shows the value of an input once the jobs have run, unlike what is logged.
    is_pending = any("<pending>" in text_of(each) for each in evidence.results)
    is_awaited = is_pending or (actual is Kind.PROMISE and claimed is not Kind.PROMISE)
    if form in (Form.CHANGE, Form.COMPOUND, Form.DEFINITION) or not evidence.results or is_awaited:
        return True
    if form is Form.ASSIGNMENT and claimed in COLLECTIONS and not mismatch.statement.span.text.startswith(DECLARES):
        return True
    if form is Form.ASSIGNMENT and annotation.value_count > len(evidence.results):  # a table of the variables
        return True
    if annotation.is_announced:
        return False
    gives_nothing = form is Form.CALL and actual is Kind.UNDEFINED and claimed is not Kind.NULL
    is_pictured = claimed is not actual and (form is Form.ASSIGNMENT or actual is Kind.BOOLEAN)
    fits_neither = actual is claimed and any(each.updated for each in evidence.executions)
    is_changed = mismatch.statement.method in MUTATORS and claimed in COLLECTIONS and not fits_neither
    return gives_nothing or is_pictured or is_changed


def shows_steps(mismatch: Mismatch) -> bool:
    """It works towards the value with arrows."""
    values = mismatch.annotation.text[mismatch.annotation.start : mismatch.annotation.values_end or 0]
    return len(mismatch.evidence.results) == 1 < mismatch.annotation.value_count and "->" in values


def is_hedged(mismatch: Mismatch) -> bool:
    annotation = mismatch.annotation
    return wording.HEDGE.search(annotation.lines[0].text, annotation.values_end or len(annotation.text)) is not None


def fails_elsewhere(mismatch: Mismatch) -> bool:
    """The error that it names is thrown, but by a later statement."""
    claimed, transcript = mismatch.annotation.error, mismatch.evidence.transcript
    errors = (error.name for span, error in transcript.errors if span not in mismatch.evidence.may_throw)
    return bool(claimed) and any(claimed in ("Error", name) for name in errors)


def may_be_a_position(mismatch: Mismatch) -> bool:
    """What it prints later does come at that place in the output."""
    statements, executions = mismatch.annotation.statements, mismatch.evidence.transcript.executions
    later = {each.position + 1 for one in statements for run in executions[one.span] for each in run.later_prints}
    return len(later) == 1 and mismatch.annotation.text[: mismatch.annotation.values_end] == str(*later)


def translates_a_type(mismatch: Mismatch) -> bool:
    """`typeof` gives only English words."""
    claimed = mismatch.annotation.first_value
    return "typeof" in mismatch.statement.span.text and claimed is not None and not str(claimed.primitive).isascii()


def names_no_class(mismatch: Mismatch) -> bool:
    """A bare "error" may be a compiler's, a linter's or a reviewer's. Or the message is right, after a typo."""
    claimed, thrown = mismatch.annotation.error, mismatch.evidence.thrown
    if claimed and thrown and thrown.primitive and str(thrown.primitive) in mismatch.annotation.text:
        return claimed not in ERROR_CLASSES and claimed not in mismatch.snippet.bare_code
    return claimed == "Error"


def _words(text: str) -> list[str]:
    return [each for each in WORD.findall(text) if each != "Array"]


def _values(result: Result) -> Sequence[Snapshot]:
    return result.arguments if isinstance(result, Print) else (result,)


def _is_written_out(code: str) -> bool:
    found = read_value(code)
    return found is not None and found[1] == len(code) and found[0].kind in (Kind.ARRAY, Kind.STRING, Kind.NUMBER)


def _members(value: Snapshot) -> Iterator[Snapshot]:
    """The primitives that an object holds, at any depth."""
    for _, member in value.properties if value.kind is Kind.OBJECT else ():
        yield from _members(member) if member.kind in COLLECTIONS else (member,)
