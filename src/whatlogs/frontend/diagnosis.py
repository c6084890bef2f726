"""Why a text does not parse. The grammar also rejects some valid code, so only token rules prove a SyntaxError."""

from __future__ import annotations

from tree_sitter import Node

from whatlogs.frontend.characters import decode_name, misplaced
from whatlogs.frontend.draft import Draft
from whatlogs.frontend.errors import INVALID_TOKEN, syntax_error, unexpected
from whatlogs.frontend.scanner import Kind, Token, has_line_break
from whatlogs.frontend.words import CONTEXTUAL, RESERVED, VALUE_KEYWORDS, words
from whatlogs.notices import EarlyError, Problem, Refusal

ASSIGNMENTS = words("= += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??=")
INFIX = ASSIGNMENTS | words("== != === !== < > <= >= << >> >>> / % ** & | ^ && || ?? ? ?. . =>")
NEEDS_OPERAND = INFIX | words("+ - * ! ~ ...")
CLOSERS = {")": "(", "]": "[", "}": "{"}
NO_OPERAND = INFIX | words(") ] } ; , : *") | {""}
STATEMENT_KEYWORDS = RESERVED - VALUE_KEYWORDS - words("class delete function import new typeof void")
MAY_FOLLOW_OPERAND = words("in instanceof of as from extends with")
OPERANDS = (Kind.NAME, Kind.KEYWORD, Kind.NUMBER, Kind.STRING)
MISSING_PARENTHESIS = "missing ) after argument list"


def check_tokens(draft: Draft, tokens: list[Token]) -> None:
    """Raises at the first token that no program could have there."""
    previous = Token(Kind.PUNCTUATOR, ";", 0, 0, ends_operand=False, certain=True)
    openers: list[tuple[str, bool]] = []  # and whether it opens arguments
    for token in tokens:
        if not token.certain:
            return
        _check_spelling(draft, previous, token)
        span = draft.span(token.start, token.end)
        if _lacks_operand(previous, token):
            raise unexpected(span)
        if _lacks_operator(draft, previous, token) or not _balances(openers, previous, token):
            if openers and openers[-1][1] and (previous.ends_operand or previous.text == "}"):
                raise syntax_error(draft.span(previous.start, previous.end), MISSING_PARENTHESIS)
            raise unexpected(span if token.text else draft.span(previous.end, previous.end))
        previous = token


def _check_spelling(draft: Draft, previous: Token, token: Token) -> None:
    span = draft.span(token.start, token.end)
    if token.kind is Kind.BROKEN:
        raise _broken(draft, token)
    if token.kind is Kind.NAME and (not token.text.isascii() or "\\" in token.text):
        decode_name(span)
    if previous.kind is Kind.NUMBER and previous.end == token.start and token.kind in OPERANDS[:3]:
        raise syntax_error(draft.span(previous.start, token.start + 1), INVALID_TOKEN)


def _broken(draft: Draft, token: Token) -> EarlyError:
    span = draft.span(token.start, token.end)
    if token.text[0] in "`}":
        return syntax_error(draft.span(token.start, token.start + 1), "Unexpected end of input")
    if token.text.startswith("/*"):
        return syntax_error(draft.span(token.start, token.start + 2), INVALID_TOKEN)
    if token.text[0] == "/":
        return syntax_error(span, "Invalid regular expression: missing /")
    if token.text[0] not in "'\"":
        return misplaced(span)
    # A string that a smart quote was meant to close.
    closer = max(map(token.text.rfind, "‘’" if token.text[0] == "'" else "“”"))
    if closer > 0:
        return misplaced(draft.span(token.start + closer, token.start + closer + 1))
    return syntax_error(span, INVALID_TOKEN)


def _lacks_operand(previous: Token, token: Token) -> bool:
    if previous.text in NEEDS_OPERAND or previous.text.endswith("${"):
        ends_substitution = token.kind is Kind.TEMPLATE and token.text[0] == "}"
        is_statement = token.kind is Kind.KEYWORD and token.text in STATEMENT_KEYWORDS and previous.text != "*"
        return token.text in NO_OPERAND or ends_substitution or is_statement
    return previous.text in ("(", "[", "{", ",", ";", ":") and token.text in INFIX


def _lacks_operator(draft: Draft, previous: Token, token: Token) -> bool:
    return (
        previous.ends_operand
        and token.kind in OPERANDS
        and previous.text not in CONTEXTUAL
        and previous.text not in ("++", "--")
        and token.text not in MAY_FOLLOW_OPERAND
        and not has_line_break(draft.text[previous.end : token.start])
    )


def _balances(openers: list[tuple[str, bool]], previous: Token, token: Token) -> bool:
    if token.kind is Kind.END:
        return not openers
    if token.kind not in (Kind.PUNCTUATOR, Kind.TEMPLATE):
        return True
    if token.text == ";":
        return not (openers and (openers[-1][1] or openers[-1][0] == "["))
    if opener := CLOSERS.get(token.text[0]):
        if not openers or openers[-1][0] != opener:
            return False
        openers.pop()
    if token.text[-1] in "([{":
        is_call = token.text == "(" and previous.ends_operand and previous.text != "await"
        openers.append((token.text[-1], is_call))
    return True


def cannot_parse(draft: Draft, root: Node, culprit: Token) -> Refusal:
    node = root
    while child := next((child for child in node.children if child.has_error), None):
        node = child
    if node.is_missing and not node.is_named:
        return Refusal(Problem.MISSING_TOKEN, draft.span(node.start_byte, node.start_byte), token=node.type)
    return Refusal(Problem.CANNOT_PARSE, draft.span(culprit.start, culprit.end), near=culprit.text[:20])
