"""Checks regex literals. A bad one is an early error, even in code that never runs."""

from regress import Regex, RegressError

from whatlogs.frontend import ir
from whatlogs.frontend.errors import cannot_parse, syntax_error
from whatlogs.frontend.patterns import Pattern


def check_regex(literal: ir.RegExpLiteral) -> None:
    flags = set(literal.flags)
    if len(flags) < len(literal.flags) or not flags <= set("dgimsuvy") or flags >= set("uv"):
        raise syntax_error(literal.span, "Invalid regular expression flags")
    pattern = Pattern(literal.pattern, literal.flags)
    reason = pattern.overlooked_error()
    try:
        Regex(pattern.text, pattern.flags)
    except RegressError as error:
        if "too deeply" in str(error) or "limit" in str(error):
            raise cannot_parse(literal.span) from None
        reason = pattern.reword(str(error))
    if reason:
        raise syntax_error(literal.span, f"Invalid regular expression: {literal.span.text}: {reason}")
