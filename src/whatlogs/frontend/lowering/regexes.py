"""Checks regex literals. A bad one is an early error, even in code that never runs."""

from whatlogs.frontend import ir
from whatlogs.frontend.errors import cannot_parse, syntax_error
from whatlogs.frontend.patterns import Pattern
from whatlogs.native import regex


def check_regex(literal: ir.RegExpLiteral) -> None:
    flags = set(literal.flags)
    if len(flags) < len(literal.flags) or not flags <= set("dgimsuvy") or flags >= set("uv"):
        raise syntax_error(literal.span, "Invalid regular expression flags")
    pattern = Pattern(literal.pattern, literal.flags)
    reason = pattern.overlooked_error()
    if isinstance(error := regex.find(pattern.text, pattern.flags, 0, None), str):
        if "too deeply" in error or "limit" in error:
            raise cannot_parse(literal.span)
        reason = pattern.reword(error)
    if reason:
        raise syntax_error(literal.span, f"Invalid regular expression: {literal.span.text}: {reason}")
