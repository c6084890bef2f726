"""Why a text does not parse. The grammar also rejects some valid code, so only token rules prove a SyntaxError."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from itertools import chain, pairwise

from whatlogs.frontend.characters import decode_name, misplaced
from whatlogs.frontend.edited_text import EditedText
from whatlogs.frontend.errors import BAD_ASSIGNMENT, INVALID_TOKEN, cannot_parse, syntax_error, unexpected
from whatlogs.frontend.scanner import Kind, Token, has_line_break, scan
from whatlogs.frontend.words import CONTEXTUAL, RESERVED, VALUE_KEYWORDS, words
from whatlogs.model.messages import Message
from whatlogs.model.notices import EarlyError, Problem, Refusal
from whatlogs.model.records import NamedTuple
from whatlogs.model.source import Span
from whatlogs.native.syntax import Node

ASSIGNMENTS = words("= += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??=")
INFIX = ASSIGNMENTS | words("== != === !== < > <= >= << >> >>> / % ** & | ^ && || ?? ? ?. . =>")
NEEDS_OPERAND = INFIX | words("+ - * ! ~ ...")
UPDATES = ("++", "--")
CLOSERS = {")": "(", "]": "[", "}": "{"}
NO_OPERAND = INFIX | words(") ] } ; , : *") | {""}
STATEMENT_KEYWORDS = RESERVED - VALUE_KEYWORDS - words("class delete function import new typeof void")
MAY_FOLLOW_OPERAND = words("in instanceof of as from extends with")
OPERANDS = (Kind.NAME, Kind.KEYWORD, Kind.NUMBER, Kind.STRING)
BEFORE_EXPRESSIONS = ("=", "+=", "+", "-", "==", "===", "&&", "||", "=>")  # nothing else can follow these
UNCLOSED = {"arguments": Message.MISSING_PARENTHESIS, "template_substitution": Message.MISSING_TEMPLATE_BRACE}
STATEMENT_LISTS = ("program", "statement_block", "switch_body", "class_body")
MISSING_PARENTHESIS = Message.MISSING_PARENTHESIS()
NEEDS_NAME_OR_PARENTHESIS = words("var const if for while switch catch")
START = Token(Kind.PUNCTUATOR, ";", 0, 0, ends_operand=False, certain=True)


class Opener(NamedTuple):
    bracket: str
    is_call: bool
    is_header: bool


BRACE = Opener("{", is_call=False, is_header=False)


def check_tokens(edited: EditedText, tokens: Iterable[Token]) -> None:
    """Raises at the first token that no program could have there."""
    previous, openers = START, list[Opener]()
    for token in tokens:
        if not token.certain:
            return
        if edited.is_inserted(token.start):
            continue
        _check_spelling(edited, previous, token)
        span = edited.span(token.start, token.end) if token.text else edited.span(previous.end, previous.end)
        if _lacks_operand(previous, token):
            needs_expression = previous.text in BEFORE_EXPRESSIONS and token.text in (")", "]", "}", ";", ",")
            raise unexpected(span, operand=token.text) if needs_expression else unexpected(span)
        if _lacks_operator(edited, openers, previous, token) or not _balances(openers, previous, token):
            raise _out_of_place(edited, openers, previous, span)
        previous = token


def _out_of_place(edited: EditedText, openers: list[Opener], previous: Token, span: Span) -> EarlyError:
    if openers and openers[-1].is_call and (previous.ends_operand or previous.text == "}"):
        return syntax_error(edited.span(previous.start, previous.end), MISSING_PARENTHESIS)
    return unexpected(span)


def _check_spelling(edited: EditedText, previous: Token, token: Token) -> None:
    span = edited.span(token.start, token.end)
    if token.kind is Kind.BROKEN:
        raise _broken(edited, token)
    if token.kind is Kind.NAME and (not token.text.isascii() or "\\" in token.text):
        decode_name(span)
    if previous.kind is Kind.NUMBER and previous.end == token.start and token.kind in (Kind.NAME, Kind.KEYWORD):
        raise syntax_error(edited.span(previous.start, token.start + 1), Message.INVALID_TOKEN(after_number=""))


def _broken(edited: EditedText, token: Token) -> EarlyError:
    span = edited.span(token.start, token.end)
    if token.text[0] in "`}":
        return syntax_error(edited.span(token.start, token.start + 1), Message.UNEXPECTED_END())
    if token.text.startswith("/*"):
        return syntax_error(edited.span(token.start, token.start + 2), INVALID_TOKEN)
    if token.text[0] == "/":
        return syntax_error(span, "Invalid regular expression: missing /")
    if token.text[0] not in "'\"":
        return misplaced(span)
    # A string that a smart quote was meant to close.
    closer = max(map(token.text.rfind, "‘’" if token.text[0] == "'" else "“”"))
    if closer > 0:
        return misplaced(edited.span(token.start + closer, token.start + closer + 1), in_string=True)
    return syntax_error(span, INVALID_TOKEN)


def _lacks_operand(previous: Token, token: Token) -> bool:
    if previous.text == ".":
        return token.kind is not Kind.NAME
    if previous.text in NEEDS_OPERAND or previous.text.endswith("${"):
        ends_substitution = token.kind is Kind.TEMPLATE and token.text[0] == "}"
        is_statement = token.kind is Kind.KEYWORD and token.text in STATEMENT_KEYWORDS and previous.text != "*"
        return token.text in NO_OPERAND or ends_substitution or is_statement
    if token.text == "," and previous.text in ("(", "{", ";", ":"):
        return True
    return previous.text in ("(", "[", "{", ",", ";", ":") and token.text in INFIX


def _lacks_operator(edited: EditedText, openers: list[Opener], previous: Token, token: Token) -> bool:
    if token.text == "...":
        return previous.text not in ("(", "[", "{", ",") or not openers
    if token.text == "{" and previous.text in UPDATES and previous.ends_operand:
        return bool(openers) and openers[-1].bracket != "{"
    if not _are_operands(previous, token):
        return False
    return bool(openers and openers[-1].bracket != "{") or not has_line_break(edited.text[previous.end : token.start])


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


def explain(edited: EditedText, root: Node, tokens: list[Token], index: int) -> Refusal:
    """What to say when the parser gives up at `tokens[index]` and no retry helps."""
    before = [token for token in tokens[max(0, index - 4) : index] if not edited.is_inserted(token.start)]
    culprit = next(token for token in tokens[index:] if not edited.is_inserted(token.start))
    if before and culprit.certain and (error := _certain_error(edited, before, culprit, culprit is not tokens[index])):
        return error
    if before and culprit.certain:
        openers = _openers(token for token in tokens[:index] if not edited.is_inserted(token.start))
        if _cannot_follow(edited, openers, before, culprit):
            return _out_of_place(edited, openers, before[-1], edited.span(culprit.start, culprit.end))
    node = root
    while child := next((child for child in node.children if child.has_error), None):
        node = child
    if node.is_missing and not node.is_named and node.type != ";":
        return Refusal(Problem.MISSING_TOKEN, edited.span(node.start_byte, node.start_byte), token=node.type)
    if culprit.kind is Kind.END and before:
        culprit = before[-1]
    return cannot_parse(edited.span(culprit.start, culprit.end))


def _certain_error(edited: EditedText, before: list[Token], culprit: Token, tried_semicolon: bool) -> EarlyError | None:
    """The SyntaxError, if this is a place where the grammar is known to agree with JavaScript."""
    previous, span = before[-1], edited.span(culprit.start, culprit.end)
    if [token.text for token in before[-2:]] == ["(", ")"] and (
        len(before) < 3 or before[-3].text in words("; } { ( = , return =>")
    ):
        return unexpected(edited.span(previous.start, previous.end), operand=")")
    if culprit.text in ASSIGNMENTS and previous.ends_operand and previous.kind is not Kind.PUNCTUATOR:
        is_literal = previous.kind is not Kind.NAME
        return syntax_error(edited.span(previous.start, previous.end), BAD_ASSIGNMENT) if is_literal else None
    if previous.kind is Kind.KEYWORD and previous.text in NEEDS_NAME_OR_PARENTHESIS and culprit.kind is not Kind.NAME:
        return unexpected(span)
    if previous.text in UPDATES and not previous.ends_operand and culprit.text in STATEMENT_KEYWORDS:
        return unexpected(span) if culprit.kind is Kind.KEYWORD else None  # as after a line of dashes
    if culprit.text == "(" and previous.kind is Kind.NAME and [token.text for token in before[-2:-1]] == ["const"]:
        return syntax_error(edited.span(previous.start, previous.end), Message.MISSING_INITIALIZER(what="const"))
    if previous.text in (";", "}") and culprit.text in ("else", "catch", "finally", "case"):
        return unexpected(span)
    return unexpected(span) if tried_semicolon and _are_operands(previous, culprit) else None


def _cannot_follow(edited: EditedText, openers: list[Opener], before: list[Token], culprit: Token) -> bool:
    """Whether the rejected `culprit` is a sure error, as in pasted prose, output, JSON or a method with no class."""
    earlier, previous = [START, *before][-2:]
    match culprit.text:
        case "{":
            return _continues(edited, previous, culprit)
        case ":":
            # After a comma it is no label, and elsewhere it could be a type annotation.
            is_key = earlier.text == "," and openers[-1:] == [BRACE] and _continues(edited, previous, culprit)
            return is_key or previous.kind in (Kind.STRING, Kind.NUMBER)
        case "]" | "," | "..." if previous.text == "[":
            ends_line = earlier.ends_operand and (earlier.kind is Kind.NUMBER or earlier.text in ("]", ")"))
            return ends_line or _continues(edited, earlier, previous)
        case ")":
            return previous.text == "(" and earlier.kind is Kind.KEYWORD and earlier.text in NEEDS_NAME_OR_PARENTHESIS
        case ";":
            return openers[-1:] == [BRACE] and previous.kind in (Kind.STRING, Kind.NUMBER)
        case "." | "," | "==" | "===" if previous.text == "}":
            return not openers
    return not openers and previous.text == "static" and (culprit.kind is Kind.NAME or culprit.text == "function")


def _continues(edited: EditedText, previous: Token, token: Token) -> bool:
    """Whether the token follows a plain operand so closely that no semicolon can come between."""
    is_plain = previous.ends_operand and previous.text not in CONTEXTUAL
    return is_plain and not has_line_break(edited.text[previous.end : token.start])


def _openers(tokens: Iterable[Token]) -> list[Opener]:
    """The brackets that are still open after these tokens."""
    openers: list[Opener] = []
    for previous, token in pairwise(chain([START], tokens)):
        _balances(openers, previous, token)
    return openers


def await_outside_async(edited: EditedText, node: Node) -> EarlyError:
    """The error for a misplaced `await`. Engines only recognise the mistake where a statement could have ended."""
    keyword, ending = edited.span(node.start_byte, node.start_byte + len("await")), _what_ends_with(node)
    if ending in UNCLOSED:
        return syntax_error(keyword, UNCLOSED[ending]())
    if ending in STATEMENT_LISTS:
        return syntax_error(keyword, Message.AWAIT_OUTSIDE_ASYNC())
    tokens = [token for token in scan(edited.text) if token.kind is not Kind.COMMENT]
    token = tokens[bisect_right(tokens, node.start_byte, key=lambda token: token.start)]
    return unexpected(edited.span(token.start, token.end))


def mixed_coalescing(operator: Span, node: Node) -> EarlyError:
    """The error for `a ?? b || c`. V8 ends the expression before the second operator, and complains of what is left."""
    if message := UNCLOSED.get(_what_ends_with(node)):
        return syntax_error(operator, message(mixed=""))
    return unexpected(operator, mixed="")


def _what_ends_with(node: Node) -> str:
    """The type of the nearest construct that needs a token of its own next, if the expression stopped at `node`."""
    while parent := node.parent:
        needs_colon = parent.type == "ternary_expression" and node == parent.child_by_field_name("consequence")
        before = [child.type for child in parent.children if child.end_byte <= node.start_byte]
        if needs_colon or sum((kind in ("(", "[", "{", "${")) - (kind in CLOSERS) for kind in before) > 0:
            return parent.type
        node = parent
    return "program"
