"""Printed text that must not be written into a note, because it is not certain or would not stay text there."""

from __future__ import annotations

import re

from whatlogs.notes.finding.blocks import Prose, overlap
from whatlogs.notes.finding.snippets import Snippet
from whatlogs.notes.judging.findings import Finding, WrongValue
from whatlogs.notes.judging.trials import Trials
from whatlogs.notes.phrases import has_any

# Printed text that cannot be written as it is: anywhere; in HTML; in a comment or fence; in Markdown's prose.
UNWRITABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffd]|@(?:runtime|click)\\b|whatlogs:")
ENDS_HTML = ("-->", "--!>", "<!--", "</script")
ENDS_BLOCK = ("*/", "```", "~~~")
MARKUP = re.compile(r"<[a-zA-Z/!]|[|`]|^#+ ")
MDX_MARKUP = ("{", "<")
ENDS_CODE_SPAN = ("|", "`")


def breaks_out(snippet: Snippet, finding: Finding, written: str) -> bool:
    """Whether a printed line would end the comment, fence or cell that it is written in, or turn into markup."""
    if UNWRITABLE.search(written.replace("\n", " ")):
        return True
    blocks = (*snippet.before, *snippet.after)
    in_prose = any(isinstance(block, Prose) and overlap(block.line, finding.place) for block in blocks)
    is_mdx = snippet.lines[0].source.path.lower().endswith(".mdx")
    for line in map(str.strip, finding.actual or ()):
        is_unsafe = UNWRITABLE.search(line) or has_any(line, ENDS_HTML + ENDS_BLOCK)
        is_code_span = f"`{line}`" in written and not has_any(line, ENDS_CODE_SPAN)
        if in_prose and not is_code_span:
            is_unsafe = is_unsafe or MARKUP.search(line) or (is_mdx and has_any(line, MDX_MARKUP))
        if line in written and is_unsafe:
            return True
    return False


def rests_on_an_assumption(snippet: Snippet, finding: Finding) -> bool:
    """Whether a whole output may hold a reading of the virtual clock or the like.

    Such a claim can be wrong whatever the clock says, and yet have no right text. A single value is `wrong` only if
    it is certain.
    """
    if not finding.runtime or all(isinstance(mistake, WrongValue) for mistake in finding.mistakes):
        return False
    return Trials(snippet).of(finding.runtime).uncertainty is not None
