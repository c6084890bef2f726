"""A bad regex literal is an early error, even in code that never runs."""

import re

from whatlogs import ir
from whatlogs.frontend.errors import cannot_parse, syntax_error

# The start of the library's reason, and what V8 most often says instead.
REASONS = {
    "Unbalanced bracket": "Unterminated character class",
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


def check_regex(literal: ir.RegExpLiteral) -> None:
    from regress import Regex, RegressError

    flags = set(literal.flags)
    if len(flags) < len(literal.flags) or not flags <= set("dgimsuvy") or flags >= set("uv"):
        raise syntax_error(literal.span, "Invalid regular expression flags")
    # The library takes no surrogates, except as escapes.
    pattern = re.sub(r"(?s)\\?([\ud800-\udfff])|\\.", _escape_surrogate, literal.pattern)
    try:
        Regex(pattern, "".join(flags & set("uv")))
    except RegressError as error:
        reason = str(error)
        if "too deeply" in reason or "limit" in reason:
            raise cannot_parse(literal.span) from None
        message = f"Invalid regular expression: {literal.span.text}: {_reword(reason, pattern)}"
        raise syntax_error(literal.span, message) from None


def _escape_surrogate(match: re.Match[str]) -> str:
    return f"\\u{ord(match[1]):04x}" if match[1] else match[0]


def _reword(reason: str, pattern: str) -> str:
    if reason == "Unbalanced parenthesis":
        return "Unmatched ')'" if pattern.count(")") > pattern.count("(") else "Unterminated group"
    return next((theirs for start, theirs in REASONS.items() if reason.startswith(start)), reason)
