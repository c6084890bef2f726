"""Signs that the code which ran is not all, or not quite, the code that a claim is about."""

from __future__ import annotations

import re
from itertools import pairwise

from whatlogs.frontend.statements import Form, outline
from whatlogs.model.source import Source
from whatlogs.notes import phrases
from whatlogs.notes.finding.blocks import overlap
from whatlogs.notes.finding.scanning import SURE_SIGN
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.values import wording
from whatlogs.notes.values.matching import text_of
from whatlogs.notes.values.mismatch import Mismatch

EMPTY = ("undefined", "null", "NaN", "false", "0", "", "[]", "{}")
START_TAG = re.compile(r"<[A-Za-z]")
OWN_PROPERTY = re.compile(r"\bthis\.([\w$]+)")
ONLY_A_COMMENT = re.compile(r"(?:\)|=>) ?\{\s*//.*\n\s*\}")  # for a body
NEARBY = 2  # snippets


def needs_a_page(mismatch: Mismatch) -> bool:
    """There is none, or the script stands in the middle of it and sees only what comes before."""
    snippet = mismatch.snippet
    has_page = not START_TAG.search(snippet.code.partition("</script")[2]) if snippet.is_page else snippet.page
    if any(START_TAG.search(each.text.text) for each in snippet.comments) and mismatch.uses("window", "document"):
        return True  # the page is described in a comment
    in_context = any("document." in each.bare_code for each in mismatch.context)
    return in_context or (not has_page and mismatch.uses("document"))


def borrows_distant_data(mismatch: Mismatch) -> bool:
    """A name such as `list` is used all over a note, and need not mean the last one that was declared."""
    position = mismatch.snippet.note.index
    is_distant = all(position(each) < position(mismatch.snippet) - NEARBY for each in mismatch.context)
    return is_distant and declares_data(mismatch.context)


def repeats_its_context(mismatch: Mismatch) -> bool:
    """A walk-through quotes a line again, and does not mean it to run twice."""
    quoted = (each.span.text.rstrip(";") for each in mismatch.inputs if each.form in (Form.LOG, Form.CALL))
    return any(line in each.code for line in quoted for each in mismatch.context)


def follows_a_failure(mismatch: Mismatch) -> bool:
    transcript = mismatch.evidence.transcript
    failed = [*transcript.skipped, *(span for span, _ in transcript.errors if span not in mismatch.evidence.may_throw)]
    acting = [each for each in mismatch.inputs if each.form not in (Form.LOG, Form.EXPRESSION)]
    return any(overlap(span, each.span) for span in failed for each in acting)


def follows_an_elision(mismatch: Mismatch) -> bool:
    """A variant that is itself commented out does not count, since it does not run."""
    pairs = pairwise([*mismatch.comments_before(), ""])
    elisions = (text for text, after in pairs if phrases.ELISION.match(text) and not SURE_SIGN.search(after))
    return not mismatch.evidence.thrown and any(elisions)


def uses_a_stub(mismatch: Mismatch) -> bool:
    """Code is left out of a function that it needs, which shows as a call's result or as an empty value."""
    code = [*(each.span.text for each in mismatch.inputs), *(each.code for each in mismatch.context)]
    if any(map(phrases.TO_FILL_IN.search, code)):
        return True
    is_empty = all(text_of(each) in EMPTY for each in mismatch.evidence.results)
    if is_empty and mismatch.evidence.results and any(map(ONLY_A_COMMENT.search, code)):
        return True
    is_a_result = mismatch.statement.form is not Form.EXPRESSION and not mismatch.statement.in_function
    may_matter = (is_empty or is_a_result) and not mismatch.evidence.thrown
    return may_matter and any(map(phrases.STUB.search, code))


def is_a_sketch(mismatch: Mismatch) -> bool:
    """It does not parse, and is said to fail for another reason."""
    return mismatch.statement.form is Form.BROKEN and "..." in mismatch.statement.span.text


def is_cut_from_a_method(mismatch: Mismatch) -> bool:
    """It reads a property of `this` that no code here has any other word of."""
    read = None if mismatch.statement.in_function else OWN_PROPERTY.search(mismatch.statement.span.text)
    if not read or [text_of(each) for each in mismatch.evidence.results] != ["undefined"]:
        return False
    code = "\n".join(each.bare_code for each in (*mismatch.context, mismatch.snippet))
    return read[1] not in OWN_PROPERTY.sub("", code) and f"{read[0]} =" not in code


def follows_a_user(mismatch: Mismatch) -> bool:
    return any(map(wording.USER_ACTS.search, mismatch.comments_before()))


def is_about_a_later_declaration(mismatch: Mismatch) -> bool:
    """It shows the hoisting of a name that an earlier example has declared too."""
    at, claim = mismatch.statement.span.start, mismatch.annotation
    before = {name for start, word, name in mismatch.declarations if start < at and word != "var"}
    again = {name for start, _, name in mismatch.declarations if start > at}
    is_unset = claim.error == "ReferenceError" or claim.text.startswith("undefined", claim.start)
    return is_unset and bool(mismatch.names_in(mismatch.statement) & before & again)


def shadows_undefined(mismatch: Mismatch) -> bool:
    """A module can, but the top-level names of a cell are global, where it has no effect."""
    return "undefined" in mismatch.statement.span.text and any(
        name == "undefined" for *_, name in mismatch.declarations
    )


def declares_data(snippets: list[Snippet]) -> bool:
    statements = (statement for each in snippets for statement in outline(Source(each.code).whole()).statements)
    return any(each.is_top_level and each.form is Form.ASSIGNMENT for each in statements)
