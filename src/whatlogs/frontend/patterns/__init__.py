"""Reads a regular expression, and respells it so that the `regress` library takes it as JavaScript does."""

import re

from whatlogs.frontend.patterns import code_points, code_units, loops
from whatlogs.frontend.patterns.tokens import QUANTIFIER, escape_surrogates, group_names, tokenize

# The start of the library's reason, and what V8 most often says instead.
REASONS = {
    "Unbalanced bracket": "Unterminated character class",
    "Incomplete escape": "\\ at end of pattern",
    "Invalid braced quantifier": "Nothing to repeat",
    "Invalid named backreference syntax": "Invalid named reference",
    "Invalid atom character": "Nothing to repeat",
    "Quantifier not allowed": "Nothing to repeat",
    "Invalid quantifier": "numbers out of order in {} quantifier",
    "Range values reversed": "Range out of order in character class",
    "Invalid token at named capture": "Invalid capture group name",
    "Backreference to invalid named": "Invalid named capture referenced",
    "Invalid group modifier": "Invalid group",
    "Invalid character escape": "Invalid escape",
    "Invalid unicode escape": "Invalid Unicode escape",
    "Invalid character range": "Invalid character class",
}


class Pattern:
    """A regular expression, with the `text` and `flags` to give to `regress`."""

    def __init__(self, source: str, flags: str) -> None:
        self.unicode = "u" in flags or "v" in flags
        written = list(tokenize(source, nested_classes="v" in flags))
        self.group_names = group_names(written)
        self.switches_case = any(re.fullmatch(r"\(\?[a-z-]*i[a-z-]*:", token) for token in written)
        # Without the u flag the library pairs letters wrongly, so both sides are put in one case beforehand.
        self.canonicalized = "i" in flags and not self.unicode and not self.switches_case
        self.flags = "".join(flag for flag in flags if flag in ("ms" if self.canonicalized else "imsv"))
        if self.unicode:
            self.flags += "u"  # the library's v does not imply it
            text = code_points.respell(source, flags)
        else:
            text = code_units.respell(source, self.group_names, canonicalized=self.canonicalized)
        self.tokens = list(tokenize(escape_surrogates(text), nested_classes="v" in flags))
        self.text = "".join(self.tokens)
        misread = self.unicode and code_points.is_misread(source, flags, switches_case=self.switches_case)
        # `text` tells whether the pattern is valid. This one searches, and is None if the library would go wrong.
        self.searchable = None if misread else loops.without_needless_counts(self.tokens)

    def overlooked_error(self) -> str | None:
        """V8's reason for rejecting a pattern that the library accepts."""
        for token, following in zip(self.tokens, self.tokens[1:], strict=False):
            if token in ("\\b", "\\B") and re.fullmatch(QUANTIFIER, following):
                return "Nothing to repeat"
        return None

    def reword(self, reason: str) -> str:
        """V8's words for the library's reason."""
        if reason == "Unbalanced parenthesis":
            opened = sum(token[0] == "(" for token in self.tokens)
            return "Unterminated group" if opened > self.tokens.count(")") else "Unmatched ')'"
        if self.unicode and reason.startswith("Invalid quantifier") and "{" in self.tokens:
            return "Incomplete quantifier"
        if self.unicode and reason.startswith("Invalid atom") and not {"{", "}", "]"}.isdisjoint(self.tokens):
            return "Lone quantifier brackets"
        return next((theirs for start, theirs in REASONS.items() if reason.startswith(start)), reason)
