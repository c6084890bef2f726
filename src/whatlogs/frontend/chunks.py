"""Where the statements of a console input end, told from its tokens. It works on text that does not parse."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise

from whatlogs.frontend.diagnosis import ASSIGNMENTS, INFIX
from whatlogs.frontend.scanner import Kind, Token, scan
from whatlogs.frontend.words import words
from whatlogs.model.source import Span

OPENERS, CLOSERS = words("( [ {"), words(") ] }")
JOINS_LINES = "([`+-/"  # a line that starts with one of these continues the one before
CONTINUATIONS = INFIX | ASSIGNMENTS | words(". ?. , ? : => else catch finally in instanceof")
DECLARING = words("let const var class function import")


def code_tokens(span: Span) -> list[Token]:
    """Its tokens without comments. Offsets count from the start of the span."""
    return [token for token in scan(span.text) if token.kind not in (Kind.COMMENT, Kind.END)]


def missing_semicolons(span: Span, statements: Collection[Span]) -> tuple[int, ...]:
    """The offsets in the source at which one of the author's `statements` ends, though the language would go on."""
    if not statements:
        return ()
    starts, ends = {each.start - span.start for each in statements}, {each.end - span.start for each in statements}
    text = span.text
    return tuple(
        span.start + before.end
        for before, after in pairwise(code_tokens(span))
        if after.text[0] in JOINS_LINES
        and (before.ends_operand or before.text == "}")
        and (after.start in starts or (before.end in ends and after.text[0] not in "+-/"))
        and "\n" in text[before.end : after.start]
    )


def joined_lines(span: Span) -> list[int]:
    """The offsets in the source of the line ends that the language reads past, because a bracket comes next."""
    text = span.text
    return [
        span.start + before.end
        for before, after in pairwise(code_tokens(span))
        if after.text in ("[", "(") and before.ends_operand and "\n" in text[before.end : after.start]
    ]


def chunks(span: Span, starts: Collection[int]) -> Iterator[Span]:
    """Its top-level statements. `starts` are offsets in the source at which one is known to begin."""
    tokens, first = code_tokens(span), 0
    while first < len(tokens):
        last = _last_token(span, tokens, first, starts)
        yield Span(span.source, span.start + tokens[first].start, span.start + tokens[last].end)
        first = last + 1


def _last_token(span: Span, tokens: list[Token], first: int, starts: Collection[int]) -> int:
    text, depth, unindented = span.source.text, 0, None
    column = span._replace(start=span.start + tokens[first].start).column
    for index in range(first, len(tokens) - 1):
        token, following = tokens[index], tokens[index + 1]
        depth = max(depth + _depth_change(token), 0)
        start = span.start + following.start
        line_break = text.rfind("\n", span.start + token.end, start)
        if depth:
            if unindented is None and line_break >= 0 and start - line_break <= column:
                unindented = None if following.text in CLOSERS else index
        elif following.text == "else" or (following.text == "while" and tokens[first].text == "do"):
            continue
        elif token.text == ";" or (line_break >= 0 and _ends_with_line(token, following, start in starts)):
            return index
    never_closed = depth + _depth_change(tokens[-1]) > 0
    return unindented if never_closed and unindented is not None else len(tokens) - 1


def _depth_change(token: Token) -> int:
    if token.kind is Kind.TEMPLATE:
        return token.text.endswith("{") - token.text.startswith("}")
    return (token.text in OPENERS) - (token.text in CLOSERS)


def _ends_with_line(token: Token, following: Token, is_known_start: bool) -> bool:
    if token.text == "..." or token.kind is Kind.BROKEN:
        return True
    if not token.ends_operand and token.text != "}":
        return (
            token.kind is Kind.PUNCTUATOR and token.text != ")" and following.text in DECLARING - {"function", "class"}
        )
    if following.text == "{":
        return is_known_start or token.text == "}"
    return is_known_start or not (following.text in CONTINUATIONS or following.text[0] in JOINS_LINES)


def names_written(span: Span) -> set[str]:
    """The names that a statement which does not parse seems to declare or change."""
    tokens = [token for token in code_tokens(span) if token.text not in ("export", "default", "async", "*")]
    found = {name.text for name, after in pairwise(tokens) if after.text in ASSIGNMENTS or after.text in ("++", "--")}
    found -= {name.text for before, name in pairwise(tokens) if before.text == "."}
    if len(tokens) > 1 and tokens[0].text in DECLARING:
        ends = ("(", "{", "extends") if tokens[0].text in ("function", "class") else ("=", "from")
        end = next((index for index, token in enumerate(tokens) if token.text in ends), len(tokens))
        found = {token.text for token in tokens[1:end]}
    elif len(tokens) > 1 and tokens[1].text in (".", "["):
        found.add(tokens[0].text)
    return found & {token.text for token in tokens if token.kind is Kind.NAME}
