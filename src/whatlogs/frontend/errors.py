"""SyntaxErrors in V8's words, and the refusal for when we cannot be sure of one."""

from whatlogs.frontend.words import RESERVED
from whatlogs.model.messages import Message
from whatlogs.model.notices import EarlyError, Notice, Problem, Refusal
from whatlogs.model.source import Span

INVALID_TOKEN = Message.INVALID_TOKEN()
BAD_ASSIGNMENT = Message.BAD_ASSIGNMENT()


def syntax_error(span: Span, message: str) -> EarlyError:
    return EarlyError(Problem.SYNTAX_ERROR, span, message=message)


def cannot_parse(span: Span) -> Refusal:
    return Refusal(Problem.CANNOT_PARSE, span, near=span.text[:20].partition("\n")[0])


def message_of(syntax_error: Notice) -> str:
    """The message of a SyntaxError, still with its id, which `str` would drop."""
    message = syntax_error.details["message"]
    assert isinstance(message, str)
    return message


def unexpected(token: Span, **more: str) -> EarlyError:
    return syntax_error(token, _unexpected(token.text)(token=token.text, **more))


def _unexpected(token: str) -> Message:
    if not token:
        return Message.UNEXPECTED_END
    if token[0] in "'\"":
        return Message.UNEXPECTED_STRING
    if token[0] == "`":
        return Message.UNEXPECTED_TEMPLATE
    if token.lstrip(".")[:1].isdigit():
        return Message.UNEXPECTED_NUMBER
    if token == "enum":
        return Message.UNEXPECTED_RESERVED
    if (token[0].isalpha() or token[0] in "$_#\\") and token not in RESERVED:
        return Message.UNEXPECTED_IDENTIFIER
    return Message.UNEXPECTED_TOKEN
