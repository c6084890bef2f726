"""Why a text does not parse. The grammar also rejects some valid code, so only token rules prove a SyntaxError."""

from __future__ import annotations

from typing import NamedTuple

from tree_sitter import Node

from whatlogs.frontend.characters import decode_name, misplaced
from whatlogs.frontend.draft import Draft
from whatlogs.frontend.errors import INVALID_TOKEN, cannot_parse, syntax_error, unexpected
from whatlogs.frontend.scanner import Kind, Token, has_line_break, scan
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
BAD_ASSIGNMENT = "Invalid left-hand side in assignment"
NEEDS_NAME_OR_PARENTHESIS = words("var const if for while switch catch")
START = Token(Kind.PUNCTUATOR, ";", 0, 0, ends_operand=False, certain=True)


class Opener(NamedTuple):
    bracket: str
    is_call: bool
    is_header: bool


def check_tokens(draft: Draft, tokens: list[Token]) -> None:
    """Raises at the first token that no program could have there."""
    previous, openers = START, list[Opener]()
    for token in tokens:
        if not token.certain:
            return
        if draft.is_inserted(token.start):
            continue
        _check_spelling(draft, previous, token)
        span = draft.span(token.start, token.end) if token.text else draft.span(previous.end, previous.end)
        if _lacks_operand(previous, token):
            raise unexpected(span)
        if _lacks_operator(draft, openers, previous, token) or not _balances(openers, previous, token):
            if openers and openers[-1].is_call and (previous.ends_operand or previous.text == "}"):
                raise syntax_error(draft.span(previous.start, previous.end), MISSING_PARENTHESIS)
            raise unexpected(span)
        previous = token


def _check_spelling(draft: Draft, previous: Token, token: Token) -> None:
    span = draft.span(token.start, token.end)
    if token.kind is Kind.BROKEN:
        raise _broken(draft, token)
    if token.kind is Kind.NAME and (not token.text.isascii() or "\\" in token.text):
        decode_name(span)
    if previous.kind is Kind.NUMBER and previous.end == token.start and token.kind in (Kind.NAME, Kind.KEYWORD):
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
    if previous.text == ".":
        return token.kind is not Kind.NAME
    if previous.text in NEEDS_OPERAND or previous.text.endswith("${"):
        ends_substitution = token.kind is Kind.TEMPLATE and token.text[0] == "}"
        is_statement = token.kind is Kind.KEYWORD and token.text in STATEMENT_KEYWORDS and previous.text != "*"
        return token.text in NO_OPERAND or ends_substitution or is_statement
    return previous.text in ("(", "[", "{", ",", ";", ":") and token.text in INFIX


def _lacks_operator(draft: Draft, openers: list[Opener], previous: Token, token: Token) -> bool:
    if not _are_operands(previous, token):
        return False
    return bool(openers and openers[-1].bracket != "{") or not has_line_break(draft.text[previous.end : token.start])


def _are_operands(previous: Token, token: Token) -> bool:
    return (
        previous.ends_operand
        and token.kind in OPERANDS
        and previous.text not in CONTEXTUAL
        and token.text not in MAY_FOLLOW_OPERAND
    )


def _balances(openers: list[Opener], previous: Token, token: Token) -> bool:
    if token.kind is Kind.END:
        return not openers
    if token.kind not in (Kind.PUNCTUATOR, Kind.TEMPLATE):
        return True
    if token.text == ";":
        return not openers or openers[-1].bracket == "{" or openers[-1].is_header
    if opener := CLOSERS.get(token.text[0]):
        if not openers or openers[-1].bracket != opener:
            return False
        openers.pop()
    if token.text[-1] in "([{":
        is_call = token.text == "(" and previous.ends_operand and previous.text != "await"
        openers.append(Opener(token.text[-1], is_call, previous.opens_header))
    return True


def explain(draft: Draft, root: Node, tokens: list[Token], index: int) -> Refusal:
    """What to say when the parser gives up at `tokens[index]` and no retry helps."""
    before = [token for token in tokens[max(0, index - 4) : index] if not draft.is_inserted(token.start)]
    culprit = next(token for token in tokens[index:] if not draft.is_inserted(token.start))
    if before and culprit.certain and (error := _proven(draft, before, culprit, culprit is not tokens[index])):
        return error
    node = root
    while child := next((child for child in node.children if child.has_error), None):
        node = child
    if node.is_missing and not node.is_named and node.type != ";":
        return Refusal(Problem.MISSING_TOKEN, draft.span(node.start_byte, node.start_byte), token=node.type)
    if culprit.kind is Kind.END and before:
        culprit = before[-1]
    return cannot_parse(draft.span(culprit.start, culprit.end))


def _proven(draft: Draft, before: list[Token], culprit: Token, tried_semicolon: bool) -> EarlyError | None:
    """The places where the grammar is known to agree with JavaScript."""
    previous, span = before[-1], draft.span(culprit.start, culprit.end)
    if [token.text for token in before[-2:]] == ["(", ")"] and (
        len(before) < 3 or before[-3].text in words("; } { ( = ,")
    ):
        return unexpected(draft.span(previous.start, previous.end))
    if culprit.text in ASSIGNMENTS and previous.ends_operand and previous.kind is not Kind.PUNCTUATOR:
        is_literal = previous.kind is not Kind.NAME
        return syntax_error(draft.span(previous.start, previous.end), BAD_ASSIGNMENT) if is_literal else None
    if previous.kind is Kind.KEYWORD and previous.text in NEEDS_NAME_OR_PARENTHESIS and culprit.kind is not Kind.NAME:
        return unexpected(span)
    if previous.text in (";", "}") and culprit.text in ("else", "catch", "finally", "case"):
        return unexpected(span)
    return unexpected(span) if tried_semicolon and _are_operands(previous, culprit) else None


def await_outside_async(draft: Draft, offset: int) -> EarlyError:
    """V8 takes this `await` for a name, and only recognises the mistake where a statement could have ended."""
    previous, openers = START, list[Opener]()
    for token in scan(draft.text):
        if token.kind is Kind.COMMENT:
            continue
        if token.start > offset:
            break
        _balances(openers, previous, token)
        previous = token
    keyword = draft.span(offset, offset + len("await"))
    if not openers or openers[-1].bracket == "{":
        return syntax_error(keyword, "await is only valid in async functions and the top level bodies of modules")
    if openers[-1].is_call:
        return syntax_error(keyword, MISSING_PARENTHESIS)
    return unexpected(draft.span(token.start, token.end))
