"""A bad regex literal is an early error, even in code that never runs."""

import re

from whatlogs import ir
from whatlogs.frontend.errors import syntax_error
from whatlogs.notices import Problem, Refusal

# V8's reason for each of the library's, where they differ.
REASONS: dict[str, str] = {}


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
        if "too" in reason.lower() or "limit" in reason:
            raise Refusal(Problem.CANNOT_PARSE, literal.span, near=literal.span.text[:20]) from None
        message = f"Invalid regular expression: {literal.span.text}: {REASONS.get(reason, reason)}"
        raise syntax_error(literal.span, message) from None


def _escape_surrogate(match: re.Match[str]) -> str:
    return f"\\u{ord(match[1]):04x}" if match[1] else match[0]
