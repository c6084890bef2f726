"""What the engine has to say about a puzzle, as codes. `render.wording` turns them into sentences.

The comment beside a code lists the details that it carries.
"""

from __future__ import annotations

from enum import StrEnum

from whatlogs.source import Span


class Code(StrEnum):
    """Each member has a sentence in every language."""


class Problem(Code):
    """Why there is no answer, or why the engine refuses the file."""

    UNREADABLE = "unreadable"  # cause
    MISSING_FILE = "missing-file"
    IS_A_FOLDER = "is-a-folder"
    NOT_UTF8 = "not-utf8"  # line
    EMPTY = "empty"
    SYNTAX_ERROR = "syntax-error"  # message (V8's)
    WRONG_CHARACTER = "wrong-character"  # message, character, code_point, replacement ("" to delete it)
    CANNOT_PARSE = "cannot-parse"  # near
    MISSING_TOKEN = "missing-token"  # token
    NOT_MODELLED = "not-modelled"  # what (a JavaScript name)
    UNKNOWN_VALUE = "unknown-value"  # what (a JavaScript expression)
    SOURCE_TOO_LARGE = "source-too-large"  # limit
    NESTED_TOO_DEEPLY = "nested-too-deeply"  # limit
    STRING_TOO_LONG = "string-too-long"  # limit
    ARRAY_TOO_LONG = "array-too-long"  # limit
    BIGINT_TOO_LARGE = "bigint-too-large"  # limit
    REGEX_TOO_SLOW = "regex-too-slow"  # limit
    OUT_OF_MEMORY = "out-of-memory"
    INTERNAL_ERROR = "internal-error"  # error


class Reason(Code):
    """Why a runtime was chosen."""

    OPTION = "option"
    DIRECTIVE = "directive"
    EXTENSION = "extension"  # extension
    MODULE_SYNTAX = "module-syntax"  # what: import, export or await
    NODE_GLOBAL = "node-global"  # name
    PAGE_GLOBAL = "page-global"  # name
    DEFAULT = "default"


class Assumption(Code):
    """Something that the output rests on and that whatlogs cannot know."""

    RANDOM = "random"
    CLOCK = "clock"
    TIME_ZONE = "time-zone"  # UTC and en-US are assumed
    STACK_TEXT = "stack-text"  # the frames in `error.stack` are not the real ones


class Remark(Code):
    """Worth knowing beside the answer."""

    UNDEFINED_NAME = "undefined-name"  # name: perhaps a helper that the snippet assumes


class Notice:
    __slots__ = ("code", "details", "span")

    def __init__(self, code: Code, span: Span | None = None, **details: str | int) -> None:
        self.code = code
        self.span = span
        self.details = details


class Refusal(Exception):
    """whatlogs cannot go on with this puzzle. It is no JavaScript throw, so `catch` cannot swallow it."""

    def __init__(self, code: Problem, span: Span | None = None, **details: str | int) -> None:
        super().__init__(code, details)
        self.notice = Notice(code, span, **details)


class EarlyError(Refusal):
    """The real engine certainly throws a SyntaxError for this text. The `message` detail is V8's."""


def not_modelled(what: str, span: Span | None = None) -> Refusal:
    return Refusal(Problem.NOT_MODELLED, span, what=what)
