"""SyntaxErrors in V8's words, and the refusal for when we cannot be sure of one."""

from whatlogs.frontend.words import RESERVED
from whatlogs.model.notices import EarlyError, Problem, Refusal
from whatlogs.model.source import Span

INVALID_TOKEN = "Invalid or unexpected token"
BAD_ASSIGNMENT = "Invalid left-hand side in assignment"


def syntax_error(span: Span, message: str) -> EarlyError:
    return EarlyError(Problem.SYNTAX_ERROR, span, message=message)


def cannot_parse(span: Span) -> Refusal:
    return Refusal(Problem.CANNOT_PARSE, span, near=span.text[:20].partition("\n")[0])


def unexpected(token: Span) -> EarlyError:
    return syntax_error(token, f"Unexpected {_describe(token.text)}")


def _describe(token: str) -> str:
    if not token:
        return "end of input"
    if token[0] in "'\"":
        return "string"
    if token[0] == "`":
        return "template string"
    if token.lstrip(".")[:1].isdigit():
        return "number"
    if token == "enum":
        return "reserved word"
    if (token[0].isalpha() or token[0] in "$_#\\") and token not in RESERVED:
        return f"identifier '{token}'"
    return f"token '{token}'"
